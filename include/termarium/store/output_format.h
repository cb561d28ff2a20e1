#pragma once

/* What the ending of an output's name promises. A format is known by its usual ending: "csv". */

#include "termarium/base/error.h"
#include "termarium/base/names.h"

/* Whether the name ends as a file of that format may, in either case. */
bool output_named_as(const char *path, const char *format);
/*
 * Picks the first format on offer that suits the name, or else the first of all. Refuses a name
 * that promises some other format. An ending that means nothing, or none, promises nothing.
 */
bool output_choose_format(const char *path, Names offered, uint32_t *chosen, Error *error);
