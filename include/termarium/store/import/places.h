#pragma once

#include "termarium/base/error.h"
#include "termarium/world/places.h"

/* The caller frees the rows, whether or not this succeeds. */
bool places_read(const char *path, Places *places, Error *error);
