#pragma once

/*
 * Parameters that are given a value although no rule of the world would read it. A flag that does
 * so is refused. A file is only remarked on, since whatever is stored must still open.
 */

#include "cli/cli.h"

#include "termarium/lab/sweep.h"

/* For a world that goes on: only the flags. */
bool idle_params_refuse(const Launch *launch, const Recipe *recipe, Error *error);
bool idle_params_check(const Launch *launch, const Recipe *recipe, Error *error);
/* A parameter counts as read if any cell reads it. */
bool idle_params_check_sweep(const Launch *launch, const Sweep *sweep, Error *error);
