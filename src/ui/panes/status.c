/* The bars above and below the world, and notices. */
#include "status.h"

#include "legend.h"
#include "panes.h"
#include "twins.h"
#include "ui/terminal/recording.h"

#include <inttypes.h>
#include <string.h>

static Label speed_text(const Pace *pace, bool racing) {
    if (pace->paused)
        return label_format("paused");
    const double multiple = pace->rate / TICKS_PER_SECOND;
    const Label real = label_format("%.*f", multiple < 10, multiple);
    if (racing)
        return label_format("▶▶ %s×", real.text);
    if (pace_lagging(pace))
        return label_format("▶ %s× of %g×", real.text, pace->speed);
    return label_format("▶ %g×", pace->speed);
}

/* Ends two columns before `right` if it fits there. Returns the column at which it starts. */
static int32_t draw_reading(Pane pane, int32_t right, const char *name, Role role, Label value) {
    if (right - 2 < text_width(name) + text_width(value.text))
        return right;
    return pane_text_right(pane, pane_text_right(pane, right - 2, 0, role, value.text), 0,
                           ROLE_MUTED, name);
}

/* Returns the column at which it starts. */
static int32_t draw_progress(const Ui *ui, Pane pane) {
    enum { ROOM_FOR_GENERATION = 44 };
    const World *world = ui->world;
    const Pace *pace = &ui->pace;
    const bool racing = pace->speed == SPEED_FLAT_OUT || ui->opening.running;
    const Role role = pace->paused || (!racing && pace_lagging(pace)) ? ROLE_WARNING : ROLE_ACCENT;
    int32_t x =
        pane_text_right(pane_bold(pane), pane.width, 0, role, speed_text(pace, racing).text);
    if (recording_is_on(ui))
        x = draw_reading(pane, x, "", ROLE_WARNING, label_format("● rec"));
    if (forked_export_busy(&ui->exporting))
        x = draw_reading(pane, x, "", ROLE_ACCENT, label_format("%s…", ui->exporting.noun));
    uint32_t stat = 0;
    if (kind_find_stat(world->kind, "generation_mean", &stat) && pane.width >= ROOM_FOR_GENERATION)
        x = draw_reading(pane, x, "gen ", ROLE_TEXT,
                         label_count((uint64_t)ui->readout.stats.at[stat]));
    x = draw_reading(pane, x, "tick ", ROLE_TEXT, label_count(world->tick));
    x = draw_reading(pane, x, "", ROLE_TEXT, label_time(world->tick));
    if (ui->camera.zoom > 1 || ui->selection.following || ui->tour.running)
        x = draw_reading(pane, x, "", ROLE_ACCENT,
                         label_format("zoom %.1f×%s", ui->camera.zoom,
                                      ui->tour.running          ? " tour"
                                      : ui->selection.following ? " follow"
                                                                : ""));
    return x;
}

void status_draw_meter(const Ui *ui, Pane pane) {
    const double cap = ui->display.at[DISPLAY_BANDWIDTH];
    const double sent = ui->pace.paused ? 0 : ui->traffic.sent / 1000;
    const Label text =
        cap > 0 ? label_format("%.0f of %.0f KB/s", sent, cap) : label_format("%.0f KB/s", sent);
    const int32_t end = pane_text_right(pane, pane.width, 0, ROLE_MUTED, text.text) - 1;
    if (cap > 0)
        widget_gauge(pane_part(pane, 0, 0, min_i32(end, pane.width - 16), 1), (float)(sent / cap),
                     pane_colour(pane, sent > 0.9 * cap ? ROLE_WARNING : ROLE_MUTED));
}

void status_draw_header(const Ui *ui, bool with_counts, Pane pane) {
    enum { METER_WIDTH = 22, ROOM_FOR_METER = 84, ROOM_FOR_COUNTS = 44 };
    const World *world = ui->world;
    int32_t x = pane_text(pane_bold(pane), 0, 0, ROLE_ACCENT, "%s", world->kind->name);
    if (with_counts && pane.width >= ROOM_FOR_COUNTS)
        x += 1 + vitals_draw_line(ui, pane_part(pane, x + 1, 0, pane.width - x - 1, 1));
    int32_t right = x + draw_progress(ui, pane_part(pane, x + 2, 0, pane.width - x - 2, 1));
    if (ui_shows(ui, DISPLAY_BANDWIDTH) && right >= ROOM_FOR_METER && !layout_is_low(&ui->layout)) {
        right -= METER_WIDTH + 2;
        status_draw_meter(ui, pane_part(pane, right + 1, 0, METER_WIDTH, 1));
    }
    pane = pane_part(pane, 0, 0, right, pane.height);
    const bool forked = session_is_forked(ui->session);
    const Label name =
        label_format("%s", forked ? fork_titles[session_fork_state(ui->session).faced]
                                  : session_run_name(ui->session));
    const Label details[] = {world->preset, label_format("seed %" PRIu64, world->seed), name};
    /* The run's name comes last, but is the last to give way. */
    const int32_t for_name = x + 3 + text_width(name.text) <= right ? 3 + text_width(name.text) : 0;
    for (uint32_t index = 0; index < COUNT_OF(details); index++) {
        const int32_t end = index + 1 < COUNT_OF(details) ? right - for_name : right;
        if (details[index].text[0] != '\0' && x + 3 + text_width(details[index].text) <= end)
            x = pane_text(pane, x, 0, ROLE_MUTED, " · %s", details[index].text);
    }
    if (layout_is_low(&ui->layout) && ui->page == NULL)
        legend_draw(ui, pane_part(pane, x + 4, 0, pane.width - x - 4, 1));
}

