#pragma once

/* A kept run called "kept", with no viewer, watched at 1x in made-up time. */

#include "support.h"

#include "run/session_private.h"

typedef struct {
    Session *session;
    double now;
} Clocked;

/* Takes over the world, and saves it. */
Clocked clocked_start(World *world);
/* Returns once any save has ended. */
void clocked_pass(Clocked *run, uint32_t seconds);
/* Drops the session unsaved, and leaves an empty one. */
void clocked_crash(Clocked *run);
/* Crashes, and opens the run again. */
void clocked_reopen(Clocked *run);
/* Not the hash alone must come back, but every record: the log, the instruments and the story. */
void assert_survives_crash(Clocked *run);
