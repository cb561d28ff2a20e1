#pragma once

#include "termarium/base/error.h"
#include "termarium/world/genetics/portrait.h"

#include <stdio.h>

typedef enum { PORTRAIT_SVG, PORTRAIT_PNG } PortraitFormat;

/* One creature large, or several on a sheet. Only the SVG has their names. */
bool portraits_write(const Husbandry *husbandry, const Pedigree *sitters, uint32_t count,
                     PortraitFormat format, FILE *stream, Error *error);
