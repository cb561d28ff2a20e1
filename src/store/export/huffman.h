#pragma once

/*
 * Deflate with no search for matches: only runs of one byte, and a Huffman code. Filtered pictures
 * are mostly noise in their last bits, so this packs them as well as zlib's fastest level, in a
 * fraction of the time that zlib takes in any mode.
 */

#include "termarium/base/buffer.h"

/* Appends blocks that end on a whole byte, so that those of several calls make one stream. */
void huffman_pack(const uint8_t *bytes, size_t length, bool last, Buffer *out);
