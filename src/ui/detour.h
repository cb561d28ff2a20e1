#pragma once

/* The viewer's side of skipping ahead and of seeing the past again. */

#include "ui.h"

/* Gives a detour a pace of its own as it begins, and the user theirs back as it ends. */
void detour_follow(Ui *ui);
/* Tells what came of a skip that has reached its end. */
void detour_tell_of_skip(Ui *ui);
/* Any key stops a skip or a wait for the past, and Esc a rerun. True if that uses the key up. */
bool detour_key(Ui *ui, const Input *key);
