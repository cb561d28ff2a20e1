#pragma once

#include "patch.h"

#include "termarium/base/buffer.h"
#include "termarium/gfx/swatches.h"

/* A patch in the swatches that were chosen for it. */
void sixel_put(Swatches *swatches, const Patch *patch, Buffer *out);
