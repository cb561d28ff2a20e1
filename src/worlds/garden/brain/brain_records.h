#pragma once

#include "brain.h"

#include "termarium/world/archive.h"

/* The first `count` rows of both banks, which must be zeros when they are read. */
void brains_visit(const BrainShape *shape, Bank weights, Bank signals, uint32_t count,
                  Archive *archive);
