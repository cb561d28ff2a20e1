/* The viewer on a real terminal: when to step, when to draw, and when to sleep. */
#include "budget.h"
#include "pixels.h"
#include "recording.h"
#include "ui/absence.h"
#include "ui/catch_up.h"

#include "termarium/base/clock.h"
#include "termarium/run/ration.h"
#include "termarium/term/repaint.h"
#include "termarium/term/tmux.h"
#include "termarium/term/tty.h"
#include "termarium/ui/terminal.h"
#include "termarium/ui/watch.h"

#include <string.h>
#include <unistd.h>

/* In seconds. */
#define STEPPING_SLICE 0.012 /* the longest that stepping may keep the keyboard waiting */
#define LONGEST_NAP 0.25     /* unless it is paused and on call */
#define STILL_FRAME 2.0
#define WAKEFUL 3.0       /* after a key, even a hidden pane draws: a script may be reading it */
#define LOOK_INTERVAL 0.1 /* for requests */
#define FAR_LOOK_INTERVAL 2.0 /* on call, for those from other hosts, which ring no bell */
#define TMUX_WAIT 0.04        /* for its first answer */

typedef struct {
    Viewer *viewer;
    Tty *tty;
    Encoder encoder;
    Buffer bytes;
    Clues clues;
    TmuxWatch tmux;
    PixelRequest pixels;
    double next_verdict; /* on those */
    bool prompted;       /* a key awaits its frame */
    bool held_up;        /* a frame fell due while the last was still being taken */
    double next_frame, wakeful_until, next_look;
    CpuRation ration;
    int bell;
    bool on_call; /* paused, and the bell will tell of a request */
    PartingReason parting;
} Watch;

static void prompt_frame(Watch *watch) {
    watch->prompted = true;
    watch->wakeful_until = clock_now() + WAKEFUL;
}

static void on_input(void *context, const Input *input) {
    Watch *watch = context;
    const bool was_wide = watch->clues.wide_ambiguous;
    if (probe_listen(&watch->clues, input)) {
        watch->viewer->ui.wants.redraw |= watch->clues.wide_ambiguous != was_wide;
        watch->prompted |= watch->viewer->ui.wants.redraw || watch->pixels.asked;
        return;
    }
    viewer_advance(watch->viewer, clock_now(), 0);
    viewer_input(watch->viewer, input);
    prompt_frame(watch);
}

static void start_afresh(Watch *watch) {
    const TtySize size = tty_size(watch->tty);
    viewer_set_cell_shape(watch->viewer, size.cell_shape);
    viewer_resize(watch->viewer, size.columns, size.rows);
    encoder_forget(&watch->encoder);
    watch->pixels.asked = false;
    tty_send(watch->tty, "\033[0m\033[2J");
    cast_clear(&watch->viewer->ui.recording.cast, size, clock_now());
    prompt_frame(watch);
}

static bool is_hidden(const Watch *watch, double now) {
    return watch->tmux.hidden && !recording_is_on(&watch->viewer->ui) &&
           now > watch->wakeful_until && !watch->viewer->ui.pace.paused;
}

static void follow_surroundings(Watch *watch, double now) {
    Viewer *viewer = watch->viewer;
    const bool was_hidden = watch->tmux.hidden;
    const Sentence clients = watch->tmux.clients;
    if (!viewer->ui.pace.paused || watch->prompted)
        tmux_watch_update(&watch->tmux, now);
    if (was_hidden && !watch->tmux.hidden)
        absence_end(&viewer->ui);
    pace_hasten(&viewer->ui.pace,
                is_hidden(watch, now) ? viewer->ui.display.at[DISPLAY_AWAY_SPEED] : 1, now);
    watch->clues.tmux = watch->tmux.clues;
    const Look before = viewer->look;
    viewer_set_look(viewer, detect_look(watch->clues).look);
    /* tmux keeps cells for those who were not looking, but not images. */
    const bool missed =
        viewer_shows_pixels(viewer) && ((was_hidden && !watch->tmux.hidden) ||
                                        strcmp(clients.text, watch->tmux.clients.text) != 0);
    if (viewer->look.colours != before.colours || viewer->look.glyphs != before.glyphs || missed)
        encoder_forget(&watch->encoder);
    tty_use_mouse(watch->tty, ui_shows(&viewer->ui, DISPLAY_MOUSE));
    tty_link(watch->tty)->cap = viewer->ui.display.at[DISPLAY_BANDWIDTH] * 1000;
    tty_link(watch->tty)->relayed = inside_tmux(&watch->clues) || inside_zellij(&watch->clues);
    tty_link(watch->tty)->repaints_rows = inside_zellij(&watch->clues);
    watch->next_verdict = pixels_follow(&watch->pixels, viewer, watch->tty, &watch->clues, now);
}

