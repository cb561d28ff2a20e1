#pragma once

#include "ui/ui.h"

#include "termarium/world/genetics/genome.h"

/* perform.c */
typedef bool ActionRun(Ui *ui, const char *argument, Error *error);

/* Runs an action, shows any error, and catches up with what it changed. */
void ui_perform(Ui *ui, ActionRun *run, const char *argument);

/* run_actions.c */
ActionRun do_world, do_reset, do_load, do_save, do_open, do_rename, do_undo, do_detach, do_quit;

/* Leaves the current run for a new world, which it takes over. Undo will name this `what`. */
bool ui_start(Ui *ui, World *world, const char *what, Error *error);
bool ui_start_named(Ui *ui, World *world, const char *name, const char *what, Error *error);

/* fork_actions.c */
ActionRun do_fork, do_flip, do_compare, do_experiment;

/* setting_actions.c */
ActionRun do_set, do_toggle, do_preset, do_save_preset, do_theme;

/* time_actions.c */
ActionRun do_rewind, do_replay, do_present, do_skip;

/* view_actions.c */
ActionRun do_pause, do_step, do_speed, do_move, do_drag, do_zoom, do_next, do_previous, do_follow,
    do_closeup, do_crosshair, do_use, do_brain, do_weights, do_events, do_portrait, do_find,
    do_tour, do_pane, do_back, do_command, do_redraw, do_suspend;

/* zoo_actions.c */
ActionRun do_keep, do_name, do_import, do_release, do_found, do_share;

/* From the zoo, a file or a code; or with no name, the selected one. */
bool ui_fetch_creature(const Ui *ui, const char *name, Specimens *specimens, Error *error);

/* snapshot.c */
ActionRun do_snapshot, do_clip, do_record;

/* Tells of a clip or a large picture that has ended. */
void snapshot_tell_when_done(Ui *ui);
