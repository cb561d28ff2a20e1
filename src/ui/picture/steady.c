#include "steady.h"

#include "picture.h"

#include <string.h>

void steady_free(Steady *steady) {
    flash_guard_destroy(steady->guard);
    screen_free(&steady->shown);
}

void steady_resize(Viewer *viewer) {
    Steady *steady = &viewer->steady;
    flash_guard_destroy(steady->guard);
    steady->guard = flash_guard_create(layout_pictures(&viewer->ui.layout));
    screen_resize(&steady->shown, viewer->screen.columns, viewer->screen.rows);
    steady->outdated = true;
}

/* A change that is the user's own doing is shown at once. */
static bool changed_by_hand(const Steady *steady, const Ui *ui) {
    if (ui->world->tick == steady->tick)
        return steady->keyed || ui->pace.paused;
    return steady->keyed && !ui->selection.following &&
           !camera_same_view(&ui->camera, &steady->view);
}

static void copy_cells(Screen *to, const Screen *from) {
    memcpy(to->cells, from->cells, screen_area(from) * sizeof *from->cells);
    to->caret = from->caret;
}

/* Pixels are too many to copy, so those on show are set aside while the next are drawn. */
static void swap_images(Screen *one, Screen *other) {
    const Image image = one->image;
    one->image = other->image;
    other->image = image;
}

static bool draw_anew(Viewer *viewer) {
    Steady *steady = &viewer->steady;
    const Ui *ui = &viewer->ui;
    const bool at_once = steady->outdated || changed_by_hand(steady, ui);
    if (!at_once && !flash_guard_ready(steady->guard, ui->now))
        return false;
    swap_images(&viewer->screen, &steady->shown);
    picture_draw(viewer);
    if (at_once) {
        flash_guard_restart(steady->guard, &viewer->screen);
    } else if (!flash_guard_admit(steady->guard, &viewer->screen, ui->now)) {
        swap_images(&viewer->screen, &steady->shown);
        return false;
    }
    return true;
}

bool steady_draw(Viewer *viewer) {
    Steady *steady = &viewer->steady;
    if (!draw_anew(viewer)) {
        copy_cells(&viewer->screen, &steady->shown);
        return false;
    }
    copy_cells(&steady->shown, &viewer->screen);
    steady->view = viewer->ui.camera;
    steady->tick = viewer->ui.world->tick;
    steady->outdated = steady->keyed = false;
    return true;
}
