#include "loading.h"

#include "termarium/base/ticks.h"
#include "termarium/run/replay.h"
#include "termarium/world/command.h"

#include <string.h>

/* Where the name ends. `*tick` is left alone unless one follows. */
static size_t split(const char *text, uint64_t *tick) {
    const char *at = strrchr(text, '@');
    const bool timed = at != NULL && !file_exists(operand_path(text).text) &&
                       ticks_take(&(const char *){at + 1}, "", tick, &(Error){0});
    return timed ? (size_t)(at - text) : strlen(text);
}

FilePath loading_source(const Options *options) {
    const char *text = options->value[OPT_LOAD];
    return path_format("%.*s", (int)split(text, &(uint64_t){0}), text);
}

World *loading_read(const Launch *launch, const Moment *moment, bool aloud, Error *error) {
    const Options *options = launch->options;
    const FilePath source = loading_source(options);
    Moment target = {NEVER, UINT64_MAX};
    split(options->value[OPT_LOAD], &target.tick);
    if (moment != NULL)
        target = *moment;
    Remarks remarks;
    World *latest =
        world_load(operand_path(source.text).text, catalogue, launch->engine, &remarks, error);
    if (latest != NULL && aloud)
        tell_remarks(source.text, &remarks);
    if (latest == NULL || target.tick == NEVER ||
        (target.tick == latest->tick && target.commands >= latest->commands))
        return latest;
    World *earlier =
        replay_rewind(latest, file_exists(source.text) ? NULL : source.text, target, error);
    world_destroy(latest);
    if (earlier == NULL)
        error_locate(error, "%s", source.text);
    return earlier;
}

const char *loading_obstacle(const Options *options, const World *world, const Recipe *recipe) {
    return option_given(options, OPT_FOUND) ? "founders" : world_fixed_difference(world, recipe);
}

bool loading_refuse(const char *obstacle, Error *error) {
    return error_usage(error, "a loaded world's %s cannot be changed", obstacle);
}
