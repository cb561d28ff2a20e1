/* The viewer on a real terminal. */
#include "state.h"

#include "termarium/base/clock.h"
#include "termarium/term/encoder.h"
#include "termarium/term/tty.h"

/* The longest that stepping may keep the keyboard waiting. */
#define STEPPING_SLICE 0.012

typedef struct {
    Viewer *viewer;
    Tty *tty;
    Encoder encoder;
    Buffer bytes;
    double next_frame;
} Watch;

static void on_input(void *context, const Input *input) {
    Watch *watch = context;
    viewer_advance(watch->viewer, clock_now(), 0);
    viewer_input(watch->viewer, input);
    watch->next_frame = 0;
}

static void send_frame(Watch *watch, double now) {
    Viewer *viewer = watch->viewer;
    const EncodeOptions options = {.exact = viewer->pace.paused, .budget = SIZE_MAX};
    buffer_truncate(&watch->bytes, 0);
    encoder_encode(&watch->encoder, viewer_render(viewer), options, &watch->bytes);
    tty_send_frame(watch->tty, &watch->bytes);
    const double interval = 1 / viewer->display.at[DISPLAY_FPS];
    watch->next_frame = fmax(watch->next_frame + interval, now + interval / 2);
}

static void fit_terminal(Watch *watch) {
    const TtySize size = tty_size(watch->tty);
    viewer_resize(watch->viewer, size.columns, size.rows);
    encoder_forget(&watch->encoder);
}

bool viewer_watch(Viewer *viewer, Error *error) {
    Watch watch = {.viewer = viewer};
    watch.tty = tty_open(on_input, &watch, error);
    if (watch.tty == NULL)
        return false;
    fit_terminal(&watch);
    while (!viewer->wants_quit) {
        const bool caught_up = viewer_advance(viewer, clock_now(), STEPPING_SLICE);
        const double now = clock_now();
        if (now >= watch.next_frame && tty_ready(watch.tty) && viewer_next_change(viewer) <= now)
            send_frame(&watch, now);
        if (caught_up)
            engine_rest();
        const double frame_at = tty_ready(watch.tty) ? watch.next_frame : now + 0.1;
        const TtyEvents events =
            tty_wait(watch.tty, caught_up ? fmax(frame_at, viewer_next_change(viewer)) : now);
        if (events.resized || viewer->wants_redraw)
            fit_terminal(&watch);
        if (viewer->wants_suspend)
            tty_request_suspend();
        viewer->wants_redraw = viewer->wants_suspend = false;
        viewer->wants_quit |= events.terminate || events.lost;
    }
    tty_close(watch.tty);
    encoder_free(&watch.encoder);
    buffer_free(&watch.bytes);
    return true;
}
