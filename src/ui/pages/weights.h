#pragma once

#include "ui/widgets/widgets.h"

#include "termarium/world/brains.h"

void weights_draw(const Network *network, Pane body, int32_t *scroll);
