/* Creatures feel that they were lately bitten, or struck at. */
#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/rules/rule.h"

#define PAIN_KEPT 0.95f

static const Param params[] = {
    {"pain_sense", "Extensions", PARAM_ON_OFF(false),
     .help = "Creatures feel that they were lately bitten", .needs_new_world = true,
     .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"pain", RANGE_POSITIVE, "pain", READS_AMOUNT, "pain", "in pain", NULL, "when hurt", .full = 1,
     .needs = P_PREDATION_POWER, .salience = SALIENCE_URGENT},
};

static const Column columns[] = {RULE_COLUMN(RULE_PAIN, 0, "pain", 0, 1)};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
}

static void sense(const Surroundings *around, const Pose *pose) {
    float *column = rule_column(around->world, RULE_PAIN, 0) + pose->first;
    const Floats pain = floats_load(column);
    floats_store(column, settled(pain * PAIN_KEPT));
    store_senses(around, pose, first_sense_of(around, RULE_PAIN), &pain, 1);
}

static void hurt(World *world, uint32_t victim) {
    rule_column(world, RULE_PAIN, 0)[victim] = 1;
}

const Rule pain_rule = {RULE_ROWS(params), .columns = RULE_ROWS(columns),
                        .shape_brain = shape_brain, .sense = sense, .hurt = hurt};
