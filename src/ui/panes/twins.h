#pragma once

/* What the viewer shows of a fork, beside the pictures and on its page alike. */

#include "ui/ui.h"

extern const Role fork_roles[FORK_SIDES];
extern const char *const fork_titles[FORK_SIDES];

/* The row over each picture. */
void twins_draw_titles(const Ui *ui, Sheet *sheet);
/* Under the pictures: a chart of both, and what now differs or what the experiment found. */
void twins_draw_strip(const Ui *ui, Pane pane);
/* Both with a heading, a key to the lines and, if there is room, an axis. */
void twins_draw_stat(const Ui *ui, Pane pane, uint32_t stat);
void twins_draw_measure(const Ui *ui, Pane pane, uint32_t measure);
/* As many whole sentences as fit. They return the rows used. */
int32_t twins_draw_differences(const Ui *ui, Pane pane);
int32_t twins_draw_experiment(const Ui *ui, Pane pane);
/* Across the foot of the picture, while an experiment's world grows towards its fork. */
void twins_draw_prologue(const Ui *ui, Sheet *sheet);
