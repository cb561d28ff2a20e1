#include "legend.h"

#include "termarium/world/guide/card.h"

#include <string.h>

static int32_t width_of(const Legend *legend, uint32_t entry) {
    const int32_t meaning = text_width(legend->entries[entry].meaning);
    return text_width(legend->entries[entry].sample) + (meaning > 0) + meaning;
}

/* Grazers have many hues, so their sample takes that of the largest species. */
static Rgb colour_of(const Ui *ui, const Legend *legend, Role role) {
    const Census *census = &ui->readout.census;
    for (const CensusEntry *entry = census->largest;
         role == ROLE_GRAZER && !legend->by_role && entry < census->largest + census->count;
         entry++) {
        if (!entry->hunts && entry->wears == ROLE_GRAZER)
            return worn_colour(ui->world, &ui->theme, role, entry->hue);
    }
    return ui->theme.colours[role];
}

/* Returns the column after it. */
static int32_t draw_entry(const Ui *ui, const Legend *legend, uint32_t entry, Pane row, int32_t x) {
    const char *meaning = legend->entries[entry].meaning;
    x = pane_write(row, x, 0, colour_of(ui, legend, legend->entries[entry].role),
                   legend->entries[entry].sample);
    return *meaning != '\0' ? pane_text(row, x, 0, ROLE_MUTED, " %s", meaning) : x;
}

static bool explains(const Legend *legend, const char *meaning) {
    for (uint32_t entry = 0; entry < legend->count; entry++) {
        if (strcmp(legend->entries[entry].meaning, meaning) == 0)
            return true;
    }
    return false;
}

/* Under two pictures, it explains the marks of both. */
static Legend legend_of_pictures(const Ui *ui) {
    const WorldKind *kind = ui->world->kind;
    if (rect_empty(ui->layout.other))
        return kind->legend(ui->world);
    const ForkState fork = session_fork_state(ui->session);
    Legend legend = kind->legend(fork.worlds[FORK_TWIN]);
    const Legend other = kind->legend(fork.worlds[FORK_ORIGINAL]);
    for (uint32_t entry = 0; entry < other.count && legend.count < MAX_LEGEND_ENTRIES; entry++) {
        if (legend.by_role == other.by_role && !explains(&legend, other.entries[entry].meaning))
            legend.entries[legend.count++] = other.entries[entry];
    }
    return legend;
}

void legend_draw(const Ui *ui, Pane row) {
    if (ui->world->kind->legend == NULL)
        return;
    const Legend legend = legend_of_pictures(ui);
    uint32_t shown = 0;
    int32_t spare = row.width + 1;
    for (; shown < legend.count && width_of(&legend, shown) < spare; shown++)
        spare -= width_of(&legend, shown) + 1;
    /* The gaps close up before an entry is left out. */
    const int32_t gap = spare >= (int32_t)shown - 1 ? 2 : 1;
    int32_t x = 0;
    for (uint32_t entry = 0; entry < shown; entry++)
        x = draw_entry(ui, &legend, entry, row, x) + gap;
}

int32_t legend_draw_wrapped(const Ui *ui, Pane pane) {
    if (ui->world->kind->legend == NULL)
        return 0;
    const Legend legend = ui->world->kind->legend(ui->world);
    int32_t x = 0;
    int32_t y = 0;
    for (uint32_t entry = 0; entry < legend.count; entry++) {
        const bool breaks = x > 0 && x + width_of(&legend, entry) > pane.width;
        y += breaks;
        if (width_of(&legend, entry) <= pane.width)
            x = draw_entry(ui, &legend, entry, pane_row(pane, y), breaks ? 0 : x) + 2;
        else
            y -= breaks;
    }
    return y + 1;
}

/* Only where the picture has no row under it to spare, and nothing is being read or adjusted. */
static int32_t rows(const Ui *ui, Pane probe) {
    enum { MOST_ROWS = 2 };
    const bool wanted = rect_empty(ui->layout.legend) && !layout_is_low(&ui->layout) &&
                        ui->focus == NULL && ui->selection.id == NOBODY;
    return wanted ? min_i32(legend_draw_wrapped(ui, probe), MOST_ROWS) : 0;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    legend_draw_wrapped(ui, pane);
}

const Panel legend_panel = {.rows = rows, .draw = draw};
