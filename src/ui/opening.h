#pragma once

/* A new world's first hour as a time-lapse. It is an ordinary skip, with a pace and captions.
 * After either of the first two calls, detour_follow brings the pace into line. */

#include "ui.h"

/* Starts one if the world is new and as its default makes it, and the user has set no pace. */
void opening_begin(Ui *ui);
/* Changes the caption when it is due, and ends the skip once its time is up. */
void opening_update(Ui *ui);
/* The multiple of the usual speed that it tries for. */
double opening_speed(const Ui *ui);
/* Call when its skip has ended, for whatever reason. */
void opening_finish(Ui *ui);
