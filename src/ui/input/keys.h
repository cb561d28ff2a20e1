#pragma once

#include "ui/ui.h"

void ui_input(Ui *ui, const Input *input);
