#pragma once

#include "termarium/term/detect.h"

/* What the locale and terminfo say. The rest has to be asked for. */
Clues terminal_clues(void);
