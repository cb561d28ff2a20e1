#pragma once

#include "termarium/world/genetics/design.h"

extern const DesignAbility garden_design;
