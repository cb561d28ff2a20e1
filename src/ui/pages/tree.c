/* The tree of life: a line for each species, from its origin to its end. */
#include "tree.h"

#include "instruments.h"
#include "species_picker.h"

#include <stdlib.h>

enum { LABEL_WIDTH = 20 };

static int32_t column_of(Pane plot, TickSpan span, uint64_t tick) {
    return (int32_t)floor(clamp_d(
        ((double)tick - span.from) / (span.to - span.from) * (plot.width - 1), -1, plot.width));
}

static Rgb line_colour(Pane pane, const Species *species) {
    return rgb_mix(pane.back, species_colour(pane.theme, species),
                   species_alive(species) ? 1 : 0.55f);
}

static void draw_branch(const Ui *ui, Pane plot, TickSpan span, const TreeRow *tree, int32_t row) {
    const Species *species = tree[row].species;
    const bool alive = species_alive(species);
    const Rgb colour = line_colour(plot, species);
    const int32_t start = column_of(plot, span, species->branched);
    const int32_t end = max_i32(column_of(plot, span, alive ? ui->world->tick : species->died),
                                start + (start >= 0));
    for (int32_t x = start + 1; x < end; x++)
        pane_glyph(plot, x, row, colour, alive ? L'━' : L'─');
    pane_glyph(plot, end, row, colour, alive ? L'●' : L'×');
    pane_glyph(plot, start, row, colour, tree[row].parent_row >= 0 ? L'└' : L'○');
    for (int32_t y = row - 1; tree[row].parent_row >= 0 && y > tree[row].parent_row; y--) {
        if (column_of(plot, span, tree[y].species->branched) != start ||
            tree[y].parent_row != tree[row].parent_row)
            pane_glyph(plot, start, y, colour, L'│');
    }
    if (tree[row].parent_row >= 0)
        pane_glyph(plot, start, tree[row].parent_row,
                   line_colour(plot, tree[tree[row].parent_row].species), L'┬');
}

static void draw_label(Pane label, const Species *species) {
    pane_text(label, 0, 0, species_alive(species) ? ROLE_TEXT : ROLE_MUTED, "%s",
              species_name(species).text);
    if (species_alive(species))
        pane_text_right(label, label.width - 1, 0, ROLE_TEXT, label_brief(species->members).text);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    int32_t *scroll = state;
    uint32_t count = 0;
    TreeRow *tree = lineage_tree(&ui->world->lineage, &count);
    int32_t chosen = -1;
    for (uint32_t row = 0; row < count; row++)
        chosen = tree[row].species->id == ui->selection.species ? (int32_t)row : chosen;
    const Pane list = widget_scrolled(pane_part(pane, 0, 0, pane.width, pane.height - 2), scroll,
                                      chosen, (int32_t)count);
    const Pane plot = pane_part(list, LABEL_WIDTH, 0, list.width - LABEL_WIDTH, list.height);
    const TickSpan span = instruments_span(ui);
    for (int32_t row = 0; row < (int32_t)count; row++) {
        draw_label(
            widget_list_row(pane_part(list, 0, 0, LABEL_WIDTH, list.height), row, row == chosen),
            tree[row].species);
        draw_branch(ui, plot, span, tree, row);
    }
    if (count == 0)
        pane_text(pane, 1, 1, ROLE_MUTED, "No species has reached %d members yet.",
                  ESTABLISHED_MEMBERS);
    instruments_draw_axis(pane_part(pane, LABEL_WIDTH, pane.height - 2, plot.width, 1), span);
    species_describe(ui, pane_row(pane, pane.height - 1));
    free(tree);
}

static bool key(void *state, Ui *ui, const Input *input) {
    (void)state;
    return instruments_key(ui, input) || species_picker_key(ui, input, false);
}

const Panel tree_page = {.tab = "Tree",
                         .hints =
                             "↑↓=species|Enter=find one|+ -=zoom|←→=time|Tab=next page|Esc=back",
                         .state_size = sizeof(int32_t),
                         .draw = draw,
                         .key = key};
