/* What a body's genes come to. It is worked out at birth, so that a tick sees only these figures.
 */
#include "physique.h"

/* The radius that has a mass of 1. */
#define UNIT_SIZE 3.0f
#define RESTING_UPKEEP 0.00091f
/* What each link adds to that. */
#define LINK_UPKEEP 0.003f
/* The share of it that runs a grazer's gut, which a pure hunter does without. */
#define GUT_UPKEEP 0.85f
/* A longer one could reach twice round the smallest world. */
#define LONGEST_ANTENNA 140.0f
/* A hunter is large, and is seen from further off. Otherwise it would strike unseen. */
#define LOOMING 2.5f
#define LONGEST_LOOKOUT 80.0f

/* About half of the founders lack each part. */
const GeneRow body_genes[BODY_GENE_ROWS] = {
    {GENE_HUE, {"hue", "hue", 0, 360, .is_marker = true}, 0, 360, .mutation = MUTATION_HUE},
    {GENE_SIZE, GENE_TRAIT("size", "size", LEAST_SIZE, 20), LEAST_SIZE, 15, MUTATION_LEAP, 0.0125f,
     .proportional = true},
    {GENE_SENSE_DIST, GENE_TRAIT("sense_dist", "antenna", 18, 80), 26, 64, MUTATION_LEAP, 0.24f,
     .phrase = "antennae"},
    {GENE_SENSE_SPREAD, GENE_TRAIT("sense_spread", "spread", 0.15f, 1.3f), 0.25f, 0.95f,
     MUTATION_LEAP, 0.012f, .phrase = "antenna spread"},
    {GENE_FREQ, GENE_TRAIT("freq", "clock", 0.02f, 0.32f), 0.04f, 0.22f, MUTATION_LEAP, 0.0024f,
     .phrase = "body clock"},
    {GENE_ARMS, GENE_TRAIT("arms", "arms", 2, 8), 3, 7, MUTATION_COUNT, .phrase = "fin rays"},
    /* Half-grown jaws serve no way of life, so without a redraw hunters could never arise again. */
    {GENE_JAWS, GENE_TRAIT_FROM("jaws", "jaws", 0, 1, 0), -1.5f, 1.3f, MUTATION_LEAP, 0.01f,
     .redraw_chance = 0.004f},
    {GENE_LONGEVITY, GENE_TRAIT_FROM("longevity", "life", 0.1f, 2, 1), 0.5f, 1.5f, MUTATION_LEAP,
     0.02f, .phrase = "lifespan", .read_with = {P_EVOLVING_LIFESPAN}},
    {GENE_PALATE, GENE_TRAIT_FROM("palate", "palate", 0, 1, 0), 0, 1, MUTATION_LEAP, 0.015f,
     .read_with = {P_SECOND_NUTRIENT}},
    {GENE_FINS, GENE_TRAIT_FROM("fins", "fins", 0, 1, 0.5f), 0, 0.25f, MUTATION_LEAP, 0.005f,
     .upkeep = 0.4f},
    {GENE_SHELL, GENE_TRAIT_FROM("shell", "shell", 0, 1, 0), -1, 1.2f, MUTATION_LEAP, 0.01f,
     .upkeep = 0.35f},
    {GENE_SPINES, GENE_TRAIT_FROM("spines", "spines", 0, 1, 0), -1, 1, MUTATION_LEAP, 0.01f,
     .upkeep = 0.3f},
    {GENE_LEARNING, GENE_TRAIT_FROM("learning", "learns", 0, 1, 0), 0, 0, MUTATION_LEAP, 0.004f,
     .upkeep = 1, .phrase = "rate of learning", .read_with = {P_POISON},
     .absent_unless_read = true},
};

static float upkeep_of(BodyGene gene) {
    const GeneRow *row = body_genes;
    while (row->gene != gene)
        row++;
    return row->upkeep;
}

void physique_build(World *world, uint32_t index, float stature) {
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
    const float parts = 1 + upkeep_of(GENE_SHELL) * shell + upkeep_of(GENE_FINS) * fins * fins +
                        upkeep_of(GENE_SPINES) * spines + LINK_UPKEEP * (float)all->links[index] +
                        upkeep_of(GENE_LEARNING) * all->gene[GENE_LEARNING][index];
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
    all->girth[index] = size * (1 + 0.8f * spines) * stature;
    all->gape[index] = size * world_param(world, P_GAPE) * min_f(4 * jaws, 1);
}
