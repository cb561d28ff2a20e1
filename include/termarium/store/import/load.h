#pragma once

#include "termarium/world/genetics/genome.h"

/* What did not carry over from a file, as sentences; empty if everything did. */
typedef struct {
    char text[640];
} Remarks;

/* Reads a save, or a JSON file that one of the worlds can import. */
World *world_load(const char *path, Catalogue catalogue, Engine engine, Remarks *remarks,
                  Error *error);

/* Reads such a file as `*world`; or else a file of genomes, leaving that NULL. */
bool world_or_specimens_read(const char *path, Catalogue catalogue, World **world, Remarks *remarks,
                             Specimens *specimens, Error *error);
