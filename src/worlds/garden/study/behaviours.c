#include "behaviours.h"

#include "trial.h"

const Behaviour *behaviour_under(const World *world, RuleNumber rule) {
    const Behaviour *behaviour = optional_rules[rule]->behaviour;
    if (behaviour != NULL && behaviour->is_possible != NULL)
        return behaviour->is_possible(world) ? behaviour : NULL;
    return rule_is_in_force(world, rule) ? behaviour : NULL;
}

Observation behaviour_observe(const World *world, const Behaviour *behaviour) {
    return behaviour->observe(world, trial_of_garden);
}
