#pragma once

#include "termarium/base/names.h"
#include "termarium/gfx/theme.h"

#define DEFAULT_THEME "abyss"

NameList theme_names(void);
/* By name or path. What a theme leaves out comes from the default. On failure it is unchanged. */
bool theme_load(const char *name, Theme *theme, Error *error);
