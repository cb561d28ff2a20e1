#include "legend.h"

#include "termarium/world/guide/card.h"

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

void legend_draw(const Ui *ui, Pane row) {
    if (ui->world->kind->legend == NULL)
        return;
    const Legend legend = ui->world->kind->legend(ui->world);
    uint32_t shown = 0;
    int32_t spare = row.width + 1;
    for (; shown < legend.count && width_of(&legend, shown) < spare; shown++)
        spare -= width_of(&legend, shown) + 1;
    /* The gaps close up before an entry is left out. */
    const int32_t gap = spare >= (int32_t)shown - 1 ? 2 : 1;
    for (int32_t entry = 0, x = 0; entry < (int32_t)shown; entry++) {
        x = pane_write(row, x, 0, colour_of(ui, &legend, legend.entries[entry].role),
                       legend.entries[entry].sample);
        if (legend.entries[entry].meaning[0] != '\0')
            x = pane_text(row, x, 0, ROLE_MUTED, " %s", legend.entries[entry].meaning);
        x += gap;
    }
}