static void draw_aiming_hints(const Ui *ui, Pane pane) {
    const Crosshair *crosshair = &ui->crosshair;
    if (crosshair->tool == TOOL_SELECT) {
        widget_hints(pane, "arrows=aim|Enter=select|HJKL=aim faster|+ -=zoom here|Esc=done");
        return;
    }
    const Tool *tool = &ui->world->kind->tools[crosshair->tool];
    const Label key = bindings_keys_for(&ui->bindings, tool->name);
    const bool chooses = tool->choices.count > 0 && key.text[0] != '\0';
    char hints[256];
    const Label undo = bindings_keys_for(&ui->bindings, "undo");
    text_format(hints, sizeof hints, "arrows=aim|Enter=%s%s%s|", tool->name, chooses ? " " : "",
                chooses ? crosshair->text.text : "");
    if (chooses)
        text_append(hints, sizeof hints, "%s=next kind|", key.text);
    if (tool->stroke > 0 && undo.text[0] != '\0')
        text_append(hints, sizeof hints, "%s=undo|", undo.text);
    text_append(hints, sizeof hints, "HJKL=drag|+ -=zoom here|Esc=done");
    widget_hints(pane, hints);
}

Hints status_hints(const Ui *ui) {
    const WorldKind *kind = ui->world->kind;
    const HintSituation someone = kind->brains != NULL ? SELECTED_BRAIN : SELECTED_BRAINLESS;
    const HintSituation nobody = kind->genomes != NULL ? SELECTED_NOTHING : SELECTION_IMPOSSIBLE;
    return bindings_hints(&ui->bindings, kind, ui->selection.id == NOBODY ? nobody : someone);
}

/* Its key, or else the command itself. */
static Label way_to(const Ui *ui, const char *command) {
    const Label keys = bindings_keys_for(&ui->bindings, command);
    return keys.text[0] != '\0' ? keys : label_format(":%s", command);
}

static void draw_fork_hints(const Ui *ui, Pane pane) {
    const Sentence hints = sentence_format(
        "%s=%s|%s=controls|%s=flip|%s=compare|:skip 10m=ahead||:fork=end|%s=help",
        way_to(ui, "pause").text, ui->pace.paused ? "run" : "pause", way_to(ui, "pane next").text,
        way_to(ui, "flip").text, way_to(ui, "compare").text, way_to(ui, "help").text);
    widget_hints(pane, hints.text);
}

void status_draw_footer(const Ui *ui, const char *panel_hints, Pane pane) {
    if (panel_hints != NULL) {
        widget_hints(pane, panel_hints);
    } else if (ui->crosshair.shown) {
        draw_aiming_hints(ui, pane);
    } else if (rect_empty(ui->layout.header)) {
        status_draw_header(ui, true, pane);
    } else if (session_is_forked(ui->session) && ui->selection.id == NOBODY) {
        draw_fork_hints(ui, pane);
    } else {
        const Hints hints = status_hints(ui);
        widget_hints(pane, hints_text(&hints).text);
    }
}

static void draw_gauge_after(Pane pane, int32_t x, double share) {
    widget_gauge(pane_part(pane, x + 2, 0, pane.width - x - 3, 1), (float)share,
                 pane_colour(pane, ROLE_ACCENT));
}

