/* Genomes from wherever a user may name them. */
#include "cli.h"

#include "termarium/base/ticks.h"
#include "termarium/store/import/load.h"
#include "termarium/store/saves/code.h"
#include "termarium/store/saves/zoo.h"

#include <inttypes.h>
#include <string.h>

Specimen ancestor_of(const World *world, uint32_t index) {
    const uint32_t moment = index / ANCESTORS_EACH;
    const uint64_t tick = world->ancestors.ticks[moment];
    const Specimen specimen = {
        .name = label_format("ancestor-%" PRIu64 "-%u", tick, index % ANCESTORS_EACH + 1),
        .world = label_format("%s", world->kind->name),
        .tick = tick,
        .genome = genome_create(world)};
    memcpy(specimen.genome.values,
           ancestors_genome(&world->ancestors, moment, index % ANCESTORS_EACH),
           specimen.genome.count * sizeof(float));
    return specimen;
}

static bool take_ancestors(const World *world, uint64_t tick, Specimens *specimens, Error *error) {
    const Ancestors *ancestors = &world->ancestors;
    char ticks[1024] = "";
    for (uint32_t moment = 0; moment < ancestors->count; moment++) {
        for (uint32_t which = 0; ancestors->ticks[moment] == tick && which < ANCESTORS_EACH;
             which++)
            specimens_add(specimens, ancestor_of(world, moment * ANCESTORS_EACH + which));
        text_append(ticks, sizeof ticks, " %" PRIu64, ancestors->ticks[moment]);
    }
    return specimens->count > 0 ||
           error_usage(error, "it has ancestors only from these ticks:%s", ticks);
}

static bool is_known(const char *name) {
    return file_exists(zoo_path(name).text) || file_exists(name) || run_exists(name);
}

/* Gives a world, or else genomes. */
static bool read_source(const char *name, World **world, Specimens *specimens, Error *error) {
    if (file_exists(zoo_path(name).text) || !is_known(name))
        return zoo_fetch(name, specimens, error);
    Remarks remarks;
    const bool read = world_or_specimens_read(operand_path(name).text, catalogue, world, &remarks,
                                              specimens, error);
    if (read)
        tell_remarks(name, &remarks);
    return read;
}

bool fetch_genomes_and_world(const char *name, Specimens *specimens, World **world, Error *error) {
    const char *at = strrchr(name, '@');
    uint64_t tick = 0;
    const bool ancestral = at != NULL &&
                           ticks_take(&(const char *){at + 1}, "", &tick, &(Error){0}) &&
                           !is_known(name);
    const FilePath source = path_format("%.*s", ancestral ? (int)(at - name) : INT32_MAX, name);
    *world = NULL;
    if (!run_exists(name) && code_is_meant(name))
        return code_fetch(name, catalogue, specimens, error);
    if (!read_source(source.text, world, specimens, error))
        return false;
    if (*world == NULL && ancestral)
        return error_usage(error, "%s is not a save or a run, so it has no ancestors", source.text);
    if (*world == NULL)
        return specimens->count > 0 || error_fail(error, "%s holds no genomes", name);
    return (kind_require_genomes((*world)->kind, error) &&
            (ancestral ? take_ancestors(*world, tick, specimens, error)
                       : specimens_take_living(*world, specimens, error))) ||
           error_locate(error, "%s", source.text);
}

bool fetch_genomes(const char *name, Specimens *specimens, Error *error) {
    World *world = NULL;
    const bool taken = fetch_genomes_and_world(name, specimens, &world, error);
    world_destroy(world);
    return taken;
}
