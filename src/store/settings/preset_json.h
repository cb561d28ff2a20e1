#pragma once

#include "store/json.h"

#include "termarium/store/settings/presets.h"

/* Lays an object in the form of a preset, or NULL, over a recipe.
 * Unless it names a version it follows today's defaults. `description` may be NULL. */
bool preset_read(const Document *document, const cJSON *object, Recipe *recipe,
                 Description *description, Error *error);
