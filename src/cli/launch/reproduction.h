#pragma once

/* Whether a script or a sweep's row still ends as it did, and what to say if it may not. */

#include "cli/cli.h"

/* Empty unless the script or row is from other rules than this termarium's. */
Sentence reproduction_caveat(const Launch *launch);
/* The hash that a run from its founding should have at the script's or row's end, or nothing. */
Label reproduction_hash(const Launch *launch);
/* At the end of a run from its founding: fails if a row has missed its hash under the same rules.
 */
bool reproduction_check(const Launch *launch, World *world, Error *error);
