#pragma once

#include "ui.h"

void absence_reset(Ui *ui);
/* The user is here: if it has been long, tells them what they missed. */
void absence_end(Ui *ui);
