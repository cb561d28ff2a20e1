#pragma once

#include "termarium/base/error.h"
#include "termarium/base/text.h"

/* The program's own folders in the user's home. */

/* Expands a leading "~/", for paths typed where no shell does. */
FilePath path_typed(const char *text);
/* Under XDG_CONFIG_HOME, XDG_STATE_HOME and XDG_DATA_HOME. */
FilePath path_config(const char *inside);
FilePath path_state(const char *inside);
FilePath path_data(const char *inside);
/* Gives what root has made to the owner of its folder, so that sudo leaves a home usable. */
void path_hand_over(const char *path);
/* Makes its parents too, and hands each over. */
bool folder_make(const char *path, Error *error);
