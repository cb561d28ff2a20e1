#pragma once

#include "termarium/ui/viewer.h"

/* Runs a viewer on the terminal until the user leaves. */
bool viewer_watch(Viewer *viewer, Error *error);
