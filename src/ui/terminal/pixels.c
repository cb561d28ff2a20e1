#include "pixels.h"

#include "recording.h"

/* In seconds. */
#define ANSWER_WAIT 1.0
/* In KB a second. Below it, frames are far apart. */
#define SMOOTH_BANDWIDTH 2000

static void tell_of_limit(Ui *ui) {
    const double limit = ui->display.at[DISPLAY_BANDWIDTH];
    if (limit > 0 && limit < SMOOTH_BANDWIDTH)
        ui_notify(ui, ROLE_TEXT,
                  "Pixels are slow at %.0f KB/s. :set max_bandwidth 0 lifts the limit", limit);
}

double pixels_follow(PixelRequest *request, Viewer *viewer, Tty *tty, const Clues *clues,
                     double now) {
    Ui *ui = &viewer->ui;
    if (!display_wants_pixels(&ui->display)) {
        viewer_set_graphics(viewer, (Graphics){0});
        *request = (PixelRequest){0};
        return INFINITY;
    }
    if (!request->asked) {
        /* As a frame, so that its answers are waited for on leaving. */
        Buffer questions = {0};
        buffer_add_text(&questions, graphics_questions(clues));
        tty_send_frame(tty, &questions, false);
        buffer_free(&questions);
        request->asked = true;
        request->answer_due = now + ANSWER_WAIT;
    }
    const GraphicsVerdict verdict =
        recording_is_on(ui) ? (GraphicsVerdict){.reason = "a recording cannot hold them"}
                            : detect_graphics(clues, tty_size(tty));
    const bool showed = viewer_shows_pixels(viewer);
    viewer_set_graphics(viewer, verdict.graphics);
    if (viewer_shows_pixels(viewer)) {
        if (!showed)
            tell_of_limit(ui);
        request->told = NULL;
    } else if (now < request->answer_due) {
        return request->answer_due;
    } else if (request->told != verdict.reason) {
        ui_notify(ui, ROLE_WARNING, "Text instead of pixels: %s", verdict.reason);
        request->told = verdict.reason;
    }
    return INFINITY;
}
