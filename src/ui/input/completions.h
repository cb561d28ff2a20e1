#pragma once

#include "ui/actions/table.h"

/* `argument` holds the words already finished. */
NameList completions_for(const Ui *ui, Completion completion, const char *argument,
                         const char *word);
