#pragma once

#include "termarium/world/world.h"

/* The traits that are worth showing, since some rule now reads them. A blueprint is not. */
typedef struct {
    Traits all;
    uint32_t count;
    uint32_t genes[MAX_TRAITS]; /* their rows among all */
} LiveTraits;

LiveTraits live_traits(const World *world);
/* The same, without the organs that these genes lack. */
LiveTraits live_traits_of(const World *world, const float *genes);
