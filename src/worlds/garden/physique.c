/* What a body's genes come to. It is worked out at birth, so that a tick sees only these figures.
 */
#include "garden.h"

/* The radius that has a mass of 1. */
#define UNIT_SIZE 3.0f
#define RESTING_UPKEEP 0.00091f
/* What each part adds to that, at its largest. */
#define SHELL_UPKEEP 0.35f
#define FINS_UPKEEP 0.4f
#define SPINES_UPKEEP 0.3f
#define LINK_UPKEEP 0.003f
#define LEARNING_UPKEEP 1.0f
/* The share of it that runs a grazer's gut, which a pure hunter does without. */
#define GUT_UPKEEP 0.85f
/* A longer one could reach twice round the smallest world. */
#define LONGEST_ANTENNA 140.0f
/* A hunter is large, and is seen from further off. Otherwise it would strike unseen. */
#define LOOMING 2.5f
#define LONGEST_LOOKOUT 80.0f

#define CHILD_STATURE 0.3f

static float stature_at_birth(const Creatures *all, uint32_t index) {
    return max_f(CHILD_STATURE, LEAST_SIZE / all->gene[GENE_SIZE][index]);
}

float garden_stature(const World *world, uint32_t index) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const float size = all->gene[GENE_SIZE][index];
    const bool child =
        garden->shape.plan.prey_kin && all->generation[index] > 0 &&
        (float)all->age[index] < world_param(world, P_CHILDHOOD) * (size - LEAST_SIZE);
    return child ? stature_at_birth(all, index) : 1;
}

static float girth_of(const Creatures *all, uint32_t index) {
    return all->gene[GENE_SIZE][index] * (1 + 0.8f * all->gene[GENE_SPINES][index]);
}

float garden_girth_at_birth(const Creatures *all, uint32_t index) {
    return girth_of(all, index) * stature_at_birth(all, index);
}

static void build_simple(Creatures *all, uint32_t index) {
    all->mass[index] = 1;
    all->antenna[index] = all->gene[GENE_SENSE_DIST][index];
    all->top_speed[index] = all->gene[GENE_MAX_SPEED][index];
    all->power[index] = 0.7f + 0.3f * all->top_speed[index];
    all->agility[index] = 0.19f / TAU;
}

static void build_with_parts(World *world, uint32_t index) {
    Creatures *all = &garden_of(world)->creatures;
    const float size = all->gene[GENE_SIZE][index];
    const float jaws = all->gene[GENE_JAWS][index];
    const float fins = all->gene[GENE_FINS][index];
    const float shell = all->gene[GENE_SHELL][index];
    const float spines = all->gene[GENE_SPINES][index];
    /* Powers of the scale come from square roots, which are the same on every machine. */
    const float scale = size / UNIT_SIZE;
    const float half = sqrtf(scale);
    const float quarter = sqrtf(half);
    const float eighth = sqrtf(quarter);
    const float parts = 1 + SHELL_UPKEEP * shell + FINS_UPKEEP * fins * fins +
                        SPINES_UPKEEP * spines + LINK_UPKEEP * (float)all->links[index] +
                        LEARNING_UPKEEP * all->gene[GENE_LEARNING][index];
    all->mass[index] = scale * quarter;
    all->resting[index] = RESTING_UPKEEP * parts * (1 - GUT_UPKEEP * jaws * jaws) / half;
    all->antenna[index] = min_f(0.8f * all->gene[GENE_SENSE_DIST][index] * half, LONGEST_ANTENNA);
    all->lookout[index] =
        max_f(all->antenna[index], min_f(LOOMING * all->antenna[index], LONGEST_LOOKOUT));
    all->top_speed[index] =
        (0.42f + 1.26f * fins) * (1 - 0.4f * shell) * (1 - 0.2f * spines) * eighth;
    all->power[index] = all->top_speed[index] * (1 - DRAG) / (DRAG * THRUST);
    all->agility[index] = (0.07f + 0.06f * fins) / TAU / half;
    all->mouth[index] = quarter * eighth * (1 - jaws);
    all->girth[index] = girth_of(all, index) * garden_stature(world, index);
    all->gape[index] = size * world_param(world, P_GAPE) * min_f(4 * jaws, 1);
}

void garden_build_body(World *world, uint32_t index) {
    Garden *garden = garden_of(world);
    const BrainShape *shape = &garden->shape;
    Creatures *all = &garden->creatures;
    all->links[index] =
        shape->plan.grows ? wiring_count_links(shape, all->weights, index) : shape->synapse_count;
    if (shape->plan.grows)
        shortlist_survey(all->shortlists, shape, all->weights, index);
    if (shape->plan.bodies)
        build_with_parts(world, index);
    else
        build_simple(all, index);
}

void garden_grow_up(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        const float stature = garden_stature(world, index);
        if (all->girth[index] != girth_of(all, index) * stature)
            garden_build_body(world, index);
    }
}
