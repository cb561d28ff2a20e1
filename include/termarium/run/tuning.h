#pragma once

/* What `preset` and `release` mean, to a script and to the prompt alike. */

#include "termarium/store/settings/config.h"
#include "termarium/store/settings/presets.h"
#include "termarium/world/genetics/release.h"
#include "termarium/world/settings.h"

/* What becomes of a parameter that needs a new world, if a preset does not name it. */
typedef enum { FIXED_KEPT, FIXED_RESET } FixedParams;

/* A preset over the config, or with none over the defaults, at this world's seed and size. */
bool preset_for_world(const World *world, const Config *config, const char *name, FixedParams fixed,
                      Recipe *recipe, Description *description, Error *error);

/* Releases the genomes that `name` gives, which is in the zoo or is a file. */
bool world_release_named(World *world, const char *name, Release release, Sentence *report,
                         Error *error);
