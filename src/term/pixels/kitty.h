#pragma once

/* Kitty's graphics protocol, in which each tile is an image of its own. */

#include "patch.h"

#include "termarium/base/buffer.h"
#include "termarium/gfx/swatches.h"

typedef struct {
    bool in_tmux;
    uint32_t first_id;
} Kitty;

Kitty kitty_start(bool in_tmux);
/*
 * A whole tile in place of any before it, or else a patch `over` one. It is exact unless there are
 * swatches, which make it a third the size.
 */
void kitty_put(const Kitty *kitty, const Patch *patch, const Swatches *swatches, bool over,
               Buffer *out);
/*
 * tmux knows nothing of images, so there a tile shows only in cells that hold a special character.
 * This writes those for a run of cells in one row.
 */
void kitty_mark_cells(const Kitty *kitty, const Patch *tile, Rect run, Buffer *out);
void kitty_remove(const Kitty *kitty, uint32_t tile_count, Buffer *out);
/* Ends any command or image that was cut off half sent. */
void kitty_interrupt(const Kitty *kitty, Buffer *out);
