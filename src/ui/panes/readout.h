#pragma once

#include "ui/ui.h"

/* Brings `ui->readout` up to date: all of it after a key, and otherwise the costly parts seldom. */
void readout_take(Ui *ui);
