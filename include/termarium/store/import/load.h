#pragma once

#include "termarium/world/world.h"

/* What did not carry over from a file, as sentences; empty if everything did. */
typedef struct {
    char text[640];
} Remarks;

/* Whether it is a file for world_load, sound or not. */
bool world_is_at(const char *path, Catalogue catalogue);
/* Reads a save, or a JSON file that one of the worlds can import. */
World *world_load(const char *path, Catalogue catalogue, Engine engine, Remarks *remarks,
                  Error *error);
