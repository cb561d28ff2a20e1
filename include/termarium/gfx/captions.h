#pragma once

#include "termarium/base/text.h"
#include "termarium/gfx/colour.h"

/* Text to be set over a picture. Where two would overlap, the earlier is shown. */
typedef struct {
    Point at;        /* in dots: what it names */
    float clearance; /* how far from there it keeps */
    Rgb colour;
    Label text;
} Caption;

enum { MAX_CAPTIONS = 128 };

typedef struct {
    Caption items[MAX_CAPTIONS];
    uint32_t count;
} Captions;

/* `captions` is NULL for a picture that has no text. */
static inline void captions_add(Captions *captions, Caption caption) {
    if (captions != NULL && captions->count < MAX_CAPTIONS && caption.text.text[0] != '\0')
        captions->items[captions->count++] = caption;
}
