#pragma once

#include "termarium/run/session.h"

extern const Ending no_ending;

/* A visited moment that has been changed becomes a run of its own. */
void session_branch_if_changed(Session *session);
/* Goes to a moment of any run: for a visit or, given the step to undo, to go on as a new run. */
bool session_travel(Session *session, const char *run, Moment target, const Undo *undoing,
                    Error *error);
/* Refuses a world that is not the one which the step remembers. */
bool undo_check(const Undo *undo, uint64_t hash, Error *error);
void session_forget_undos(Session *session);
