#include "species_picker.h"

#include "ui/selection.h"

#include <stdlib.h>

Rgb species_colour(const Theme *theme, const Species *species) {
    return theme_hue(theme, species->hue);
}

void species_visit(Ui *ui, uint64_t id) {
    const uint64_t member =
        id == NOBODY ? NOBODY : world_most_famous(ui->world, FAME_LATEST_GENERATION, id);
    if (member == NOBODY) {
        ui_notify(ui, ROLE_TEXT,
                  id == NOBODY ? "No species is chosen" : "None of that species is alive");
        return;
    }
    ui->page = ui->focus = NULL;
    ui->selection.species = id;
    selection_set(ui, member);
    selection_reveal(ui);
    ui->selection.following = ui->camera.zoom > 1;
}

bool species_picker_key(Ui *ui, const Input *key, bool living_only) {
    if (key_is(key, "Enter")) {
        species_visit(ui, ui->selection.species);
        return true;
    }
    uint32_t count = 0;
    TreeRow *tree = lineage_tree(&ui->world->lineage, &count);
    int32_t choices = 0;
    int32_t row = -1;
    for (uint32_t index = 0; index < count; index++) {
        if (living_only && !species_alive(tree[index].species))
            continue;
        row = tree[index].species->id == ui->selection.species ? choices : row;
        tree[choices++] = tree[index];
    }
    const bool moved = key_moves_row(key, &row);
    if (moved && choices > 0)
        ui->selection.species = tree[min_i32(row, choices - 1)].species->id;
    free(tree);
    return moved;
}

void species_describe(const Ui *ui, Pane row) {
    const Lineage *lineage = &ui->world->lineage;
    const Species *species = lineage_find(lineage, ui->selection.species);
    if (species == NULL) {
        widget_hints(row, "↑↓=choose a species");
        return;
    }
    const Species *parent = lineage_find(lineage, species->parent);
    int32_t x = pane_glyph(row, 0, 0, species_colour(row.theme, species), L'●');
    x = pane_text(pane_bold(row), x + 1, 0, ROLE_TEXT, "%s", species_name(species).text);
    if (species_alive(species))
        x = pane_text(row, x, 0, ROLE_TEXT, "  %s alive", label_count(species->members).text);
    else
        x = pane_text(row, x, 0, ROLE_TEXT, "  died at %s",
                      label_brief((double)species->died).text);
    pane_text(row, x, 0, ROLE_MUTED, " · peak %s · %.0f%% prey · %s%s at %s",
              label_count(species->peak).text, 100 * species->diet,
              parent != NULL ? "from " : "founded", parent != NULL ? species_name(parent).text : "",
              label_brief((double)species->born).text);
}
