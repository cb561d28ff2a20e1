#pragma once

#include "ui/ui.h"

/* Draws everything but the world's picture. */
void panels_draw(Ui *ui, Sheet *sheet);
