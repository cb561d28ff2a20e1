#pragma once

/*
 * A cell's glyph is one number, so that cells stay small and compare quickly. A character that
 * carries marks is given a number beyond Unicode's, which holds for as long as the process runs.
 * Only the thread that draws may call these.
 */

#include "termarium/base/text.h"
#include "termarium/term/screen.h"

enum { GLYPH_FIRST_MARKED = 0x200000 };

static inline bool glyph_has_marks(uint32_t glyph) {
    return glyph >= GLYPH_FIRST_MARKED;
}

Cluster glyph_cluster(uint32_t glyph);
/* Gives a cell of text its glyph, and brings it within what the terminal can show. */
void cell_set_text(Cell *cell, const Cluster *cluster, Look look, Rgb ground);
/* The cell after one that was given a wide character. A narrow stand-in leaves it blank. */
Cell cell_wide_tail(Cell head);
