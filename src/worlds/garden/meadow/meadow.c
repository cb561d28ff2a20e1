#include "meadow.h"

#include "worlds/garden/creature/eating.h"

#define BITE_KEPT 0.75f

static const GeneRow genes[] = {
    {GENE_HUE, {"hue", "hue", 0, 360, .is_marker = true}, 0, 360, .mutation = MUTATION_HUE},
    {GENE_SIZE, GENE_TRAIT("size", "size", LEAST_SIZE, 6.5f), 2.6f, 5.2f, .deviation = 0.25f},
    {GENE_SENSE_DIST, GENE_TRAIT("sense_dist", "antennae", 18, 80), 26, 64, MUTATION_CREEP,
     .deviation = 3},
    {GENE_SENSE_SPREAD, GENE_TRAIT("sense_spread", "antenna spread", 0.15f, 1.3f), 0.25f, 0.95f,
     MUTATION_CREEP, .deviation = 0.06f},
    {GENE_MAX_SPEED, GENE_TRAIT("max_speed", "top speed", 0.6f, 2.8f), 1, 2.2f, MUTATION_CREEP,
     .deviation = 0.1f},
    {GENE_FREQ, GENE_TRAIT("freq", "body clock", 0.02f, 0.32f), 0.04f, 0.22f, MUTATION_CREEP,
     .deviation = 0.012f},
    {GENE_ARMS, GENE_TRAIT("arms", "arms", 2, 8), 3, 7, .mutation = MUTATION_COUNT},
    {GENE_JAWS, GENE_TRAIT_FROM("jaws", "jaws", 0, 1, 0), 0, 0.2f, MUTATION_CREEP, 0.06f,
     .read_with = {P_SPECIALISM, P_LUNGE}},
    {GENE_LONGEVITY, GENE_TRAIT_FROM("longevity", "lifespan", 0.1f, 2, 1), 0.5f, 1.5f,
     MUTATION_CREEP, 0.08f, .read_with = {P_EVOLVING_LIFESPAN}},
    {GENE_PALATE, GENE_TRAIT_FROM("palate", "palate", 0, 1, 0), 0, 1, MUTATION_CREEP, 0.05f,
     .read_with = {P_SECOND_NUTRIENT}},
    {GENE_LEARNING, GENE_TRAIT_FROM("learning", "learning", 0, 1, 0), 0, 0, MUTATION_CREEP, 0.004f,
     .read_with = {P_POISON}, .absent_unless_read = true},
};

/* A body without fins can also push itself backwards. */
static const ActRow move = {"move",
                            {"pushing on", "backing off"},
                            {"pushes on", "holds back"},
                            {"swims flat out", "swims backwards"},
                            {"ahead", "back"},
                            .weight = 0.8f};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_start(shape, MEADOW_SENSE_COUNT, false);
    shape->acts[ACT_MOVE] = &move;
}

static void build(World *world, uint32_t index, float stature) {
    const Creatures *all = &garden_of(world)->creatures;
    (void)stature;
    all->mass[index] = 1;
    all->antenna[index] = all->gene[GENE_SENSE_DIST][index];
    all->top_speed[index] = all->gene[GENE_MAX_SPEED][index];
    all->power[index] = 0.7f + 0.3f * all->top_speed[index];
    all->agility[index] = 0.19f / TAU;
}

/* Jaws also defend, so that a brood of hunters does not eat itself. */
static float bite_strength(const World *world, uint32_t hunter, uint32_t victim) {
    const Creatures *all = &garden_of(world)->creatures;
    const float *jaws = all->gene[GENE_JAWS];
    const float *size = all->gene[GENE_SIZE];
    const float edge =
        lerp(1, max_f(jaws[hunter] - jaws[victim], 0), world_param(world, P_SPECIALISM));
    const float stopped = world_param(world, P_ARMOUR) * (size[victim] - LEAST_SIZE);
    return world_param(world, P_BITE_SIZE) * world_param(world, P_PREDATION_POWER) *
           (0.5f + 0.14f * size[hunter]) * edge * max_f(1 - stopped, 0);
}

static void bite(World *world, uint32_t hunter) {
    Creatures *all = &garden_of(world)->creatures;
    const uint32_t victim = (uint32_t)all->nearest[0][hunter];
    const float taken = min_f(bite_strength(world, hunter, victim), all->energy[victim]);
    if (all->energy[hunter] <= 0 || taken <= 0)
        return;
    all->energy[victim] -= taken;
    rules_hurt(world, victim);
    if (all->energy[victim] <= 0) {
        all->kills[hunter]++;
        deaths_note_kill(world, victim, hunter);
    }
    creature_eat(all, hunter, taken * BITE_KEPT, 1);
}

const Fauna meadow_fauna = {
    .genes = genes,
    .gene_count = COUNT_OF(genes),
    .stride = 1,
    .mean_life = 0.3f,
    .build = build,
    .sense = KERNELS(meadow_sense),
    .spend = KERNELS(meadow_spend),
    .pasture = KERNELS(meadow_pasture),
    .attack = bite,
    .own = {.shape_brain = shape_brain},
};
