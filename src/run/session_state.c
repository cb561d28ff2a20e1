/* What a session shows of itself, and its news for the user. */
#include "session_private.h"

#include <string.h>

Moment session_present(const Session *session) {
    return session->visiting ? session->autosave.saved.moment : world_moment(session->world);
}

bool session_replaying(const Session *session) {
    return session->replay.world != NULL && !session->replay.passed;
}

static const Error *save_failure(const Session *session) {
    const Session *original = session->fork.original;
    return original != NULL && original->autosave.failure.kind != ERROR_NONE
               ? &original->autosave.failure
               : &session->autosave.failure;
}

SessionState session_state(const Session *session) {
    return (SessionState){.epoch = session->epoch,
                          .visiting = session->visiting,
                          .travelled = session->travelled,
                          .detour = session->detour,
                          .replayed =
                              session_replaying(session) ? replay_progress(&session->replay) : 0,
                          .died_out = session->lifeless,
                          .kept = !session->unkept,
                          .borrowed = session->lender.kind != HOLDER_NONE,
                          .has_saved = session->autosave.has_saved,
                          .saved_tick = session->autosave.saved.moment.tick,
                          .save_failure = save_failure(session),
                          .news = session->news};
}

const char *session_run_name(const Session *session) {
    return session->autosave.run.name.text;
}

Catalogue session_catalogue(const Session *session) {
    return session->catalogue;
}

const World *session_world(const Session *session) {
    return session->world;
}

World *session_mutable_world(Session *session) {
    return session->world;
}

void session_add_news(Session *session, const char *format, ...) {
    const size_t used = strlen(session->news);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(session->news + used, sizeof session->news - used, format, arguments);
    va_end(arguments);
}

void session_clear_news(Session *session) {
    session->news[0] = '\0';
}
