/* Which panels and pages are on show, and how much room each gets. */
#include "panes.h"

#include "inspector.h"
#include "legend.h"
#include "species.h"
#include "status.h"
#include "twins.h"
#include "ui/input/prompt.h"
#include "ui/pages/instruments/tabs.h"

enum { LEAST_ROWS = 2, SHARED_VITALS = 3, ROOM_FOR_FIGURES = 24, NARROW_COLUMN = 30 };

enum { VITALS, SPECIES, ROSTER, INSPECTOR, NEWS, LEGEND, CONTROLS, SIDE_PANEL_COUNT };

/* From the top down. */
static const Panel *const side_panels[SIDE_PANEL_COUNT] = {
    &vitals_panel, &species_panel, &roster_panel,  &inspector_panel,
    &news_panel,   &legend_panel,  &controls_panel};

/* The order in which they are given rows, after the one that has the focus. */
static const uint32_t by_need[SIDE_PANEL_COUNT] = {INSPECTOR, VITALS, LEGEND,  SPECIES,
                                                   ROSTER,    NEWS,   CONTROLS};

/* The panels from `first` up to `end` share a column. */
typedef struct {
    uint32_t first, end;
} Run;

static int32_t rows_taken(const Ui *ui, uint32_t index, Pane column, int32_t room) {
    /* Its figures give way to the lists. */
    if (index == VITALS && ui->world->kind->genomes != NULL && room < ROOM_FOR_FIGURES &&
        rect_empty(ui->layout.columns[1]))
        room = min_i32(room, SHARED_VITALS);
    /* The heading alone of these two says something. */
    if (room < (index == SPECIES || index == CONTROLS ? 1 : LEAST_ROWS))
        return 0;
    Pane probe = pane_measuring(column.sheet, column.theme, column.width);
    probe.height = room;
    return min_i32(side_panels[index]->rows(ui, probe), room);
}

/* Each panel is followed by a gap. Returns the rows that are left over. */
static int32_t share_rows(const Ui *ui, Run run, Pane column, int32_t *rows) {
    const bool folded = run.end > CONTROLS && ui->focus != &controls_panel;
    int32_t left = column.height;
    for (uint32_t turn = 0; turn < 2 * SIDE_PANEL_COUNT; turn++) {
        const uint32_t index = by_need[turn % SIDE_PANEL_COUNT];
        const bool focused = side_panels[index] == ui->focus;
        if (index < run.first || index >= run.end || focused != (turn < SIDE_PANEL_COUNT))
            continue;
        /* The controls' heading always has its row, though the inspector leaves no gap over it. */
        const int32_t room = !folded              ? left
                             : index == CONTROLS  ? max_i32(left, 1)
                             : index == INSPECTOR ? left - 1
                                                  : left - 2;
        rows[index] = rows_taken(ui, index, column, room);
        left -= rows[index] + (rows[index] > 0);
    }
    return max_i32(left + 1, 0);
}

static void draw_column(Ui *ui, Sheet *sheet, Run run, Rect area, int32_t *rows) {
    if (rect_empty(area))
        return;
    const int32_t margins = area.width < NARROW_COLUMN ? 1 : 2;
    const Pane column =
        pane_part(pane_open(sheet, &ui->theme, area), 1, 0, area.width - margins, area.height);
    const int32_t spare = share_rows(ui, run, column, rows);
    const bool adjusting = run.end > CONTROLS && ui->focus == &controls_panel;
    rows[CONTROLS] += adjusting ? spare : 0;
    int32_t y = 0;
    for (uint32_t index = run.first; index < run.end; index++) {
        const Panel *panel = side_panels[index];
        /* The last two keep to the bottom, so that they stand still as the lists change. */
        y += index == LEGEND && !adjusting ? spare : 0;
        y = min_i32(y, column.height - rows[index]);
        if (rows[index] > 0) {
            const Pane pane = pane_part(column, 0, y, column.width, rows[index]);
            panel->draw(panel_state(ui, panel), ui,
                        panel == ui->focus ? pane_with_keys(pane) : pane);
            y += rows[index] + 1;
        }
    }
}

/* False if there was no room for the population, or for the count of species. */
static bool draw_columns(Ui *ui, Sheet *sheet) {
    const Layout *layout = &ui->layout;
    const bool idle = ui->focus == NULL && ui->selection.id == NOBODY;
    const uint32_t split = rect_empty(layout->columns[1])  ? SIDE_PANEL_COUNT
                           : idle && layout_is_low(layout) ? SPECIES
                                                           : INSPECTOR;
    int32_t rows[SIDE_PANEL_COUNT] = {0};
    draw_column(ui, sheet, (Run){0, split}, layout->columns[0], rows);
    draw_column(ui, sheet, (Run){split, SIDE_PANEL_COUNT}, layout->columns[1], rows);
    return rows[VITALS] > 0 && (rows[SPECIES] > 0 || ui->world->kind->species == NULL);
}

static Pane open_padded(const Ui *ui, Sheet *sheet, Rect area) {
    return pane_part(pane_open(sheet, &ui->theme, area), 1, 0, area.width - 2, area.height);
}

static const char *active_hints(Ui *ui) {
    const Panel *panel = panels_active(ui);
    if (panel == NULL)
        return NULL;
    return panel->hints != NULL ? panel->hints : panel->changing_hints(panel_state(ui, panel), ui);
}

void panels_draw(Ui *ui, Sheet *sheet) {
    const Layout *layout = &ui->layout;
    const Panel *covering = panels_covering(ui);
    bool counted = true;
    readout_take(ui);
    if (covering != NULL) {
        const Pane body = open_padded(ui, sheet, layout->body);
        covering->draw(panel_state(ui, covering), ui,
                       pane_with_keys(covering->tab != NULL ? tabs_draw(ui, body) : body));
    } else {
        counted = draw_columns(ui, sheet);
        legend_draw(ui, open_padded(ui, sheet, layout->legend));
        const bool forked = session_is_forked(ui->session);
        if (!rect_empty(layout->strip))
            (forked ? twins_draw_strip : strip_draw)(ui, open_padded(ui, sheet, layout->strip));
        if (forked)
            twins_draw_titles(ui, sheet);
        else if (session_experiment(ui->session) != NULL)
            twins_draw_prologue(ui, sheet);
        counted |= layout->titled;
    }
    status_draw_header(ui, !counted, open_padded(ui, sheet, layout->header));
    status_draw_footer(ui, active_hints(ui), open_padded(ui, sheet, layout->footer));
    status_draw_banner(ui, sheet);
    if (ui->prompt.open)
        prompt_draw(ui, sheet);
    else
        status_draw_notice(ui, sheet);
}
