#pragma once

#include "perform.h"

ActionRun do_world, do_reset, do_load, do_save, do_open, do_rename, do_undo, do_detach, do_quit;

/* Leaves the current run for a new world, which it takes over. Undo will name this `what`. */
bool ui_start(Ui *ui, World *world, const char *what, Error *error);
