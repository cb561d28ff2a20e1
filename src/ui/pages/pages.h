#pragma once

#include "ui/panel.h"

extern const Panel help_page, menu_page, runs_page, timeline_page, zoo_page;

/* Only while the session is forked. */
extern const Panel compare_page, keep_page;

extern const Panel picker_page;
/* For a tool that `picks`, to be given its parents and its pick. */
void picker_open(Ui *ui, uint32_t tool);

/* By its command, it shows the last stretch that was missed, or else the whole run. */
extern const Panel summary_page;
/* Opens it when `ui->absence.missed` is owed, and closes it again if nobody is there to read it. */
void summary_keep_up(Ui *ui);
