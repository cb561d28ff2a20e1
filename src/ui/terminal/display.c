#include "termarium/ui/viewer.h"

#include "termarium/term/detect.h"

/* In KB a second: a home connection can spare it, and the default view fits inside it. */
#define REMOTE_BANDWIDTH 200

/* After "auto", in the order of ColourDepth and GlyphSet. Pixels come last. */
static const char *const colour_choices[1 + COLOUR_DEPTH_COUNT] = {"auto", "truecolor", "256", "16",
                                                                   "none"};
static const char *const glyph_choices[1 + GLYPH_SET_COUNT + 1] = {
    "auto", "braille", "blocks", "ascii", "sextants", "octants", "pixels"};

static const Param rows[DISPLAY_COUNT] = {
    [DISPLAY_FPS] = {"fps", "Display", PARAM_COUNTING(1, 120, 5, DEFAULT_FPS),
                     .help = "Frames drawn each second"},
    [DISPLAY_BANDWIDTH] =
        {"max_bandwidth", "Display", PARAM_COUNTING(0, 100000, 0, 0),
         .help = "Most KB sent a second, or 0 for no limit; starts at 200 under SSH or tmux"},
    [DISPLAY_CPU] = {"max_cpu", "Display", PARAM_COUNTING(0, 800, 0, 0), .unit = "%",
                     .help = "Most of one core to use, in percent, or 0 for no limit"},
    [DISPLAY_AWAY_SPEED] = {"away_speed", "Display", PARAM_COUNTING(1, 10000, 1, 1), .unit = "×",
                            .help =
                                "How many times faster it goes when hidden or in the background"},
    [DISPLAY_COLOURS] = {"colors", "Display",
                         PARAM_ONE_OF(colour_choices, COUNT_OF(colour_choices), 0),
                         .help = "How many colours the terminal has"},
    [DISPLAY_GLYPHS] = {"glyphs", "Display",
                        PARAM_ONE_OF(glyph_choices, COUNT_OF(glyph_choices), 0),
                        .help = "Which characters draw the picture, or real pixels"},
    [DISPLAY_TRANSPARENT] =
        {"transparent", "Display", PARAM_ON_OFF(false),
         .help = "Leave the terminal's own background behind the picture and panes"},
    [DISPLAY_REDUCED_MOTION] = {"reduced_motion", "Display", PARAM_ON_OFF(false),
                                .help = "Show a still picture, renewed every two seconds"},
    [DISPLAY_ZEN] = {"zen", "Display", PARAM_ON_OFF(false), .help = "Hide everything but the world",
                     .key = "Z"},
    [DISPLAY_MOUSE] = {"mouse", "Display", PARAM_ON_OFF(false),
                       .help = "Click to select, drag to paint, wheel to zoom"},
};

const ParamTable display_table = {.rows = rows, .count = DISPLAY_COUNT};

Values display_defaults(void) {
    Values values = param_defaults(display_table);
    if (inside_ssh() || descends_from_tmux())
        values.at[DISPLAY_BANDWIDTH] = REMOTE_BANDWIDTH;
    return values;
}

bool display_wants_pixels(const Values *display) {
    return display->at[DISPLAY_GLYPHS] > GLYPH_SET_COUNT;
}

Look display_look(const Values *display, Look detected) {
    const uint32_t colours = (uint32_t)display->at[DISPLAY_COLOURS];
    const uint32_t glyphs = (uint32_t)display->at[DISPLAY_GLYPHS];
    return (Look){colours > 0 ? (ColourDepth)(colours - 1) : detected.colours,
                  glyphs > 0 && !display_wants_pixels(display) ? (GlyphSet)(glyphs - 1)
                                                               : detected.glyphs};
}

const char *colour_depth_name(ColourDepth depth) {
    return colour_choices[1 + depth];
}

const char *glyph_set_name(GlyphSet glyphs) {
    return glyph_choices[1 + glyphs];
}
