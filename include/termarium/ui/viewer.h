#pragma once

#include "termarium/run/session.h"
#include "termarium/store/settings/config.h"
#include "termarium/term/input.h"
#include "termarium/term/screen.h"

/* How the picture reaches the terminal. These belong to the viewer, not to a world. */
typedef enum {
    DISPLAY_FPS,
    DISPLAY_BANDWIDTH,
    DISPLAY_CPU,
    DISPLAY_AWAY_SPEED,
    DISPLAY_COLOURS,
    DISPLAY_GLYPHS,
    DISPLAY_TRANSPARENT,
    DISPLAY_REDUCED_MOTION,
    DISPLAY_ZEN,
    DISPLAY_MOUSE,
    DISPLAY_COUNT
} DisplayOption;

enum { DEFAULT_FPS = 30 };

/* What the user has set while watching, even if to the value that it had. */
typedef struct {
    bool speed;
    bool display[DISPLAY_COUNT];
} Choices;

extern const ParamTable display_table;

/* The table's, but with a limit on bandwidth under SSH or tmux. */
Values display_defaults(void);
bool display_wants_pixels(const Values *display);
/* What was detected, except where the user has chosen. */
Look display_look(const Values *display, Look detected);
const char *colour_depth_name(ColourDepth depth);
const char *glyph_set_name(GlyphSet glyphs);

ConfigSchema viewer_config_schema(Catalogue catalogue);

/* The session and the config must outlive the viewer. */
typedef struct {
    Session *session;
    const Config *config;
    Theme theme;
    double speed;
    bool time_lapse;  /* a new default world may open with one */
    bool screensaver; /* the tour with no panes, until any key */
} ViewerSetup;

/* Everything between keys and cells. It never touches a terminal, and is told the time. */
typedef struct Viewer Viewer;

Viewer *viewer_create(const ViewerSetup *setup, double now);
void viewer_destroy(Viewer *viewer);

void viewer_resize(Viewer *viewer, int32_t columns, int32_t rows);
/* A cell's height over its width, or 0 if that is not known. It holds from the next resize. */
void viewer_set_cell_shape(Viewer *viewer, float shape);
void viewer_set_look(Viewer *viewer, Look detected);
/* What the terminal has. It is used only while the user asks for pixels. */
void viewer_set_graphics(Viewer *viewer, Graphics graphics);
void viewer_input(Viewer *viewer, const Input *input);

/* Steps the ticks owed by `now`, for at most `seconds` of real time. True if it caught up. */
bool viewer_advance(Viewer *viewer, double now, double seconds);
const Screen *viewer_render(Viewer *viewer);

/* Reads a multiple of the usual speed, or "max". */
bool speed_parse(const char *text, double *speed, Error *error);

/* One line of the help screen or the manual. */
typedef struct {
    const char *group;
    Label keys, command;
    const char *help;
} HelpRow;

enum { MAX_HELP_ROWS = 96 };

/* The help page's rows as they are with the default keys. Returns how many. */
uint32_t viewer_help_rows(const WorldKind *kind, HelpRow rows[MAX_HELP_ROWS]);
