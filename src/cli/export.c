#include "cli.h"

#include "termarium/store/exports.h"
#include "termarium/store/zoo.h"

#include <inttypes.h>
#include <string.h>

static Specimen ancestor_of(const World *world, uint32_t index) {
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

static bool export_genomes(const Options *options, bool ancestral, Error *error) {
    World *world = read_operand(options->words[1], error);
    if (world == NULL)
        return false;
    const uint32_t count =
        ancestral ? world->ancestors.count * ANCESTORS_EACH : world->kind->population(world);
    FILE *stream = count > 0 || error_fail(error, "%s holds no genomes", options->words[1])
                       ? output_open(output_path(options), error)
                       : NULL;
    for (uint32_t index = 0; stream != NULL && index < count; index++) {
        Specimen specimen = ancestral ? ancestor_of(world, index) : specimen_of(world, index);
        specimen_print(&specimen, index, count, stream);
        genome_free(&specimen.genome);
    }
    world_destroy(world);
    return stream != NULL && output_close(stream, output_path(options), error);
}

static bool living(const Options *options, Error *error) {
    return export_genomes(options, false, error);
}

static bool ancestors(const Options *options, Error *error) {
    return export_genomes(options, true, error);
}

bool cli_export(const Options *options, Error *error) {
    static const Verb kinds[] = {{"genomes", "FILE", 1, living},
                                 {"ancestors", "FILE", 1, ancestors}};
    return run_verb("export", kinds, COUNT_OF(kinds), options, error);
}
