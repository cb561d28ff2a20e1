#pragma once

/* Small figures, each cut into blocks once and then pressed on a crisp canvas frame after frame. */

#include "termarium/gfx/figure.h"

/* How far a figure may reach from its origin, in blocks. */
enum { STAMP_REACH = 64 };

/* Blocks of one colour in a row, counted from the origin's block. */
typedef struct {
    int8_t y, first, last;
    Rgb colour;
} StampRun;

typedef struct {
    uint64_t key; /* stands for all that the figure and its placement depend on; never 0 */
    uint32_t first, count;
} StampCut;

/* Start from {0}. */
typedef struct {
    StampCut *table;
    StampRun *runs;
    uint32_t run_count;
    Canvas bench; /* where they are cut */
} Stamps;

/* NULL if it has not been cut, or has been forgotten. Good until the next is cut. */
const StampCut *stamps_find(const Stamps *stamps, uint64_t key);
/* Of an opaque figure, turned and sized by `ahead`, in dots of the canvas that it is for. */
const StampCut *stamps_cut(Stamps *stamps, uint64_t key, const Figure *figure, Point ahead,
                           const Canvas *canvas);
/* With its origin in the block that holds `at`, in one `kind` of ink. */
void stamps_press(const Stamps *stamps, const StampCut *stamp, Point at, uint32_t kind,
                  Canvas *canvas);
/* Wipes the ink from where it would be pressed, and from one block further each way. */
void stamps_clear_round(const Stamps *stamps, const StampCut *stamp, Point at, Canvas *canvas);
void stamps_free(Stamps *stamps);
