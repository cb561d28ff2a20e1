/* Pictures of individuals, from a save, a file of genomes or the zoo. */
#include "cli.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/export/portraits.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/genetics/release.h"

#include <stdlib.h>

static const WorldKind *portraying_kind(const Specimen *specimen, const char *source,
                                        Error *error) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        const WorldKind *kind = catalogue.kinds[index];
        if (kind->portraits != NULL &&
            (specimen->world.text[0] == '\0' || name_equal(specimen->world.text, kind->name)))
            return kind;
    }
    error_usage(error, "%s is from the world '%s', whose creatures have no portraits", source,
                specimen->world.text);
    return NULL;
}

static bool is_called(const Specimen *specimen, const char *who) {
    uint64_t id = NOBODY;
    return who == NULL || name_equal(specimen->name.text, who) ||
           (text_to_u64(who + (who[0] == '#'), &id) && id != NOBODY && id == specimen->id);
}

static bool refuse_name(const Specimens *specimens, const char *who, Error *error) {
    NameList names = {0};
    for (uint32_t index = 0; index < min_u32(specimens->count, 100); index++)
        name_list_add(&names, specimens->items[index].name.text);
    names_refuse(name_list_names(&names), "name", who, error);
    name_list_free(&names);
    return false;
}

enum { SPECIES_TO_A_ROW = 8 };

static uint64_t member_to_show(const World *world, uint64_t species) {
    Individual best = {.id = NOBODY};
    for (uint32_t index = 0; index < world_creatures(world); index++) {
        const Individual one = world->kind->individual(world, index);
        if (one.species == species && (best.id == NOBODY || one.children > best.children))
            best = one;
    }
    return best.id;
}

static int largest_first(const void *a, const void *b) {
    const Species *one = a;
    const Species *other = b;
    if (one->members != other->members)
        return one->members > other->members ? -1 : 1;
    return one->id < other->id ? -1 : 1;
}

/* The member of each living species that has had most young, under the species' name. */
static uint32_t choose_by_species(const World *world, const Specimens *specimens, Specimen *chosen) {
    const Lineage *lineage = &world->lineage;
    Species *living = memory_zeroed(lineage->count, sizeof *living);
    uint32_t kinds = 0;
    for (uint32_t row = 0; row < lineage->count; row++) {
        if (species_alive(&lineage->species[row]) && species_established(&lineage->species[row]))
            living[kinds++] = lineage->species[row];
    }
    qsort(living, kinds, sizeof *living, largest_first);
    uint32_t count = 0;
    for (const Species *species = living; species < living + kinds; species++) {
        const uint64_t id = member_to_show(world, species->id);
        for (uint32_t index = 0; index < specimens->count; index++) {
            if (id != NOBODY && specimens->items[index].id == id) {
                chosen[count] = specimens->items[index];
                chosen[count++].name = species_name(species);
                break;
            }
        }
    }
    free(living);
    return count;
}

static bool write_chosen(const World *world, const Specimens *specimens, const Options *options,
                         Error *error) {
    const char *who = options->value[OPT_WHO];
    Specimen *chosen = memory_zeroed(specimens->count, sizeof *chosen);
    const bool by_species = who != NULL && name_equal(who, "species") && world->kind->species != NULL;
    uint32_t count = by_species ? choose_by_species(world, specimens, chosen) : 0;
    for (uint32_t index = 0; !by_species && index < specimens->count; index++) {
        if (is_called(&specimens->items[index], who))
            chosen[count++] = specimens->items[index];
    }
    const PortraitFormat format =
        name_equal(options->words[0], "png") ? PORTRAIT_PNG : PORTRAIT_SVG;
    Output output = {0};
    const char *theme_name = options->value[OPT_THEME];
    Theme theme;
    const bool opened =
        (count > 0 || (by_species ? error_usage(error, "%s has no living species that has taken hold", options->words[1]) : refuse_name(specimens, who, error))) &&
        theme_load(theme_name != NULL ? theme_name : DEFAULT_THEME, &theme, error) &&
        output_open(&output, output_path(options), error);
    const bool written =
        opened && portraits_write(world, &theme, chosen, count, by_species ? SPECIES_TO_A_ROW : 0, format, output.stream, error) &&
        output_finish(&output, error);
    output_abandon(&output);
    free(chosen);
    return written;
}

bool export_portrait(const Options *options, Error *error) {
    Specimens specimens = {0};
    World *world = NULL;
    const WorldKind *kind = fetch_genomes_and_world(options->words[1], &specimens, &world, error)
                                ? portraying_kind(specimens.items, options->words[1], error)
                                : NULL;
    bool written = false;
    if (kind != NULL) {
        /* Their own world knows their traits best, but genomes may come without one. */
        const Recipe recipe = recipe_default(kind, 0);
        world = world != NULL ? world : world_create(&recipe, engine_best());
        char report[512] = "";
        written = release_check(world, &specimens, report, sizeof report, error) &&
                  write_chosen(world, &specimens, options, error);
        if (written && report[0] != '\0')
            tell("%s", text_skip_spaces(report));
    }
    world_destroy(world);
    specimens_free(&specimens);
    return written;
}
