/* Making a twin, and ending a fork as the user chooses. */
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
    session_swap(session, original);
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

bool session_end_fork(Session *session, ForkSide side, bool keeps_both, Error *error) {
    Session *leaving = side == FORK_ORIGINAL ? session : session->fork.original;
    const Label left = leaving->autosave.run.name;
    if (!keeps_both && leaving->lender.kind != HOLDER_NONE)
        return error_fail(error, "'%s' goes back to %s, so it cannot be removed here", left.text,
                          keeper_words(leaving->lender.kind));
    /* The user may give up a twin that cannot be saved, but never the original. */
    if (!session_flush_own(leaving, error) && (keeps_both || side == FORK_TWIN))
        return error_locate(error, "'%s' is NOT saved", left.text);
    fork_go_on_with(session, side);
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
