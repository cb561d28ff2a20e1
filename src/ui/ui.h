#pragma once

#include "layout.h"
#include "ui/input/bindings.h"
#include "ui/input/prompt_line.h"
#include "ui/subjects/census.h"
#include "ui/subjects/featured.h"
#include "ui/subjects/mind.h"
#include "ui/subjects/notable.h"
#include "ui/widgets/widgets.h"

#include "termarium/run/fork/differences.h"
#include "termarium/run/fork/experiment.h"
#include "termarium/run/forked_export.h"
#include "termarium/run/session.h"
#include "termarium/store/output.h"
#include "termarium/term/cast.h"
#include "termarium/ui/viewer.h"
#include "termarium/world/instruments/clades.h"

/* What pages, panes and actions share. Drawing is given it as const. */

typedef struct Panel Panel;

typedef struct {
    uint64_t id;
    uint32_t index;   /* kept true whenever something is selected */
    uint64_t species; /* that is highlighted */
    bool following;
    bool kept_in_view; /* though not followed: the camera leaps when it nears the edge */
    double glided;     /* when the camera last moved after it */
    Claim claim;       /* for which it was picked */
    Picks picks;
    uint64_t mourned, heir; /* the last that died while selected, and who then took over */
} Selection;

/* How many deaths and fates have been told, of the world of this epoch. */
typedef struct {
    uint64_t epoch, passings, fates;
    double shown_until, quiet_until; /* the first is that of its last notice */
} LifeNotices;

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

typedef enum { PLOT_TOGETHER, PLOT_BY_SPECIES, PLOT_AGAINST } PlotManner;

enum { MOST_KEPT_STATS = 7 };

typedef struct {
    TimeWindow window;
    int32_t stat;
    PlotManner manner;
    int32_t against;
    int32_t kept[MOST_KEPT_STATS]; /* on show together with it */
    uint32_t kept_count;
} Charting;

typedef struct {
    bool running;
    uint32_t stop;
    double arrived;
} Tour;

/* See opening.h. */
typedef struct {
    bool wanted, running;
    double began, captioned;
    uint64_t told_until;
    uint32_t kinds_told; /* a bit for each kind of milestone */
    Sentence caption;
} Opening;

/* See subjects/director.h. */
typedef struct {
    bool begun, dismissed;
    double cut, next_look;
} Director;

/* A stretch of the run, up to now, that the user did not see. */
typedef struct {
    uint64_t since;
    const char *title;
    bool owed; /* its summary is yet to be opened */
} Missed;

/* How things stood when the user was last known to be here. */
typedef struct {
    double since;
    uint64_t tick, totals[EVENT_KIND_COUNT];
    uint32_t population;
    char summary[320]; /* of the last long one */
    Missed missed;
} Absence;

/* What the running command, and the one before it, have asked the user to confirm. */
typedef struct {
    Label asked, last;
} Confirmation;

typedef enum {
    EXPERIMENT_NONE,
    EXPERIMENT_ABOUT_TO_BEGIN,
    EXPERIMENT_GROWING,
    EXPERIMENT_MEASURING,
    EXPERIMENT_ANSWERED
} ExperimentStage;

/* The viewer's own part of a fork. */
typedef struct {
    uint32_t stat;         /* that is charted */
    Wakes wakes;           /* of the world that is not faced */
    bool with_panes;       /* it was laid out for someone who is using them */
    ExperimentStage stage; /* that the pace has been set for */
    bool paced;            /* by an experiment, */
    double own_speed;      /* in place of this */
} Twins;

/* See recording.h. */
typedef struct {
    Output output;
    Cast cast;
} Recording;

/* What the panes show of the world; see panes/readout.c. */
typedef struct {
    double due; /* when the stats and the census are next taken */
    Stats stats;
    Census census;
    Featured featured;
    Clades clades;
    Inspection inspection; /* of the selection */
    Mind mind;
    Label title;
    Differences differences; /* while forked */
} Readout;

typedef struct {
    Session *session;
    const Config *config;
    const World
        *world; /* that the session faced, as of its `session_epoch`; only it changes that */
    uint64_t session_epoch;
    uint64_t epoch;     /* changes with `world` */
    Values next_params; /* those that wait for a new world */
    Pace pace;
    struct {
        DetourKind kind; /* that `pace` has been set for */
        Pace own_pace;   /* the user's, from before it */
    } detour;
    Opening opening;
    bool screensaver; /* it tours, and any key quits */
    double now;

    Theme theme;
    Values display;
    Bindings bindings;
    Layout layout;
    struct {
        double rate, sent; /* bytes a second: to be had, and lately used */
    } traffic;

    Camera camera;
    bool zoom_chosen; /* by the user; until then it follows the terminal's size */
    Wakes wakes;
    Selection selection;
    LifeNotices life_notices;
    Crosshair crosshair;
    Tour tour;
    Director director;
    Charting charting;
    Twins twins;
    Readout readout;

    const Panel *focus, *page; /* NULL for the world */
    struct PanelState *states; /* see panel_state */
    Prompt prompt;
    Notice notice;
    Confirmation confirmation;
    Absence absence;
    Choices chosen;
    ForkedExport exporting;
    Recording recording;
    Buffer clipboard; /* what is yet to be copied there */
    struct {
        bool layout, panes, picture;
    } stale;
    struct {
        bool quit, detach, redraw, suspend;
    } wants;
} Ui;

static inline bool ui_shows(const Ui *ui, DisplayOption option) {
    return ui->display.at[option] != 0;
}

/* Marks everything for redrawing. */
void ui_touch(Ui *ui);
/* After a change to the screen's size, the world's shape or zen. */
void ui_lay_out(Ui *ui);
/* A fork gives up its second picture, if need be, to panes that are in use. */
bool ui_uses_panes(const Ui *ui);
/* Drops what the worlds keep between frames. */
void ui_forget_wakes(Ui *ui);
/* Close enough to tell creatures apart, and for no more than a rim of a torus to show twice. */
float ui_opening_zoom(const Ui *ui);
/* A world may gain or lose its walls as it runs. */
void ui_keep_camera_inside(Ui *ui);
void ui_notify(Ui *ui, Role role, const char *format, ...) PRINTF_LIKE(3, 4);
/* False the first time, and true if the very next command asks the same. */
bool ui_insists(Ui *ui, const char *what);
