#pragma once

#include "termarium/store/output.h"
#include "termarium/ui/viewer.h"

typedef enum {
    PARTING_QUIT,
    PARTING_DETACHED,
    /* After these two the session has let go of its run. */
    PARTING_SEIZED,
    PARTING_STOPPED
} PartingReason;

/* Why watching ended, and how the user had left things. */
typedef struct {
    PartingReason reason;
    double speed;
    Values display;
    Choices chosen;
} Parting;

/*
 * Runs a viewer on the terminal until the user leaves or `time_limit` seconds pass. An asciicast
 * goes to `record`, if open. The user may stop it or start another; whichever is open at the end is
 * left there to finish.
 */
bool viewer_watch(Viewer *viewer, Output *record, double time_limit, Parting *parting,
                  Error *error);
