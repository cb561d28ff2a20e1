/* Stepping a watched world, which pauses at an ending where a run would stop. */
#include "session_private.h"

#include "termarium/base/clock.h"

#include <inttypes.h>

/* A world that reseeds itself does so within a few ticks, though not at every one. */
enum { REVIVAL_TICKS = 30 };
enum { TICKS_IN_A_TURN = 100 };

typedef struct {
    Session *session;
    Pace *pace; /* NULL to step up to `tick` instead */
    double seconds;
    uint64_t tick, every;
    PlayOutcome outcome;
} Play;

/* A command that the world refuses is news, and the script goes on. */
static void tell_refusal(Session *session, const Error *refusal) {
    text_format(session->news, sizeof session->news, "%s", refusal->message);
}

void session_begin_script(Session *session) {
    Error refusal;
    session->scripted_epoch = session->epoch;
    if (!script_begin(&session->script, session->world, &refusal))
        tell_refusal(session, &refusal);
}

void session_follow(Session *session, const Ending *ending) {
    session->given_origin = session->world->origin;
    session->given_ending = *ending;
    session->given_ending.stops.seconds = 0;
    session_begin_script(session);
}

/* The tick at which a job that has lent the run, or a twin's original, is to end. */
static uint64_t lent_until(const Session *session) {
    const Session *borrower = session_is_forked(session) ? session->fork.original : session;
    return borrower->lender.last_tick > 0 ? borrower->lender.last_tick : NEVER;
}

static void tell_pause(Session *session, const Tick *tick) {
    const char *end = tick->world->tick == lent_until(session)
                          ? "'termarium run' ends here, once you leave"
                      : session->script.path.text[0] != '\0' ? "the script ends here"
                                                             : "the run ended here";
    const char *hash = tick->reached != NULL ? tick->reached->hash.text : "";
    const bool missed =
        *hash != '\0' &&
        !name_equal(label_format("%016" PRIx64, world_hash(tick->world)).text, hash);
    text_format(session->news, sizeof session->news, "Paused: %s%s%s. Space goes on",
                tick->reached != NULL ? end : tick->condition,
                missed ? ", but it missed the recorded hash " : "", missed ? hash : "");
}

static bool is_empty(const World *world) {
    return world->kind->population(world) == 0 && world->kind->breeding == NULL;
}

/* The tick at which an empty world has life again if left alone, as a copy shows; or 0. */
static uint64_t find_revival(World *world) {
    World *copy = world_copy(world, &(Error){0});
    if (copy == NULL)
        return 0;
    while (is_empty(copy) && copy->tick < world->tick + REVIVAL_TICKS)
        world_step(copy);
    const uint64_t revival = is_empty(copy) ? 0 : copy->tick;
    world_destroy(copy);
    return revival;
}

bool session_is_lifeless(const Session *session) {
    return is_empty(session->world) && find_revival(session->world) == 0;
}

/* True only at the tick when the world is first found to be lifeless. */
static bool dies_out(Session *session) {
    World *world = session->world;
    session->lifeless &= is_empty(world);
    if (!is_empty(world) || session->lifeless || world->tick < session->revival)
        return false;
    session->revival = find_revival(world);
    session->lifeless = session->revival == 0;
    return session->lifeless;
}

static void keep_original_in_step(Session *session) {
    Session *original = session->fork.original;
    while (original != NULL && original->world->tick < session->world->tick)
        session_step_to(original, session->world->tick);
}

static bool goes_on(void *context, const Tick *tick) {
    Play *play = context;
    Session *session = play->session;
    const World *world = tick->world;
    /* Twins that took turns at every tick would push each other out of the cache. */
    if (session->experiment != NULL || world->tick % TICKS_IN_A_TURN == 0)
        keep_original_in_step(session);
    if (tick->refusal != NULL)
        tell_refusal(session, tick->refusal);
    if (tick->reached != NULL || (tick->condition != NULL && !session->at_stop)) {
        play->outcome = PLAY_ENDED;
        tell_pause(session, tick);
    }
    if (tick->condition != NULL || world->tick % play->every == 0)
        session->at_stop = tick->condition != NULL;
    if (experiment_observe(session))
        play->outcome = PLAY_ANSWERED;
    /* The loop holds the world, which a fork replaces. */
    const bool stays = !experiment_wants_fork(session);
    if (play->pace == NULL)
        return stays && play->outcome == PLAY_GOES_ON && world->tick < play->tick;

    if (session->experiment == NULL && dies_out(session))
        play->outcome = PLAY_DIED_OUT;
    pace_count_tick(play->pace);
    play->pace->paused = play->outcome != PLAY_GOES_ON;
    Detour *detour = &session->detour;
    if (detour->kind == DETOUR_SKIP && (play->pace->paused || world->tick >= detour->until)) {
        detour->kind = DETOUR_NONE;
        play->outcome = play->pace->paused ? play->outcome : PLAY_SKIPPED;
        return false;
    }
    return stays && pace_owes_tick(play->pace) && tick->elapsed < play->seconds;
}

