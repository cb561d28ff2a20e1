#include "budget.h"

/* Seconds between frames, when the world cannot keep its pace or is being skipped. */
#define STRAINED_FRAME 0.2
/* Seconds for which a frame of pixels may fill the link, since a part of one shows seams. */
#define PIXEL_FRAME 0.25

double frame_interval(const Viewer *viewer) {
    const double asked = viewer->ui.display.at[DISPLAY_FPS];
    const uint32_t own = viewer->ui.world->kind->usual_fps;
    const double usual = 1 / (own > 0 && asked <= DEFAULT_FPS ? fmin(asked, own) : asked);
    const bool strained = pace_behind(&viewer->ui.pace) || viewer->ui.detour.kind == DETOUR_SKIP;
    return strained ? fmax(usual, STRAINED_FRAME) : usual;
}

EncodeOptions budget_frame(Viewer *viewer, Link *link, double now, float demand, bool prompted) {
    Ui *ui = &viewer->ui;
    const double interval = frame_interval(viewer);
    const bool moved = !camera_same_view(&ui->camera, &viewer->sent_view);
    const bool whole = moved || demand < link_rate(link) * LINK_LONGEST_LOAN;
    size_t budget = whole ? link_budget(link, now, interval, FRAME_WHOLE) : 0;
    if (budget > 0 && viewer_shows_pixels(viewer) && demand < link_rate(link) * PIXEL_FRAME)
        budget = (size_t)fmax((double)budget, fmin(link_rate(link) * PIXEL_FRAME, INT32_MAX));
    /* A key is answered at once, unless that would mix two views. */
    const bool waits = whole && viewer_shows_pixels(viewer) && !prompted;
    if (budget == 0 && !moved && !waits)
        budget = link_budget(link, now, interval, prompted ? FRAME_PROMPTED : FRAME_ROUTINE);
    if (budget > 0) {
        viewer->sent_view = ui->camera;
        ui->traffic.rate = link_rate(link);
        ui->traffic.sent = link->meter;
    }
    return (EncodeOptions){.isa = ui->world->engine.isa,
                           .colours = viewer->look.colours,
                           .exact = ui->pace.paused || ui_shows(ui, DISPLAY_REDUCED_MOTION),
                           .moved = moved,
                           .budget = budget};
}
