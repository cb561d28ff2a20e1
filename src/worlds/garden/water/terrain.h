#pragma once

#include "water.h"

#include "termarium/base/rng.h"

/* What each cell of a garden is. Saves hold these numbers. */
typedef enum {
    HABITAT_PLAIN,
    HABITAT_SPOTS,
    HABITAT_WORMS,
    HABITAT_CORAL,
    HABITAT_OPEN,
    HABITAT_ROCK,
    HABITAT_BARREN,
    HABITAT_COUNT
} Habitat;

extern const char *const habitat_names[HABITAT_COUNT];

/* A terrain with no cells is plain all over. */
static inline Habitat terrain_at(const Field *terrain, size_t cell) {
    return terrain->cells != NULL ? (Habitat)terrain->cells[cell] : HABITAT_PLAIN;
}

/* The area of so many cells, over the least that has room for ridges and coral. */
float terrain_room(int32_t width, int32_t height);
/* Basins of each habitat, parted by ridges of rock that straits cut through. */
Field terrain_create(int32_t width, int32_t height, Rng *rng);
void terrain_visit(Field *terrain, int32_t width, int32_t height, Archive *archive);
