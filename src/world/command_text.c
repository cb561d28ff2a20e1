/* Reading commands back from the log and the command line. */
#include "termarium/world/command.h"
#include "termarium/world/genetics/release.h"

#include <string.h>

static bool run_set(World *world, const char *text, Error *error) {
    const ParamTable table = world->kind->params;
    Command command = command_set(0, 0);
    const Label name = text_next_word(&text);
    /* An older log may have one. */
    if (param_retired(table, name.text) != NULL)
        return true;
    if (!param_require(table, name.text, &command.index, error))
        return false;
    const Param *param = &table.rows[command.index];
    if (param->needs_new_world)
        return error_usage(error, "%s can be set only for a new world", param->name);
    if (!param_parse(param, text, &command.value, error))
        return false;
    command_apply(world, &command);
    return true;
}

static bool take_place(const World *world, const char **text, Point *place) {
    double x = 0;
    double y = 0;
    if (!text_to_double(text_next_word(text).text, &x) ||
        !text_to_double(text_next_word(text).text, &y) || x < 0 || y < 0 || x > world->size.width ||
        y > world->size.height)
        return false;
    *place = (Point){wrap_f((float)x, world_span(world).x), wrap_f((float)y, world_span(world).y)};
    return true;
}

bool command_read_tool(const World *world, const char *name, const char *text, Command *command,
                       Error *error) {
    const WorldKind *kind = world->kind;
    *command = command_tool(0, (Point){0, 0});
    if (!names_require(NAMES(kind->tools, kind->tool_count), "tool", name, &command->index, error))
        return false;
    const Tool *tool = &kind->tools[command->index];
    if (tool->placed &&
        (!take_place(world, &text, &command->place) || (*text != '\0' && tool->argument == NULL)))
        return error_usage(error, "%s takes a place: X from 0 to %u, then Y from 0 to %u",
                           tool->name, world->size.width, world->size.height);
    command->text = text;
    return *text == '\0' || tool->argument != NULL ||
           error_usage(error, "%s takes nothing after it", tool->name);
}

static bool run_tool(World *world, const char *name, const char *text, Error *error) {
    Command command;
    return command_read_tool(world, name, text, &command, error) &&
           command_try(world, &command, error);
}

static bool run_release(World *world, const char *text, Error *error) {
    uint64_t copies = 0;
    bool valid = text_to_u64(text_next_word(&text).text, &copies) && copies <= MOST_COPIES;
    Command command = {.type = COMMAND_RELEASE,
                       .copies = (uint32_t)copies,
                       .scattered = strncmp(text, "anywhere", 8) == 0};
    if (command.scattered)
        text_next_word(&text);
    else
        valid = valid && take_place(world, &text, &command.place);
    const char *rest = text;
    command.designed = name_equal(text_next_word(&rest).text, "designed");
    text = command.designed ? rest : text;
    Genome fitted = genome_create(world);
    Genome given = genome_create(world);
    for (given.count = 0; valid && *text != '\0' && given.count < fitted.count; given.count++) {
        double value = 0;
        given.names[given.count] = text_next_word(&text);
        valid = text_to_double(text_next_word(&text).text, &value) && fabs(value) < 1e30;
        given.values[given.count] = valid ? (float)value : 0;
    }
    genome_fit_quietly(world, &given, &fitted);
    command.genes = fitted.values;
    if (valid)
        command_apply(world, &command);
    genome_free(&given);
    genome_free(&fitted);
    return valid ||
           error_usage(error,
                       "release takes a count, a place or 'anywhere', then genes and their values");
}

static bool run_dice(World *world, const char *text, Error *error) {
    Command command = command_dice(0);
    return seed_parse(text, &command.seed, error) && command_try(world, &command, error);
}

bool command_run(World *world, const char *text, Error *error) {
    const Label word = text_next_word(&text);

    if (name_equal(word.text, "set"))
        return run_set(world, text, error);
    if (name_equal(word.text, "dice"))
        return run_dice(world, text, error);
    const bool releases = name_equal(word.text, "release");
    if (world->kind->genomes == NULL || (!releases && !name_equal(word.text, "clear")))
        return run_tool(world, word.text, text, error);
    if (releases)
        return run_release(world, text, error);
    command_apply(world, &(Command){.type = COMMAND_CLEAR});
    return true;
}
