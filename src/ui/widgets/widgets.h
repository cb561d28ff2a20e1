#pragma once

#include "sheet.h"

#include "termarium/term/input.h"

/* A titled rule across the top row, with an optional note at its right. */
void widget_heading(Pane pane, const char *title, const char *note, bool focused);
void widget_subheading(Pane pane, const char *title);
/* One row of one column, counting across and then down. */
Pane widget_grid_cell(Pane pane, int32_t columns, int32_t index);
/* A name at the left and its value at the right. */
void widget_figure(Pane pane, const char *name, const char *value);

typedef struct {
    const char *name;
    Label value;
} NamedFigure;

/* Two to a row, where a long one borrows from its neighbour or else stands alone. Returns the rows
 * used, and gives each one's place in `cells` unless that is NULL. */
int32_t widget_figures(Pane pane, const NamedFigure *figures, uint32_t count, Pane *cells);
/* These three fill a pane one row high. */
void widget_gauge(Pane pane, float share, Rgb colour);
/* From -1 to 1, growing out of the middle. */
void widget_signed_gauge(Pane pane, float value);
void widget_slider(Pane pane, float position, Role role);
/* One column of a bar chart, from the bottom of the pane. Anything above zero shows. */
void widget_bar(Pane pane, int32_t x, float share, Rgb colour);
/* Breaks at spaces. Returns the rows it needs, even beyond the pane. */
int32_t widget_paragraph(Pane pane, Role role, const char *text);
/* As many as fit of the phrases between its commas. */
void widget_phrases(Pane pane, Role role, Label words);
/* Keys and what they do, written "Esc=back|q=quit". The last pair, or all after a doubled bar, is
 * shown even if others won't fit. */
void widget_hints(Pane pane, const char *hints);

Rgb colour_of_sign(Pane pane, float value);

typedef enum { HEADING_NONE, HEADING_UP, HEADING_DOWN, HEADING_LEFT, HEADING_RIGHT } Heading;

bool key_is(const Input *key, const char *name);
/* The way that an arrow key or one of hjkl points. */
Heading key_heading(const Input *key);

/* A place in a list, and how far the list has scrolled. */
typedef struct {
    int32_t row, scroll;
} Cursor;

/* Moves `*row` for up, down, PageUp, PageDown, Home and End. False for any other key. */
bool key_moves_row(const Input *key, int32_t *row);
/* Marks the chosen row, for the eye and with the caret. */
void widget_pointer(Pane list, int32_t y);
/* A row of a list, after a pointer if it is the chosen one. */
Pane widget_list_row(Pane list, int32_t y, bool chosen);
/* Scrolls as little as will show `line`, and returns a pane as tall as all the lines. */
Pane widget_scrolled(Pane pane, int32_t *scroll, int32_t line, int32_t lines);
