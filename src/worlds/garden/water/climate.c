/* The water of each habitat, through the seasons and the slow drift of climate. */
#include "climate.h"

#include "worlds/garden/state.h"

/* What asks for another body drifts more slowly than plenty does, so that evolution can follow. */
enum { YEAR = 36000, DRIFT_SPAN = 216000, SLOW_DRIFT_SPAN = 8 * DRIFT_SPAN };
/* Random founders would hardly survive the full hazards, and whole ways of life would go with them.
 */
enum { MILD_TICKS = 108000 };

/* How far each quality moves, at full seasons or full drift. */
#define SEASONAL_PLENTY 0.2f
#define DRIFTING_PLENTY 0.5f
#define DRIFTING_STING 0.6f
#define DRIFTING_TOUGHNESS 0.8f
#define DRIFTING_POOLS 0.5f
#define DRIFTING_GRAIN 0.4f
#define DRIFTING_HAZARD 1.2f
#define MOST_RICHNESS 1.8f
/* Poor water also kills blooms back. */
#define DECAY_OF_WANT 0.001f

typedef enum {
    QUALITY_PLENTY,
    QUALITY_STING,
    QUALITY_TOUGHNESS,
    QUALITY_PLANKTON,
    QUALITY_LIGHT,
    QUALITY_GRAIN,
    QUALITY_FIRST_HAZARD
} Quality;

static const Weather usual[HABITAT_COUNT] = {
    [HABITAT_PLAIN] = {.roots = 1.25f},
    [HABITAT_SPOTS] = {.roots = 1.08f, .shift = {-0.028f, -0.003f}},
    [HABITAT_WORMS] = {.roots = 1.25f, .toughness = 1},
    [HABITAT_CORAL] = {.roots = 1.25f,
                       .hazards = {[HAZARD_NETTLES] = 0.9f},
                       .shift = {-0.012f, -0.0003f}},
    [HABITAT_OPEN] = {.roots = 1.2f, .shift = {-0.015f, 0.002f}},
    [HABITAT_ROCK] = {.roots = 1, .shift = {0, 0.3f}},
    [HABITAT_BARREN] = {.roots = 1.25f, .shift = {0, 0.03f}}};

/* A smooth path from 0 through a random point between -1 and 1 for each span of ticks. */
static float drift(const World *world, uint64_t tick, Habitat habitat, Quality quality) {
    const uint32_t ticks = quality < QUALITY_GRAIN ? DRIFT_SPAN : SLOW_DRIFT_SPAN;
    const uint64_t span = tick / ticks;
    const float share = (float)(tick % ticks) / (float)ticks;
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

/* Each seed deals these shares among its four kinds of basin, in an order of its own. */
static float dealt(const World *world, Habitat habitat, Quality quality, const float shares[4]) {
    if (habitat < HABITAT_SPOTS || habitat > HABITAT_OPEN)
        return habitat == HABITAT_PLAIN || quality == QUALITY_GRAIN ? (shares[1] + shares[2]) / 2
                                                                    : 0;
    const Rng deal = rng_fork(rng_fork((Rng){world->seed}, PURPOSE_DEAL), quality);
    uint32_t rank = 0;
    for (Habitat other = HABITAT_SPOTS; other <= HABITAT_OPEN; other++)
        rank += rng_fork(deal, other).state < rng_fork(deal, habitat).state;
    Rng luck = rng_fork(deal, HABITAT_COUNT + habitat);
    return shares[rank] * rng_between(&luck, 0.85f, 1.15f);
}

/* At the usual richness, a cramped sea would feed too few plants or filter feeders to last. */
static float richness(const World *world) {
    const float room =
        terrain_room(garden_cells_along(world->size.width), garden_cells_along(world->size.height));
    return clamp_f(1 / sqrtf(room), 1, MOST_RICHNESS);
}

static void deal_qualities(const World *world, uint64_t tick, Habitat habitat, float rigour,
                           Weather *weather) {
    static const float plankton[] = {0.4f, 0.3f, 0.2f, 0.1f};
    static const float light[] = {0.34f, 0.22f, 0.1f, 0};
    static const float grain[] = {13, 12, 11, 10};
    static const float hazards[] = {0.6f, 0.1f, -0.2f, -0.3f};
    weather->plankton = min_f(
        dealt(world, habitat, QUALITY_PLANKTON, plankton) * world_param(world, P_PLANKTON) *
            richness(world) * (1 + DRIFTING_POOLS * drift(world, tick, habitat, QUALITY_PLANKTON)),
        1);
    weather->light = min_f(dealt(world, habitat, QUALITY_LIGHT, light) *
                               world_param(world, P_LIGHT) * richness(world) *
                               (1 + DRIFTING_POOLS * drift(world, tick, habitat, QUALITY_LIGHT)),
                           1);
    weather->grain = dealt(world, habitat, QUALITY_GRAIN, grain) *
                     (1 + DRIFTING_GRAIN * drift(world, tick, habitat, QUALITY_GRAIN));
    for (Hazard hazard = HAZARD_NETTLES + 1; hazard < HAZARD_COUNT; hazard++) {
        const Quality quality = QUALITY_FIRST_HAZARD + hazard;
        weather->hazards[hazard] =
            rigour * clamp_f(dealt(world, habitat, quality, hazards) +
                                 DRIFTING_HAZARD * drift(world, tick, habitat, quality),
                             0, 0.9f);
    }
}

Climate climate_now(const World *world) {
    const uint64_t tick = world->tick - world->tick % CLIMATE_INTERVAL;
    const float warmth = wave((float)(tick % YEAR) / YEAR) * world_param(world, P_SEASONS);
    const uint64_t settled_at = garden_of(world)->settled_at;
    const float settled =
        tick < settled_at ? max_f(1 - (float)(settled_at - tick) / SETTLING_TICKS, 0) : 1;
    Climate climate = {.rigour = min_f((float)tick / MILD_TICKS, 1) * settled * settled};
    for (Habitat habitat = 0; habitat < HABITAT_COUNT; habitat++) {
        Weather *weather = &climate.in[habitat];
        *weather = usual[habitat];
        weather->plenty = 1 + SEASONAL_PLENTY * warmth +
                          DRIFTING_PLENTY * drift(world, tick, habitat, QUALITY_PLENTY);
        weather->hazards[HAZARD_NETTLES] =
            clamp_f(weather->hazards[HAZARD_NETTLES] +
                        DRIFTING_STING * drift(world, tick, habitat, QUALITY_STING),
                    0, 1);
        weather->toughness =
            max_f(weather->toughness +
                      DRIFTING_TOUGHNESS * drift(world, tick, habitat, QUALITY_TOUGHNESS),
                  0);
        weather->shift.decay += (1 - weather->plenty) * DECAY_OF_WANT;
        deal_qualities(world, tick, habitat, climate.rigour, weather);
    }
    return climate;
}
