#pragma once

#include "options.h"

#include "termarium/base/names.h"
#include "termarium/world/abilities.h"

/* The formats that are set, in a row that has room for more. */
Names formats_on_offer(const char *const formats[MAX_EXPORT_FORMATS]);
/* Refuses any output whose name promises another format. `export` checks its own, by kind. */
bool check_output_names(const Options *options, Audience audience, Error *error);
