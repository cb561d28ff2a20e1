/* Antennae smell where others lately died. */
#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/rules/rule.h"

#define CARRION_DEPOSIT 0.5f
#define CARRION_KEPT 0.99f
#define CARRION_GAIN 2.0f

enum { CARRION_RADIUS = 4 };

static const Param params[] = {
    {"corpse_sense", "Extensions", PARAM_ON_OFF(false),
     .help = "Antennae smell where others lately died", .needs_new_world = true,
     .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"dead_left", RANGE_POSITIVE, "dead_left", READS_LEFT, "carrion", "carrion close", NULL,
     "near the dead", .full = 1},
    {"dead_right", RANGE_POSITIVE, "dead_left", .reads = READS_RIGHT},
};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
}

static void sense(const Surroundings *around, const Pose *pose) {
    const Field *carrion = &garden_of(around->world)->traces[RULE_CARRION];
    const Floats levels[] = {level_at(carrion, pose->cells[LEFT], CARRION_GAIN, 1),
                             level_at(carrion, pose->cells[RIGHT], CARRION_GAIN, 1)};
    store_senses(around, pose, first_sense_of(around, RULE_CARRION), levels, COUNT_OF(levels));
}

static void rot(World *world) {
    rules_fade(world, &garden_of(world)->traces[RULE_CARRION], CARRION_KEPT);
}

static void buried(World *world, uint32_t index) {
    const uint32_t cell = garden_cell(world, creature_place(&garden_of(world)->creatures, index));
    Field *carrion = &garden_of(world)->traces[RULE_CARRION];
    for (Disc disc = field_disc(carrion, cell, CARRION_RADIUS); disc_next(&disc);)
        field_add(&carrion->cells[disc.cell], field_level(CARRION_DEPOSIT));
}

const Rule carrion_rule = {RULE_ROWS(params), .trace = "carrion", .shape_brain = shape_brain,
                           .sense = sense,    .mark_water = rot,  .buried = buried};
