#pragma once

#include "ui/ui.h"

/* Everything but the picture. */
void panels_draw(Ui *ui, Sheet *sheet);
