/* Making a twin, keeping its original in step, and going on with one of them. */
#include "run/session_private.h"

#include <stdlib.h>

enum { LONGEST_STEM = 36 };

static bool has_room_for_twin(const World *world, Error *error) {
    Recipe both = world_recipe(world);
    recipe_scale(&both, 2);
    return recipe_check_memory(&both, error) || error_locate(error, "There is no room for a twin");
}

/* How it was set up, with no world, run, script or steps to undo. */
static Session emptied(const Session *session) {
    Session empty = {.catalogue = session->catalogue,
                     .engine = session->engine,
                     .config = session->config,
                     .launch_folder = session->launch_folder,
                     .keeping = session->keeping,
                     .disk_budget = session->disk_budget,
                     .unkept = session->unkept,
                     .borrows = session->borrows,
                     .waiting = session->waiting,
                     .epoch = session->epoch,
                     .ending = no_ending,
                     .given_ending = session->given_ending,
                     .given_origin = session->given_origin,
                     .at_stop = session->at_stop};
    autosave_open_new(&empty.autosave, session->keeping, "");
    return empty;
}

/* A session may be moved only while no thread is writing its save. */
static void swap_sessions(Session *one, Session *other) {
    autosave_rest(&one->autosave);
    autosave_rest(&other->autosave);
    const Session held = *one;
    *one = *other;
    *other = held;
}

bool fork_begin(Session *session, Error *error) {
    World *twin =
        has_room_for_twin(session->world, error) ? world_copy(session->world, error) : NULL;
    if (twin == NULL)
        return false;
    session_cancel(session);
    if (session->visiting)
        session_branch(session, session->autosave.run.name, session->autosave.run.name);
    replay_close(&session->replay);
    /* A disk that fails is told of as ever, and need not keep anyone from looking. */
    session_flush(session, &(Error){0});

    Session *original = memory_zeroed(1, sizeof *original);
    *original = emptied(session);
    swap_sessions(session, original);
    session_show(session, twin, false);
    session->travelled = true;
    session->fork = (Fork){.original = original,
                           .point = {world_moment(twin), twin->log.length, twin->lineage.last_id},
                           .faced = FORK_TWIN,
                           .dice = seed_fresh()};
    const Label run = original->autosave.run.name;
    if (!session->unkept)
        session_branch(session, label_format("%s-twin", label_cut(run.text, LONGEST_STEM).text),
                       run);
    session_clear_news(session);
    return true;
}

bool session_fork(Session *session, Error *error) {
    if (session_is_forked(session))
        return error_usage(error, "This world has a twin already");
    if (session->experiment != NULL)
        return error_usage(error, "The experiment forks by itself, at %s",
                           label_time(session_experiment(session)->plan->fork_tick).text);
    return fork_begin(session, error);
}

bool session_is_forked(const Session *session) {
    return session->fork.original != NULL;
}

ForkState session_fork_state(const Session *session) {
    const Session *original = session->fork.original;
    return (ForkState){{original->world, session->world},
                       {session_run_name(original), session_run_name(session)},
                       session->fork.point,
                       session->fork.faced};
}

void session_face(Session *session, ForkSide side) {
    session->fork.faced = side;
}

World *fork_faced_world(const Session *session) {
    return session_is_forked(session) && session->fork.faced == FORK_ORIGINAL
               ? session->fork.original->world
               : session->world;
}

const World *session_faced_world(const Session *session) {
    return fork_faced_world(session);
}

void fork_put_original_first(Session *session) {
    Session *original = session->fork.original;
    if (original == NULL)
        return;
    autosave_rest(&session->autosave);
    autosave_amend(&original->autosave, original->world, NAN, NULL);
    session->autosave.behind = original->autosave.run.name;
}

void fork_roll_if_unchanged(Session *session) {
    const Fork *fork = &session->fork;
    const Command command = command_dice(fork->dice);
    if (fork->original != NULL && !fork->keeps_dice &&
        moment_compare(world_moment(session->world), fork->point.moment) == 0)
        command_apply(session->world, &command);
}

void fork_keep_in_step(Session *session) {
    Session *original = session->fork.original;
    while (original != NULL && original->world->tick < session->world->tick)
        session_step_to(original, session->world->tick);
}

void fork_catch_up(Session *session) {
    const Session *original = session->fork.original;
    if (original != NULL && session->world->tick < original->world->tick)
        session_skip(session, original->world->tick - session->world->tick, &(Error){0});
}

/* Closes the other side as it stands. */
static void go_on_with(Session *session, ForkSide side) {
    Session *other = session->fork.original;
    const uint64_t epoch = session->epoch + 1;
    experiment_end(session);
    session->fork = (Fork){0};
    if (side == FORK_ORIGINAL) {
        other->waiting = session->waiting;
        swap_sessions(session, other);
    }
    session_destroy(other);
    /* Its world is the one that it had, so the script has not to begin again. */
    session->scripted_epoch = session->scripted_epoch == session->epoch ? epoch : 0;
    session->epoch = epoch;
    session->travelled = true;
    session->detour.kind = DETOUR_NONE;
    session_clear_news(session);
    autosave_rest(&session->autosave);
    session->autosave.behind = (Label){{0}};
    autosave_amend(&session->autosave, session->world, NAN, NULL);
}

bool session_end_fork(Session *session, ForkSide side, bool keeps_both, Error *error) {
    Session *leaving = side == FORK_ORIGINAL ? session : session->fork.original;
    const Label left = leaving->autosave.run.name;
    if (!keeps_both && leaving->lender.kind != HOLDER_NONE)
        return error_fail(error, "'%s' goes back to %s, so it cannot be removed here", left.text,
                          keeper_words(leaving->lender.kind));
    /* The user may give up a twin that cannot be saved, but never the original. */
    if (!session_flush_own(leaving, error) && (keeps_both || side == FORK_TWIN))
        return error_locate(error, "'%s' is NOT saved", left.text);
    go_on_with(session, side);
    Error refusal;
    const bool binned =
        !keeps_both && run_exists(left.text) && session_remove_run(session, left.text, &refusal);
    session_add_news(session, "Going on with the %s, '%s'",
                     side == FORK_ORIGINAL ? "original" : "twin", session_run_name(session));
    if (binned)
        session_add_news(session, ". '%s' is in the bin, and u brings it back", left.text);
    else if (run_exists(left.text))
        session_add_news(session, ". '%s' is kept, and o lists it", left.text);
    session_tell_handed_back(session, left);
    return true;
}

Label session_leave_fork(Session *session) {
    if (!session_is_forked(session))
        return (Label){{0}};
    const bool saved = session_flush_own(session, &(Error){0}) && !session->unkept;
    const Label twin = saved ? session->autosave.run.name : (Label){{0}};
    go_on_with(session, FORK_ORIGINAL);
    return twin;
}
