#include "twins.h"

#include "ui/pages/instruments/instruments.h"
#include "ui/widgets/overlay.h"

enum {
    LEAST_CHART_WIDTH = 28,
    LEAST_WORDS_WIDTH = 44,
    MOST_WORDS_WIDTH = 76,
    ROOM_FOR_AXIS = 7,
    ROOM_FOR_DIFFERENCES = 4
};

const Role fork_roles[FORK_SIDES] = {ROLE_ACCENT, ROLE_WARNING};
const char *const fork_titles[FORK_SIDES] = {"Original", "Twin"};

/* Nothing is cut: the later parts are left out instead. */
static int32_t add_detail(Pane row, int32_t x, const char *text) {
    return x + 3 + text_width(text) <= row.width ? pane_text(row, x, 0, ROLE_MUTED, " · %s", text)
                                                 : x;
}

static void draw_title(const Ui *ui, Pane row, ForkSide side) {
    const ForkState fork = session_fork_state(ui->session);
    const World *world = fork.worlds[side];
    const char *counted = world->kind->stats[0].vital;
    const bool faced = side == fork.faced;
    if (faced)
        row = pane_filled(row, pane_colour(row, ROLE_RAISED));
    int32_t x = pane_text(pane_bold(row), 0, 0, fork_roles[side], "%c%s", faced ? '>' : ' ',
                          fork_titles[side]);
    x = add_detail(row, x,
                   label_format("%s %s", counted != NULL ? counted : "Population",
                                label_figure(ui->readout.differences.stats[side].at[0]).text)
                       .text);
    const Label flip = bindings_keys_for(&ui->bindings, "flip");
    if (rect_empty(ui->layout.other) && flip.text[0] != '\0')
        x = add_detail(
            row, x,
            label_format("%s shows the %s", flip.text, side == FORK_TWIN ? "original" : "twin")
                .text);
    add_detail(row, x, fork.runs[side]);
}

void twins_draw_titles(const Ui *ui, Sheet *sheet) {
    const Layout *layout = &ui->layout;
    const ForkSide faced = session_fork_state(ui->session).faced;
    const Pane gutter = pane_open(sheet, &ui->theme, layout->gutter);
    for (int32_t y = 0; layout->world.y == layout->other.y && y < layout->gutter.height; y++)
        pane_glyph(gutter, 0, y, pane_colour(gutter, ROLE_RULE), L'│');
    for (ForkSide side = 0; layout->titled && side < FORK_SIDES; side++) {
        const Rect picture = side == faced ? layout->world : layout->other;
        if (!rect_empty(picture))
            draw_title(
                ui,
                pane_open(sheet, &ui->theme, (Rect){picture.x, picture.y - 1, picture.width, 1}),
                side);
    }
}

/* The key goes beside the title, or else under it. Returns the rows used. */
static int32_t draw_chart_heading(Pane pane, const char *title) {
    static const char *const keys[2][FORK_SIDES] = {{" ─ original", " ─ twin"},
                                                    {" · original", " ─ twin"}};
    const char *const *key = keys[pane_is_colourless(pane)];
    const int32_t key_width = text_width(key[FORK_ORIGINAL]) + text_width(key[FORK_TWIN]);
    const int32_t x = pane_write(pane_bold(pane), 0, 0, pane_colour(pane, ROLE_TEXT), title);
    const int32_t y = x + key_width >= pane.width;
    if (key_width > pane.width || (y > 0 && pane.height < ROOM_FOR_AXIS))
        return 1;
    pane_text_right(pane,
                    pane_text_right(pane, pane.width, y, fork_roles[FORK_TWIN], key[FORK_TWIN]), y,
                    fork_roles[FORK_ORIGINAL], key[FORK_ORIGINAL]);
    return y + 1;
}

typedef struct {
    Label title;
    const History *histories[FORK_SIDES];
    uint32_t column;
    TickSpan span;
    bool as_percent;
} Plot;

static void draw_plot(const Ui *ui, Pane pane, const Plot *plot) {
    const int32_t axis = pane.height >= ROOM_FOR_AXIS;
    const Overlaid lines[] = {{plot->histories[FORK_ORIGINAL], fork_roles[FORK_ORIGINAL]},
                              {plot->histories[FORK_TWIN], fork_roles[FORK_TWIN]}};
    const int32_t top = draw_chart_heading(pane, plot->title.text);
    overlay_draw(pane_part(pane, 0, top, pane.width, pane.height - top - axis), lines, plot->column,
                 plot->span, (double)session_fork_state(ui->session).point.moment.tick,
                 plot->as_percent);
    if (axis)
        instruments_draw_axis(
            pane_part(pane, CHART_SCALE_WIDTH, pane.height - 1, pane.width - CHART_SCALE_WIDTH, 1),
            plot->span);
}

/* The time since the fork and a little before. It grows in leaps, so that a plot stands still. */
static TickSpan since_fork(const ForkState *fork) {
    const double parting = (double)fork->point.moment.tick;
    double length = 30 * TICKS_PER_SECOND;
    while (parting + length < (double)fork->worlds[FORK_ORIGINAL]->tick)
        length = ceil(1.25 * length);
    return (TickSpan){fmax(parting - ceil(length / 4), 0), parting + length};
}

void twins_draw_stat(const Ui *ui, Pane pane, uint32_t stat) {
    const ForkState fork = session_fork_state(ui->session);
    draw_plot(ui, pane,
              &(Plot){stat_title(ui->world, stat),
                      {&fork.worlds[FORK_ORIGINAL]->history, &fork.worlds[FORK_TWIN]->history},
                      stat,
                      since_fork(&fork),
                      false});
}

