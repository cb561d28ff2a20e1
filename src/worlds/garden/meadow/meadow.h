#pragma once

/* The garden of the Abyssal Garden: simple bodies that bite, and brains with every link. */

#include "worlds/garden/rules/rule.h"

extern const Fauna meadow_fauna;

/* See Fauna. */
KERNEL_DECLARE(CreatureKernel, meadow_sense);
KERNEL_DECLARE(CreatureKernel, meadow_spend);
KERNEL_DECLARE(CreatureKernel, meadow_pasture);
