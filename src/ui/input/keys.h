#pragma once

#include "ui/ui.h"

void ui_input(Ui *ui, const Input *input);

/* mouse.c */
void mouse_input(Ui *ui, const Input *input);
