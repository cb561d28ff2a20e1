#include "cli.h"

#include "termarium/base/clock.h"
#include "termarium/term/detect.h"
#include "termarium/term/tty.h"
#include "termarium/ui/viewer.h"

/* Each display setting has an option of the same name. */
static bool read_display(const Options *options, Values *display, Error *error) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        uint32_t row = 0;
        if (option_given(options, id) &&
            names_find(param_names(display_table), option_table[id].name, &row) &&
            !param_parse(&display_table.rows[row],
                         option_table[id].argument ? options->value[id] : "on", &display->at[row],
                         error))
            return false;
    }
    return true;
}

static bool check_terminal(const WorldKind *kind, Error *error) {
    const char *lack = !tty_present()       ? "watching needs a terminal (over SSH, use ssh -t)"
                       : terminal_is_dumb() ? "TERM=dumb cannot move the cursor; set TERM to your "
                                              "terminal's type, such as xterm-256color"
                                            : NULL;
    return lack == NULL ||
           error_usage(error, "%s. Without one, try 'termarium run %s --ticks 10000'", lack,
                       kind->name);
}

bool command_watch(const Options *options, Error *error) {
    ViewerSetup setup = {.catalogue = catalogue, .display = display_defaults(), .speed = 1};
    const char *const *value = options->value;
    if ((value[OPT_SPEED] && !speed_parse(value[OPT_SPEED], &setup.speed, error)) ||
        !read_display(options, &setup.display, error) ||
        !launch_theme(options, &setup.theme, error))
        return false;
    setup.world = launch_world(options, error);
    if (setup.world == NULL)
        return false;
    if (!check_terminal(setup.world->kind, error)) {
        world_destroy(setup.world);
        return false;
    }
    Viewer *viewer = viewer_create(&setup, clock_now());
    const bool watched = viewer_watch(viewer, error);
    viewer_destroy(viewer);
    return watched;
}
