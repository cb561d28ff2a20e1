#pragma once

#include "filaments.h"

/*
 * What spreads too far and too fast to be worked out cell by cell lives on patches of 4x4 cells.
 * A patch looks only at those within two of it, but the pacemaker is chosen for the whole plate.
 */
enum { PATCH_SIDE = 4, MASS_OF_ONE = 64, NO_PULSE = 30000 };

typedef struct {
    int32_t width, height;
    uint16_t *mass;  /* the filaments here lately, each MASS_OF_ONE */
    uint16_t *lag;   /* the age of the newest pulse to arrive, in half ticks */
    uint16_t *still; /* how long the pulse has ended here */
    uint16_t *wilt;  /* how long filaments here will go on dying */
    float *smell;

    /* These are worked out within a tick. */
    uint16_t *fed; /* 1 near a crumb */
    uint16_t *next_lag;
    float *beside, *exits, *retention;
    bool scentless; /* `smell` is known to be zero everywhere */

    /* These follow from the ground. */
    float *open; /* 0 in a wall, or else 1 */
    float *lit;
} Patches;

static inline uint32_t patches_area(const Patches *patches) {
    return (uint32_t)(patches->width * patches->height);
}

static inline uint32_t patch_of(const Patches *patches, Square square) {
    return (uint32_t)(square.y / PATCH_SIDE * patches->width + square.x / PATCH_SIDE);
}

static inline uint32_t patch_under(const Patches *patches, Point place) {
    return patch_of(patches, (Square){(int32_t)place.x, (int32_t)place.y});
}

static inline uint32_t patch_at(const Patches *patches, int32_t x, int32_t y) {
    return (uint32_t)(ring_place(y, patches->height) * patches->width +
                      ring_place(x, patches->width));
}

static inline bool patch_has_vein(const Patches *patches, uint32_t patch) {
    return patches->mass[patch] >= MASS_OF_ONE;
}

/* A pulse fades out after going a few times round the plate. */
static inline bool patch_has_pulse(const Patches *patches, uint32_t patch) {
    return patches->lag[patch] < 6 * (patches->width + patches->height);
}

void patches_create(Patches *patches, const Field *plate);
void patches_visit(Patches *patches, Archive *archive);
void patches_free(Patches *patches);
