#include "background.h"

#include "progress.h"

#include "termarium/base/clock.h"
#include "termarium/run/apart.h"
#include "termarium/run/keeper.h"
#include "termarium/run/ration.h"
#include "termarium/ui/viewer.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

/* In seconds. A slow run takes its ticks in batches, so as to wake seldom. */
#define NAP 0.1

static double speed_of(KeeperNotes notes) {
    return notes.speed * notes.away_speed;
}

/* Does what is due, and returns how long to rest. */
static double work(Keeper *keeper, Pace *pace, CpuRation *ration) {
    Session *session = keeper->session;
    const double share = keeper->notes.max_cpu;
    pace_update(pace, clock_now());
    if (ration_rest(ration, share, clock_now()) == 0)
        session_play(session, pace, KEEPER_INTERVAL);
    if (session_update(session, clock_now()))
        launch_tell_unsaved(session);
    if (session->news[0] != '\0')
        tell("%s", session->news);
    session->news[0] = '\0';
    return pace_owes_tick(pace) ? fmin(ration_rest(ration, share, clock_now()), NAP) : NAP;
}

/* Returns why it ended. */
static const char *keep_going(Keeper *keeper) {
    Session *session = keeper->session;
    Pace pace = pace_start(speed_of(keeper->notes), clock_now());
    CpuRation ration = {0};
    for (uint64_t epoch = session->epoch; interruption == 0;) {
        const KeeperState state = keeper_update(keeper, clock_now());
        if (state == KEEPER_STOPPED || state == KEEPER_FAILED)
            return state == KEEPER_STOPPED ? "it was asked to stop" : keeper->failure.message;
        if (state == KEEPER_HOLDS &&
            !lock_is_at(keeper->lock, run_keeper_lock(keeper->run.text).text)) {
            session->unkept = true;
            return "its folder was deleted";
        }
        if (epoch != session->epoch) {
            epoch = session->epoch;
            pace = pace_start(speed_of(keeper->notes), clock_now());
            pace.paused = session_has_ended(session);
        }
        const double rest = state == KEEPER_HOLDS ? work(keeper, &pace, &ration) : NAP;
        if (pace.paused)
            return "it has reached its end, or died out";
        if (rest > 0) {
            engine_rest();
            poll(NULL, 0, (int)ceil(rest * 1000));
        }
    }
    return "it was sent a signal";
}

static void start_log(const char *run) {
    const FilePath path = run_file(run, "background.log");
    const int file = open(path.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0600);
    dup2(file, STDERR_FILENO);
    close(file);
    path_hand_over(path.text);
}

/* In the new process. Whether it began is written to `report`. */
static int serve(Session *session, KeeperNotes notes, int report) {
    Keeper keeper;
    Error error = {0};
    stand_apart(report);
    catch_interruptions();
    if (keeper_begin(&keeper, session, notes, &error)) {
        start_log(keeper.run.text);
        keeper_update(&keeper, clock_now());
        error = keeper.failure;
    }
    const bool heard = write(report, &error, sizeof error) == sizeof error;
    close(report);
    if (!heard || error.kind != ERROR_NONE)
        return ERROR_FAILURE;
    const char *reason = keep_going(&keeper);
    tell("leaving the background at tick %s: %s", label_count(session->world->tick).text, reason);
    const bool saved = launch_finish(session, &error);
    if (!saved)
        tell("%s", error.message);
    keeper_end(&keeper);
    return saved && keeper.state != KEEPER_FAILED ? ERROR_NONE : ERROR_FAILURE;
}

static bool spawn(Session *session, KeeperNotes notes, Error *error) {
    int ends[2];
    if (pipe(ends) != 0)
        return error_system(error, "start", "a background process");
    /* Threads do not survive a fork. */
    engine_rest();
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        _exit(serve(session, notes, ends[1]));
    }
    if (child < 0)
        error_system(error, "start", "a background process");
    close(ends[1]);
    if (child > 0 && read(ends[0], error, sizeof *error) != sizeof *error)
        error_fail(error, "the background process ended at once; the run is saved");
    close(ends[0]);
    return error->kind == ERROR_NONE;
}

/* A run that is in the background already keeps whatever of its pace has not been chosen anew. */
static void set_pace(KeeperNotes *notes, const Launch *launch, double speed,
                     const Values *display) {
    const Values *usual = &launch->config.display;
    const bool fresh = notes->kind == HOLDER_NONE;
    if (fresh || option_given(launch->options, OPT_SPEED) || speed != 1)
        notes->speed = speed;
    if (fresh || option_given(launch->options, OPT_AWAY_SPEED) ||
        display->at[DISPLAY_AWAY_SPEED] != usual->at[DISPLAY_AWAY_SPEED])
        notes->away_speed = display->at[DISPLAY_AWAY_SPEED];
    if (fresh || option_given(launch->options, OPT_MAX_CPU) ||
        display->at[DISPLAY_CPU] != usual->at[DISPLAY_CPU])
        notes->max_cpu = display->at[DISPLAY_CPU];
}

bool background_start(const Launch *launch, Session *session, double speed, const Values *display,
                      Error *error) {
    const char *run = session_run_name(session);
    if (!launch_finish(session, error) || (session->visiting && !session_return(session, error)))
        return false;
    KeeperNotes notes = run_keeper(run);
    const Holder lender = notes.kind;
    if (lender == HOLDER_JOB) {
        launch_tell_kept(session);
        return true;
    }
    if (session_is_lifeless(session))
        return error_fail(error, "everything in '%s' has died, so there is nothing to go on with",
                          run);
    set_pace(&notes, launch, speed, display);
    notes.kind = HOLDER_BACKGROUND;
    if ((lender != HOLDER_NONE && !run_note_keeper(run, notes, error)) ||
        !session_let_go(session, error) || (lender == HOLDER_NONE && !spawn(session, notes, error)))
        return false;
    const Label pace = notes.speed == SPEED_FLAT_OUT ? label_format("flat out")
                                                     : label_format("at %gx", speed_of(notes));
    tell("'%s' goes on in the background from tick %s, %s%s", run,
         label_count(session->autosave.saved.moment.tick).text, pace.text,
         notes.max_cpu > 0 ? label_format(" within %g%% of a core", notes.max_cpu).text : "");
    tell("to watch it: termarium --name %s; to end it: termarium saves stop %s",
         text_quoted(run).text, text_quoted(run).text);
    return true;
}
