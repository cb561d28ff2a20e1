#pragma once

/* Behaviours that may evolve. Each belongs to an optional rule. */

#include "worlds/garden/rules/rule.h"

/* NULL unless the rule has one, and this garden has the senses and places that it takes. */
const Behaviour *behaviour_under(const World *world, RuleNumber rule);
Observation behaviour_observe(const World *world, const Behaviour *behaviour);
