#pragma once

/* Until the user steers, a close view cuts to wherever there is most to see. */

#include "ui/ui.h"

void director_update(Ui *ui);
