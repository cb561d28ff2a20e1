#pragma once

/* What the readers share. */

#include "termarium/world/world.h"

extern const Engine plain_engine;

/* With two settings, each a name and a value. */
World *small_world(const char *kind, uint32_t side, const char *const settings[4]);
World *tiny_world(void);
/* A world that is accepted must be safe to run, to draw a tree of, and to save. Destroys it. */
bool exercise(World *world);
/* Returns the path. */
const char *written(const Buffer *bytes, const char *path);
