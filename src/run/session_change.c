/* The ways in which a watcher changes a session's world. Tools and controls are in undo.c. */
#include "session_private.h"

#include "termarium/world/instruments/story.h"

bool session_apply(Session *session, const Command *command, Error *error) {
    return command_try(session->world, command, error);
}

void session_retune(Session *session, const Recipe *recipe) {
    session_mark(session, "the change of preset");
    world_retune(session->world, recipe);
}

bool session_release(Session *session, const Specimens *specimens, Release release,
                     Sentence *report, Error *error) {
    *report = (Sentence){{0}};
    if (!kind_require_genomes(session->world->kind, error) ||
        !release_check(session->world, specimens, report->text, sizeof report->text, error))
        return false;
    session_mark(session, "the release");
    return world_release(session->world, specimens, release, report->text, sizeof report->text,
                         error);
}

World *session_copy_world(Session *session, Error *error) {
    return world_copy(session->world, error);
}

void session_note_seen(Session *session) {
    story_mark_seen(session->world);
    if (session_is_forked(session))
        story_mark_seen(session->fork.original->world);
}

void session_watch_life(Session *session, uint64_t id) {
    family_follow(fork_faced_world(session), id);
}

bool session_name_species(Session *session, uint64_t species, const char *name, Error *error) {
    session_branch_if_changed(session);
    if (session->visiting)
        return error_usage(error, "Names are given in the present; :present goes back there");
    return given_name_species(session->world, species, name, error);
}
