/* Making a session, and what it shows of itself. */
#include "session_private.h"

#include <stdlib.h>
#include <string.h>

Session *session_create(Catalogue catalogue, Engine engine, Values keeping) {
    Session *session = memory_zeroed(1, sizeof *session);
    session->catalogue = catalogue;
    session->engine = engine;
    session->launch_folder = working_folder();
    session->keeping = keeping;
    session->disk_budget = NAN;
    session->given_ending = session->ending = no_ending;
    autosave_open_new(&session->autosave, keeping, "");
    return session;
}

Session *session_create_unkept(Catalogue catalogue, World *world) {
    Session *session = session_create(catalogue, world->engine, param_defaults(keeping_table));
    session->unkept = true;
    session->world = world;
    return session;
}

void session_destroy(Session *session) {
    autosave_close(&session->autosave);
    replay_close(&session->replay);
    session_forget_undos(session);
    script_free(&session->script);
    buffer_free(&session->future);
    world_destroy(session->world);
    free(session);
}

void session_configure(Session *session, const Config *config, double disk_budget, bool borrows) {
    session->config = config;
    session->disk_budget = disk_budget;
    session->borrows = borrows;
}

void session_set_waiting(Session *session, Waiting waiting) {
    session->waiting = waiting;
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
                          .save_failure = &session->autosave.failure,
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
