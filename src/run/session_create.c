#include "session_private.h"

#include <stdlib.h>

const Ending no_ending = {.stops.every = USUAL_EVERY, .last_tick = NEVER};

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

void undo_forget(Undo *undo) {
    free(undo->removed_from);
    free(undo->binned);
    free(undo->reversal);
}

void session_forget_undos(Session *session) {
    while (session->undo_count > 0)
        undo_forget(&session->undos[--session->undo_count]);
}

void session_destroy(Session *session) {
    experiment_end(session);
    if (session_is_forked(session))
        session_destroy(session->fork.original);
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
