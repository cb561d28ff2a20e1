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
    Rect other;      /* the picture of a fork's other world, of the same size */
    Rect gutter;     /* between the two */
    bool titled;     /* each picture has a row over it for its title */
} Layout;

/* A layout with the world alone, and no panes. */
Layout layout_bare(int32_t columns, int32_t rows);

typedef struct {
    float aspect; /* the world's width over its height, in dots */
    int32_t rows; /* no strip is taken out of these */
    bool legend;
} PictureNeeds;

Layout layout_compute(int32_t columns, int32_t rows, PictureNeeds needs);
/*
 * Makes room for a second picture and a strip to compare them in. The panes give way unless they
 * are in use or there is room for all. Where two pictures would be too small, there is one.
 */
void layout_for_twins(Layout *layout, PictureNeeds needs, bool panes_in_use, bool faces_first);
/* Both pictures, and what lies between them. */
Rect layout_pictures(const Layout *layout);
/* Too low for panes to stand one above another with ease. */
bool layout_is_low(const Layout *layout);
