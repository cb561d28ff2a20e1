#pragma once

#include "termarium/base/error.h"

/* Every release. A file names one, so that it keeps its meaning when defaults change. */
typedef enum {
    VERSION_0_1_0, /* its files name none */
    VERSION_0_2_0,
    VERSION_0_3_0,
    VERSION_COUNT,
    VERSION_CURRENT = VERSION_COUNT - 1
} Version;

const char *version_name(Version version);
/* Refuses one that only a newer termarium knows. */
bool version_parse(const char *text, Version *version, Error *error);
