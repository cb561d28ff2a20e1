#pragma once

#include "worlds/slime/plate/plate.h"

#include "termarium/base/rng.h"

/*
 * The agents. A place is in 65,536ths of the plate and a heading in 65,536ths of a turn, so both
 * wrap for free and a vector holds twice as many as it would floats.
 */
typedef struct {
    uint16_t *x, *y, *heading;
    uint16_t *next_x, *next_y; /* where each means to step, in the middle of a tick */
    int16_t *urge;             /* likewise: +1 or -1 to turn that way whatever the trail, or 0 */
    uint32_t count, capacity;
} Filaments;

/* Kernels take whole blocks, so the arrays are padded to a multiple of this. */
enum { FILAMENT_BLOCK = 256 };

static inline Square square_at(const Field *plate, uint16_t x, uint16_t y) {
    return (Square){x * plate->width >> 16, y * plate->height >> 16};
}

static inline Square filament_square(const Filaments *all, uint32_t index, const Field *plate) {
    return square_at(plate, all->x[index], all->y[index]);
}

static inline Point filament_place(const Filaments *all, uint32_t index, const Field *plate) {
    return (Point){(float)all->x[index] * (float)plate->width / 65536,
                   (float)all->y[index] * (float)plate->height / 65536};
}

/* The new filament gets a random heading. */
void filaments_add(Filaments *all, uint16_t x, uint16_t y, Rng *rng);
void filaments_remove(Filaments *all, uint32_t index);
void filaments_visit(Filaments *all, Archive *archive);
void filaments_free(Filaments *all);
