/* What a body's genes come to. It is worked out at birth, so that a tick sees only these figures.
 */
#include "physique.h"

#include "body.h"

/* The radius that has a mass of 1. */
#define UNIT_SIZE 3.0f
#define RESTING_UPKEEP 0.00078f
/* What is added to that: for each link, each segment, and a rate of learning of 1. */
#define LINK_UPKEEP 0.003f
#define SEGMENT_UPKEEP 0.006f
#define LEARNING_UPKEEP 1.0f
/* A longer one could reach twice round the smallest world. */
#define LONGEST_ANTENNA 140.0f
/* A hunter is large, and is seen from further off. Otherwise it would strike unseen. */
#define LOOMING 2.5f
#define LONGEST_LOOKOUT 80.0f

#define EYESIGHT 0.6f
/* For each arm: what it adds to a body's girth, and to the spread of its sieves and leaves. */
#define ARM_GIRTH 0.06f
#define ARM_SPREAD 0.04f
#define RADIAL_AGILITY 1.6f
#define RADIAL_LUNGE 0.6f
#define RADIAL_SPEED 0.85f
/* Claws get a grip only on this much of plates and spines, or on what lives mainly by leaves. */
#define GRIPPED_ARMOUR 0.3f
/* For its own size: the largest that full claws crush, and the smallest host. */
#define CLAW_SPAN 1.6f
#define LEAST_HOST 1.7f

/* Powers of a body's scale come from square roots, which are the same on every machine. */
typedef struct {
    float whole, half, quarter, eighth;
} Scale;

static Scale scale_of(float size) {
    const float half = sqrtf(size / UNIT_SIZE);
    return (Scale){size / UNIT_SIZE, half, sqrtf(half), sqrtf(sqrtf(half))};
}

static float resting_upkeep(const Creatures *all, uint32_t index, const Body *body,
                            const Powers *powers) {
    float parts = 1 + LINK_UPKEEP * (float)all->links[index] + SEGMENT_UPKEEP * (float)body->count +
                  LEARNING_UPKEEP * all->gene[GENE_LEARNING][index];
    float gut = 1;
    for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++) {
        const float power = powers->power[organ];
        /* Drag grows with the square of speed. */
        parts += organ_rows[organ].upkeep * power * (organ == ORGAN_FIN ? power : 1);
        gut -= organ_rows[organ].saving * powers->share[organ] * powers->share[organ];
    }
    return RESTING_UPKEEP * parts * gut;
}

static void build_motion(const Creatures *all, uint32_t index, const Body *body, const float *power,
                         Scale scale) {
    const float antenna =
        min_f(0.8f * all->gene[GENE_SENSE_DIST][index] * scale.half, LONGEST_ANTENNA);
    all->antenna[index] = antenna;
    all->lookout[index] = max_f(antenna, min_f(LOOMING * antenna, LONGEST_LOOKOUT) *
                                             (1 + EYESIGHT * power[ORGAN_EYE]));
    all->top_speed[index] = (0.42f + 1.26f * power[ORGAN_FIN]) * (1 - 0.4f * power[ORGAN_PLATE]) *
                            (1 - 0.2f * power[ORGAN_SPINE]) * (1 - 0.9f * power[ORGAN_LEAF]) *
                            scale.eighth * (body->symmetry > 1 ? RADIAL_SPEED : 1);
    all->power[index] = all->top_speed[index] * (1 - DRAG) / (DRAG * THRUST);
    all->agility[index] = (0.07f + 0.06f * power[ORGAN_FIN]) / TAU / scale.half *
                          (body->symmetry > 1 ? RADIAL_AGILITY : 1);
}

/* An organ that shares the gut with others gets less from what it takes, too. */
static float yield_of(const Powers *powers, Organ organ) {
    return powers->power[organ] * (0.3f + 0.7f * powers->share[organ]);
}

static void build_feeding(const Creatures *all, uint32_t index, float arms, const Powers *powers,
                          Scale scale) {
    const float *share = powers->share;
    const float from_pools = share[ORGAN_SIEVE] + share[ORGAN_LEAF];
    all->mouth[index] = scale.quarter * scale.eighth * powers->power[ORGAN_MOUTH];
    all->digestion[index] = 0.3f + 0.7f * share[ORGAN_MOUTH];
    all->catchment[POOL_PLANKTON][index] = yield_of(powers, ORGAN_SIEVE) * (1 + ARM_SPREAD * arms);
    all->catchment[POOL_LIGHT][index] = yield_of(powers, ORGAN_LEAF) * (1 + ARM_SPREAD * arms);
    all->pool[index] = share[ORGAN_LEAF] > share[ORGAN_SIEVE] ? POOL_LIGHT : POOL_PLANKTON;
    all->pool_taste[index] = from_pools > 0 ? from_pools / (from_pools + share[ORGAN_MOUTH]) : 0;
}

static void build_arms(const World *world, uint32_t index, float arms, const Powers *powers,
                       float stature) {
    const Creatures *all = &garden_of(world)->creatures;
    const float *power = powers->power;
    const float size = all->gene[GENE_SIZE][index];
    const float girth = size * (1 + 0.8f * power[ORGAN_SPINE]) * stature;
    const bool rooted = powers->share[ORGAN_LEAF] > 0.5f;
    const bool gripped = rooted || power[ORGAN_PLATE] + power[ORGAN_SPINE] >= GRIPPED_ARMOUR;
    all->girth[WEAPON_JAW][index] = rooted ? INFINITY : girth * (1 + ARM_GIRTH * arms);
    all->girth[WEAPON_CLAW][index] = gripped ? size * stature : INFINITY;
    /* A parasite wants a larger body than its own, so these two are inverted. */
    all->girth[WEAPON_SUCKER][index] = 1 / (size * stature);
    const float spans[WEAPON_COUNT] = {size * world_param(world, P_GAPE), size * CLAW_SPAN,
                                       1 / (size * LEAST_HOST)};
    Weapon best = WEAPON_JAW;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        best = power[ORGAN_JAW + weapon] > power[ORGAN_JAW + best] ? weapon : best;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        all->gape[weapon][index] =
            weapon == best ? spans[weapon] * min_f(4 * power[ORGAN_JAW + best], 1) : 0;
    all->lunge[index] = power[ORGAN_JAW + best] * size * (arms > 0 ? RADIAL_LUNGE : 1);
    all->blind_side[index] = arms == 0 ? 1.0f : 0;
}

void physique_build(World *world, uint32_t index, float stature) {
    const Creatures *all = &garden_of(world)->creatures;
    const Body body = body_of(all, index);
    const Powers powers = body_powers(&body);
    body_store(&body, all, index);
    const Scale scale = scale_of(all->gene[GENE_SIZE][index]);
    const float arms = body.symmetry > 1 ? (float)body.symmetry : 0;
    all->plan[index] = body_plan(&body);
    all->mass[index] = scale.whole * scale.quarter;
    all->resting[index] = resting_upkeep(all, index, &body, &powers) / scale.half;
    build_motion(all, index, &body, powers.power, scale);
    build_feeding(all, index, arms, &powers, scale);
    build_arms(world, index, arms, &powers, stature);
}
