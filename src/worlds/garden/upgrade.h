#pragma once

/* Saves from the garden's first rules, which 0.1.0 and 0.2.0 had. */

#include "termarium/world/world.h"

/* Call these before and after the garden's own records are read. */
void upgrade_params(World *world, Archive *archive);
void upgrade_creatures(World *world, Archive *archive);
