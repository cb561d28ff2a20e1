#pragma once

#include "ui.h"

/* For a world that the viewer has just taken on: there may be something to tell of its past. */
void absence_begin(Ui *ui);
/* The user is here: if it has been long, tells them what they missed. */
void absence_end(Ui *ui);