static void draw_detour(const Ui *ui, Pane pane) {
    enum { ROOM_FOR_MORE = 64 };
    const Detour detour = session_state(ui->session).detour;
    const uint64_t done = ui->world->tick - detour.from;
    const uint64_t whole = detour.until - detour.from;
    const double share = (double)done / (double)whole;
    int32_t x = 0;
    if (detour.kind == DETOUR_SKIP) {
        x = pane_text(pane, 1, 0, ROLE_ACCENT, "Skipping %s %3.0f%%  Esc stops",
                      label_time(whole).text, 100 * share);
    } else {
        const uint64_t rounding = (uint64_t)TICKS_PER_SECOND - 1;
        x = pane_text(pane, 1, 0, ROLE_WARNING, "Replay, %4s ago  Esc returns",
                      label_time(whole - done + rounding).text);
        if (pane.width >= ROOM_FOR_MORE)
            x = pane_text(pane, x, 0, ROLE_WARNING, "  %s further back", way_to(ui, "replay").text);
    }
    draw_gauge_after(pane, x, share);
}

static void draw_visit(const Ui *ui, Pane pane) {
    const int32_t x =
        pane_text(pane, 1, 0, ROLE_WARNING, "The past, %s ago  ",
                  label_time(session_present(ui->session).tick - ui->world->tick).text);
    widget_hints(pane_part(pane, x, 0, pane.width - x, 1),
                 sentence_format("%s=watch it|%s=go on as a new run|%s=the present",
                                 way_to(ui, "replay").text, way_to(ui, "pause").text,
                                 way_to(ui, "present").text)
                     .text);
}

/* A band across the foot of the picture, so that the panes stay in view. */
static void draw_opening(const Ui *ui, Sheet *sheet) {
    const Rect picture = ui->layout.world;
    const char *caption = ui->opening.caption.text;
    const int32_t needed =
        widget_paragraph(pane_measuring(sheet, &ui->theme, picture.width - 2), ROLE_TEXT, caption);
    const int32_t rows = 1 + (2 * needed < picture.height ? needed : 0);
    Pane pane =
        pane_open(sheet, &ui->theme,
                  (Rect){picture.x, picture.y + picture.height - rows, picture.width, rows});
    pane = pane_filled(pane, pane_colour(pane, ROLE_RAISED));
    widget_paragraph(pane_bold(pane_part(pane, 1, 0, pane.width - 2, rows - 1)), ROLE_TEXT,
                     caption);
    const Pane row = pane_row(pane, rows - 1);
    const int32_t x = pane_text(row, 1, 0, ROLE_ACCENT, "Time-lapse");
    draw_gauge_after(row, pane_text(row, x, 0, ROLE_MUTED, "  any key ends it"),
                     (double)ui->world->tick / ui->world->kind->opening_ticks);
}

void status_draw_banner(const Ui *ui, Sheet *sheet) {
    const Session *session = ui->session;
    const SessionState state = session_state(session);
    const bool failing = state.save_failure->kind != ERROR_NONE;
    if (ui->opening.running)
        draw_opening(ui, sheet);
    const bool skipping = state.detour.kind == DETOUR_SKIP && !ui->opening.running;
    if (!failing && !session_replaying(session) && !skipping &&
        (!state.visiting || ui->page != NULL))
        return;
    const Rect body = ui->layout.body;
    Pane pane =
        pane_open(sheet, &ui->theme,
                  (Rect){0, ui->page != NULL || ui->layout.titled ? 0 : body.y, body.width, 1});
    pane = pane_bold(pane_filled(pane, pane_colour(pane, ROLE_RAISED)));
    if (session_replaying(session)) {
        const double progress = state.replayed;
        draw_gauge_after(
            pane,
            pane_text(pane, 1, 0, ROLE_ACCENT, "Replaying %3.0f%%  Esc cancels", 100 * progress),
            progress);
    } else if (failing) {
        const char *cause = strrchr(state.save_failure->message, ':');
        pane_text(pane, 1, 0, ROLE_NEGATIVE, "NOT SAVING%s. ':save FILE' keeps a copy elsewhere",
                  cause != NULL ? cause : "");
    } else if (state.detour.kind != DETOUR_NONE) {
        draw_detour(ui, pane);
    } else {
        draw_visit(ui, pane);
    }
}

/* Over the footer, growing upwards if it is long. */
void status_draw_notice(const Ui *ui, Sheet *sheet) {
    const Notice *notice = &ui->notice;
    if (notice->text[0] == '\0')
        return;
    const Rect screen = ui->layout.screen;
    const Pane probe = pane_measuring(sheet, &ui->theme, screen.width - 2);
    const int32_t rows =
        min_i32(widget_paragraph(probe, notice->role, notice->text), max_i32(screen.height / 3, 1));
    Pane pane = pane_open(sheet, &ui->theme, (Rect){0, screen.height - rows, screen.width, rows});
    pane = pane_filled(pane, pane_colour(pane, ROLE_RAISED));
    widget_paragraph(pane_part(pane, 1, 0, probe.width, rows), notice->role, notice->text);
}
