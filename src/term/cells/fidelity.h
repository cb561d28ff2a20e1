#pragma once

#include "termarium/term/encoder.h"

/* Errors are sums over a cell's samples: eight dots of three channels. */
enum { SAMPLES = 24 };

/* The squared error of the one dot that is most wrong. */
uint32_t cell_worst_dot(const Cell *a, const Cell *b);
