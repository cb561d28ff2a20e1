/* Genomes from wherever a user may name them. */
#include "cli.h"

#include "termarium/store/import/load.h"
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

static bool names_a_world(const char *name) {
    return !file_exists(zoo_path(name).text) && (world_is_at(name, catalogue) || run_exists(name));
}

bool fetch_genomes(const char *name, Specimens *specimens, Error *error) {
    const char *at = strrchr(name, '@');
    uint64_t tick = 0;
    const bool ancestral = at != NULL && text_to_u64(at + 1, &tick) && !names_a_world(name);
    const FilePath source = path_format("%.*s", ancestral ? (int)(at - name) : INT32_MAX, name);
    if (!names_a_world(source.text))
        return zoo_fetch(name, specimens, error) &&
               (specimens->count > 0 || error_fail(error, "%s holds no genomes", name));
    World *world = read_operand(source.text, error);
    const bool taken =
        world != NULL && ((kind_require_genomes(world->kind, error) &&
                           (ancestral ? take_ancestors(world, tick, specimens, error)
                                      : specimens_take_living(world, specimens, error))) ||
                          error_locate(error, "%s", source.text));
    world_destroy(world);
    return taken;
}
