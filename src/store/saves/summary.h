#pragma once

/* What saves and their journals have in common. */

#include "termarium/store/saves/save.h"

uint32_t checksum_of(const uint8_t *bytes, size_t length);
/* Fills in everything but the hash. */
SaveSummary summary_of(const World *world);
void summary_visit(SaveSummary *summary, Archive *archive);
