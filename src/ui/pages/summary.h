#pragma once

#include "ui/panel.h"

/* By its command, it shows the last stretch that was missed, or else the whole run. */
extern const Panel summary_page;

/* Opens it when `ui->absence.missed` is owed, and closes it again if nobody is there to read it. */
void summary_keep_up(Ui *ui);
