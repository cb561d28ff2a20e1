#pragma once

#include "ui/ui.h"

/* For so long a death is marked, and a following camera stays to see it. */
enum { MOURNING_TICKS = 90 };

void selection_set(Ui *ui, uint64_t id);
/* For a world that has replaced the last. `travelled` if it is another moment of the same. */
void selection_carry(Ui *ui, bool travelled);
/* On (+1) to someone worth watching, or back (-1). Where each has a name, through all in turn. */
void selection_advance(Ui *ui, int32_t direction);
/* Something must be selected. */
Individual selection_individual(const Ui *ui);
/* In dots. */
float selection_ring_radius(const Ui *ui);
/* Puts its details in the readout. */
void selection_inspect(Ui *ui);
/* Passes a dead one's place to its next of kin, and glides after a followed individual. */
void selection_update(Ui *ui);
/* The death that has just passed the selection on, for a moment after it; or NULL. */
const Passing *selection_mourning(const Ui *ui);
bool selection_gliding(const Ui *ui);
/* Brings the camera to the selection if that is out of sight. */
void selection_reveal(Ui *ui);
void selection_close_up(Ui *ui);
