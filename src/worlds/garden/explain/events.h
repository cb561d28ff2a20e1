#pragma once

#include "termarium/world/instruments/narration.h"

extern const Narration garden_narration;
