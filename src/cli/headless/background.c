#include "background.h"

#include "progress.h"

#include "termarium/base/clock.h"
#include "termarium/run/detach.h"
#include "termarium/run/keeper.h"
#include "termarium/run/ration.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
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
    if (session_state(session).news[0] != '\0')
        tell("%s", session_state(session).news);
    session_clear_news(session);
    return pace_owes_tick(pace) ? fmin(ration_rest(ration, share, clock_now()), NAP) : NAP;
}

/* Returns why it ended. */
static const char *keep_going(Keeper *keeper, double deadline) {
    Session *session = keeper->session;
    Pace pace = pace_start(speed_of(keeper->notes), clock_now());
    CpuRation ration = {0};
    for (uint64_t epoch = session_state(session).epoch; interruption == 0;) {
        const KeeperState state = keeper_update(keeper, clock_now());
        if (state == KEEPER_STOPPED || state == KEEPER_FAILED)
            return state == KEEPER_STOPPED ? "it was asked to stop" : keeper->failure.message;
        if (keeper_give_up_if_deleted(keeper))
            return "its folder was deleted";
        if (epoch != session_state(session).epoch) {
            epoch = session_state(session).epoch;
            pace = pace_start(speed_of(keeper->notes), clock_now());
            pace.paused = session_has_ended(session);
        }
        const double rest = state == KEEPER_HOLDS ? work(keeper, &pace, &ration) : NAP;
        if (pace.paused)
            return session_state(session).died_out ? "everything has died"
                                                   : "it has reached its end";
        if (clock_now() >= deadline)
            return "its time limit has passed";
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

/* A working folder cannot be unmounted. It stays only if the home is itself given relative to it.
 */
static bool leave_launch_folder(Error *error) {
    return path_typed("~/").text[0] != '/' || chdir("/") == 0 || error_system(error, "enter", "/");
}

/* In the new process. Whether it began is written to `report`. */
static int serve(Session *session, KeeperNotes notes, double time_limit, int report) {
    Keeper keeper;
    Error error = {0};
    catch_interruptions();
    if (keeper_begin(&keeper, session, notes, &error) && leave_launch_folder(&error)) {
        start_log(keeper.run.text);
        keeper_update(&keeper, clock_now());
        error = keeper.failure;
    }
    const bool heard = write(report, &error, sizeof error) == sizeof error;
    close(report);
    if (!heard || error.kind != ERROR_NONE)
        return ERROR_FAILURE;
    const char *reason = keep_going(&keeper, clock_now() + time_limit);
    tell("leaving the background at tick %s: %s", label_count(session_world(session)->tick).text,
         reason);
    const bool saved = launch_finish(session, &error);
    if (!saved)
        tell("%s", error.message);
    keeper_end(&keeper);
    return saved && keeper.state != KEEPER_FAILED ? ERROR_NONE : ERROR_FAILURE;
}

static bool spawn(Session *session, KeeperNotes notes, double time_limit, Error *error) {
    int report = -1;
    const pid_t child = fork_detached(&report);
    if (child < 0)
        return error_system(error, "start", "a background process");
    if (child == 0)
        _exit(serve(session, notes, time_limit, report));
    if (read(report, error, sizeof *error) != sizeof *error)
        error_fail(error, "the background process ended at once; the run is saved");
    close(report);
    return error->kind == ERROR_NONE;
}

/* A run that is in the background already keeps whatever of its pace has not been chosen anew. */
static void set_pace(KeeperNotes *notes, const Options *options, const Parting *parting) {
    const Choices *chosen = &parting->chosen;
    const bool fresh = notes->kind == HOLDER_NONE;
    if (fresh || option_given(options, OPT_SPEED) || chosen->speed)
        notes->speed = parting->speed;
    if (fresh || option_given(options, OPT_AWAY_SPEED) || chosen->display[DISPLAY_AWAY_SPEED])
        notes->away_speed = parting->display.at[DISPLAY_AWAY_SPEED];
    if (fresh || option_given(options, OPT_MAX_CPU) || chosen->display[DISPLAY_CPU])
        notes->max_cpu = parting->display.at[DISPLAY_CPU];
}

/* A shell inherits the variable too, if its terminal or tmux was started by a unit. */
static bool is_service(void) {
    return getenv("INVOCATION_ID") != NULL && !isatty(STDIN_FILENO) && !isatty(STDERR_FILENO);
}

/*
 * A unit looks after only the processes that it started, so a service puts its own keeper in the
 * place of one that would end with somebody's login. `notes` are those of the present one, if any.
 */
static bool hand_over(Session *session, KeeperNotes notes, double time_limit, Error *error) {
    const char *run = session_run_name(session);
    const bool kept = notes.kind != HOLDER_NONE;
    if (kept && (notes.service || !is_service()))
        return run_note_keeper(run, notes, error) && session_let_go(session, error);
    notes.kind = HOLDER_BACKGROUND;
    notes.service = is_service();
    return (!kept || run_dismiss_keeper(run, error)) && session_let_go(session, error) &&
           spawn(session, notes, time_limit, error);
}

bool background_start(const Launch *launch, Session *session, const Parting *parting,
                      double time_limit, Error *error) {
    if (!launch_finish(session, error) ||
        (session_state(session).visiting && !session_return(session, error)))
        return false;
    const char *run = session_run_name(session);
    KeeperNotes notes = run_keeper(run);
    if (notes.kind == HOLDER_JOB) {
        launch_tell_kept(session);
        return true;
    }
    if (session_is_lifeless(session))
        return error_fail(error, "everything in '%s' has died, so there is nothing to go on with",
                          run);
    set_pace(&notes, launch->options, parting);
    if (!hand_over(session, notes, time_limit, error))
        return false;
    const Label pace = notes.speed == SPEED_FLAT_OUT ? label_format("flat out")
                                                     : label_format("at %gx", speed_of(notes));
    tell("'%s' goes on in the background from tick %s, %s%s", run,
         label_count(session_state(session).saved_tick).text, pace.text,
         notes.max_cpu > 0 ? label_format(" within %g%% of a core", notes.max_cpu).text : "");
    tell("to watch it: termarium --name %s; to end it: termarium saves stop %s",
         text_quoted(run).text, text_quoted(run).text);
    return true;
}
