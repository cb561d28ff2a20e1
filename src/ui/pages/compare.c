/* A twin against its original: an experiment's answer first, and then each stat. */
#include "pages.h"

#include "ui/pages/instruments/instruments.h"
#include "ui/panes/twins.h"

enum { FIGURE_WIDTH = 9, ROOM_FOR_FIGURES = 72, LEAST_CHART_ROWS = 7, LEAST_CHART_WIDTH = 38 };

typedef struct {
    bool on_stats; /* though there is an experiment */
    int32_t scroll;
} Comparing;

static bool shows_experiment(const Comparing *page, const Ui *ui) {
    return !page->on_stats && session_experiment(ui->session) != NULL;
}

/* A measure that takes another figure from the same series needs no second chart. */
static bool repeats_series(const ExperimentPlan *plan, uint32_t row) {
    for (uint32_t earlier = 0; earlier < row; earlier++) {
        if (plan->measures[earlier].gauge == plan->measures[row].gauge &&
            plan->measures[earlier].stat == plan->measures[row].stat)
            return true;
    }
    return false;
}

static void draw_experiment(const Ui *ui, Pane pane) {
    const ExperimentState *experiment = session_experiment(ui->session);
    const ExperimentPlan *plan = experiment->plan;
    widget_heading(pane, "Experiment",
                   label_format("seed %llu", (unsigned long long)ui->world->seed).text, true);
    int32_t top = 1 + twins_draw_experiment(ui, pane_part(pane, 0, 1, pane.width, pane.height - 1));
    const int32_t method = widget_paragraph(pane_measuring(pane.sheet, pane.theme, pane.width),
                                            ROLE_MUTED, plan->method.text);
    if (experiment->answered && top + method + LEAST_CHART_ROWS < pane.height)
        top += widget_paragraph(pane_part(pane, 0, top, pane.width, method), ROLE_MUTED,
                                plan->method.text);
    uint32_t charted[MOST_MEASURES];
    int32_t count = 0;
    for (uint32_t row = 0; row < plan->measure_count; row++) {
        if (!repeats_series(plan, row))
            charted[count++] = row;
    }
    const int32_t rows = pane.height - ++top;
    /* One over another shares the axis, and so shows what leads what. */
    const bool stacked = rows >= count * LEAST_CHART_ROWS;
    count = stacked ? count : clamp_i32(pane.width / LEAST_CHART_WIDTH, 1, count);
    for (int32_t place = 0; rows >= 3 && place < count; place++) {
        const int32_t width = (pane.width + 2) / count;
        twins_draw_measure(
            ui,
            stacked ? pane_part(pane, 0, top + place * (rows / count), pane.width, rows / count)
                    : pane_part(pane, place * width, top, width - 2, rows),
            charted[place]);
    }
}

/* Returns its width. */
static int32_t draw_list(Comparing *page, const Ui *ui, Pane pane) {
    const Differences *found = &ui->readout.differences;
    const uint32_t count = ui->world->kind->stat_count;
    const int32_t figures = pane.width >= ROOM_FOR_FIGURES ? FORK_SIDES : 0;
    int32_t width = 0;
    for (uint32_t stat = 0; stat < count; stat++)
        width = max_i32(width, 1 + text_width(stat_title(ui->world, stat).text));
    width += figures * (FIGURE_WIDTH - 2);
    for (int32_t side = 0; side < figures; side++)
        pane_text_right(pane, width - (1 - side) * (FIGURE_WIDTH - 2), 0, fork_roles[side],
                        fork_titles[side]);
    const Pane list = widget_scrolled(pane_part(pane, 0, 1, width, pane.height - 1), &page->scroll,
                                      (int32_t)ui->twins.stat, (int32_t)count);
    for (uint32_t stat = 0; stat < count; stat++) {
        const Pane plain = widget_list_row(list, (int32_t)stat, stat == ui->twins.stat);
        const Pane row = found->marked[stat] ? pane_bold(plain) : plain;
        const Role role = found->marked[stat] ? ROLE_TEXT : ROLE_MUTED;
        pane_text(row, 0, 0, role, "%s", stat_title(ui->world, stat).text);
        for (int32_t side = 0; side < figures; side++)
            pane_text_right(row, row.width - (1 - side) * (FIGURE_WIDTH - 2), 0, role,
                            label_brief(found->stats[side].at[stat]).text);
    }
    return width;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    if (shows_experiment(state, ui)) {
        draw_experiment(ui, pane);
        return;
    }
    /* The words have a fixed share, so that the chart stands still as they change. */
    const int32_t words = clamp_i32(pane.height / 3, 2, MOST_FINDINGS + 2);
    widget_heading(pane, "What differs", "one pair cannot tell a cause from chance", true);
    twins_draw_differences(ui, pane_part(pane, 0, 1, pane.width, words - 1));
    const Pane below = pane_part(pane, 0, words + 1, pane.width, pane.height - words - 1);
    const int32_t left = draw_list(state, ui, below) + 2;
    twins_draw_stat(ui, pane_part(below, left, 0, pane.width - left, below.height), ui->twins.stat);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Comparing *page = state;
    if (key_is(input, "Tab") && session_experiment(ui->session) != NULL) {
        page->on_stats = !page->on_stats;
        return true;
    }
    int32_t row = (int32_t)ui->twins.stat;
    if (!key_moves_row(input, &row))
        return false;
    if (!shows_experiment(page, ui))
        ui->twins.stat = (uint32_t)min_i32(row, (int32_t)ui->world->kind->stat_count - 1);
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    if (shows_experiment(state, ui))
        return "Tab=every stat|M=another experiment|:fork=keep|Esc=the two worlds";
    return session_experiment(ui->session) != NULL
               ? "↑↓=stat|Tab=the experiment|Space=pause|Esc=back"
               : "↑↓=stat|Space=pause|:skip 10m=run ahead|Esc=back";
}

const Panel compare_page = {
    .changing_hints = hints, .state_size = sizeof(Comparing), .draw = draw, .key = key};
