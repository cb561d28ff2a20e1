/* Pictures of individuals, from a save, a file of genomes or the zoo. */
#include "cli.h"

#include "termarium/store/export/exports.h"
#include "termarium/store/export/portraits.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/genetics/release.h"
#include "termarium/world/instruments/roll.h"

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

typedef struct {
    const Species *species;
    Members members;
} Kind;

static int largest_first(const void *a, const void *b) {
    const Kind *one = a;
    const Kind *other = b;
    if (one->members.count != other->members.count)
        return one->members.count > other->members.count ? -1 : 1;
    return one->species->id < other->species->id ? -1 : 1;
}

/* A typical member of each living species that has taken hold, under the species' name. */
static uint32_t choose_by_species(const World *world, const Specimens *specimens,
                                  Specimen *chosen) {
    const Lineage *lineage = &world->lineage;
    Roll roll = roll_call(world);
    Kind *kinds = memory_zeroed(lineage->count, sizeof *kinds);
    for (uint32_t row = 0; row < lineage->count; row++)
        kinds[row] = (Kind){&lineage->species[row], roll.species[row]};
    qsort(kinds, lineage->count, sizeof *kinds, largest_first);
    uint32_t count = 0;
    for (const Kind *kind = kinds; kind < kinds + lineage->count && kind->members.count > 0;
         kind++) {
        const uint64_t id =
            world->kind->individual(world, members_typical(world, kind->members)).id;
        for (uint32_t index = 0; index < specimens->count; index++) {
            if (specimens->items[index].id == id && species_established(kind->species)) {
                chosen[count] = specimens->items[index];
                chosen[count++].name = species_name(kind->species);
                break;
            }
        }
    }
    free(kinds);
    roll_free(&roll);
    return count;
}

/* For as few rows as will do, of even lengths. */
static uint32_t columns_for_species(uint32_t count) {
    enum { MOST_TO_A_ROW = 10 };
    const uint32_t rows = (count + MOST_TO_A_ROW - 1) / MOST_TO_A_ROW;
    return (count + rows - 1) / max_u32(rows, 1);
}

static bool write_chosen(const World *world, const Specimens *specimens, const Options *options,
                         Error *error) {
    const char *who = options->value[OPT_WHO];
    Specimen *chosen = memory_zeroed(specimens->count, sizeof *chosen);
    const bool by_species =
        who != NULL && name_equal(who, "species") && world->kind->species != NULL;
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
        (count > 0 ||
         (by_species ? error_usage(error, "%s has no living species that has taken hold",
                                   options->words[1])
                     : refuse_name(specimens, who, error))) &&
        theme_load(theme_name != NULL ? theme_name : DEFAULT_THEME, &theme, error) &&
        output_open(&output, output_path(options), error);
    const bool written =
        opened &&
        portraits_write(world, &theme, chosen, count, by_species ? columns_for_species(count) : 0,
                        format, output.stream, error) &&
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
