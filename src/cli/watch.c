#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/store/exports.h"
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
           error_usage(error, "%s. Without one, try 'termarium run %s --ticks 10000'", lack,
                       kind->name);
}

static bool watch_session(const Launch *launch, Session *session, double speed, FILE *record,
                          Error *error) {
    Stops stops;
    if (!launch_conditions(launch, session->world->kind, &stops, error))
        return false;
    session_follow(session, &launch->script, &stops);
    Viewer *viewer =
        viewer_create(&(ViewerSetup){session, &launch->config, launch->theme, speed}, clock_now());
    const bool done = viewer_watch(viewer, record, error) && launch_finish(session, error);
    if (done)
        launch_tell_kept(session);
    viewer_destroy(viewer);
    return done;
}

bool cli_watch(const Options *options, Error *error) {
    static Launch launch = {.watched = true};
    double speed = 1;
    if (!launch_prepare(&launch, options, error) || !launch_check(&launch, error) ||
        (option_given(options, OPT_SPEED) &&
         !speed_parse(options->value[OPT_SPEED], &speed, error)) ||
        !check_terminal(launch.kind, error))
        return false;
    /* A row's run pauses where the sweep ended it. */
    launch.script.ends |= option_given(options, OPT_TICKS);
    if (!option_integer(options, OPT_TICKS, 0, MOST_TICKS, &launch.script.last_tick, error))
        return false;
    const char *path = options->value[OPT_RECORD];
    if (path != NULL && strcmp(path, "-") == 0)
        return error_usage(error, "--record needs a file, since the screen is standard output");
    if (path != NULL && !file_exists(path) && !file_check_writable(path, error))
        return false;
    Session *session = launch_session(&launch, error);
    if (session == NULL)
        return false;
    FILE *record = path != NULL ? output_open(path, error) : NULL;
    bool done =
        (path == NULL || record != NULL) && watch_session(&launch, session, speed, record, error);
    if (record != NULL)
        done = output_close(record, path, done ? error : &(Error){0}) && done;
    session_destroy(session);
    return done;
}
