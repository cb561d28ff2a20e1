#pragma once

#include "store/json.h"

#include "termarium/world/params.h"

/* Whether an object, or NULL, has this key in any of its spellings. */
bool json_has(const cJSON *object, const char *key);
/* Lays an object of named values, or NULL, over `values`. */
bool values_read(const Document *document, const cJSON *object, ParamTable table, const char *what,
                 Values *values, Error *error);
cJSON *values_write(ParamTable table, const Values *values);
