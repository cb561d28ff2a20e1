#pragma once

#include "sheet.h"

#include "termarium/world/instruments/history.h"

enum { CHART_SCALE_WIDTH = 6 };

/* A stat over a span of ticks, as a filled line with its scale down the left. */
void chart_draw(Pane pane, const History *history, uint32_t stat, TickSpan span, Rgb colour);
/* The same in block characters and without a scale. */
void chart_sparkline(Pane pane, const History *history, uint32_t stat, TickSpan span, Rgb colour);
