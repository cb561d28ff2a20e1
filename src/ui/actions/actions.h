#pragma once

#include "ui/state.h"

#include "termarium/store/saves/zoo.h"

typedef enum {
    COMPLETE_NOTHING,
    COMPLETE_SETTING,
    COMPLETE_PATH,
    COMPLETE_PRESET,
    COMPLETE_THEME,
    COMPLETE_WORLD,
    COMPLETE_RUN,
    COMPLETE_CREATURE
} Completion;

/* What a world must have for an action to be on offer. */
typedef enum { NEEDS_NOTHING, NEEDS_CREATURES, NEEDS_SPECIES, NEEDS_BRAINS, NEEDS_PORTRAITS } Need;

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
} Action;

bool action_offered(const Action *action, const WorldKind *kind);

extern const Action actions[];
extern const uint32_t action_count;

bool action_run(Viewer *viewer, const char *line, Error *error);
/* What a line would destroy, if a key must be pressed twice for it; otherwise NULL. */
const char *action_warning(const Viewer *viewer, const char *line);
/* Help for a line that is still being typed. */
void action_describe(const Viewer *viewer, const char *line, char *help, size_t size);
/* Candidates for `word`, which comes after the text `before`. */
NameList action_complete(const Viewer *viewer, const char *before, const char *word);

/* completions.c. `argument` holds the words already finished. */
NameList completions_for(const Viewer *viewer, Completion completion, const char *argument,
                         const char *word);

/* world_actions.c */
ActionRun do_set, do_toggle, do_preset, do_save_preset, do_theme;
/* run_actions.c */
ActionRun do_world, do_reset, do_load, do_save, do_open, do_rename, do_rewind, do_undo, do_quit;
/* snapshot.c */
ActionRun do_snapshot;
/* tools.c */
bool tool_run(Viewer *viewer, const Tool *tool, const char *argument, Error *error);
/* zoo_actions.c */
ActionRun do_keep, do_import, do_release, do_found;
