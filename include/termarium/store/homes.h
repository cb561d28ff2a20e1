#pragma once

#include "termarium/base/error.h"
#include "termarium/base/text.h"

/* The program's own folders in the user's home. */

/* Expands a leading "~/", for paths typed where no shell does. */
FilePath path_typed(const char *text);
/* Under XDG_CONFIG_HOME and XDG_STATE_HOME. */
FilePath path_config(const char *inside);
FilePath path_state(const char *inside);
/* Makes its parents too. */
bool folder_make(const char *path, Error *error);
