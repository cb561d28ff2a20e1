#pragma once

/* Leaving a run to go on with no terminal. */

#include "cli/cli.h"

#include "termarium/ui/watch.h"

/*
 * Gives the session's run to a new process, or back to the keeper that lent it, and says so.
 * The parting has its pace. A new process ends after `time_limit` seconds.
 */
bool background_start(const Launch *launch, Session *session, const Parting *parting,
                      double time_limit, Error *error);
