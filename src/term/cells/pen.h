#pragma once

#include "termarium/base/buffer.h"
#include "termarium/term/screen.h"

/* The terminal's cursor and current colours, and the fewest bytes that change them. */
typedef struct {
    Buffer *out;
    ColourDepth depth;
    bool wide_ambiguous;
    int32_t columns;
    int32_t x, y; /* negative when unknown */
    Rgb fore, back;
    Cell last;
    bool bold;
    bool has_fore, has_back, has_style;
} Pen;

Pen pen_start(Buffer *out, ColourDepth depth, int32_t columns);
/* xterm leaves a sliver of a block in a blank beside it, if they are written in one run. */
bool pen_would_spill(const Cell *left, const Cell *right);
void pen_move(Pen *pen, int32_t x, int32_t y);
void pen_put(Pen *pen, int32_t x, int32_t y, const Cell *cell, int32_t width);
