#pragma once

/* Swallowing, crushing and riding. Each makes the water round it warier, which is its limit. */

#include "rule.h"

/* The energy that builds a unit of a body, and that a hunter gets back from it. */
#define FLESH_ENERGY 0.3f

void hunting_attack(World *world, uint32_t attacker);
/* Riders drain their hosts, let go or are shaken off; and every alarm fades. */
void hunting_drain_hosts(World *world);
/* Riders go where their hosts have swum. */
void hunting_carry_riders(World *world);
/* Call before it is removed, and the last creature takes its row. */
void hunting_forget(World *world, uint32_t index);
