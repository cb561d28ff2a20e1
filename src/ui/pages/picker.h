#pragma once

#include "ui/panel.h"

extern const Panel picker_page;

/* For a tool that `picks`, to be given its parents and its pick. */
void picker_open(Ui *ui, uint32_t tool);
