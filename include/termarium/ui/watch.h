#pragma once

#include "termarium/store/output.h"
#include "termarium/ui/viewer.h"

/* Runs a viewer on the terminal until the user leaves. An asciicast goes to `record`, if open. */
bool viewer_watch(Viewer *viewer, Output *record, Error *error);
