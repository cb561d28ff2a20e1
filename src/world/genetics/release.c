#include "termarium/world/genetics/release.h"

#include "termarium/world/command.h"

enum { FEW = 10 };

static bool check_fit(const World *world, const Specimens *specimens, Genome *fitted,
                      Misfit *misfit, Error *error) {
    for (const Specimen *specimen = specimens->items;
         specimen < specimens->items + specimens->count; specimen++) {
        if (specimen->world.text[0] != '\0' && !name_equal(specimen->world.text, world->kind->name))
            return error_usage(error, "'%s' is from the world '%s', not %s", specimen->name.text,
                               specimen->world.text, world->kind->name);
        if (genome_fit(world, &specimen->genome, fitted, misfit) == 0)
            return error_usage(error, "'%s' has none of the %s's genes", specimen->name.text,
                               world->kind->name);
    }
    return true;
}

bool release_check(const World *world, const Specimens *specimens, char *report, size_t size,
                   Error *error) {
    Genome fitted = genome_create(world);
    Misfit misfit = {0};
    const bool fits = check_fit(world, specimens, &fitted, &misfit, error);
    misfit_report(&misfit, report, size);
    genome_free(&fitted);
    return fits;
}

static uint32_t copies_of(const World *world, const Specimens *specimens, Release release,
                          uint32_t index, uint32_t founders) {
    const bool singly = world->kind->breeding != NULL;
    const Part share = engine_part(index, specimens->count, founders);
    if (release.founding)
        return singly ? 1 : share.end - share.begin;
    return release.copies > 0                 ? release.copies
           : singly || specimens->count > FEW ? 1
                                              : USUAL_COPIES;
}

/* Not for one of a crowd, or one that has only an id. */
static const char *name_to_keep(const Specimens *specimens, uint32_t index) {
    const char *name = specimens->items[index].name.text;
    uint64_t id = 0;
    return specimens->count <= FEW && *name != '\0' && !text_to_u64(name, &id) ? name : NULL;
}

static void adopt(World *world, const Specimen *specimen, uint32_t copies) {
    const Pedigree pedigree = specimen_pedigree(world, specimen);
    Error full;
    while (copies > 0 && world->kind->breeding->adopt(world, &pedigree, &full))
        copies--;
}

bool world_release(World *world, const Specimens *specimens, Release release, char *report,
                   size_t size, Error *error) {
    if (!kind_require_genomes(world->kind, error))
        return false;
    Genome fitted = genome_create(world);
    Misfit misfit = {0};
    const bool fits = check_fit(world, specimens, &fitted, &misfit, error);
    const uint32_t founders = max_u32(world->kind->population(world), specimens->count);
    if (fits && release.founding)
        command_apply(world, &(Command){.type = COMMAND_CLEAR});
    const uint32_t before = world->kind->population(world);
    for (uint32_t index = 0; fits && index < specimens->count; index++) {
        genome_fit(world, &specimens->items[index].genome, &fitted, &misfit);
        const uint32_t copies = copies_of(world, specimens, release, index, founders);
        if (world->kind->breeding != NULL) {
            adopt(world, &specimens->items[index], copies);
            continue;
        }
        command_apply(world, &(Command){.type = COMMAND_RELEASE,
                                        .text = name_to_keep(specimens, index),
                                        .copies = copies,
                                        .scattered = !release.placed,
                                        .designed = specimens->items[index].designed,
                                        .more = index + 1 < specimens->count,
                                        .place = release.place,
                                        .genes = fitted.values});
    }
    const Label who = specimens->count == 1
                          ? specimens->items[0].name
                          : label_format("%s genomes", label_count(specimens->count).text);
    text_format(report, size, "Released %s from %s.",
                label_count(world->kind->population(world) - before).text, who.text);
    misfit_report(&misfit, report, size);
    genome_free(&fitted);
    return fits;
}
