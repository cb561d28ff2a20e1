#pragma once

/* Text as filled outlines, in the one typeface that is compiled in. */

#include "termarium/base/error.h"
#include "termarium/gfx/figure.h"

typedef struct Lettering Lettering;

Lettering *lettering_open(Error *error);
void lettering_close(Lettering *lettering);
/* These two are in ems. The text starts at the origin, and stands on y = 0. */
float lettering_width(const Lettering *lettering, const char *text);
void lettering_add(Lettering *lettering, const char *text, Paint paint, Figure *figure);
