#pragma once

#include "ui/ui.h"

extern const char *const fame_titles[FAME_COUNT];

void tour_toggle(Ui *ui);
void tour_update(Ui *ui);
