#pragma once

#include "worlds/garden/creature/surroundings.h"

/* Creatures decide, feed, breed and die only on every fourth tick, and swim on between. */
enum { BODY_STRIDE = 4 };

/* Fills each brain's core senses, and the gap to its prey. */
KERNEL_DECLARE(CreatureKernel, body_sense);
/* Charges upkeep, and fills the mouthful and intents. */
KERNEL_DECLARE(CreatureKernel, body_spend);
/* Fills the roots and benefit of the water that each is in. */
KERNEL_DECLARE(CreatureKernel, body_pasture);
