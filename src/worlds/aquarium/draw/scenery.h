#pragma once

/* Everything in the picture but the fish. */

#include "worlds/aquarium/aquarium.h"

/* water.c */
void water_paint(const World *world, const Scene *scene);
/* The colour that far things fade into, at this height in the tank. */
Rgb water_haze(const World *world, const Theme *theme, float y);

/* What a plant or ornament is built with. Its foot is at the origin. */
typedef struct {
    Figure *figure;
    Rng rng;
    float time; /* in turns of the slowest sway */
    float sway;
} Builder;

typedef void Build(Builder *builder);

/* plants.c */
Build build_kelp, build_grass, build_sword, build_fern, build_coral, build_anemone;
/* ornaments.c */
Build build_rock, build_driftwood, build_castle, build_chest, build_shell;

static inline float builder_pick(Builder *builder, float low, float high) {
    return rng_between(&builder->rng, low, high);
}

/* From one colour at the foot to another at this height. */
static inline Paint paint_upwards(Rgb foot, Rgb top, float height) {
    return (Paint){{{0, 0}, foot, 1}, {{0, -height}, top, 1}};
}
