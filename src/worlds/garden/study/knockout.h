#pragma once

#include "termarium/world/world.h"

/* The mean for a brain. */
double garden_links_that_matter(const World *world);
