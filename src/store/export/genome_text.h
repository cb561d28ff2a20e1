#pragma once

/* The JSON of genome_to_json, for many genomes with the same names, with no tree built for each. */

#include "termarium/world/genetics/genome.h"

typedef struct GenomeWriter GenomeWriter;

/* It writes whatever values the genome has at the time. */
GenomeWriter *genome_writer_create(const Genome *genome);
void genome_writer_destroy(GenomeWriter *writer);
/* The text lasts until the next call. */
const char *genome_writer_text(GenomeWriter *writer);
