#include "cli/cli.h"

#include "termarium/store/export/exports.h"

#include <inttypes.h>

void print_summary(World *world, FILE *stream) {
    const WorldKind *kind = world->kind;
    fprintf(stream, "%s %ux%u, preset ", kind->name, world->size.width, world->size.height);
    text_print(stream, world->preset.text);
    fprintf(stream, ", seed %" PRIu64 ", tick %" PRIu64 ", hash %016" PRIx64 "\n", world->seed,
            world->tick, world_hash(world));
    const Stats stats = world_measure(world);
    for (uint32_t stat = 0; stat < kind->stat_count; stat++) {
        if (!kind->stats[stat].minor)
            fprintf(stream, "  %-20s %s\n", kind->stats[stat].name,
                    label_figure(stats.at[stat]).text);
    }
}

static void print_changed_params(const World *world) {
    const char *heading = "parameters that are not at their defaults\n";
    for (uint32_t row = 0; row < world->kind->params.count; row++) {
        const Param *param = &world->kind->params.rows[row];
        if (world->params.at[row] != param->initial) {
            printf("%s  %-20s %s\n", heading, param->name,
                   param_spell(param, world->params.at[row]).text);
            heading = "";
        }
    }
}

bool cli_info(const Options *options, Error *error) {
    World *world = read_operand(options->words[0], error);
    if (world == NULL)
        return false;
    if (option_given(options, OPT_JSON)) {
        export_report(world, NULL, stdout);
    } else {
        print_summary(world, stdout);
        print_changed_params(world);
        printf("commands applied: %" PRIu64 "\n", world->commands);
    }
    world_destroy(world);
    return true;
}
