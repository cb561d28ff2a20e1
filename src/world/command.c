#include "termarium/world/command.h"

#include <inttypes.h>

/* Out of the way of the purposes that worlds number from 0. */
#define PURPOSE_COMMAND UINT32_MAX

static bool parse_set(const World *world, const char *text, Command *command, Error *error) {
    const ParamTable table = world->kind->params;
    *command = command_set(0, 0);
    if (!names_require(param_names(table), "parameter", text_next_word(&text).text, &command->index,
                       error))
        return false;
    const Param *param = &table.rows[command->index];
    if (param->needs_new_world)
        return error_usage(error, "%s can be set only for a new world", param->name);
    return param_parse(param, text, &command->value, error);
}

static bool parse_place(const World *world, const char *text, Point *place) {
    double x = 0;
    double y = 0;
    if (!text_to_double(text_next_word(&text).text, &x) || !text_to_double(text, &y) || x < 0 ||
        y < 0 || x > world->size.width || y > world->size.height)
        return false;
    *place = (Point){wrap_f((float)x, world_span(world).x), wrap_f((float)y, world_span(world).y)};
    return true;
}

bool command_parse(const World *world, const char *text, Command *command, Error *error) {
    const WorldKind *kind = world->kind;
    const Label word = text_next_word(&text);
    if (name_equal(word.text, "set"))
        return parse_set(world, text, command, error);
    *command = command_tool(0, (Point){0, 0});
    if (!names_require(NAMES(kind->tools, kind->tool_count), "tool", word.text, &command->index,
                       error))
        return false;
    const Tool *tool = &kind->tools[command->index];
    if (!tool->placed)
        return *text == '\0' || error_usage(error, "%s takes nothing after it", tool->name);
    return parse_place(world, text, &command->place) ||
           error_usage(error, "%s takes a place: X from 0 to %u, then Y from 0 to %u", tool->name,
                       world->size.width, world->size.height);
}

void command_apply(World *world, const Command *command) {
    const WorldKind *kind = world->kind;
    buffer_format(&world->log, "%" PRIu64 " ", world->tick);
    world->commands++;
    if (command->type == COMMAND_SET) {
        const Param *param = &kind->params.rows[command->index];
        buffer_format(&world->log, "set %s %s", param->name,
                      param_spell(param, command->value).text);
        world->params.at[command->index] = command->value;
        kind->param_changed(world, command->index);
    } else {
        const Tool *tool = &kind->tools[command->index];
        buffer_add_text(&world->log, tool->name);
        if (tool->placed)
            buffer_format(&world->log, " %.9g %.9g", command->place.x, command->place.y);
        if (!tool->placed)
            chronicle_add(world, EVENT_INTERVENTION, NOBODY, "%s, by your hand",
                          label_title(tool->name).text);
        kind->use_tool(world, command->index, command->place,
                       world_rng(world, PURPOSE_COMMAND, world->commands));
    }
    buffer_add_text(&world->log, "\n");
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
