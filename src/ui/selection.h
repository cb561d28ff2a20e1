#pragma once

#include "ui.h"

void selection_set(Ui *ui, uint64_t id);
/* To the next id up (+1) or down (-1). */
void selection_advance(Ui *ui, int32_t direction);
/* Something must be selected. */
Individual selection_individual(const Ui *ui);
/* Puts its details in the readout. */
void selection_inspect(Ui *ui);
/* Notices a death, and glides after a followed individual. */
void selection_update(Ui *ui);
bool selection_gliding(const Ui *ui);
/* Brings the camera to the selection if that is out of sight. */
void selection_reveal(Ui *ui);
void selection_close_up(Ui *ui);
