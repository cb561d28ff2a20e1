#pragma once

/* The world that --load names: a file or a kept run, as it stands or as it stood at @TICK. */

#include "cli/cli.h"

/* That name without its tick. */
FilePath loading_source(const Options *options);
/* `moment` stands in for any @TICK unless it is NULL. Nothing is written. */
World *loading_read(const Launch *launch, const Moment *moment, bool aloud, Error *error);
/* The name of what the options and the recipe ask that only a new world could take, or NULL. */
const char *loading_obstacle(const Options *options, const World *world, const Recipe *recipe);
/* Returns false. */
bool loading_refuse(const char *obstacle, Error *error);
