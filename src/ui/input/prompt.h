#pragma once

#include "ui/ui.h"

/* Editing, completing and drawing the ':' command line. */

typedef enum { PROMPT_IGNORED, PROMPT_EDITED, PROMPT_ENTERED } PromptResult;

PromptResult prompt_key(Ui *ui, const Input *key);
void prompt_draw(const Ui *ui, Sheet *sheet);
