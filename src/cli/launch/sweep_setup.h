#pragma once

/* From the options to a sweep. */

#include "cli/cli.h"

#include "termarium/lab/sweep.h"

/* The launch for one of the sweep's bases, as if its preset and script had been given as options.
 */
typedef struct {
    Options options;
    Launch launch;
    World *start;
} Arm;

/* What the sweep points into. Start from {0}. */
typedef struct {
    Launch launch;
    FilePath source; /* of --load */
    Arm *arms;
} SweepSetup;

bool sweep_setup_read(SweepSetup *setup, Sweep *sweep, const Options *options, uint32_t *jobs,
                      Error *error);
/* Call whether or not it was read. */
void sweep_setup_free(SweepSetup *setup, Sweep *sweep);
