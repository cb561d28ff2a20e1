#pragma once

#include "termarium/term/screen.h"

/* Any of these may be empty. */
typedef struct {
    Rect screen;
    Rect header, footer;
    Rect body;       /* all between them; a page takes it over */
    Rect world;      /* the picture */
    Rect strip;      /* under the picture, where the world's shape leaves room */
    Rect columns[2]; /* for the panels */
} Layout;

/* The world alone. */
Layout layout_bare(int32_t columns, int32_t rows);
/* `aspect` is the world's width over its height. No strip is taken out of its `wanted_rows`. */
Layout layout_compute(int32_t columns, int32_t rows, float aspect, int32_t wanted_rows);
