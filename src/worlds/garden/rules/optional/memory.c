/* The meadow's hidden units hear their own values from the tick before. */
#include "worlds/garden/rules/rule.h"

static const Param params[] = {
    {"memory", "Extensions", PARAM_ON_OFF(false), .needs = {WITHOUT(P_BODIES)},
     .help = "Hidden units hear their own values from the tick before", .needs_new_world = true,
     .listed_while_on = true},
};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    shape->recurrent = true;
}

const Rule memory_rule = {RULE_ROWS(params), .shape_brain = shape_brain};
