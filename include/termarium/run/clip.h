#pragma once

/* The last ten seconds of a world as a GIF. No frames are kept: they are replayed from its log. */

#include "termarium/store/export/pictures.h"

enum { CLIP_BYTES = 5000000 };

typedef struct {
    Shot shot;
    uint64_t followed; /* an individual for the camera to keep in view, or NOBODY */
    uint32_t width;    /* 0 for the usual; it is narrowed as far as the limit needs */
    size_t byte_limit;
} Clip;

/* `past` is an earlier moment of `present`, and is used up. A recent one gives a shorter clip. */
bool clip_write(const Clip *clip, World *past, World *present, FILE *stream, Error *error);

/* The checkpoint of a kept run from which to make the clip of this moment of it; or NULL. */
World *clip_past_of_run(const char *run, const World *present, Error *error);

/* Copies of a world, of which one is always old enough to make a clip from. Start from {0}. */
typedef struct {
    World *older, *newer;
} ClipPast;

/* Call at every tick. */
bool clip_past_update(ClipPast *past, World *world, Error *error);
void clip_past_free(ClipPast *past);
