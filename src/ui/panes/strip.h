#pragma once

#include "ui/ui.h"

void strip_draw(const Ui *ui, Pane pane);
