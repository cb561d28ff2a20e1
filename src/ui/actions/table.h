#pragma once

#include "actions.h"
#include "ui/panel.h"

typedef enum {
    COMPLETE_NOTHING,
    COMPLETE_SETTING,
    COMPLETE_PATH,
    COMPLETE_PRESET,
    COMPLETE_THEME,
    COMPLETE_WORLD,
    COMPLETE_RUN,
    COMPLETE_EXPERIMENT,
    COMPLETE_CREATURE
} Completion;

/* What a world must have for an action to be on offer. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_CREATURES,
    NEEDS_SPECIES,
    NEEDS_BRAINS,
    NEEDS_PORTRAITS,
    NEEDS_DESIGN
} Need;

/* One row gives a ':' command, its line of help and its completions. Keys are bound to these. */
typedef struct {
    const char *name;
    const char *argument; /* how it is written in help; in brackets if optional */
    const char *group;
    const char *help;
    ActionRun *run;
    const Panel *page; /* instead of `run`: a page to open or close */
    Completion completion;
    Need need;
    bool destructive;
    bool unlisted; /* a short cut into another action's page, left out of help and completion */
} Action;

bool action_offered(const Action *action, const WorldKind *kind);

extern const Action actions[];
extern const uint32_t action_count;
