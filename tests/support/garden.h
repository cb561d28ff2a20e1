#pragma once

/* The inside of the garden, for tests that pose its creatures. */

#include "worlds/garden/body/body.h"
#include "worlds/garden/brain/wiring.h"
#include "worlds/garden/creature/heredity.h"
#include "worlds/garden/draw/colouring.h"
#include "worlds/garden/draw/draw.h"
#include "worlds/garden/draw/view.h"
#include "worlds/garden/explain/brain_study.h"
#include "worlds/garden/explain/inspect.h"
#include "worlds/garden/explain/motive.h"
#include "worlds/garden/rules/grazing.h"
#include "worlds/garden/rules/life.h"
#include "worlds/garden/rules/step.h"
#include "worlds/garden/rules/tools.h"
#include "worlds/garden/study/assay.h"
#include "worlds/garden/study/behaviours.h"
#include "worlds/garden/study/knockout.h"
#include "worlds/garden/study/measure.h"
