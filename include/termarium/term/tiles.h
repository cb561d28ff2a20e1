#pragma once

/*
 * A screen's image to bytes. It is cut into tiles of whole cells, and compared with what the
 * terminal really shows. A tile that differs is sent again, or only its changed pixels if the
 * terminal can lay those over the rest.
 */

#include "termarium/base/buffer.h"
#include "termarium/term/screen.h"

typedef struct Tiles Tiles;

/* For images of this one's area and graphics. The terminal is taken to show nothing of it yet. */
Tiles *tiles_create(const Image *image);
void tiles_destroy(Tiles *tiles);
bool tiles_suit(const Tiles *tiles, const Image *image);
/* Takes the image off the terminal, as far as writing over its cells would not. */
void tiles_remove(const Tiles *tiles, Buffer *out);
/* The same, to follow output that was cut off anywhere. It lasts as long as the tiles. */
const char *tiles_farewell(const Tiles *tiles);

typedef struct {
    Isa isa;
    bool exact, moved; /* as in EncodeOptions */
    size_t budget;     /* which the last tile may overrun */
} TileOptions;

/* Call for every frame, even one that has no budget left for tiles. */
void tiles_note_text(Tiles *tiles, const Screen *frame);
/* Goes on from where the budget last ran out. Returns the share of the tiles that it reached. */
float tiles_send(Tiles *tiles, const Screen *frame, TileOptions options, Buffer *out);