void twins_draw_measure(const Ui *ui, Pane pane, uint32_t measure) {
    const ExperimentState *experiment = session_experiment(ui->session);
    const ExperimentPlan *plan = experiment->plan;
    draw_plot(ui, pane,
              &(Plot){plan->measures[measure].title,
                      {&experiment->series[FORK_ORIGINAL], &experiment->series[FORK_TWIN]},
                      measure,
                      {(double)plan->fork_tick, (double)plan->last_tick},
                      plan->measures[measure].is_share});
}

/* Whole or not at all. Returns the row after it. */
static int32_t add_paragraph(Pane pane, int32_t y, Role role, const char *text) {
    const int32_t rows =
        widget_paragraph(pane_measuring(pane.sheet, pane.theme, pane.width), role, text);
    if (*text == '\0' || y + rows > pane.height)
        return y;
    return y + widget_paragraph(pane_part(pane, 0, y, pane.width, rows), role, text);
}

int32_t twins_draw_differences(const Ui *ui, Pane pane) {
    const Differences *found = &ui->readout.differences;
    int32_t y = add_paragraph(pane, 0, fork_roles[FORK_TWIN], found->changes.text);
    for (uint32_t row = 0; row < found->count; row++)
        y = add_paragraph(pane, y, ROLE_TEXT, found->findings[row].text);
    return y;
}

static void draw_progress(const Ui *ui, Pane row, const char *what, uint64_t from, uint64_t until) {
    const int32_t x = pane_text(row, 0, 0, ROLE_ACCENT, "%s ", what);
    widget_gauge(pane_part(row, x, 0, row.width - x, 1),
                 (float)(ui->world->tick - from) / (float)(until - from),
                 pane_colour(row, ROLE_ACCENT));
}

int32_t twins_draw_experiment(const Ui *ui, Pane pane) {
    const ExperimentState *experiment = session_experiment(ui->session);
    const ExperimentPlan *plan = experiment->plan;
    int32_t y = add_paragraph(pane_bold(pane), 0, ROLE_TEXT, plan->question.text);
    if (!experiment->answered) {
        y = add_paragraph(pane_part(pane, 0, 0, pane.width, pane.height - 1), y, ROLE_MUTED,
                          plan->method.text);
        draw_progress(ui, pane_row(pane, y), "Measuring", plan->fork_tick, plan->last_tick);
        return y + 1;
    }
    y = add_paragraph(pane, y, experiment->appeared ? ROLE_POSITIVE : ROLE_WARNING,
                      experiment_verdict(experiment).text);
    for (uint32_t row = 0; row < plan->measure_count; row++)
        y = add_paragraph(pane, y, ROLE_TEXT, experiment_tell_measure(experiment, row).text);
    return y;
}

void twins_draw_strip(const Ui *ui, Pane pane) {
    const bool charts = pane.width >= LEAST_CHART_WIDTH + LEAST_WORDS_WIDTH && pane.height >= 4;
    const int32_t width =
        charts ? clamp_i32(pane.width / 2, LEAST_WORDS_WIDTH, MOST_WORDS_WIDTH) : pane.width;
    const Pane words = pane_part(pane, pane.width - width, 0, width, pane.height);
    const Pane chart = pane_part(pane, 0, 0, pane.width - width - 2, pane.height);
    if (session_experiment(ui->session) != NULL) {
        const int32_t top = twins_draw_experiment(ui, words) + 1;
        if (words.height - top >= ROOM_FOR_DIFFERENCES)
            twins_draw_differences(ui, pane_part(words, 0, top, width, words.height - top));
        if (charts)
            twins_draw_measure(ui, chart, 0);
        return;
    }
    const uint64_t since = ui->world->tick - session_fork_state(ui->session).point.moment.tick;
    widget_heading(words,
                   since > 0 ? label_format("%s after the fork", label_time(since).text).text
                             : "What if?",
                   bindings_keys_for(&ui->bindings, "compare").text, false);
    twins_draw_differences(ui, pane_part(words, 0, 1, width, pane.height - 1));
    if (charts)
        twins_draw_stat(ui, chart, ui->twins.stat);
}

static int32_t draw_prologue_words(const ExperimentPlan *plan, Pane pane) {
    return add_paragraph(pane, add_paragraph(pane_bold(pane), 0, ROLE_TEXT, plan->question.text),
                         ROLE_TEXT, plan->method.text);
}

void twins_draw_prologue(const Ui *ui, Sheet *sheet) {
    const ExperimentPlan *plan = session_experiment(ui->session)->plan;
    const Rect picture = ui->layout.world;
    Pane probe = pane_measuring(sheet, &ui->theme, picture.width - 2);
    probe.height = picture.height / 2;
    const int32_t rows = draw_prologue_words(plan, probe);
    Pane pane = pane_open(
        sheet, &ui->theme,
        (Rect){picture.x, picture.y + picture.height - rows - 1, picture.width, rows + 1});
    pane =
        pane_part(pane_filled(pane, pane_colour(pane, ROLE_RAISED)), 1, 0, probe.width, rows + 1);
    draw_prologue_words(plan, pane_part(pane, 0, 0, pane.width, rows));
    draw_progress(ui, pane_row(pane, rows), "Growing a world to fork", 0, plan->fork_tick);
}
