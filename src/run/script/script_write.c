/* A world's founding and its log, as a script. */
#include "termarium/run/script/script.h"

#include "script_line.h"

#include <inttypes.h>

bool script_recover_founding(const World *world, Recipe *founding, Error *error) {
    *founding = world_recipe(world);
    founding->params = world->founding;
    /* Its script names those rules, and so promises nothing. */
    if (world->founding_rules != world->kind->rules_version)
        return true;
    World *fresh = world_create(founding, world->engine);
    const bool same = fresh->origin == world->origin;
    world_destroy(fresh);
    return same || error_fail(error, "this run cannot be founded again from what its save records, "
                                     "so it has no script");
}

void script_write(World *world, const Recipe *founding, FILE *stream) {
    const WorldKind *kind = world->kind;
    fprintf(stream,
            SCRIPT_PROMISE "%016" PRIx64 ".\nversion " TERMARIUM_VERSION "\n"
                           "world %s\nrules %u\nseed %" PRIu64 "\nsize %ux%u\n",
            world_hash(world), kind->name, world->founding_rules, world->seed, world->size.width,
            world->size.height);
    /* Every parameter, so that neither a config nor a later default can change it. */
    for (uint32_t row = 0; row < kind->params.count; row++)
        fprintf(stream, "set %s %s\n", kind->params.rows[row].name,
                param_spell(&kind->params.rows[row], founding->params.at[row]).text);
    fprintf(stream, "\n%s%" PRIu64 " stop\n", buffer_text(&world->log), world->tick);
}
