#pragma once

#include "body.h"

/* All but the meadow's own two. */
enum { BODY_GENE_ROWS = BODY_GENE_COUNT - 2 };

extern const GeneRow body_genes[BODY_GENE_ROWS];
