/* It is hard to keep an eye on one of many. */
#include "crowds.h"

/* The share of its chance that a strike keeps in the densest crowd. */
#define LEAST_FOCUS 0.05f

static const Param params[] = {
    {"confusion", "Extensions", PARAM_RANGE(0, 10, 0.5, 0),
     .needs = {WITH(P_BODIES), WITH(P_PREDATION_POWER)},
     .help = "How well a crowd spoils a strike at one of its members", .added = {VERSION_0_2_0, 0},
     .listed_while_on = true},
};

static void survey(World *world) {
    if (!garden_switch(world, P_CROWD_SENSE))
        crowd_sum_grazers(world);
}

static float focus(const World *world, uint32_t victim) {
    const float crowd = crowd_sums(world, RULE_CROWDS).weight[victim];
    return lerp(LEAST_FOCUS, 1, 1 / (1 + world_param(world, P_CONFUSION) * crowd * crowd));
}

const Rule confusion_rule = {RULE_ROWS(params), .survey = survey, .focus = focus};