/* When a frame is next wanted. A still picture is first sent whole, and only then renewed. */
static double frame_due(const Watch *watch, double now) {
    const Viewer *viewer = watch->viewer;
    if (is_hidden(watch, now))
        return INFINITY;
    if (watch->prompted)
        return now;
    if (!watch->encoder.settled)
        return watch->next_frame;
    const bool slow = ui_shows(&viewer->ui, DISPLAY_REDUCED_MOTION) && !viewer->ui.pace.paused;
    return fmax(slow ? viewer->picture_drawn + STILL_FRAME : watch->next_frame,
                viewer_next_change(viewer));
}

static void send_frame(Watch *watch, double now) {
    Viewer *viewer = watch->viewer;
    const double interval = frame_interval(viewer);
    watch->next_frame = fmax(watch->next_frame + interval, now + interval / 2);
    watch->next_frame = fmin(watch->next_frame, now + interval);
    watch->held_up = !tty_ready(watch->tty);
    EncodeOptions options = watch->held_up ? (EncodeOptions){.budget = 0}
                                           : budget_frame(viewer, tty_link(watch->tty), now,
                                                          watch->encoder.demand, watch->prompted);
    options.wide_ambiguous = watch->clues.wide_ambiguous;
    if (options.budget == 0) {
        watch->encoder.settled = false;
        watch->next_frame = now + (watch->held_up ? LONGEST_NAP : fmin(interval, 0.02));
        return;
    }
    const bool renews = !ui_shows(&viewer->ui, DISPLAY_REDUCED_MOTION) || viewer->ui.stale.panes ||
                        now >= viewer->picture_drawn + STILL_FRAME;
    buffer_truncate(&watch->bytes, 0);
    encode_for_link(&watch->encoder, renews ? viewer_render(viewer) : &viewer->screen, options,
                    tty_link(watch->tty), &watch->bytes);
    recording_add_frame(&viewer->ui, &watch->bytes, now);
    tty_set_farewell(watch->tty, encoder_farewell(&watch->encoder));
    tty_send_frame(watch->tty, &watch->bytes, watch->clues.synchronizes);
}

static void copy_to_clipboard(Watch *watch) {
    Buffer *text = &watch->viewer->ui.clipboard;
    if (text->length == 0)
        return;
    Buffer sequence = {0};
    buffer_add_text(&sequence, "\033]52;c;");
    buffer_add_base64(&sequence, text->bytes, text->length);
    buffer_add_text(&sequence, "\007");
    tty_send(watch->tty, buffer_text(&sequence));
    tmux_copy(&watch->tmux, buffer_text(text));
    buffer_free(&sequence);
    buffer_free(text);
}

static double cpu_debt(Watch *watch, double now) {
    return ration_rest(&watch->ration, watch->viewer->ui.display.at[DISPLAY_CPU], now);
}

static bool is_wanted(const char *run) {
    return run_is_requested(run, REQUEST_STOP) || run_is_requested(run, REQUEST_SEIZE);
}

/* Gives up the run if another process has asked. One that cannot be saved stays. */
static void heed_requests(Watch *watch, double now) {
    Ui *ui = &watch->viewer->ui;
    const bool forked = session_is_forked(ui->session);
    const char *run = forked ? session_fork_state(ui->session).runs[FORK_ORIGINAL]
                             : session_run_name(ui->session);
    watch->on_call = ui->pace.paused && run_bell_set(&watch->bell, run);
    tty_heed(watch->tty, watch->on_call ? watch->bell : NO_BELL);
    if (!watch->on_call && now < watch->next_look)
        return;
    watch->next_look = now + LOOK_INTERVAL;
    const ForkSide side = forked && !is_wanted(run) ? FORK_TWIN : FORK_ORIGINAL;
    run = side == FORK_TWIN ? session_run_name(ui->session) : run;
    if (!is_wanted(run))
        return;
    const bool stops = run_is_requested(run, REQUEST_STOP);
    Error error;
    if (forked && !session_end_fork(ui->session, side, true, &error))
        run_refuse(run, &error);
    else
        ui->wants.quit = session_let_go(ui->session, &error);
    ui_catch_up(ui);
    if (ui->wants.quit)
        watch->parting = stops ? PARTING_STOPPED : PARTING_SEIZED;
    else
        ui_notify(ui, ROLE_WARNING, "This run is wanted elsewhere, but stays: %s", error.message);
}

