#pragma once

#include "chart.h"

#include "termarium/world/guide/traces.h"

/* How many slices the traces for such a pane should have. */
uint32_t traces_slices(Pane pane);
/* A line for each under a key, in one plot for each unit. Scales are as wide as a chart's. */
void traces_draw(Pane pane, const Traces *traces);
/* The first against the second, brighter as it gets later. */
void traces_draw_against(Pane pane, const Traces *traces);
