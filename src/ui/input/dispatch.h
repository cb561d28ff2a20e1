#pragma once

#include "ui/ui.h"

bool action_run(Ui *ui, const char *line, Error *error);
/* What a line would destroy, if a key must be pressed twice for it; otherwise NULL. */
const char *action_warning(const Ui *ui, const char *line);
/* Help for a line that is still being typed. */
void action_describe(const Ui *ui, const char *line, char *help, size_t size);
/* Candidates for `word`, which comes after the text `before`. */
NameList action_complete(const Ui *ui, const char *before, const char *word);
