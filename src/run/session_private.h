#pragma once

#include "termarium/run/session.h"

/* Goes to a moment of any run. With `resuming` it goes on at once as a new run, not as a visit. */
bool session_travel(Session *session, const char *run, Moment target, bool resuming, Error *error);
void session_forget_undos(Session *session);
