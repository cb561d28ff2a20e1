/* From the options and the script to when a run ends and how many go at once. */
#include "cli/cli.h"

#include "termarium/lab/pool.h"

#include "termarium/base/cores.h"
#include "termarium/base/ticks.h"

bool option_ticks(const Options *options, OptionId id, uint64_t least, uint64_t *ticks,
                  Error *error) {
    const char *text = options->value[id];
    if (text == NULL)
        return true;
    text = text_skip_spaces(text);
    return (ticks_take(&text, "", ticks, error) &&
            (*ticks >= least || error_usage(error, "it takes at least %u", (unsigned)least))) ||
           error_locate(error, "--%s", option_table[id].name);
}

bool launch_check_script(const Launch *launch, World *world, Error *error) {
    Error doubt;
    /* A run's own was checked when it was given. */
    if (!option_given(launch->options, OPT_SCRIPT))
        return true;
    if (!script_check(&launch->script, world, &doubt, error))
        return false;
    if (doubt.kind != ERROR_NONE)
        tell("%s", doubt.message);
    return true;
}

bool launch_conditions(const Launch *launch, const WorldKind *kind, Stops *stops, Error *error) {
    const Options *options = launch->options;
    *stops = (Stops){.every = USUAL_EVERY};
    for (uint32_t index = 0; index < options->untils.count; index++) {
        if (!stops_add(stops, kind, options->untils.at[index], error))
            return false;
    }
    return option_ticks(options, OPT_EVERY, 1, &stops->every, error) &&
           (!option_given(options, OPT_TIME_LIMIT) ||
            duration_parse(options->value[OPT_TIME_LIMIT], &stops->seconds, error)) &&
           script_add_stops(&launch->script, kind, stops, error);
}

bool launch_check_ending(const Launch *launch, Error *error) {
    const Options *options = launch->options;
    uint64_t unused = 0;
    return option_ticks(options, OPT_TICKS, 0, &unused, error) &&
           (option_given(options, OPT_TICKS) || option_given(options, OPT_UNTIL) ||
            option_given(options, OPT_TIME_LIMIT) || launch->script.ends ||
            launch->script.conditions.count > 0 ||
            error_usage(error, "a run needs --ticks N, or another end: --until, --time-limit or a "
                               "script's 'stop'"));
}

bool launch_ending(const Launch *launch, const WorldKind *kind, uint64_t tick, Ending *ending,
                   Error *error) {
    const Script *script = &launch->script;
    uint64_t further = !script->ends              ? MOST_TICKS
                       : script->last_tick > tick ? script->last_tick - tick
                                                  : 0;
    const bool read = launch_check_ending(launch, error) &&
                      option_ticks(launch->options, OPT_TICKS, 0, &further, error) &&
                      launch_conditions(launch, kind, &ending->stops, error);
    ending->last_tick =
        launch->options->row.own_ticks && further >= tick ? further : tick + further;
    return read;
}

bool launch_jobs(Launch *launch, uint32_t *jobs, Error *error) {
    uint64_t count = min_u32(cores_granted(""), POOL_MOST_JOBS);
    if (!option_given(launch->options, OPT_THREADS))
        launch->engine.threads = 1;
    const bool read = option_integer(launch->options, OPT_JOBS, 1, POOL_MOST_JOBS, &count, error);
    *jobs = (uint32_t)count;
    return read;
}
