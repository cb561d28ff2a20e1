#pragma once

/* Leaving a run to go on with no terminal. */

#include "cli.h"

/*
 * Gives the session's run to a new process, or back to the keeper that lent it, and says so.
 * `speed` is the watched one, and the display has the rest of the pace.
 */
bool background_start(const Launch *launch, Session *session, double speed, const Values *display,
                      Error *error);
