#pragma once

#include "termarium/run/session.h"

extern const Ending no_ending;

/* Takes over a world in place of the current one. */
void session_show(Session *session, World *world, bool visiting);
/* Loads a run unless given its world, and then takes over the claim, which may be its own. */
bool session_open_claimed(Session *session, RunClaim claim, World *world, Error *error);
/* Adds to the news that the run which was left has a keeper to go back to, if it has. */
void session_tell_handed_back(Session *session, Label left);
/* Makes the current world a run called like `name`, with the past, budget and script of `parent`.
 */
void session_branch(Session *session, Label name, Label parent);
bool session_has_changed_past(const Session *session);
/* A visited moment that has been changed becomes a run of its own. */
void session_branch_if_changed(Session *session);
/* Goes back to the moment that a step remembers, to go on from there as a new run. */
bool session_travel(Session *session, const Undo *undoing, Error *error);
/* Moves a rerun on to this tick, or as far as the present. */
void session_rerun_to(Session *session, uint64_t tick);
/* Whether a rerun has met the present. */
bool session_rerun_is_over(const Session *session);
/* Refuses a world that is not the one which the step remembers. */
bool undo_check(const Undo *undo, uint64_t hash, Error *error);
void session_forget_undos(Session *session);
