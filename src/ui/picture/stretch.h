#pragma once

/* Worlds draw square dots. Where a terminal's are not, the picture is fitted to them afterwards. */

#include "termarium/gfx/canvas.h"

/* A camera's `stretch` for cells of this height over width, which is 0 if it is not known. */
float stretch_for_cell(float shape);

/*
 * A canvas like `from`, but with the height of `room`, whose layers it borrows. Rows are repeated
 * or merged and never blended, so edges stay sharp and a speck stays in sight.
 */
Canvas stretch_canvas(const Canvas *from, Canvas *room);
