#pragma once

#include "store/json.h"

#include "termarium/world/params.h"

/* Lays an object of named values, or NULL, over `values`. */
bool values_read(const Document *document, const cJSON *object, ParamTable table, const char *what,
                 Values *values, Error *error);
cJSON *values_write(ParamTable table, const Values *values);
