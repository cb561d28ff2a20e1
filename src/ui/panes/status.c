/* The bars above and below the world, and notices. */
#include "ui/state.h"

#include <inttypes.h>
#include <string.h>

static Label speed_text(const Pace *pace) {
    if (pace->paused)
        return label_format("paused");
    const double multiple = pace->rate / TICKS_PER_SECOND;
    const Label real = label_format("%.*f", multiple < 10, multiple);
    if (pace->speed == SPEED_FLAT_OUT)
        return label_format("▶▶ %s×", real.text);
    if (pace_lagging(pace))
        return label_format("▶ %s× of %g×", real.text, pace->speed);
    return label_format("▶ %g×", pace->speed);
}

/* Returns the column at which it starts. */
static int32_t draw_progress(const Viewer *viewer, Pane pane) {
    const World *world = viewer->world;
    const Pace *pace = &viewer->pace;
    const Role role = pace->paused || pace_lagging(pace) ? ROLE_WARNING : ROLE_ACCENT;
    int32_t x = pane_text_right(pane_bold(pane), pane.width, 0, role, speed_text(pace).text);
    uint32_t stat = 0;
    if (kind_find_stat(world->kind, "generation_mean", &stat) && pane.width >= 40) {
        x = pane_text_right(pane, x - 2, 0, ROLE_TEXT,
                            label_count((uint64_t)viewer->stats.at[stat]).text);
        x = pane_text_right(pane, x, 0, ROLE_MUTED, "gen ");
    }
    x = pane_text_right(pane, x - 2, 0, ROLE_TEXT, label_count(world->tick).text);
    x = pane_text_right(pane, x, 0, ROLE_MUTED, "tick ");
    if (viewer->camera.zoom > 1 || viewer->following || viewer->tour.running) {
        const Label zoom = label_format("zoom %.1f×%s", viewer->camera.zoom,
                                        viewer->tour.running ? " tour"
                                        : viewer->following  ? " follow"
                                                             : "");
        x = pane_text_right(pane, x - 2, 0, ROLE_ACCENT, zoom.text);
    }
    return x;
}

void status_draw_meter(const Viewer *viewer, Pane pane) {
    const double cap = viewer->display.at[DISPLAY_BANDWIDTH];
    const double sent = viewer->pace.paused ? 0 : viewer->link_meter / 1000;
    const Label text =
        cap > 0 ? label_format("%.0f of %.0f KB/s", sent, cap) : label_format("%.0f KB/s", sent);
    const int32_t end = pane_text_right(pane, pane.width, 0, ROLE_MUTED, text.text) - 1;
    if (cap > 0)
        widget_gauge(pane_part(pane, 0, 0, min_i32(end, pane.width - 16), 1), (float)(sent / cap),
                     pane_colour(pane, sent > 0.9 * cap ? ROLE_WARNING : ROLE_MUTED));
}

void status_draw_header(const Viewer *viewer, Pane pane) {
    enum { METER_WIDTH = 22, ROOM_FOR_METER = 84 };
    const World *world = viewer->world;
    int32_t right = draw_progress(viewer, pane) - 2;
    if (viewer_shows(viewer, DISPLAY_BANDWIDTH) && right >= ROOM_FOR_METER) {
        right -= METER_WIDTH + 2;
        status_draw_meter(viewer, pane_part(pane, right + 1, 0, METER_WIDTH, 1));
    }
    pane = pane_part(pane, 0, 0, right, pane.height);
    int32_t x = pane_text(pane_bold(pane), 0, 0, ROLE_ACCENT, "%s", world->kind->name);
    const Label details[] = {world->preset, label_format("seed %" PRIu64, world->seed),
                             viewer->session->autosave.run.name};
    for (uint32_t index = 0; index < COUNT_OF(details); index++) {
        if (details[index].text[0] != '\0' && x + 3 + text_width(details[index].text) <= pane.width)
            x = pane_text(pane, x, 0, ROLE_MUTED, " · %s", details[index].text);
    }
}

