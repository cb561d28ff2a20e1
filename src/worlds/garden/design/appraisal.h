#pragma once

#include "worlds/garden/body/body.h"
#include "worlds/garden/state.h"

#include "termarium/world/genetics/design.h"

void garden_appraise(const World *world, const float *genes, Appraisal *appraisal);
Sentence garden_advise(const World *world, const float *genes, DeathCause cause);
