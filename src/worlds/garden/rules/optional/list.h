#pragma once

/*
 * Every optional rule: its number, its descriptor, and the names of its parameters in the order of
 * its rows. Rules act in this order, and their senses follow each other in it.
 */
#define OPTIONAL_RULES(RULE)                                                                       \
    RULE(RULE_SCENT, scent_rule, P_PHEROMONES)                                                     \
    RULE(RULE_SEX, sex_rule, P_SEX, P_KIN_BARRIER)                                                 \
    RULE(RULE_PAIN, pain_rule, P_PAIN_SENSE)                                                       \
    RULE(RULE_CARRION, carrion_rule, P_CORPSE_SENSE)                                               \
    RULE(RULE_WEED, weed_rule, P_SECOND_NUTRIENT, P_WEED_FEED, P_WEED_DECAY)                       \
    RULE(RULE_POISON, poison_rule, P_POISON, P_POISON_SWAP)                                        \
    RULE(RULE_BALANCED_DIET, balanced_diet_rule, P_BALANCED_DIET)                                  \
    RULE(RULE_NEIGHBOURS, neighbours_rule, P_NEIGHBOURS)                                           \
    RULE(RULE_MEMORY, memory_rule, P_MEMORY)                                                       \
    RULE(RULE_LIFESPAN, lifespan_rule, P_EVOLVING_LIFESPAN)                                        \
    RULE(RULE_THICKETS, thickets_rule, P_THICKETS)                                                 \
    RULE(RULE_OASES, oases_rule, P_OASES, P_OASIS_RADIUS)                                          \
    RULE(RULE_CROWDS, crowds_rule, P_CROWD_SENSE)                                                  \
    RULE(RULE_LANTERNS, lanterns_rule, P_LANTERNS)                                                 \
    RULE(RULE_TRAILS, trails_rule, P_TRAILS)                                                       \
    RULE(RULE_CHILDHOOD, childhood_rule, P_CHILDHOOD)                                              \
    RULE(RULE_IMPACTS, impacts_rule, P_IMPACTS)                                                    \
    RULE(RULE_LOT, lot_rule, P_SELECTION)

#define RULE_NUMBER(number, ...) number,
typedef enum { OPTIONAL_RULES(RULE_NUMBER) RULE_COUNT } RuleNumber;
