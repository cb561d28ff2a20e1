#pragma once

/* The viewer's state, shared by the files of ui/. */

#include "layout.h"
#include "ui/input/bindings.h"
#include "ui/input/prompt.h"
#include "ui/widgets/widgets.h"

#include "termarium/run/pace.h"
#include "termarium/store/settings/presets.h"
#include "termarium/ui/viewer.h"

/* A panel beside the world, or a page that covers it. */
typedef struct {
    const char *hints;
    const char *(*changing_hints)(const Viewer *viewer); /* instead of those */
    /* The rows it would like, or 0 to stay away. Pages have none. */
    int32_t (*rows)(const Viewer *viewer, int32_t width);
    /* For a page that shows what is on disk: reads it, on opening and after each command. */
    void (*load)(Viewer *viewer);
    void (*draw)(Viewer *viewer, Pane pane);
    /* False leaves the key to the bindings. Without this, a panel cannot take the focus. */
    bool (*key)(Viewer *viewer, const Input *key);
} Panel;

extern const Panel vitals_panel, species_panel, lineages_panel, controls_panel, inspector_panel;
extern const Panel help_page, weights_page, runs_page, zoo_page, timeline_page, menu_page;

enum { TOOL_SELECT = -1 };

typedef struct {
    bool shown;
    int32_t x, y; /* in cells of the world's picture */
    int32_t tool;
    Label text; /* for the tool */
} Crosshair;

typedef struct {
    char text[sizeof((Error *)NULL)->message];
    Role role;
    double until;
} Notice;

/* The ticks that the instruments show. */
typedef struct {
    double length; /* 0 for the whole run */
    double end;    /* 0 to keep up with the present */
} TimeWindow;

typedef struct {
    bool running;
    uint32_t stop;
    double arrived;
} Tour;

/* How things stood when the user was last known to be here. */
typedef struct {
    double since;
    uint64_t tick, totals[EVENT_KIND_COUNT];
    uint32_t population;
    char summary[320]; /* of the last long one */
} Absence;

enum { LISTING_COLUMNS = 6 };

typedef struct {
    Label cells[LISTING_COLUMNS]; /* the name first */
} ListingRow;

typedef struct {
    Checkpoint *checkpoints;
    uint32_t count;
    int32_t steps; /* of the way from the chosen one to the next */
} Timeline;

typedef struct {
    const WorldKind *kind;
    Label preset; /* empty for the world itself */
    Description about;
} MenuRow;

typedef struct {
    MenuRow *rows;
    uint32_t count;
} Menu;

enum { MOST_CHOICES = 40, MOST_CARDS = 24 };

typedef struct {
    uint32_t tool;
    uint64_t choices[MOST_CHOICES]; /* the parents' ids, then a pick from each sheet */
    uint32_t depth;
    uint64_t first;             /* the pick that the sheet on show starts with */
    uint64_t taken[MOST_CARDS]; /* the id that each on it was given, if any */
    int32_t cursor;
    int32_t columns, room, aside; /* as last drawn: `aside` cards come before those on offer */
} Picker;

struct Viewer {
    Session *session;
    const Config *config;
    const World *world; /* the session's, as of `epoch` */
    uint64_t epoch;
    Values next_params; /* those that wait for a new world */
    Pace pace;
    Theme theme;
    Values display;
    Look look;
    double link_rate, link_meter; /* bytes a second: to be had, and lately sent */
    Bindings bindings;
    double now;

    Camera camera;
    bool zoom_chosen; /* by the user; until then it follows the terminal's size */
    Wakes wakes;
    uint64_t selected;
    uint32_t selected_index; /* kept true whenever something is selected */
    uint64_t highlighted;    /* a species */
    bool following;
    double glided; /* when the camera last moved after it */
    Crosshair crosshair;
    Tour tour;
    Absence absence;

    const Panel *focus, *page; /* NULL for the world */
    Cursor controls, page_cursor;
    int32_t inspector_scroll, charted;
    TimeWindow window;
    Prompt prompt;
    Notice notice;
    ListingRow *listing;
    uint32_t listing_count;
    Timeline timeline;
    Menu menu;
    Picker picker;
    bool portrait_bare;
    /* What would be done if asked for a second time, by the command now running and the last. */
    Label threat, last_threat;

