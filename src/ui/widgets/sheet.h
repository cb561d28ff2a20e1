#pragma once

/* Panes are drawn by ncurses off screen, then read back as cells to lie over the world's. */

#include "termarium/base/text.h"
#include "termarium/gfx/theme.h"
#include "termarium/term/screen.h"

typedef struct Sheet Sheet;

Sheet *sheet_create(void);
void sheet_destroy(Sheet *sheet);
/* Starts a new drawing, transparent all over. */
void sheet_begin(Sheet *sheet, int32_t columns, int32_t rows, Look look, Rgb ground);
void sheet_finish(Sheet *sheet);
/* Copies the last finished drawing onto a screen of the same size, with its caret if it has one. */
void sheet_overlay(const Sheet *sheet, Screen *screen);

/* The last text of that drawing that was shown only in part, or empty. Tests look at this. */
const char *sheet_cut_text(const Sheet *sheet);

/* A place to draw in, with its own origin. Nothing drawn escapes it. */
typedef struct {
    Sheet *sheet;
    const Theme *theme;
    int32_t x, y, width, height;
    Rect clip;
    Rgb back;
    bool bold;
    bool has_keys; /* so that it may place the caret */
} Pane;

/* Clears the area to the panel colour. */
Pane pane_open(Sheet *sheet, const Theme *theme, Rect area);
/* Shows nothing, for finding out how many rows a drawing takes. */
Pane pane_measuring(Sheet *sheet, const Theme *theme, int32_t width);
Pane pane_part(Pane pane, int32_t x, int32_t y, int32_t width, int32_t height);
/* The same pane, cleared to another background. */
Pane pane_filled(Pane pane, Rgb back);

/* The same pane, as the one that keys now go to. The caret starts in its corner. */
Pane pane_with_keys(Pane pane);
/* Does nothing unless the pane has the keys and the place is in view. */
void pane_place_caret(Pane pane, int32_t x, int32_t y);

bool pane_is_colourless(Pane pane);

static inline Pane pane_bold(Pane pane) {
    pane.bold = true;
    return pane;
}

static inline Pane pane_row(Pane pane, int32_t y) {
    return pane_part(pane, 0, y, pane.width, 1);
}

static inline Rgb pane_colour(Pane pane, Role role) {
    return pane.theme->colours[role];
}

/* All return the column after what they drew. Text is cleaned, so it may come from anyone. */
int32_t pane_glyph(Pane pane, int32_t x, int32_t y, Rgb colour, wchar_t glyph);
int32_t pane_cluster(Pane pane, int32_t x, int32_t y, Rgb colour, Cluster cluster);
int32_t pane_write(Pane pane, int32_t x, int32_t y, Rgb colour, const char *text);
int32_t pane_text(Pane pane, int32_t x, int32_t y, Role role, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Ends at `right`, and returns the column where it starts. */
int32_t pane_text_right(Pane pane, int32_t right, int32_t y, Role role, const char *text);

void pane_note_cut(Pane pane, const char *text);

/* A canvas that covers the pane, cleared to its background; show it with pane_show_canvas. */
Canvas *pane_canvas(Pane pane);
void pane_show_canvas(Pane pane);
/* Keeps the canvas just shown, for as long as each drawing recalls it. `subject` is a hash of all
 * that it depends on but the pane, the theme and the look. */
void pane_keep_canvas(Pane pane, uint64_t subject);
/* Shows a kept canvas again. False if there is none, and it must be painted. */
bool pane_recall_canvas(Pane pane, uint64_t subject);
/* Adds some 32-bit words to such a hash. */
uint64_t subject_with(uint64_t subject, const void *words, size_t size);
