#pragma once

#include "termarium/base/error.h"
#include "termarium/world/places.h"

/* Either of the last two may be NULL. */
typedef struct {
    const char *path;
    const char *columns;  /* as --columns takes them: "lat=2,lon=Länge" */
    const char *encoding; /* any that iconv knows */
} PlacesSource;

/* Reads a table or GeoJSON. The caller frees the rows, whether or not this succeeds. */
bool places_read(PlacesSource source, Places *places, Error *error);
