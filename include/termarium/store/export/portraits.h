#pragma once

#include "termarium/base/error.h"
#include "termarium/world/genetics/genome.h"

#include <stdio.h>

typedef enum { PORTRAIT_SVG, PORTRAIT_PNG } PortraitFormat;

/* One creature large, or several on a sheet, in `columns` unless that is 0. Only the SVG has their
 * names. */
bool portraits_write(const World *world, const Theme *theme, const Specimen *specimens,
                     uint32_t count, uint32_t columns, PortraitFormat format, FILE *stream,
                     Error *error);
