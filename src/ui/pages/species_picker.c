#include "species_picker.h"

#include "ui/subjects/selection.h"

#include "termarium/base/ticks.h"
#include "termarium/world/guide/limbs.h"

#include <stdlib.h>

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

bool species_list_key(Ui *ui, const Input *key, const Species *const *list, uint32_t count) {
    if (key_is(key, "Enter")) {
        species_visit(ui, ui->selection.species);
        return true;
    }
    int32_t row = -1;
    for (uint32_t index = 0; index < count; index++)
        row = list[index]->id == ui->selection.species ? (int32_t)index : row;
    const bool moved = key_moves_row(key, &row);
    if (moved && count > 0)
        ui->selection.species = list[min_i32(row, (int32_t)count - 1)]->id;
    return moved;
}

bool species_picker_key(Ui *ui, const Input *key, bool living_only) {
    Limbs limbs = limbs_lay_out(ui->world, living_only);
    const Species **list =
        (const Species **)memory_zeroed((size_t)limbs.lines, sizeof(const Species *));
    for (uint32_t limb = 0; limb < limbs.limb_count; limb++)
        list[limbs.limbs[limb].line] = limbs.limbs[limb].species;
    const bool used = species_list_key(ui, key, list, (uint32_t)limbs.lines);
    free((void *)list);
    limbs_free(&limbs);
    return used;
}

void species_draw_label(Pane row, const Species *species) {
    const bool alive = species_alive(species);
    const int32_t end =
        alive
            ? pane_text_right(row, row.width, 0, ROLE_TEXT, label_brief(species->members).text) - 1
            : row.width;
    pane_text(pane_part(row, 0, 0, end, 1), 0, 0, alive ? ROLE_TEXT : ROLE_MUTED, "%s%s",
              species->design != NOBODY ? "*" : "", species_name(species).text);
}

/* Whole or not at all. Returns the column after it. */
static int32_t add_detail(Pane row, int32_t x, Label detail) {
    const Sentence text = sentence_format(" · %s", detail.text);
    return x + text_width(text.text) <= row.width
               ? pane_text(row, x, 0, ROLE_MUTED, "%s", text.text)
               : x;
}

void species_describe(const Ui *ui, Pane row) {
    const Lineage *lineage = &ui->world->lineage;
    const Species *species = lineage_find(lineage, ui->selection.species);
    if (species == NULL) {
        widget_hints(row, "↑↓=choose a species");
        return;
    }
    const Species *parent = lineage_find(lineage, species->parent);
    int32_t x = pane_glyph(row, 0, 0, species_colour(ui->world, row.theme, species), L'●');
    x = pane_text(pane_bold(row), x + 1, 0, ROLE_TEXT, "%s", species_name(species).text);
    if (species_alive(species))
        x = pane_text(row, x, 0, ROLE_TEXT, "  %s alive", label_count(species->members).text);
    else
        x = pane_text(row, x, 0, ROLE_TEXT, "  died at %s", label_time(species->died).text);
    x = add_detail(row, x, label_format("peak %s", label_count(species->peak).text));
    const Livelihood *way = world_livelihood(ui->world, species->livelihood);
    if (way != NULL)
        x = add_detail(row, x, label_format("%s", way->noun));
    else if (ui->world->kind->species->measures_diet)
        x = add_detail(row, x, label_format("%.0f%% prey", 100 * species->diet));
    add_detail(row, x,
               label_format("%s%s at %s", parent != NULL ? "from " : "founded",
                            parent != NULL ? species_name(parent).text : "",
                            label_time(species->born).text));
}
