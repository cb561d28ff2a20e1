#include "run_loan.h"

#include "progress.h"

#include "termarium/base/clock.h"

#include <string.h>
#include <unistd.h>

bool loan_offer(Loan *loan, Session *session, uint64_t last_tick, Error *error) {
    const KeeperNotes notes = {HOLDER_JOB, .last_tick = last_tick < MOST_TICKS ? last_tick : 0};
    Error refusal;
    if (session->unkept || keeper_begin(&loan->keeper, session, notes, &refusal) ||
        loan->keeper.lock != NO_LOCK || run_keeper(session_run_name(session)).kind == HOLDER_NONE)
        return true;
    *error = refusal;
    return false;
}

bool loan_pending(Loan *loan, double now) {
    return keeper_update(&loan->keeper, now) != KEEPER_HOLDS || loan->trailing != NULL;
}

static void await_return(Loan *loan, double deadline) {
    Keeper *keeper = &loan->keeper;
    Session *session = keeper->session;
    tell("'%s' is being watched from tick %s; this goes on when the viewer leaves",
         keeper->run.text, label_count(session->world->tick).text);
    if (loan->trailing == NULL)
        loan->trailing = session->world;
    else
        world_destroy(session->world);
    session->world = NULL;
    loan->agreed = 0;
    engine_rest();
    while (interruption == 0 && clock_now() < deadline &&
           keeper_update(keeper, clock_now()) == KEEPER_LENT)
        usleep((useconds_t)(KEEPER_INTERVAL * 1e6));
    if (keeper->state == KEEPER_HOLDS)
        tell("'%s' is back at tick %s", keeper->run.text,
             label_count(session->autosave.saved.moment.tick).text);
}

static bool logs_agree(Loan *loan, const Buffer *kept) {
    const Buffer *own = &loan->trailing->log;
    const size_t from = loan->agreed;
    loan->agreed = own->length;
    return own->length <= kept->length &&
           memcmp(buffer_text(own) + from, buffer_text(kept) + from, own->length - from) == 0;
}

/* Gives the trailing world the viewer's commands of this tick. False if the two have parted. */
static bool trail(Loan *loan, World *kept) {
    World *world = loan->trailing;
    if (world->origin != kept->origin || world->tick > kept->tick || !logs_agree(loan, &kept->log))
        return false;
    const uint64_t commands = world->commands;
    while (replay_has_command(world, &kept->log)) {
        if (!replay_take_turn(world, &kept->log, &(Error){0}))
            return false;
    }
    if (world->commands > commands && !loan->changed)
        tell("a viewer changed the world from tick %s on, and the results include that",
             label_count(world->tick).text);
    loan->changed |= world->commands > commands;
    return world->tick < kept->tick || world_hash(world) == world_hash(kept);
}

LoanOutcome loan_settle(Loan *loan, World **world, double deadline, Error *error) {
    Keeper *keeper = &loan->keeper;
    if (keeper->state == KEEPER_LENT)
        await_return(loan, deadline);
    if (keeper->state == KEEPER_STOPPED)
        interruption = SIGTERM;
    if (keeper->state == KEEPER_FAILED) {
        *error = keeper->failure;
        return LOAN_FAILED;
    }
    if (keeper->state != KEEPER_HOLDS)
        return interruption != 0 ? LOAN_INTERRUPTED : LOAN_OUT_OF_TIME;
    World *kept = keeper->session->world;
    if (!trail(loan, kept)) {
        error_fail(error, "'%s' came back with another past or script than this run's at tick %s",
                   keeper->run.text, label_count((*world)->tick).text);
        return LOAN_FAILED;
    }
    if (loan->trailing->tick == kept->tick) {
        world_destroy(loan->trailing);
        loan->trailing = NULL;
        *world = kept;
        autosave_expect_end(&keeper->session->autosave, kept, keeper->notes.last_tick);
    }
    return LOAN_GOES_ON;
}

void loan_end(Loan *loan) {
    if (loan->trailing != NULL)
        tell("the results are of tick %s; '%s' itself keeps all that was watched",
             label_count(loan->trailing->tick).text, loan->keeper.run.text);
    world_destroy(loan->trailing);
    keeper_end(&loan->keeper);
}
