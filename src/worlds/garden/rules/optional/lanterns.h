#pragma once

/* A brain can light a lantern, which others see from afar. */

#include "worlds/garden/rules/rule.h"

bool lantern_is_lit(const World *world, uint32_t index);
