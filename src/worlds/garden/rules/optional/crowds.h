#pragma once

/* Filter feeders, or a meadow's grazers, sense where the others are and where they are going. */

#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/rules/rule.h"

/* The first five columns of a rule that sums over those nearby. */
enum { CROWD_COLUMNS = 5 };
#define CROWD_SCRATCH(rule)                                                                        \
    RULE_SCRATCH(rule, 0), RULE_SCRATCH(rule, 1), RULE_SCRATCH(rule, 2), RULE_SCRATCH(rule, 3),    \
        RULE_SCRATCH(rule, 4)

static inline CrowdSums sums_in(float *const *columns) {
    return (CrowdSums){columns[0], columns[1], columns[2], columns[3], columns[4]};
}

static inline CrowdSums crowd_sums(const World *world, RuleNumber rule) {
    return sums_in(garden_of(world)->creatures.of_rule[rule]);
}

/* Into that rule's columns, which are zero for the rest. Each counts for its `presence`, or 1 if
 * that is NULL. */
void crowd_sum(World *world, RuleNumber rule, float reach, const float *presence);
/* That rule's four senses: how dense it is, its bearing's sine and cosine, and the sine of its
 * course. */
void crowd_sense(const Surroundings *around, const Pose *pose, RuleNumber rule);
