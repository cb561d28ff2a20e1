#include "viewer_state.h"

#include "catch_up.h"
#include "detour.h"
#include "opening.h"
#include "panel.h"
#include "ui/actions/actions.h"
#include "ui/actions/tour.h"
#include "ui/input/keys.h"
#include "ui/pages/pages.h"
#include "ui/panes/panes.h"
#include "ui/picture/picture.h"
#include "ui/picture/stretch.h"
#include "ui/subjects/director.h"
#include "ui/subjects/lives.h"
#include "ui/subjects/selection.h"

#include "termarium/term/backdrop.h"

#include <stdlib.h>

/* Figures that changed with every frame would be harder to read, and cost more than the world. */
#define PANE_INTERVAL 0.33
#define LIVELY_INTERVAL 0.09
/* On a slow link they wait longer still, so as to leave room for the picture. */
#define BYTES_BETWEEN_PANES 9000.0
#define EXPORT_POLLING 0.2

static void welcome(const Ui *ui) {
    Session *session = ui->session;
    const Label worlds = bindings_keys_for(&ui->bindings, "worlds");
    const Label help = bindings_keys_for(&ui->bindings, "help");
    if (session_state(session).news[0] != '\0' && ui->world->tick == 0 && worlds.text[0] &&
        help.text[0])
        session_add_news(session, ". %s shows other worlds, and %s the keys", worlds.text,
                         help.text);
}

Viewer *viewer_create(const ViewerSetup *setup, double now) {
    Viewer *viewer = memory_zeroed(1, sizeof *viewer);
    Ui *ui = &viewer->ui;
    ui->session = setup->session;
    ui->config = setup->config;
    ui->theme = setup->theme;
    ui->display = setup->config->display;
    ui->pace = pace_start(setup->speed, now);
    ui->opening.wanted = setup->time_lapse;
    ui->screensaver = setup->screensaver;
    ui->display.at[DISPLAY_ZEN] = fmax(ui->display.at[DISPLAY_ZEN], setup->screensaver);
    ui->now = now;
    ui->traffic.rate = INFINITY;
    viewer->look = display_look(&ui->display, (Look){COLOURS_TRUE, GLYPHS_BRAILLE});
    viewer->stretch = 1;
    viewer->page_due = INFINITY;
    viewer->sheet = sheet_create();
    ui->layout.screen = (Rect){0, 0, 80, 24};
    ui_take_world(ui);
    welcome(ui);
    if (ui->screensaver)
        session_clear_news(ui->session);
    ui_catch_up(ui);
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    forked_export_close(&ui->exporting);
    buffer_free(&ui->clipboard);
    ui_forget_wakes(ui);
    canvas_free(&viewer->canvas);
    canvas_free(&viewer->other_canvas);
    canvas_free(&viewer->fitted);
    screen_free(&viewer->screen);
    steady_free(&viewer->steady);
    sheet_destroy(viewer->sheet);
    panels_free(ui);
    free(viewer);
}

static float stretch_in_use(const Viewer *viewer) {
    const CellSize cell = viewer->graphics.cell;
    return viewer_shows_pixels(viewer) ? (float)cell.height / (float)cell.width / 2
                                       : viewer->stretch;
}

void viewer_resize(Viewer *viewer, int32_t columns, int32_t rows) {
    Ui *ui = &viewer->ui;
    ui->layout.screen = (Rect){0, 0, columns, rows};
    ui->camera.stretch = stretch_in_use(viewer);
    ui_lay_out(ui);
}

void viewer_set_cell_shape(Viewer *viewer, float shape) {
    viewer->stretch = stretch_for_cell(shape);
}

void viewer_input(Viewer *viewer, const Input *input) {
    viewer->steady.keyed = true;
    ui_input(&viewer->ui, input);
}

void viewer_set_look(Viewer *viewer, Look detected) {
    Ui *ui = &viewer->ui;
    const Look look = display_look(&ui->display, detected);
    if (look.colours != viewer->look.colours || look.glyphs != viewer->look.glyphs) {
        viewer->steady.outdated = true;
        ui_touch(ui);
    }
    viewer->look = look;
}

void viewer_set_graphics(Viewer *viewer, Graphics graphics) {
    Ui *ui = &viewer->ui;
    graphics = display_wants_pixels(&ui->display) ? graphics : (Graphics){0};
    if (graphics_equal(graphics, viewer->graphics))
        return;
    viewer->graphics = graphics;
    /* What a world keeps between frames differs with the kind of canvas. */
    ui_forget_wakes(ui);
    viewer_resize(viewer, ui->layout.screen.width, ui->layout.screen.height);
}

