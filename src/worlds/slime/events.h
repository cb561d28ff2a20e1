#pragma once

#include "termarium/world/instruments/narration.h"

extern const Narration slime_narration;
