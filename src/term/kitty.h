#pragma once

/* Kitty's graphics protocol, in which each tile is an image of its own. */

#include "patch.h"

#include "termarium/base/buffer.h"

typedef struct Kitty Kitty;

Kitty *kitty_create(bool in_tmux);
void kitty_destroy(Kitty *kitty);
/* A whole tile, in place of any before it. */
void kitty_place(Kitty *kitty, const Patch *patch, Buffer *out);
/* Over a tile that has been placed. */
void kitty_overlay(Kitty *kitty, const Patch *patch, Buffer *out);
/*
 * tmux knows nothing of images, so there a tile shows only in cells that hold a special character.
 * This writes those for a run of cells in one row.
 */
void kitty_mark_cells(const Kitty *kitty, const Patch *tile, Rect run, Buffer *out);
void kitty_remove(const Kitty *kitty, uint32_t tile_count, Buffer *out);
/* Ends any command or image that was cut off half sent. */
void kitty_interrupt(const Kitty *kitty, Buffer *out);
