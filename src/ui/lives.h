#pragma once

#include "ui.h"

/* Tells the latest death in the followed family, or a named line's fate, when there is time to. */
void lives_tell(Ui *ui);
/* Such as "Pipo, child of Marus", then why it was picked or how long its family has been followed. */
Sentence lives_introduce(const Ui *ui);