static void step_owed_ticks(Ui *ui, double seconds) {
    ui->stale.picture |= pace_owes_tick(&ui->pace);
    const PlayOutcome outcome = session_play(ui->session, &ui->pace, seconds);
    if (outcome == PLAY_SKIPPED && !ui->opening.running)
        detour_tell_of_skip(ui);
    if (outcome == PLAY_DIED_OUT && session_is_forked(ui->session)) {
        ui_notify(ui, ROLE_WARNING, "Everything in the twin has died. Space goes on");
    } else if (outcome == PLAY_DIED_OUT) {
        ui_notify(ui, ROLE_WARNING,
                  "Everything has died, so the world is paused. :timeline keeps its last "
                  "living checkpoint");
        ui->notice.until = INFINITY;
    }
}

static void advance_session(Ui *ui, double seconds) {
    Session *session = ui->session;
    const ErrorKind failure = session_state(session).save_failure->kind;
    Error error;
    if (session_replaying(session)) {
        ui->pace.owed = 0;
        ui->stale.panes = true;
    } else {
        step_owed_ticks(ui, seconds);
    }
    if (!session_advance_replay(session, seconds, &error))
        ui_notify(ui, ROLE_WARNING, "%s", error.message);
    session_update(session, ui->now);
    ui->stale.panes |= session_state(session).save_failure->kind != failure;
    ui_catch_up(ui);
}

bool viewer_advance(Viewer *viewer, double now, double seconds) {
    Ui *ui = &viewer->ui;
    ui->now = now;
    pace_update(&ui->pace, now);
    if (seconds > 0)
        advance_session(ui, seconds);
    if (ui->notice.text[0] != '\0' && now >= ui->notice.until) {
        ui->confirmation.asked = ui->prompt.open ? ui->confirmation.asked : (Label){{0}};
        ui->notice.text[0] = '\0';
        ui_touch(ui);
    }
    opening_update(ui);
    detour_follow(ui);
    selection_update(ui);
    lives_tell(ui);
    snapshot_tell_when_done(ui);
    tour_update(ui);
    director_update(ui);
    summary_keep_up(ui);
    viewer->page_due = ui->page != NULL && ui->page->advance != NULL
                           ? ui->page->advance(panel_state(ui, ui->page), ui, seconds)
                           : INFINITY;
    return !pace_owes_tick(&ui->pace) && viewer->page_due > now;
}

double viewer_next_change(const Viewer *viewer) {
    const Ui *ui = &viewer->ui;
    if (!ui->pace.paused || ui->stale.picture || ui->stale.panes || selection_gliding(ui))
        return ui->now;
    return fmin(fmin(ui->notice.text[0] != '\0' ? ui->notice.until : INFINITY, viewer->page_due),
                forked_export_busy(&ui->exporting) ? ui->now + EXPORT_POLLING : INFINITY);
}

const Screen *viewer_render(Viewer *viewer) {
    Ui *ui = &viewer->ui;
    const Layout *layout = &ui->layout;
    if (ui->camera.stretch != stretch_in_use(viewer))
        viewer_resize(viewer, layout->screen.width, layout->screen.height);
    if (session_is_forked(ui->session) && ui->twins.with_panes != ui_uses_panes(ui))
        ui_lay_out(ui);
    if (ui->stale.layout) {
        screen_resize(&viewer->screen, layout->screen.width, layout->screen.height);
        picture_resize(viewer);
        steady_resize(viewer);
        ui->stale.layout = false;
    }
    if (panels_covering(ui) == NULL) {
        ui->stale.picture = !steady_draw(viewer);
    } else {
        viewer->screen.image.area = (Rect){0};
        viewer->steady.outdated = true;
        ui->stale.picture = false;
    }
    viewer->picture_drawn = ui->now;
    const bool lively = ui->page != NULL && ui->page->lively;
    const double interval =
        fmax(lively ? LIVELY_INTERVAL : PANE_INTERVAL, BYTES_BETWEEN_PANES / ui->traffic.rate);
    if (ui->stale.panes || (!ui->pace.paused && ui->now >= viewer->panes_drawn + interval)) {
        sheet_begin(viewer->sheet, viewer->screen.columns, viewer->screen.rows, viewer->look,
                    ui->theme.colours[ROLE_PANEL]);
        panels_draw(ui, viewer->sheet);
        sheet_finish(viewer->sheet);
        viewer->panes_drawn = ui->now;
    }
    /* With nothing chosen it rests on the line of hints and notices. */
    if (!viewer->screen.caret.placed)
        viewer->screen.caret = (Caret){true, 0, viewer->screen.rows - 1};
    sheet_overlay(viewer->sheet, &viewer->screen);
    if (ui_shows(ui, DISPLAY_TRANSPARENT))
        backdrop_reveal(&viewer->screen, viewer->look, ui->theme.gradients[GRADIENT_FIELD].stops[0],
                        ui->theme.colours[ROLE_PANEL]);
    ui->stale.panes = false;
    return &viewer->screen;
}
