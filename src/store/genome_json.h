#pragma once

#include "json.h"

#include "termarium/world/genetics/genome.h"

/* "turn.bias" becomes {"turn": {"bias": ...}}. */
/*
 * A body's list of segments stands for the genes "segments.1.organ", "segments.1.radius" and so
 * on, in that order. An organ's gene is its place among these words, counting from 1.
 */
#define SEGMENT_GENES "segments."
extern const Names genome_organs;

cJSON *genome_to_json(const Genome *genome);
cJSON *specimen_to_json(const Specimen *specimen);
/* Reads all but the list of genomes, if there is one. Close it whether or not this succeeds. */
bool genome_file_open(LongList *file, const char *path, Error *error);

bool genome_file_read(LongList *file, Specimens *specimens, Error *error);