static void draw_aiming_hints(const Viewer *viewer, Pane pane) {
    const Crosshair *crosshair = &viewer->crosshair;
    if (crosshair->tool == TOOL_SELECT) {
        widget_hints(pane, "arrows=aim|Enter=select|HJKL=aim faster|+ -=zoom here|Esc=done");
        return;
    }
    const Tool *tool = &viewer->world->kind->tools[crosshair->tool];
    const Label key = bindings_keys_for(&viewer->bindings, tool->name);
    const bool chooses = tool->choices.count > 0 && key.text[0] != '\0';
    char hints[256];
    text_format(hints, sizeof hints, "arrows=aim|Enter=%s%s%s|%s%sHJKL=drag|+ -=zoom here|Esc=done",
                tool->name, chooses ? " " : "", chooses ? crosshair->text.text : "",
                chooses ? key.text : "", chooses ? "=next kind|" : "");
    widget_hints(pane, hints);
}

void status_draw_footer(const Viewer *viewer, Pane pane) {
    const Panel *panel = panels_active(viewer);
    char hints[256];
    if (panel != NULL) {
        widget_hints(pane, panel->hints != NULL ? panel->hints : panel->changing_hints(viewer));
    } else if (viewer->crosshair.shown) {
        draw_aiming_hints(viewer, pane);
    } else if (rect_empty(viewer->layout.header)) {
        status_draw_header(viewer, pane);
    } else {
        const Selection someone =
            viewer->inspection.network.inputs > 0 ? SELECTED_BRAIN : SELECTED_BRAINLESS;
        const WorldKind *kind = viewer->world->kind;
        const Selection nobody = kind->genomes != NULL ? SELECTED_NOTHING : SELECTION_IMPOSSIBLE;
        bindings_hints(&viewer->bindings, kind, viewer->selected == NOBODY ? nobody : someone,
                       hints, sizeof hints);
        widget_hints(pane, hints);
    }
}

void status_draw_banner(const Viewer *viewer) {
    const Session *session = viewer->session;
    const bool failing = session->autosave.failure.kind != ERROR_NONE;
    if (!failing && !session_replaying(session) && (!session->visiting || viewer->page != NULL))
        return;
    const Rect body = viewer->layout.body;
    Pane pane = pane_open(viewer->sheet, &viewer->theme,
                          (Rect){0, viewer->page != NULL ? 0 : body.y, body.width, 1});
    pane = pane_bold(pane_filled(pane, pane_colour(pane, ROLE_RAISED)));
    if (session_replaying(session)) {
        const double progress = replay_progress(&session->replay);
        const int32_t x =
            pane_text(pane, 1, 0, ROLE_ACCENT, "Replaying %3.0f%%  Esc cancels  ", 100 * progress);
        widget_gauge(pane_part(pane, x, 0, pane.width - x - 1, 1), (float)progress,
                     pane_colour(pane, ROLE_ACCENT));
    } else if (failing) {
        const char *cause = strrchr(session->autosave.failure.message, ':');
        pane_text(pane, 1, 0, ROLE_NEGATIVE, "NOT SAVING%s. ':save FILE' keeps a copy elsewhere",
                  cause != NULL ? cause : "");
    } else {
        pane_text(pane, 1, 0, ROLE_WARNING,
                  "The past. Space goes on from here as a new run; the timeline leads back");
    }
}

/* Over the footer, growing upwards if it is long. */
void status_draw_notice(const Viewer *viewer) {
    const Notice *notice = &viewer->notice;
    if (notice->text[0] == '\0')
        return;
    const Screen *screen = &viewer->screen;
    const Pane probe = pane_measuring(viewer->sheet, &viewer->theme, screen->columns - 2);
    const int32_t rows =
        min_i32(widget_paragraph(probe, notice->role, notice->text), max_i32(screen->rows / 3, 1));
    Pane pane = pane_open(viewer->sheet, &viewer->theme,
                          (Rect){0, screen->rows - rows, screen->columns, rows});
    pane = pane_filled(pane, pane_colour(pane, ROLE_RAISED));
    widget_paragraph(pane_part(pane, 1, 0, probe.width, rows), notice->role, notice->text);
}
