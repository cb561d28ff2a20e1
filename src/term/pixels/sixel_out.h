#pragma once

#include "registers.h"

#include "termarium/base/buffer.h"

/* A patch in the registers that were chosen for it. */
void sixel_put(Registers *registers, const Patch *patch, Buffer *out);
