#pragma once

#include "termarium/ui/viewer.h"

/* Runs a viewer on the terminal until the user leaves. An asciicast goes to `record`, if not NULL.
 */
bool viewer_watch(Viewer *viewer, FILE *record, Error *error);
