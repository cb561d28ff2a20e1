#pragma once

#include "state.h"

/* One row gives a ':' command, its line of help and its completions. Keys are bound to these. */
typedef struct {
    const char *name;
    const char *argument; /* how it is written in help; in brackets if optional */
    const char *group;
    const char *help;
    bool (*run)(Viewer *viewer, const char *argument, Error *error);
    /* Candidates for the word after `argument`, which holds the words already finished. */
    NameList (*complete)(const Viewer *viewer, const char *argument, const char *word);
    const Panel *page; /* instead of `run`: a page to open or close */
    bool destructive;
} Action;

extern const Action actions[];
extern const uint32_t action_count;

/* Actions first, then the world's tools. */
NameList action_names(const Viewer *viewer);
bool action_run(Viewer *viewer, const char *line, Error *error);
/* What a line would destroy, if a key must be pressed twice for it; otherwise NULL. */
const char *action_warning(const Viewer *viewer, const char *line);
/* Help for a line that is still being typed. */
void action_describe(const Viewer *viewer, const char *line, char *help, size_t size);
/* Candidates for `word`, which comes after the text `before`. */
NameList action_complete(const Viewer *viewer, const char *before, const char *word);

/* world_actions.c: those that replace, keep or retune the world. */
typedef bool ActionRun(Viewer *viewer, const char *argument, Error *error);
typedef NameList ActionComplete(const Viewer *viewer, const char *argument, const char *word);
ActionRun run_set, run_toggle, run_preset, run_theme, run_world, run_reset, run_save, run_load;
ActionComplete complete_setting, complete_preset, complete_theme, complete_world, complete_path;