enum { ENDING_COUNT = 3 };

/* The one given, the script's, and that of a job which has lent the run. */
static void gather_endings(const Session *session, Ending endings[ENDING_COUNT]) {
    const bool given = session->world->origin == session->given_origin;
    endings[0] = given ? session->given_ending : no_ending;
    endings[1] = session->ending;
    endings[2] = no_ending;
    endings[2].last_tick = lent_until(session);
}

bool session_has_ended(const Session *session) {
    Ending endings[ENDING_COUNT];
    gather_endings(session, endings);
    bool ended = false;
    for (const Ending *ending = endings; ending < endings + ENDING_COUNT; ending++)
        ended |= session->world->tick == ending->last_tick ||
                 (!session->at_stop && stops_reached(&ending->stops, session->world, 0) != NULL);
    return ended;
}

static PlayOutcome run(Play play) {
    Session *session = play.session;
    Ending endings[ENDING_COUNT];
    gather_endings(session, endings);
    play.every = endings[0].stops.every;
    fork_roll_if_unchanged(session);
    if (session->scripted_epoch != session->epoch)
        session_begin_script(session);
    tick_loop_run(&(TickLoop){.script = &session->script,
                              .endings = endings,
                              .ending_count = COUNT_OF(endings),
                              .resumes = true,
                              .goes_on = goes_on,
                              .context = &play},
                  session->world);
    keep_original_in_step(session);
    experiment_fork_if_due(session);
    return play.outcome;
}

/* A rerun that has been meddled with is no longer one. */
static bool is_rerunning(Session *session) {
    if (session->detour.kind == DETOUR_RERUN)
        session_branch_if_changed(session);
    return session->detour.kind == DETOUR_RERUN;
}

/* The log holds what the script did, and the endings have had their say. */
static void play_rerun(Session *session, Pace *pace, double seconds) {
    const double deadline = clock_now() + seconds;
    while (is_rerunning(session) && !session_rerun_is_over(session) && pace_owes_tick(pace)) {
        session_rerun_to(session, session->world->tick + 1);
        pace_count_tick(pace);
        if (clock_now() >= deadline)
            break;
    }
    Error error;
    if (session_rerun_is_over(session) && !session_return(session, &error)) {
        session->detour.kind = DETOUR_NONE;
        tell_refusal(session, &error);
    }
}

PlayOutcome session_play(Session *session, Pace *pace, double seconds) {
    if (is_rerunning(session))
        play_rerun(session, pace, seconds);
    else if (pace_owes_tick(pace))
        return run((Play){.session = session, .pace = pace, .seconds = seconds});
    return PLAY_GOES_ON;
}

PlayOutcome session_step_to(Session *session, uint64_t tick) {
    if (is_rerunning(session)) {
        session_rerun_to(session, tick);
        return PLAY_GOES_ON;
    }
    PlayOutcome outcome = PLAY_GOES_ON;
    do
        outcome = run((Play){.session = session, .tick = tick});
    while (outcome == PLAY_GOES_ON && session->world->tick < tick);
    return outcome;
}

bool session_update(Session *session, double now) {
    const ErrorKind before = session->autosave.failure.kind;
    session_branch_if_changed(session);
    if (session_is_forked(session))
        session_update(session->fork.original, now);
    if (!session->unkept && !session->visiting)
        autosave_update(&session->autosave, session->world, now);
    return before == ERROR_NONE && session->autosave.failure.kind != ERROR_NONE;
}

double session_next_work(const Session *session, double now) {
    if (session->replay.world != NULL || session_has_changed_past(session) ||
        session_rerun_is_over(session))
        return now;
    const double own = session->unkept || session->visiting
                           ? INFINITY
                           : autosave_next_work(&session->autosave, session->world, now);
    return session_is_forked(session) ? fmin(own, session_next_work(session->fork.original, now))
                                      : own;
}
