#pragma once

#include "ui.h"

/* Takes on a world that the session has changed to, and tells its news. */
void ui_catch_up(Ui *ui);

/* The first half of that, for a viewer that has no world yet. */
void ui_take_world(Ui *ui);

/* In a fork, makes this the world that the panes, the pages and the selection are about. */
void ui_face(Ui *ui, ForkSide side);
