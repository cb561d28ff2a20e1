#include "termarium/world/command.h"

#include "termarium/world/genetics/genome.h"
#include "world/story/story_private.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Out of the way of the purposes that worlds number from 0. */
#define PURPOSE_COMMAND UINT32_MAX
/* In world units either way, so that a group does not land on top of itself. */
#define RELEASE_SPREAD 60.0f

static void log_place(World *world, Point place) {
    buffer_format(&world->log, " %.9g %.9g", place.x, place.y);
}

static void apply_set(World *world, const Command *command) {
    const Param *param = &world->kind->params.rows[command->index];
    buffer_format(&world->log, "set %s %s", param->name, param_spell(param, command->value).text);
    world->params.at[command->index] = command->value;
    world->kind->param_changed(world, command->index);
}

static bool apply_tool(World *world, const Command *command, Rng rng, Error *error) {
    const Tool *tool = &world->kind->tools[command->index];
    const char *text = command->text != NULL ? text_skip_spaces(command->text) : "";
    if (strpbrk(text, "\r\n") != NULL)
        return error_usage(error, "%s takes one line of text", tool->name);
    buffer_add_text(&world->log, tool->name);
    if (tool->placed)
        log_place(world, command->place);
    if (*text != '\0')
        buffer_format(&world->log, " %s", text);
    return world->kind->use_tool(world, (ToolUse){command->index, command->place, text, rng},
                                 error);
}

static void apply_release(World *world, const Command *command, Rng rng) {
    const WorldKind *kind = world->kind;
    buffer_format(&world->log, "release %u%s", command->copies,
                  command->scattered ? " anywhere" : "");
    if (!command->scattered)
        log_place(world, command->place);
    buffer_add_text(&world->log, command->designed ? " designed" : "");
    Genome genome = genome_unnamed(world);
    for (uint32_t gene = 0; gene < genome.count; gene++) {
        genome.values[gene] = command->genes[gene];
        if (genome_has(&genome, gene))
            buffer_format(&world->log, " %s %.9g", kind->genomes->gene_name(world, gene).text,
                          genome.values[gene]);
    }
    genome_free(&genome);

    Point *places = memory_zeroed(command->copies, sizeof *places);
    const Point span = world_span(world);
    const Point spread = command->scattered ? span : (Point){RELEASE_SPREAD, RELEASE_SPREAD};
    const Point centre = command->scattered ? (Point){0, 0} : command->place;
    for (uint32_t copy = 0; copy < command->copies; copy++) {
        const float x = wrap_f(centre.x + rng_between(&rng, -spread.x, spread.x), span.x);
        const float y = wrap_f(centre.y + rng_between(&rng, -spread.y, spread.y), span.y);
        places[copy] = (Point){x, y};
    }
    const uint32_t before = kind->population(world);
    const uint64_t known_species = world->lineage.last_id;
    Species *species = lineage_find(
        &world->lineage, kind->genomes->put(world, command->genes, places, command->copies, &rng));
    free(places);
    if (!command->more && kind->genomes->settle != NULL)
        kind->genomes->settle(world);
    if (command->designed && kind->species != NULL && species != NULL &&
        species->id > known_species)
        designs_add(world, species, command->genes);
    /* Those that join a species which was here already do not rename it. */
    if (command->text != NULL)
        given_name_released(world,
                            species != NULL && species->id > known_species ? species->id : NOBODY,
                            kind->population(world) - before, command->text);
    if (species == NULL)
        return;
    chronicle_add(world, EVENT_INTERVENTION, species->id, "%s is released",
                  species_told_name(species).text);
    deeds_note_release(world, species, command->genes);
}

bool command_try(World *world, const Command *command, Error *error) {
    const size_t logged = world->log.length;
    buffer_format(&world->log, "%" PRIu64 " ", world->tick);
    /* Worlds given the same dice then treat a command alike, whatever each was told before. */
    const Rng rng = world_rng(world, PURPOSE_COMMAND, ++world->commands - world->diced_after);
    switch (command->type) {
    case COMMAND_SET:
        apply_set(world, command);
        break;
    case COMMAND_TOOL:
        if (apply_tool(world, command, rng, error))
            break;
        buffer_truncate(&world->log, logged);
        world->commands--;
        return false;
    case COMMAND_RELEASE:
        apply_release(world, command, rng);
        break;
    case COMMAND_CLEAR:
        buffer_add_text(&world->log, "clear");
        world->kind->genomes->clear(world);
        break;
    case COMMAND_DICE:
        buffer_format(&world->log, "dice %" PRIu64, command->seed);
        world->dice = command->seed;
        world->diced_after = world->commands;
        break;
    }
    buffer_add_text(&world->log, "\n");
    family_pass_on(world);
    deeds_note(world, command);
    return true;
}

void command_apply(World *world, const Command *command) {
    Error unused;
    command_try(world, command, &unused);
}

const char *world_fixed_difference(const World *world, const Recipe *recipe) {
    const ParamTable table = world->kind->params;
    for (uint32_t row = 0; row < table.count; row++) {
        if (table.rows[row].needs_new_world && recipe->params.at[row] != world->params.at[row])
            return table.rows[row].name;
    }
    const bool same_size =
        recipe->size.width == world->size.width && recipe->size.height == world->size.height;
    return same_size ? NULL : "size";
}

void world_retune(World *world, const Recipe *recipe) {
    const ParamTable table = world->kind->params;
    world->view = recipe->view;
    world->preset = recipe->preset;
    for (uint32_t row = 0; row < table.count; row++) {
        if (!table.rows[row].needs_new_world && recipe->params.at[row] != world->params.at[row]) {
            const Command command = command_set(row, recipe->params.at[row]);
            command_apply(world, &command);
        }
    }
}
