#pragma once

#include "termarium/base/engine.h"
#include "termarium/base/rng.h"
#include "termarium/world/space/field.h"

/* A Gray-Scott system: nutrient (v) grows by consuming substrate (u). */
typedef struct {
    Field substrate, nutrient;
    uint16_t *lines; /* scratch rows for each thread */
    uint32_t line_sets;
} Water;

typedef struct {
    float feed, decay;
} Chemistry;

enum { MOST_CHEMISTRIES = 8 };

/* One step of the water. Each cell of `map` picks a chemistry; with no cells, all take the first.
 */
typedef struct {
    float time_step;
    const Field *map;
    uint32_t count;
    Chemistry chemistries[MOST_CHEMISTRIES];
} Conditions;

/* One vector of the widest kind must fit in a row. */
enum { WATER_LEAST_SIDE = 2 * MAX_LANES };

Water water_create(int32_t width, int32_t height);
void water_free(Water *water);
void water_visit(Water *water, int32_t width, int32_t height, Archive *archive);

void water_react(Water *water, const Conditions *conditions, Engine engine);
static inline uint32_t water_any_cell(const Water *water, Rng *rng) {
    return rng_below(rng, (uint32_t)field_area(&water->nutrient));
}

/* The discs that a new world grows from. */
void water_inoculate(Water *water, uint32_t cell, int32_t radius);
void water_speck(Water *water, uint32_t cell);
void water_bloom(Water *water, uint32_t cell, int32_t radius);
/* Spreads this much nutrient, in all, round a cell. */
void water_enrich(Water *water, uint32_t cell, float amount);

void field_fade(Field *field, float kept, Engine engine);
