/* Which panels and pages are on show, and how much room each gets. */
#include "ui/panes/inspector.h"
#include "ui/widgets/cards.h"

enum { LEAST_ROWS = 3 };

/* From the top down. The last takes whatever is left. */
static const Panel *const side_panels[] = {&vitals_panel, &species_panel,   &lineages_panel,
                                           &roster_panel, &inspector_panel, &controls_panel};

enum { SIDE_PANEL_COUNT = COUNT_OF(side_panels) };

const Panel *panels_active(const Viewer *viewer) {
    return viewer->page != NULL ? viewer->page : viewer->focus;
}

const Panel *panels_covering(const Viewer *viewer) {
    return rect_empty(viewer->layout.columns[0]) ? panels_active(viewer) : viewer->page;
}

void panels_cycle_focus(Viewer *viewer, int32_t direction) {
    const Panel *const order[] = {NULL, &controls_panel, &inspector_panel};
    const int32_t count = (int32_t)COUNT_OF(order) - (viewer->world->kind->genomes == NULL);
    int32_t place = 0;
    while (place + 1 < count && order[place] != viewer->focus)
        place++;
    viewer->focus = order[wrap_i32(place + direction, count)];
    viewer->page = NULL;
    if (viewer->focus == &inspector_panel && viewer->selected == NOBODY)
        selection_set(viewer, world_nearest(viewer->world, crosshair_target(viewer)));
}

void panels_toggle_page(Viewer *viewer, const Panel *page) {
    viewer->page = viewer->page == page ? NULL : page;
    viewer->page_cursor = (Cursor){0};
    viewer->timeline.steps = 0;
}

/* The focused panel is served first, then the inspector; the rest show only if they fit. */
static void share_rows(const Viewer *viewer, const Panel *const *panels, uint32_t count, Rect area,
                       int32_t *rows) {
    int32_t left = area.height + 1;
    for (int32_t round = 0; round < 3; round++) {
        for (uint32_t index = 0; index < count; index++) {
            const Panel *panel = panels[index];
            if (round != (panel == viewer->focus ? 0 : panel == &inspector_panel ? 1 : 2))
                continue;
            const int32_t wanted = panel->rows(viewer, area.width - 2);
            const bool squeezes = round < 2 && left > LEAST_ROWS;
            rows[index] = wanted < left ? wanted : squeezes ? left - 1 : 0;
            left -= rows[index] + (rows[index] > 0);
        }
    }
    if (panels[count - 1] == &controls_panel && rows[count - 1] > 0)
        rows[count - 1] += left;
}

static void draw_column(Viewer *viewer, const Panel *const *panels, uint32_t count, Rect area) {
    if (rect_empty(area))
        return;
    const Pane column = pane_open(viewer->sheet, &viewer->theme, area);
    int32_t rows[SIDE_PANEL_COUNT] = {0};
    share_rows(viewer, panels, count, area, rows);
    int32_t y = 0;
    for (uint32_t index = 0; index < count; index++) {
        if (rows[index] > 0) {
            panels[index]->draw(viewer, pane_part(column, 1, y, area.width - 2, rows[index]));
            y += rows[index] + 1;
        }
    }
}

static Pane open_padded(const Viewer *viewer, Rect area) {
    return pane_part(pane_open(viewer->sheet, &viewer->theme, area), 1, 0, area.width - 2,
                     area.height);
}

void panels_draw(Viewer *viewer) {
    const Layout *layout = &viewer->layout;
    const Panel *covering = panels_covering(viewer);
    viewer->stats = world_measure(viewer->world);
    inspector_refresh(viewer);
    if (covering != NULL) {
        covering->draw(viewer, open_padded(viewer, layout->body));
    } else {
        const uint32_t first = SIDE_PANEL_COUNT - (rect_empty(layout->columns[1]) ? 0 : 2);
        draw_column(viewer, side_panels, first, layout->columns[0]);
        draw_column(viewer, side_panels + first, SIDE_PANEL_COUNT - first, layout->columns[1]);
        if (!rect_empty(layout->strip))
            strip_draw(viewer, open_padded(viewer, layout->strip));
    }
    status_draw_header(viewer, open_padded(viewer, layout->header));
    status_draw_footer(viewer, open_padded(viewer, layout->footer));
    status_draw_banner(viewer);
    if (viewer->prompt.open)
        prompt_draw(viewer);
    else
        status_draw_notice(viewer);
}
