#pragma once

#include "termarium/world/instruments/narration.h"

extern const Narration soup_narration;
