#include "run_handover.h"

#include "progress.h"

#include "termarium/base/clock.h"
#include "termarium/world/log.h"

#include <string.h>
#include <unistd.h>

bool handover_offer(Handover *handover, Session *session, uint64_t last_tick, Error *error) {
    const KeeperNotes notes = {HOLDER_JOB, .last_tick = last_tick < MOST_TICKS ? last_tick : 0};
    Error refusal;
    if (!session_state(session).kept || keeper_begin(&handover->keeper, session, notes, &refusal) ||
        handover->keeper.lock != NO_LOCK ||
        run_keeper(session_run_name(session)).kind == HOLDER_NONE)
        return true;
    *error = refusal;
    return false;
}

bool handover_pending(Handover *handover, double now) {
    return keeper_update(&handover->keeper, now) != KEEPER_HOLDS || handover->trailing != NULL;
}

static void await_return(Handover *handover, double deadline) {
    Keeper *keeper = &handover->keeper;
    Session *session = keeper->session;
    tell("'%s' is being watched from tick %s; this goes on when the viewer leaves",
         keeper->run.text, label_count(session_world(session)->tick).text);
    World *given_up = keeper_take_world(keeper);
    if (handover->trailing == NULL)
        handover->trailing = given_up;
    else
        world_destroy(given_up);
    handover->agreed = 0;
    engine_rest();
    while (interruption == 0 && clock_now() < deadline &&
           keeper_update(keeper, clock_now()) == KEEPER_LENT)
        usleep((useconds_t)(KEEPER_INTERVAL * 1e6));
    if (keeper->state == KEEPER_HOLDS)
        tell("'%s' is back at tick %s", keeper->run.text,
             label_count(session_state(session).saved_tick).text);
}

static bool logs_agree(Handover *handover, const Buffer *kept) {
    const Buffer *own = &handover->trailing->log;
    const size_t from = handover->agreed;
    handover->agreed = own->length;
    return own->length <= kept->length &&
           memcmp(buffer_text(own) + from, buffer_text(kept) + from, own->length - from) == 0;
}

/* Gives the trailing world the viewer's commands of this tick. False if the two have parted. */
static bool trail(Handover *handover, World *kept) {
    World *world = handover->trailing;
    if (world->origin != kept->origin || world->tick > kept->tick ||
        !logs_agree(handover, &kept->log))
        return false;
    const uint64_t commands = world->commands;
    while (replay_has_command(world, &kept->log)) {
        if (!replay_take_turn(world, &kept->log, &(Error){0}))
            return false;
    }
    if (world->commands > commands && !handover->changed)
        tell("a viewer changed the world from tick %s on, and the results include that",
             label_count(world->tick).text);
    handover->changed |= world->commands > commands;
    return world->tick < kept->tick || world_hash(world) == world_hash(kept);
}

HandoverOutcome handover_settle(Handover *handover, World **world, double deadline, Error *error) {
    Keeper *keeper = &handover->keeper;
    if (keeper->state == KEEPER_LENT)
        await_return(handover, deadline);
    if (keeper->state == KEEPER_STOPPED)
        interruption = SIGTERM;
    if (keeper->state == KEEPER_FAILED) {
        *error = keeper->failure;
        return HANDOVER_FAILED;
    }
    if (keeper->state != KEEPER_HOLDS)
        return interruption != 0 ? HANDOVER_INTERRUPTED : HANDOVER_OUT_OF_TIME;
    World *kept = session_mutable_world(keeper->session);
    if (!trail(handover, kept)) {
        error_fail(error, "'%s' came back with another past or script than this run's at tick %s",
                   keeper->run.text, label_count((*world)->tick).text);
        return HANDOVER_FAILED;
    }
    if (handover->trailing->tick == kept->tick) {
        world_destroy(handover->trailing);
        handover->trailing = NULL;
        *world = kept;
        session_expect_end(keeper->session, keeper->notes.last_tick);
    }
    return HANDOVER_GOES_ON;
}

void handover_end(Handover *handover) {
    if (handover->trailing != NULL)
        tell("the results are of tick %s; '%s' itself keeps all that was watched",
             label_count(handover->trailing->tick).text, handover->keeper.run.text);
    world_destroy(handover->trailing);
    keeper_end(&handover->keeper);
}
