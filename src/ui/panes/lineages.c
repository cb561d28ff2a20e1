/* The largest living species by descent. */
#include "lineages.h"

#include "ui/pages/species_picker.h"

enum { MOST_LISTED = 6, ROOMY_SCREEN = 36, NAME_WIDTH = 14 };

static int32_t rows(const Ui *ui, Pane probe) {
    (void)probe;
    if (ui->world->lineage.last_id == NOBODY)
        return 0;
    return ui->layout.screen.height >= ROOMY_SCREEN ? 1 + MOST_LISTED : 3;
}

/* The largest living species that ranks after `previous`. */
static const Species *next_largest(const Lineage *lineage, const Species *previous) {
    const Species *largest = NULL;
    for (const Species *species = lineage->species; species < lineage->species + lineage->count;
         species++) {
        const bool after = previous == NULL || species->members < previous->members ||
                           (species->members == previous->members && species > previous);
        if (after && species->members > (largest != NULL ? largest->members : 0))
            largest = species;
    }
    return largest;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const Lineage *lineage = &ui->world->lineage;
    uint32_t living = 0;
    for (uint32_t index = 0; index < lineage->count; index++)
        living += species_alive(&lineage->species[index]);
    widget_heading(pane, label_format("By descent %s", label_count(living).text).text, "t", false);
    const Species *species = next_largest(lineage, NULL);
    const float most = species != NULL ? (float)species->members : 1;
    for (int32_t y = 1; y < pane.height && species != NULL;
         y++, species = next_largest(lineage, species)) {
        const Pane row = widget_list_row(pane, y, species->id == ui->selection.species);
        pane_text(row, 0, 0, ROLE_TEXT, "%s", species_name(species).text);
        pane_text(row, NAME_WIDTH - 2, 0, ROLE_PREDATOR, "%s", species->hunts ? "!" : "");
        widget_gauge(pane_part(row, NAME_WIDTH, 0, row.width - NAME_WIDTH - 6, 1),
                     (float)species->members / most, species_colour(pane.theme, species));
        pane_text_right(row, row.width, 0, ROLE_TEXT, label_brief(species->members).text);
    }
}

const Panel lineages_panel = {.rows = rows, .draw = draw};
