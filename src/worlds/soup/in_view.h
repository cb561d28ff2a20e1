#pragma once

/* How much of a soup a picture has room for. */

#include "block.h"
#include "soup.h"

/* Whether food, hunters and kills can be told from the swarms. */
static inline bool shows_detail(const Lens *lens) {
    return lens->scale >= 0.3f;
}

/* With a margin for the bodies that reach in from outside. */
Block block_in_view(const Lens *lens, const Grid *grid);
/* Of the organisms in view; 1 or more means all. */
float share_shown(const Soup *soup, const Lens *lens, const Canvas *canvas);

/* Always the same ones, so that each can be followed. */
static inline bool is_in_share(uint64_t id, float share) {
    return (float)((uint32_t)id * 0x9e3779b9u >> 8) < share * 0x1p24f;
}
