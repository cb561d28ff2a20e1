#pragma once

#include "ui/ui.h"

void mouse_input(Ui *ui, const Input *input);
