#pragma once

#include "termarium/base/error.h"
#include "termarium/world/places.h"

/*
 * Reads a table or GeoJSON. `columns` is NULL, or as --columns takes it: "lat=2,lon=Länge".
 * The caller frees the rows, whether or not this succeeds.
 */
bool places_read(const char *path, const char *columns, Places *places, Error *error);