/* Does what is due, and returns when to come back. */
static double work(Watch *watch) {
    Viewer *viewer = watch->viewer;
    const bool resting = cpu_debt(watch, clock_now()) > 0;
    /* A pty takes a frame in small pieces, and each must not wait for a whole slice. */
    const double slice = tty_ready(watch->tty) ? STEPPING_SLICE : STEPPING_SLICE / 24;
    const bool caught_up =
        viewer_advance(viewer, clock_now(), resting || watch->prompted ? 0 : slice);
    double now = clock_now();
    follow_surroundings(watch, now);
    const double earliest =
        resting && !watch->prompted && !viewer->ui.stale.panes ? viewer->picture_drawn + 1 : 0;
    if (now >= fmax(frame_due(watch, now), earliest))
        send_frame(watch, now);
    watch->prompted = false;
    now = clock_now();
    const double rested = now + fmin(cpu_debt(watch, now), LONGEST_NAP);
    const double due = fmin(frame_due(watch, now),
                            viewer->ui.pace.paused ? watch->next_verdict : now + LONGEST_NAP);
    const double wake =
        fmax(caught_up ? fmin(due, session_next_work(viewer->ui.session, now)) : now, rested);
    if (wake > now)
        engine_rest();
    return wake;
}

bool viewer_watch(Viewer *viewer, Output *record, double time_limit, Parting *parting,
                  Error *error) {
    Watch watch = {.viewer = viewer, .bell = NO_BELL, .clues = terminal_clues()};
    tmux_watch_update(&watch.tmux, clock_now());
    watch.tty = tty_open(on_input, &watch, error);
    if (watch.tty == NULL)
        return false;
    const bool about_colour = viewer->ui.display.at[DISPLAY_COLOURS] == 0;
    tty_send(watch.tty, probe_questions(watch.clues, about_colour, tty_size(watch.tty).rows).text);
    tmux_watch_wait(&watch.tmux, TMUX_WAIT);
    recording_start(&viewer->ui, record);
    start_afresh(&watch);
    session_set_waiting(viewer->ui.session, (Waiting){.gives_up = tty_interrupted});
    const double deadline = clock_now() + time_limit;
    while (!viewer->ui.wants.quit) {
        const double due = work(&watch);
        heed_requests(&watch, clock_now());
        if (viewer->ui.wants.quit || clock_now() >= deadline)
            break;
        const double nap = watch.on_call ? FAR_LOOK_INTERVAL : LONGEST_NAP;
        const double wake = fmin(fmin(due, deadline), clock_now() + nap);
        TtyEvents events;
        /* An answer from the terminal is no reason to go round again. */
        do
            events = tty_wait(watch.tty, wake);
        while (!watch.prompted &&
               !(events.resized || events.drained || events.heeded || events.terminate ||
                 events.lost) &&
               clock_now() < wake);
        copy_to_clipboard(&watch);
        if (events.resized || viewer->ui.wants.redraw)
            start_afresh(&watch);
        if (events.drained && watch.held_up)
            watch.next_frame = 0;
        if (viewer->ui.wants.suspend)
            tty_request_suspend();
        viewer->ui.wants.redraw = viewer->ui.wants.suspend = false;
        viewer->ui.wants.quit |= events.terminate || events.lost;
    }
    session_set_waiting(viewer->ui.session, (Waiting){0});
    *record = recording_stop(&viewer->ui);
    tty_close(watch.tty);
    tmux_watch_close(&watch.tmux);
    encoder_free(&watch.encoder);
    buffer_free(&watch.bytes);
    if (watch.bell != NO_BELL)
        close(watch.bell);
    const Ui *ui = &viewer->ui;
    const Pace *pace = ui->detour.kind != DETOUR_NONE ? &ui->detour.own_pace : &ui->pace;
    *parting =
        (Parting){ui->wants.detach ? PARTING_DETACHED : watch.parting,
                  ui->twins.paced ? ui->twins.own_speed : pace->speed, ui->display, ui->chosen};
    return true;
}
