/* The young stay small enough for their own kind to swallow. They are born before the jaws of a
 * parent that the birth has left hungry, and a hunter can tell them from strangers. */
#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/rules/life.h"

#define CHILD_STATURE 0.3f
/* Skin to skin, prey this close is a chance to strike. */
#define STRIKING_GAP 10.0f

static const Param params[] = {
    {"childhood", "Extensions", PARAM_COUNTING(0, 1000, 10, 0), .needs = {WITH(P_BODIES)},
     .help = "Ticks that the young stay small, for each unit of radius over 2",
     .counts_ticks = true, .needs_new_world = true, .added = {VERSION_0_2_0, 0},
     .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"prey_kin", RANGE_POSITIVE, "prey", READS_QUALITY, "family", "prey is family", NULL,
     "near its young", .full = 1, .salience = SALIENCE_URGENT,
     .idioms = {[ACT_HUNT] = {"eats its own young", "spares its own young"}}},
};

/* 1 if its prey is its child or sibling. */
static const Column columns[] = {RULE_SCRATCH(RULE_CHILDHOOD, 0)};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
}

static float stature_at_birth(const Creatures *all, uint32_t index) {
    return max_f(CHILD_STATURE, LEAST_SIZE / all->gene[GENE_SIZE][index]);
}

static float ticks_left(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    return world_param(world, P_CHILDHOOD) * (all->gene[GENE_SIZE][index] - LEAST_SIZE) -
           (float)all->age[index];
}

static float stature(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    return all->generation[index] > 0 && ticks_left(world, index) > 0 ? stature_at_birth(all, index)
                                                                      : 1;
}

static void grow_up(World *world) {
    for (uint32_t index = 0; index < garden_of(world)->creatures.count; index++) {
        const float left = ticks_left(world, index);
        if (left <= 0 && left > -(float)garden_stride(world))
            garden_build_body(world, index);
    }
}

static void leave_hungry(World *world, uint32_t child, uint32_t parent, float gift) {
    (void)gift;
    const Creatures *all = &garden_of(world)->creatures;
    all->digesting[parent] = 0;
    /* It needs no practice to catch this one. */
    all->quarry[parent] = all->id[child];
    all->practised[parent] = true;
}

static void recognise_kin(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        const int32_t prey = all->prey[index];
        const uint64_t parent = prey != GRID_NOBODY ? all->parent[0][prey] : NOBODY;
        const bool kin =
            parent != NOBODY && (parent == all->id[index] || parent == all->parent[0][index]);
        rule_column(world, RULE_CHILDHOOD, 0)[index] = kin ? 1.0f : 0.0f;
    }
}

static void sense(const Surroundings *around, const Pose *pose) {
    const Floats kin = floats_load(rule_column(around->world, RULE_CHILDHOOD, 0) + pose->first);
    store_senses(around, pose, first_sense_of(around, RULE_CHILDHOOD), &kin, 1);
}

enum { STRANGERS, KIN };

static void note_chance_to_strike(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    const Garden *garden = garden_of(copy);
    const Creatures *all = &garden->creatures;
    if (!creature_is_predator(all, index) || !(all->gap[index] < STRIKING_GAP))
        return;
    const bool kin = rule_column(copy, RULE_CHILDHOOD, 0)[index] > 0;
    const float at_birth =
        all->girth[WEAPON_JAW][index] / stature(copy, index) * stature_at_birth(all, index);
    const float as_its_young = all->girth[WEAPON_JAW][all->prey[index]] / at_birth;
    const float urge = creature_signal(all, index, garden->shape.output.first_unit + ACT_HUNT);
    if (as_its_young > 0.7f && as_its_young < 1.4f)
        mean_add(&means->of[kin], urge > garden->shape.thresholds[ACT_HUNT], 1);
}

static Observation observe(const World *world, Experimenter *run) {
    const Means strikes = run(
        world, (Experiment){.ticks = 2000, .stakes = STAKES_LIFE, .note = note_chance_to_strike});
    const double kin = mean_of(strikes.of[KIN]);
    const double strangers = mean_of(strikes.of[STRANGERS]);
    Observation found = {.seen = kin <= strangers - 0.4};
    text_format(found.evidence, sizeof found.evidence,
                "hunters go for %.0f%% of the young of their own family within reach, and %.0f%% "
                "of strangers of that size",
                100 * kin, 100 * strangers);
    return found;
}

static const Behaviour sparing = {"Sparing of kin", .of_hunters = true, .observe = observe};

const Rule childhood_rule = {RULE_ROWS(params),       .columns = RULE_ROWS(columns),
                             .behaviour = &sparing,   .shape_brain = shape_brain,
                             .survey = recognise_kin, .sense = sense,
                             .birth_lead = 1.5f,      .born = leave_hungry,
                             .after_deaths = grow_up, .stature = stature};
