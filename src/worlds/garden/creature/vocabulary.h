#pragma once

#include "termarium/world/genetics/packing.h"

extern const Vocabulary garden_vocabulary;
