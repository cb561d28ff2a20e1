#include "crowds.h"

#include <stdlib.h>
#include <string.h>

#define CROWD_REACH 80.0f
/* What sieves gain alone, and what a dense crowd adds: plankton that dodges one is caught by the
 * next. */
#define LONE_GAIN 0.5f
#define CROWD_GAIN 1.6f
#define HALF_GAIN_CROWD 3.0f

static const Param params[] = {
    {"crowd_sense", "Extensions", PARAM_ON_OFF(false), .needs = {WITHOUT(P_BODIES)},
     .help = "Grazers sense the crowd round them, and where it is going", .needs_new_world = true,
     .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"crowd", RANGE_POSITIVE, "crowd", READS_AMOUNT, "crowd", "in a crowd", NULL, "in a crowd",
     .full = 0.8f, .many = "crowds", .nearing = "schooling", .nears = "joins crowds",
     .leaves = "shuns crowds"},
    {"crowd_right", RANGE_BALANCED, "crowd", .reads = READS_SINE},
    {"crowd_ahead", RANGE_BALANCED, "crowd", .reads = READS_COSINE},
    {"crowd_course", RANGE_BALANCED, "crowd", READS_QUALITY, "drift", "crowd heading right",
     "crowd heading left", "when the crowd heads right", .full = 0.8f,
     .idioms = {[ACT_TURN] = {"schools", "swims against the crowd"}}},
};

static const Column columns[] = {CROWD_SCRATCH(RULE_CROWDS)};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
}

/* Few take part, so they are gathered and given a grid of their own. */
void crowd_sum(World *world, RuleNumber rule, float reach, const float *presence) {
    enum { X, Y, VX, VY, PRESENCE, FIRST_SUM, COLUMNS = FIRST_SUM + CROWD_COLUMNS };
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float *sieves = all->gene[GENE_POWER(ORGAN_SIEVE)];
    const bool has_organs = garden_switch(world, P_BODIES);
    uint32_t *rows = memory_zeroed(all->count, sizeof *rows);
    uint32_t count = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        rows[count] = index;
        count += has_organs ? sieves[index] > 0.5f : !creature_is_predator(all, index);
    }
    float *gathered = memory_zeroed((size_t)COLUMNS * count, sizeof *gathered);
    float *at[COLUMNS];
    for (uint32_t column = 0; column < COLUMNS; column++)
        at[column] = gathered + (size_t)column * count;
    for (uint32_t member = 0; member < count; member++) {
        at[X][member] = all->x[rows[member]];
        at[Y][member] = all->y[rows[member]];
        at[VX][member] = all->vx[rows[member]];
        at[VY][member] = all->vy[rows[member]];
        at[PRESENCE][member] = presence != NULL ? presence[rows[member]] : 1;
    }
    grid_build(&garden->crowd_grid, world_span(world), at[X], at[Y], count);
    grid_sum_crowds(&(CrowdQuery){&garden->crowd_grid, reach, at[PRESENCE], at[VX], at[VY],
                                  sums_in(at + FIRST_SUM)},
                    world->engine);
    for (uint32_t sum = 0; sum < CROWD_COLUMNS; sum++) {
        float *column = memset(rule_column(world, rule, sum), 0, all->count * sizeof *column);
        for (uint32_t member = 0; member < count; member++)
            column[rows[member]] = at[FIRST_SUM + sum][member];
    }
    free(gathered);
    free(rows);
}

static void survey(World *world) {
    crowd_sum(world, RULE_CROWDS, CROWD_REACH, NULL);
}

void crowd_sense(const Surroundings *around, const Pose *pose, RuleNumber rule) {
    const CrowdSums sums = crowd_sums(around->world, rule);
    const Floats weight = floats_load(sums.weight + pose->first);
    const Floats x = floats_load(sums.x + pose->first);
    const Floats y = floats_load(sums.y + pose->first);
    const Floats vx = floats_load(sums.vx + pose->first);
    const Floats vy = floats_load(sums.vy + pose->first);
    /* The constants let each fade away for a faint crowd, or for one on all sides. */
    const Floats per_length = 1.0f / (floats_sqrt(x * x + y * y) + 0.1f * weight + 0.05f);
    const Floats levels[] = {weight / (weight + 2.0f), (y * pose->cos - x * pose->sin) * per_length,
                             (x * pose->cos + y * pose->sin) * per_length,
                             (vy * pose->cos - vx * pose->sin) /
                                 (floats_sqrt(vx * vx + vy * vy) + 0.2f)};
    store_senses(around, pose, first_sense_of(around, rule), levels, COUNT_OF(levels));
}

static void sense(const Surroundings *around, const Pose *pose) {
    crowd_sense(around, pose, RULE_CROWDS);
}

static float straining(const World *world, uint32_t index) {
    const float crowd = crowd_sums(world, RULE_CROWDS).weight[index];
    return LONE_GAIN + CROWD_GAIN * crowd / (HALF_GAIN_CROWD + crowd);
}

const Rule crowds_rule = {
    RULE_ROWS(params),          .comes_with_bodies = true, .columns = RULE_ROWS(columns),
    .shape_brain = shape_brain, .survey = survey,          .sense = sense,
    .straining = straining};
