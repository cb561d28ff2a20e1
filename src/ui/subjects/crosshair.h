#pragma once

#include "ui/ui.h"

/* While the crosshair is hidden, these act on the middle of the picture. */

/* The first tool that is used at a place; TOOL_SELECT if the world has none. */
int32_t first_placed_tool(const WorldKind *kind);
void crosshair_show(Ui *ui, int32_t tool);
/* Moves the crosshair if it is shown, and otherwise pans. */
void crosshair_move(Ui *ui, Heading heading, int32_t strides);
void crosshair_zoom(Ui *ui, float zoom);
/* The place in the world under the crosshair. */
Point crosshair_target(const Ui *ui);
/* Where it is on the canvas, when shown. */
Point crosshair_dot(const Ui *ui);
