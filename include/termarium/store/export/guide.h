#pragma once

#include "termarium/world/world.h"

#include <stdio.h>

/* A run's story and field guide, as one HTML page that needs no other file and runs no script. */
void export_guide(const World *world, const Theme *theme, const char *title, FILE *stream);
