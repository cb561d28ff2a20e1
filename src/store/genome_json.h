#pragma once

#include "json.h"

#include "termarium/world/genetics/genome.h"

/* "turn.bias" becomes {"turn": {"bias": ...}}. */
cJSON *genome_to_json(const Genome *genome);
cJSON *specimen_to_json(const Specimen *specimen);
/* Reads all but the list of genomes, if there is one. Close it whether or not this succeeds. */
bool genome_file_open(LongList *file, const char *path, Error *error);

bool genome_file_read(LongList *file, Specimens *specimens, Error *error);
