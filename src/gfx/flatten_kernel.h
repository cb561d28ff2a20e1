#pragma once

#include "termarium/base/engine.h"
#include "termarium/gfx/canvas.h"

/* As canvas_compose, for rows from an even one to an odd one. The first goes at `pixels`. */
typedef void FlattenKernel(const Canvas *canvas, RowRange rows, uint32_t *pixels);
KERNEL_DECLARE(FlattenKernel, flatten_rows);
