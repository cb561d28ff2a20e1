#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/term/detect.h"
#include "termarium/term/tty.h"
#include "termarium/ui/watch.h"

static bool check_terminal(const WorldKind *kind, Error *error) {
    const char *lack = !tty_present()       ? "watching needs a terminal (over SSH, use ssh -t)"
                       : terminal_is_dumb() ? "TERM=dumb cannot move the cursor; set TERM to your "
                                              "terminal's type, such as xterm-256color"
                                            : NULL;
    return lack == NULL ||
           error_usage(error, "%s. Without one, try 'termarium run %s --ticks 10000'", lack,
                       kind->name);
}

bool cli_watch(const Options *options, Error *error) {
    static Launch launch = {.watched = true};
    double speed = 1;
    if (!launch_prepare(&launch, options, error) || !launch_check(&launch, error) ||
        (option_given(options, OPT_SPEED) &&
         !speed_parse(options->value[OPT_SPEED], &speed, error)) ||
        !check_terminal(launch.kind, error))
        return false;
    Session *session = launch_session(&launch, error);
    if (session == NULL)
        return false;
    Viewer *viewer =
        viewer_create(&(ViewerSetup){session, &launch.config, launch.theme, speed}, clock_now());
    const bool done = viewer_watch(viewer, error) && launch_finish(session, error);
    if (done)
        tell("'%s' is saved at tick %s; 'termarium %s' continues it", session_run_name(session),
             label_count(session->keeper.saved.moment.tick).text, session->world->kind->name);
    viewer_destroy(viewer);
    session_destroy(session);
    return done;
}
