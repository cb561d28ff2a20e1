#pragma once

/* A terminal's view of a soup from afar, where an organism is far smaller than a dot. */

#include "soup.h"

/* `colours` has one for each species, and there is room to show a `share` of the organisms. */
void swarms_draw(const Soup *soup, const Scene *scene, const Rgb *colours, float share);
