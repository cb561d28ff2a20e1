#pragma once

#include "json.h"

#include "termarium/world/genome.h"

/* "turn.bias" becomes {"turn": {"bias": ...}}. */
cJSON *genome_to_json(const Genome *genome);
cJSON *specimen_to_json(const Specimen *specimen);
