#pragma once

#include "termarium/term/screen.h"

/*
 * Reorders the indices of some of a frame's cells, given in ascending order, so that they take few
 * changes of colour and few moves of the cursor. tmux keeps the order, so its client gains as much.
 */
void route_cells(const Screen *frame, uint32_t *cells, uint32_t count);
