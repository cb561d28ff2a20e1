#pragma once

#include "chart.h"

/* One line of a chart. */
typedef struct {
    const History *history;
    Role role;
} Overlaid;

/*
 * The same stat of two histories on one scale, which takes CHART_SCALE_WIDTH at the left. A dotted
 * rule marks the tick at which they part. Without colour, the first is dotted too.
 */
void overlay_draw(Pane pane, const Overlaid lines[2], uint32_t stat, TickSpan span, double parting,
                  bool as_percent);
