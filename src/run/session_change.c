/* The ways in which a watcher changes a session's world. Tools and controls are in undo.c. */
#include "termarium/run/session.h"

bool session_apply(Session *session, const Command *command, Error *error) {
    return command_try(session->world, command, error);
}

void session_retune(Session *session, const Recipe *recipe) {
    session_mark(session, "the change of preset");
    world_retune(session->world, recipe);
}

bool session_release(Session *session, const char *name, Release release, Sentence *report,
                     Error *error) {
    return world_release_named(session->world, name, release, report, error);
}