    /* Taken afresh each time the panes are drawn. */
    Stats stats;
    Inspection inspection;
    Label inspected_title;

    Layout layout;
    Canvas canvas;
    Sheet *sheet;
    Screen screen;
    double panes_drawn, picture_drawn;
    bool panes_stale, picture_stale;
    bool wants_quit, wants_redraw, wants_suspend;
};

static inline bool viewer_shows(const Viewer *viewer, DisplayOption option) {
    return viewer->display.at[option] != 0;
}

/* viewer.c */
/* Marks everything for redrawing. */
void viewer_touch(Viewer *viewer);
/* Takes on a world that the session has changed to, and tells its news. */
void viewer_follow_session(Viewer *viewer);
void viewer_notify(Viewer *viewer, Role role, const char *format, ...) PRINTF_LIKE(3, 4);
/* When the screen next changes with no key pressed: `now` while it moves, INFINITY at rest. */
double viewer_next_change(const Viewer *viewer);

/* keys.c */
typedef bool ActionRun(Viewer *viewer, const char *argument, Error *error);
/* Runs an action, shows any error, and catches up with what it changed. */
void viewer_perform(Viewer *viewer, ActionRun *run, const char *argument);
/* False the first time, and true if the very next command asks the same. */
bool viewer_insists(Viewer *viewer, const char *what);

/* selection.c: the selection, the crosshair and the camera */
void selection_set(Viewer *viewer, uint64_t id);
/* Notices a death, and glides after a followed individual. */
void selection_update(Viewer *viewer);
/* Brings the camera to the selection if that is out of sight. */
void selection_reveal(Viewer *viewer);
bool selection_gliding(const Viewer *viewer);
/* TOOL_SELECT if there is none. */
int32_t first_placed_tool(const WorldKind *kind);
void crosshair_show(Viewer *viewer, int32_t tool);
/* Moves the crosshair if it is shown, and otherwise pans. */
void crosshair_move(Viewer *viewer, Heading heading, int32_t strides);
void crosshair_zoom(Viewer *viewer, float zoom);
void selection_close_up(Viewer *viewer);
/* The place in the world under the crosshair. */
Point crosshair_target(const Viewer *viewer);
bool crosshair_use(Viewer *viewer, Error *error);
void draw_marks(Viewer *viewer);

/* tools.c: uses one, and tells what came of it. */
bool tool_apply(Viewer *viewer, const Command *command, Error *error);

/* captions.c */
void captions_draw(Viewer *viewer, const Captions *captions);

/* panels.c */
void panels_draw(Viewer *viewer);
/* Whichever of the page, the focused panel or the world (NULL) has the keys. */
const Panel *panels_active(const Viewer *viewer);
/* The one that covers the world, if any. */
const Panel *panels_covering(const Viewer *viewer);
void panels_cycle_focus(Viewer *viewer, int32_t direction);
/* Opens a page, or closes it if it is open. */
void panels_toggle_page(Viewer *viewer, const Panel *page);

/* status.c */
void status_draw_header(const Viewer *viewer, Pane pane);
/* Bytes sent, against the limit. */
void status_draw_meter(const Viewer *viewer, Pane pane);
void status_draw_footer(const Viewer *viewer, Pane pane);
void status_draw_notice(const Viewer *viewer);
/* Lasting news across the top: a failing disk, a visit to the past, a replay. */
void status_draw_banner(const Viewer *viewer);

/* mouse.c */
void mouse_input(Viewer *viewer, const Input *input);

/* tour.c */
extern const char *const fame_titles[FAME_COUNT];
void tour_toggle(Viewer *viewer);
void tour_update(Viewer *viewer);

/* absence.c */
void absence_reset(Viewer *viewer);
/* The user is here: if it has been long, tells them what they missed. */
void absence_end(Viewer *viewer);

/* run_actions.c */
/* Saves the world, or else warns once that leaving would lose it. */
bool viewer_may_leave(Viewer *viewer, Error *error);
/* Leaves the current run for a new world, which it takes over. `what` is how undo will name this.
 */
bool viewer_start(Viewer *viewer, World *world, const char *what, Error *error);

/* shelves.c */
Label listing_choice(const Viewer *viewer);

/* strip.c */
void strip_draw(const Viewer *viewer, Pane pane);
