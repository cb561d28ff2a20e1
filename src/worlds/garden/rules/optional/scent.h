#pragma once

/* Creatures lay a fading scent, and smell it. */

#include "worlds/garden/creature/lanes.h"
#include "worlds/garden/rules/rule.h"

/* A full cell of its trace. */
#define SCENT_LIMIT 2.0f

SIMD_INLINE Floats smell_at(const Surroundings *around, Ints cell) {
    const Field *scent = &garden_of(around->world)->traces[RULE_SCENT];
    return scent->cells != NULL ? level_at(scent, cell, SCENT_LIMIT, 1) : floats_all(0);
}
