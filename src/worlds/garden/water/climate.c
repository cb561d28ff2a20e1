/* The water of each habitat, through the seasons and the slow drift of climate. */
#include "climate.h"

#include "worlds/garden/state.h"

enum { YEAR = 36000, DRIFT_SPAN = 216000 };

/* How far each quality moves, at full seasons or full drift. */
#define SEASONAL_PLENTY 0.2f
#define DRIFTING_PLENTY 0.5f
#define DRIFTING_STING 0.6f
#define DRIFTING_TOUGHNESS 0.8f
/* Poor water also kills blooms back. */
#define DECAY_OF_WANT 0.001f

typedef enum { QUALITY_PLENTY, QUALITY_STING, QUALITY_TOUGHNESS, QUALITY_COUNT } Quality;

static const Weather usual[HABITAT_COUNT] = {
    [HABITAT_PLAIN] = {.roots = 1.25f},
    [HABITAT_SPOTS] = {.roots = 1.08f, .shift = {-0.028f, -0.003f}},
    [HABITAT_WORMS] = {.roots = 1.25f, .toughness = 1},
    [HABITAT_CORAL] = {.roots = 1.25f, .sting = 0.9f, .shift = {-0.012f, -0.0003f}},
    [HABITAT_OPEN] = {.roots = 1.2f, .shift = {-0.015f, 0.002f}},
    [HABITAT_ROCK] = {.roots = 1, .shift = {0, 0.3f}},
    [HABITAT_BARREN] = {.roots = 1.25f, .shift = {0, 0.03f}}};

/* A smooth path from 0 through a random point between -1 and 1 for each span of ticks. */
static float drift(const World *world, uint64_t tick, Habitat habitat, Quality quality) {
    const uint64_t span = tick / DRIFT_SPAN;
    const float share = (float)(tick % DRIFT_SPAN) / DRIFT_SPAN;
    const Rng path =
        rng_fork(rng_fork((Rng){world->seed}, PURPOSE_CLIMATE), habitat + 16 * quality);
    float ends[2];
    for (uint32_t end = 0; end < 2; end++) {
        Rng rng = rng_fork(path, span + end);
        ends[end] = span + end > 0 || quality != QUALITY_PLENTY ? rng_between(&rng, -1, 1) : 0;
    }
    return world_param(world, P_CLIMATE_DRIFT) *
           lerp(ends[0], ends[1], share * share * (3 - 2 * share));
}

Climate climate_now(const World *world) {
    const uint64_t tick = world->tick - world->tick % CLIMATE_INTERVAL;
    const float warmth = wave((float)(tick % YEAR) / YEAR) * world_param(world, P_SEASONS);
    Climate climate;
    for (Habitat habitat = 0; habitat < HABITAT_COUNT; habitat++) {
        Weather *weather = &climate.in[habitat];
        *weather = usual[habitat];
        weather->plenty = 1 + SEASONAL_PLENTY * warmth +
                          DRIFTING_PLENTY * drift(world, tick, habitat, QUALITY_PLENTY);
        weather->sting = clamp_f(
            weather->sting + DRIFTING_STING * drift(world, tick, habitat, QUALITY_STING), 0, 1);
        weather->toughness =
            max_f(weather->toughness +
                      DRIFTING_TOUGHNESS * drift(world, tick, habitat, QUALITY_TOUGHNESS),
                  0);
        weather->shift.decay += (1 - weather->plenty) * DECAY_OF_WANT;
    }
    return climate;
}
