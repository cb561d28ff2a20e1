#include "cli/cli.h"
#include "cli/headless/background.h"
#include "cli/launch/reproduction.h"

#include "termarium/base/clock.h"
#include "termarium/run/fork/fork.h"
#include "termarium/store/output_check.h"
#include "termarium/term/detect.h"
#include "termarium/term/tty.h"
#include "termarium/ui/watch.h"

#include <string.h>

static bool check_terminal(const WorldKind *kind, Error *error) {
    const char *lack = !tty_present()       ? "watching needs a terminal (over SSH, use ssh -t)"
                       : terminal_is_dumb() ? "TERM=dumb cannot move the cursor; set TERM to your "
                                              "terminal's type, such as xterm-256color"
                                            : NULL;
    return lack == NULL ||
           error_usage(error,
                       "%s. Without one, try 'termarium run %s --ticks 10000', or --background",
                       lack, kind->name);
}

static bool part(const Launch *launch, Session *session, const Parting *parting, Error *error) {
    const char *name = session_run_name(session);
    /* A screensaver's copy of an open run. */
    if (parting->reason == PARTING_QUIT && !session_state(session).kept)
        return true;
    if (parting->reason == PARTING_DETACHED)
        return background_start(launch, session, parting, INFINITY, error);
    if (!launch_finish(session, error))
        return false;
    const Label tick = label_count(session_state(session).saved_tick);
    if (parting->reason == PARTING_SEIZED)
        tell("'%s' was taken over by another terminal at tick %s; to take it back: termarium "
             "--name %s",
             name, tick.text, text_quoted(name).text);
    else if (parting->reason == PARTING_STOPPED)
        tell("'%s' was ended by 'termarium saves stop' at tick %s; to continue it: termarium "
             "--name %s",
             name, tick.text, text_quoted(name).text);
    else
        launch_tell_kept(session);
    return true;
}

/* Whoever gives a speed, a script or an ending means to see the run from its start. */
static bool leaves_pace_open(const Launch *launch, const Session *session) {
    static const OptionId pacing[] = {OPT_SPEED, OPT_SCRIPT, OPT_ROW, OPT_UNTIL, OPT_LOAD};
    for (uint32_t index = 0; index < COUNT_OF(pacing); index++) {
        if (option_given(launch->options, pacing[index]))
            return false;
    }
    return !file_exists(run_script_path(session_run_name(session)).text);
}

static bool watch_session(const Launch *launch, Session *session, double speed, Output *record,
                          Error *error) {
    const Script *script = &launch->script;
    Ending ending = {.last_tick = script->ends ? script->last_tick : NEVER};
    if (session_world(session)->tick == 0 || option_given(launch->options, OPT_ROW))
        ending.hash = reproduction_hash(launch);
    if (!launch_conditions(launch, session_world(session)->kind, &ending.stops, error) ||
        (record->stream != NULL && !output_publish(record, error)))
        return false;
    session_follow(session, &ending);
    const double time_limit = ending.stops.seconds > 0 ? ending.stops.seconds : INFINITY;
    if (option_given(launch->options, OPT_BACKGROUND)) {
        const OptionId end = option_given(launch->options, OPT_UNTIL) ? OPT_UNTIL : OPT_TIME_LIMIT;
        if (session_state(session).borrowed && option_given(launch->options, end))
            return error_usage(error, "'%s' is running already; stop it before giving it --%s",
                               session_run_name(session), option_table[end].name);
        const Parting unwatched = {PARTING_DETACHED, .speed = speed,
                                   .display = launch->config.display};
        return background_start(launch, session, &unwatched, time_limit, error);
    }
    const ViewerSetup setup = {session,
                               &launch->config,
                               launch->theme,
                               speed,
                               .time_lapse = leaves_pace_open(launch, session),
                               .screensaver = option_given(launch->options, OPT_SCREENSAVER)};
    Viewer *viewer = viewer_create(&setup, clock_now());
    Parting parting;
    const bool watched = viewer_watch(viewer, record, time_limit, &parting, error);
    viewer_destroy(viewer);
    const Label twin = session_leave_fork(session);
    if (twin.text[0] != '\0')
        tell("the twin is kept too; to continue it: termarium --name %s",
             text_quoted(twin.text).text);
    return watched && part(launch, session, &parting, error);
}

static bool open_record(const Launch *launch, const char *path, Output *record, Error *error) {
    if (strcmp(path, "-") == 0)
        return error_usage(error, "--record needs a file, since the screen is standard output");
    const bool replaces = output_is_file(path) && file_bytes(path) > 0;
    /* Only so that every input is known. */
    if (replaces)
        world_destroy(launch_preview(launch));
    return output_check(path, OVER_NOTHING_PRECIOUS, error) &&
           (!replaces || option_given(launch->options, OPT_FORCE) ||
            error_usage(error, "%s exists; --force replaces it", path)) &&
           output_start(record, path, error);
}

bool cli_watch(const Options *options, Error *error) {
    static Launch launch = {.watched = true};
    double speed = 1;
    if (!launch_prepare(&launch, options, error) || !launch_check(&launch, error) ||
        (option_given(options, OPT_TIME_LIMIT) &&
         !duration_parse(options->value[OPT_TIME_LIMIT], &(double){0}, error)) ||
        (option_given(options, OPT_SPEED) &&
         !speed_parse(options->value[OPT_SPEED], &speed, error)) ||
        (!option_given(options, OPT_BACKGROUND) && !check_terminal(launch.kind, error)))
        return false;
    const OptionId shown = option_given(options, OPT_RECORD) ? OPT_RECORD : OPT_SCREENSAVER;
    if (option_given(options, OPT_BACKGROUND) && option_given(options, shown))
        return error_usage(error, "--%s needs a screen, and --background has none",
                           option_table[shown].name);
    /* A row's run pauses where the sweep ended it. */
    launch.script.ends |= option_given(options, OPT_TICKS);
    if (!option_ticks(options, OPT_TICKS, 0, &launch.script.last_tick, error))
        return false;
    const char *path = options->value[OPT_RECORD];
    Output record = {0};
    if (path != NULL && !open_record(&launch, path, &record, error))
        return false;
    Session *session = launch_session(&launch, error);
    const bool done = session != NULL && watch_session(&launch, session, speed, &record, error) &&
                      output_finish(&record, error);
    output_abandon(&record);
    if (session != NULL)
        session_destroy(session);
    return done;
}
