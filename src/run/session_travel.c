/* Going to other moments of a run, and coming back. */
#include "session_private.h"

#include <stdlib.h>
#include <string.h>

static bool start_replay(Session *session, const char *run, Moment target, Error *error) {
    replay_close(&session->replay);
    if (!replay_open(&session->replay, run, target, session->catalogue, session->engine, error))
        return false;
    given_names_carry(session->replay.world, session->world);
    /* A checkpoint needs no replay, and is there at once. */
    return session_advance_replay(session, 0, error);
}

bool session_travel(Session *session, const Undo *undoing, Error *error) {
    session->undoing = *undoing;
    return start_replay(session, undoing->run.text, undoing->moment, error);
}

bool session_return(Session *session, Error *error) {
    session_branch_if_changed(session);
    if (!session->visiting)
        return error_usage(error, "This is the present");
    const Label run = session->autosave.run.name;
    const Moment present = session_present(session);
    if (!session_open(session, run.text, error))
        return false;
    session->travelled = true;
    if (moment_compare(world_moment(session->world), present) == 0)
        text_format(session->news, sizeof session->news, "Back in the present");
    return true;
}

/* The present must have been saved. */
static bool visit(Session *session, Moment target, bool reruns, Error *error) {
    if (moment_compare(target, session_present(session)) == 0)
        return !session->visiting || session_return(session, error);
    if (!session->visiting) {
        buffer_truncate(&session->future, 0);
        buffer_add(&session->future, buffer_text(&session->world->log), session->world->log.length);
    }
    session->undoing = (Undo){0};
    session->rerun_wanted = reruns;
    return start_replay(session, session_run_name(session), target, error);
}

static bool prepare_visit(Session *session, Moment target, Error *error) {
    if (session_is_forked(session))
        return error_usage(error, "Twins move in step, and only forwards; :fork ends that");
    autosave_prepare_past(&session->autosave, target.tick);
    return session_flush(session, error);
}

bool session_rewind(Session *session, Moment target, Error *error) {
    return prepare_visit(session, target, error) && visit(session, target, false, error);
}

bool session_rerun(Session *session, uint64_t ticks, Error *error) {
    const uint64_t now = session->world->tick;
    Moment target = {ticks < now ? now - ticks : 0, 0};
    if (!prepare_visit(session, target, error))
        return false;
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(session_run_name(session), &count);
    if (count > 0 && moment_compare(target, checkpoints[0].moment) < 0)
        target = checkpoints[0].moment;
    free(checkpoints);
    return target.tick < session_present(session).tick
               ? visit(session, target, true, error)
               : error_usage(error, "There is nothing to see again yet");
}

bool session_rerun_is_over(const Session *session) {
    return session->detour.kind == DETOUR_RERUN &&
           moment_compare(session->visited, session_present(session)) >= 0;
}

void session_rerun_to(Session *session, uint64_t tick) {
    Error error;
    while (session->world->tick < tick && !session_rerun_is_over(session)) {
        if (!replay_take_turn(session->world, &session->future, &error)) {
            session->detour.kind = DETOUR_NONE;
            session_return(session, &(Error){0});
            text_format(session->news, sizeof session->news, "%s", error.message);
            return;
        }
        session->visited = world_moment(session->world);
    }
}

void session_expect_end(Session *session, uint64_t tick) {
    autosave_expect_end(&session->autosave, session->world, tick);
}

bool session_skip(Session *session, uint64_t ticks, Error *error) {
    session_branch_if_changed(session);
    const uint64_t until = session->world->tick + ticks;
    if (session->visiting) {
        const Moment present = session_present(session);
        return visit(session, until < present.tick ? (Moment){until, 0} : present, false, error);
    }
    session->detour = (Detour){DETOUR_SKIP, session->world->tick, until};
    session_expect_end(session, until);
    return true;
}

void session_cancel(Session *session) {
    if (session_replaying(session))
        replay_close(&session->replay);
    if (session->detour.kind == DETOUR_SKIP)
        session->detour.kind = DETOUR_NONE;
}

static void arrive_to_visit(Session *session, World *world) {
    if (session->rerun_wanted)
        world->view = session->world->view;
    session_show(session, world, true);
    session->travelled = true;
    if (session->rerun_wanted)
        session->detour = (Detour){DETOUR_RERUN, world->tick, session_present(session).tick};
}

/* A twin that an undo took back in time skips ahead to its original. */
static void catch_up(Session *session) {
    const Session *original = session->fork.original;
    if (original != NULL && session->world->tick < original->world->tick)
        session_skip(session, original->world->tick - session->world->tick, &(Error){0});
}

/* The run's name follows the user, and the world that they leave behind gets a number. */
static bool arrive_to_undo(Session *session, World *world, Error *error) {
    /* The step's own hash is proof enough. */
    replay_close(&session->replay);
    if (!undo_check(&session->undoing, world_hash(world), error)) {
        world_destroy(world);
        return false;
    }
    const Label name = session->undoing.run;
    const bool own = !session->visiting && strcmp(name.text, session_run_name(session)) == 0;
    session_show(session, world, true);
    /* A keeper must not take up the world that is left behind, in the moment that it is free. */
    int asking = NO_LOCK;
    if (own && session->lender.kind != HOLDER_NONE)
        run_request(name.text, REQUEST_BORROW, &asking, &(Error){0});
    autosave_close(&session->autosave);
    session_branch(session, name, own ? run_set_aside(name.text) : name);
    lock_release(&asking);
    catch_up(session);
    return true;
}

bool session_advance_replay(Session *session, double seconds, Error *error) {
    Replay *replay = &session->replay;
    if (replay->world == NULL)
        return true;
    const bool shown = replay->passed;
    const ReplayStatus status = replay_advance(replay, seconds, error);
    if (status == REPLAY_FAILED) {
        replay_close(replay);
        if (shown && session_return(session, &(Error){0}))
            session->news[0] = '\0';
        return false;
    }
    World *world = replay->result;
    replay->result = NULL;
    if (status == REPLAY_FINISHED)
        replay_close(replay);
    if (world != NULL && session->undoing.run.text[0] != '\0')
        return arrive_to_undo(session, world, error);
    if (world != NULL)
        arrive_to_visit(session, world);
    return true;
}
