#pragma once

#include "termarium/world/world.h"

/* The traits that are worth showing, since some rule now reads them. */
typedef struct {
    uint32_t count;
    uint32_t genes[MAX_TRAITS];
} LiveTraits;

LiveTraits live_traits(const World *world);
