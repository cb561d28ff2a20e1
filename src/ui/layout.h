#pragma once

#include "termarium/term/screen.h"

/* Any of these may be empty. */
typedef struct {
    Rect screen;
    Rect header, footer;
    Rect body;       /* all between them; a page takes it over */
    Rect world;      /* the picture */
    Rect legend;     /* a row under the picture */
    Rect strip;      /* under that, where the world's shape leaves room */
    Rect columns[2]; /* for the panels */
} Layout;

/* A layout with the world alone, and no panes. */
Layout layout_bare(int32_t columns, int32_t rows);

typedef struct {
    float aspect; /* the world's width over its height, in dots */
    int32_t rows; /* no strip is taken out of these */
    bool legend;
} PictureNeeds;

Layout layout_compute(int32_t columns, int32_t rows, PictureNeeds needs);
/* Too low for panes to stand one above another with ease. */
bool layout_is_low(const Layout *layout);
