/* A world's founding and its log, as a script. */
#include "termarium/run/script.h"

#include "termarium/store/presets.h"

#include <inttypes.h>
#include <string.h>

/* For a save too old to hold them: what the log has set was perhaps as its preset has it. */
static Values guess_founding(const World *world) {
    const ParamTable table = world->kind->params;
    Recipe preset = recipe_default(world->kind, 0);
    Error unused;
    preset_apply(world->preset.text, &preset, NULL, &unused);
    Values values = world->params;
    for (uint32_t row = 0; row < table.count; row++) {
        if (strstr(buffer_text(&world->log), label_format(" set %s ", table.rows[row].name).text))
            values.at[row] = preset.params.at[row];
    }
    return values;
}

bool script_recover_founding(const World *world, Recipe *founding, Error *error) {
    if (world->founding_rules != world->kind->rules_version)
        return error_fail(error, "this run began under older rules, so its log cannot be replayed");
    *founding = world_recipe(world);
    founding->params = world->knows_founding ? world->founding : guess_founding(world);
    World *fresh = world_create(founding, world->engine);
    const bool same = fresh->origin == world->origin;
    world_destroy(fresh);
    return same || error_fail(error, "this save does not record the parameters that its run began "
                                     "with, and they are not its preset's, so it has no script");
}

void script_write(World *world, const Recipe *founding, FILE *stream) {
    const WorldKind *kind = world->kind;
    fprintf(stream,
            "# 'termarium run --script FILE' replays this run to the hash %016" PRIx64 ".\n"
            "world %s\nseed %" PRIu64 "\nsize %ux%u\n",
            world_hash(world), kind->name, world->seed, world->size.width, world->size.height);
    /* Every parameter, so that neither a config nor a later default can change it. */
    for (uint32_t row = 0; row < kind->params.count; row++)
        fprintf(stream, "set %s %s\n", kind->params.rows[row].name,
                param_spell(&kind->params.rows[row], founding->params.at[row]).text);
    fprintf(stream, "\n%s%" PRIu64 " stop\n", buffer_text(&world->log), world->tick);
}
