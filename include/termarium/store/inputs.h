#pragma once

/* The files that this program has read. file_read notes each, so no command has to list its own. */

#include "termarium/base/error.h"

void inputs_note(const char *path);
/* Refuses a path that leads to one of them, by any spelling or link. */
bool inputs_check_spared(const char *path, Error *error);
