/* Which panels and pages are on show, and how much room each gets. */
#include "arrange.h"

#include "controls.h"
#include "inspector.h"
#include "lineages.h"
#include "roster.h"
#include "species.h"
#include "status.h"
#include "strip.h"
#include "ui/input/prompt.h"
#include "ui/pages/tabs.h"
#include "ui/selection.h"
#include "vitals.h"

enum { LEAST_ROWS = 3 };

/* From the top down. The last takes whatever is left. */
static const Panel *const side_panels[] = {&vitals_panel, &species_panel,   &lineages_panel,
                                           &roster_panel, &inspector_panel, &controls_panel};

enum { SIDE_PANEL_COUNT = COUNT_OF(side_panels) };

/* The focused panel is served first, then the inspector; the rest show only if they fit. */
static void share_rows(const Ui *ui, const Panel *const *panels, uint32_t count, Pane column,
                       int32_t *rows) {
    int32_t left = column.height + 1;
    for (int32_t round = 0; round < 3; round++) {
        for (uint32_t index = 0; index < count; index++) {
            const Panel *panel = panels[index];
            if (round != (panel == ui->focus ? 0 : panel == &inspector_panel ? 1 : 2))
                continue;
            const int32_t wanted =
                panel->rows(ui, pane_measuring(column.sheet, column.theme, column.width - 2));
            const bool squeezes = round < 2 && left > LEAST_ROWS;
            rows[index] = wanted < left ? wanted : squeezes ? left - 1 : 0;
            left -= rows[index] + (rows[index] > 0);
        }
    }
    if (panels[count - 1] == &controls_panel && rows[count - 1] > 0)
        rows[count - 1] += left;
}

static void draw_column(Ui *ui, Sheet *sheet, const Panel *const *panels, uint32_t count,
                        Rect area) {
    if (rect_empty(area))
        return;
    const Pane column = pane_open(sheet, &ui->theme, area);
    int32_t rows[SIDE_PANEL_COUNT] = {0};
    share_rows(ui, panels, count, column, rows);
    int32_t y = 0;
    for (uint32_t index = 0; index < count; index++) {
        if (rows[index] > 0) {
            panels[index]->draw(panel_state(ui, panels[index]), ui,
                                pane_part(column, 1, y, area.width - 2, rows[index]));
            y += rows[index] + 1;
        }
    }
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
    ui->readout.stats = world_measure(ui->world);
    selection_inspect(ui);
    if (covering != NULL) {
        const Pane body = open_padded(ui, sheet, layout->body);
        covering->draw(panel_state(ui, covering), ui,
                       covering->tab != NULL ? tabs_draw(ui, body) : body);
    } else {
        const uint32_t first = SIDE_PANEL_COUNT - (rect_empty(layout->columns[1]) ? 0 : 2);
        draw_column(ui, sheet, side_panels, first, layout->columns[0]);
        draw_column(ui, sheet, side_panels + first, SIDE_PANEL_COUNT - first, layout->columns[1]);
        if (!rect_empty(layout->strip))
            strip_draw(ui, open_padded(ui, sheet, layout->strip));
    }
    status_draw_header(ui, open_padded(ui, sheet, layout->header));
    status_draw_footer(ui, active_hints(ui), open_padded(ui, sheet, layout->footer));
    status_draw_banner(ui, sheet);
    if (ui->prompt.open)
        prompt_draw(ui, sheet);
    else
        status_draw_notice(ui, sheet);
}
