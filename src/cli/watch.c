#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/term/tty.h"
#include "termarium/ui/viewer.h"

bool command_watch(const Options *options, Error *error) {
    ViewerSetup setup = {
        .catalogue = catalogue, .display = param_defaults(display_table), .speed = 1};
    const char *const *value = options->value;
    if ((value[OPT_SPEED] && !speed_parse(value[OPT_SPEED], &setup.speed, error)) ||
        (value[OPT_FPS] && !param_parse(&display_table.rows[DISPLAY_FPS], value[OPT_FPS],
                                        &setup.display.at[DISPLAY_FPS], error)) ||
        !launch_theme(options, &setup.theme, error))
        return false;
    setup.world = launch_world(options, error);
    if (setup.world == NULL)
        return false;
    if (!tty_present()) {
        error_usage(error,
                    "watching needs a terminal (over SSH, use ssh -t); without one, try 'termarium "
                    "run %s --ticks 10000'",
                    setup.world->kind->name);
        world_destroy(setup.world);
        return false;
    }
    Viewer *viewer = viewer_create(&setup, clock_now());
    const bool watched = viewer_watch(viewer, error);
    viewer_destroy(viewer);
    return watched;
}
