#pragma once

#include "termarium/term/encoder.h"

/* Errors are sums over a cell's samples: eight dots of three channels. */
enum { SAMPLES = 24 };

/* As if all eight dots were as wrong as the worst that is on the wrong side of a glyph's edge. */
uint32_t cell_outline_error(const Cell *a, const Cell *b);
