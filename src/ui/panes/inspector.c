/* The selected individual: vitals, genome and brain. */
#include "inspector.h"

#include "ui/pages/portrait.h"
#include "ui/pages/weights.h"
#include "ui/widgets/likeness.h"
#include "ui/widgets/network.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ROOMY_SCREEN = 44, FEW_UNITS = 10, FEW_SENSES = 10, UNIT_WIDTH = 3 };

static int32_t draw_facts(Pane pane, const Inspection *inspection) {
    for (uint32_t index = 0; index < inspection->fact_count; index++) {
        const Fact *fact = &inspection->facts[index];
        const Pane cell = widget_grid_cell(pane, 2, (int32_t)index);
        widget_figure(cell, fact->name, fact->value.text);
        if (fact->gauge >= 0 && cell.width >= 16)
            widget_gauge(pane_part(cell, 7, 0, cell.width - 13, 1), fact->gauge,
                         pane_colour(pane, ROLE_ACCENT));
    }
    return ((int32_t)inspection->fact_count + 1) / 2;
}

static int32_t draw_urges(Pane pane, const Inspection *inspection) {
    if (inspection->urge_count == 0)
        return 0;
    widget_subheading(pane, "Drives now");
    for (uint32_t index = 0; index < inspection->urge_count; index++) {
        const Fact *urge = &inspection->urges[index];
        const Pane row = pane_row(pane, 1 + (int32_t)index);
        widget_figure(row, urge->name, urge->value.text);
        widget_gauge(pane_part(row, 10, 0, row.width - 17, 1), urge->gauge,
                     pane_colour(pane, ROLE_POSITIVE));
    }
    return 1 + (int32_t)inspection->urge_count;
}

static int32_t draw_genome(Pane pane, const Ui *ui) {
    const World *world = ui->world;
    const WorldKind *kind = world->kind;
    const Traits traits = world_traits(world);
    float *genes = genes_of(world, ui->selection.index);
    const Rgb colour = theme_hue(pane.theme, kind->individual(world, ui->selection.index).hue);
    widget_subheading(pane, "Genome");
    const bool roomy = ui->layout.screen.height >= ROOMY_SCREEN + 16;
    for (uint32_t index = 0; index < traits.count; index++) {
        const Trait *trait = &traits.rows[index];
        const Pane cell = widget_grid_cell(pane_part(pane, 0, 1, pane.width, pane.height),
                                           roomy ? 1 : 2, (int32_t)index);
        widget_figure(cell, trait->brief, label_brief(genes[index]).text);
        if (roomy)
            widget_gauge(pane_part(cell, 10, 0, cell.width - 17, 1),
                         (genes[index] - trait->low) / (trait->high - trait->low), colour);
    }
    free(genes);
    return 1 + (int32_t)(roomy ? traits.count : (traits.count + 1) / 2);
}

/* The sign and the height say what the colour says. */
static void draw_hidden(Pane pane, const Network *network) {
    const int32_t across = pane.width / UNIT_WIDTH;
    const int32_t top =
        max_i32((pane.height - ((int32_t)network->hidden + across - 1) / across) / 2, 0);
    for (int32_t unit = 0; unit < (int32_t)network->hidden; unit++) {
        const float level = network->activation[network->inputs + (uint32_t)unit];
        const Pane cell = pane_part(pane, UNIT_WIDTH * (unit % across), top + unit / across, 2, 1);
        const Rgb colour =
            rgb_mix(pane.back, colour_of_sign(pane, level), 0.45f + 0.55f * fabsf(level));
        pane_glyph(cell, 0, 0, pane_colour(pane, ROLE_MUTED), level < 0 ? L'-' : L'+');
        widget_bar(cell, 1, max_f(0.75f * fabsf(level), 0.01f), colour);
    }
}

static void draw_outputs(Pane pane, const Network *network) {
    const int32_t top = max_i32((pane.height - 2 * (int32_t)network->outputs) / 2, 0);
    for (uint32_t output = 0; output < network->outputs; output++) {
        const uint32_t neuron = network->inputs + network->hidden + output;
        const int32_t y = top + 2 * (int32_t)output;
        const bool firing = network->firing[neuron];
        pane_text(pane, 0, y, firing ? ROLE_WARNING : ROLE_TEXT, "%s%s",
                  network->names[neuron].text, firing ? "!" : "");
        if (network->is_signed[neuron])
            widget_signed_gauge(pane_row(pane, y + 1), network->activation[neuron]);
        else
            widget_gauge(pane_row(pane, y + 1), network->activation[neuron],
                         pane_colour(pane, firing ? ROLE_WARNING : ROLE_POSITIVE));
    }
}

/* How strongly an input is heard. */
static float sway(const Network *network, uint32_t input) {
    float total = 0;
    for (uint32_t to = network->inputs; to < network->inputs + network->hidden + network->outputs;
         to++)
        total += fabsf(network->weight[to][input]);
    return total;
}

/* The `most` inputs that are heard most strongly, in their usual order. Returns how many. */
static int32_t choose_senses(const Network *network, int32_t most, uint32_t *senses) {
    float sways[MAX_NEURONS];
    for (uint32_t input = 0; input < network->inputs; input++)
        sways[input] = sway(network, input);
    int32_t count = 0;
    for (uint32_t input = 0; input < network->inputs; input++) {
        int32_t ahead = 0;
        for (uint32_t other = 0; other < network->inputs; other++)
            ahead += sways[other] > sways[input] || (sways[other] == sways[input] && other < input);
        if (ahead < most)
            senses[count++] = input;
    }
    return count;
}

static int32_t draw_brain(Pane pane, const Network *network, int32_t most_senses) {
    uint32_t senses[MAX_NEURONS];
    const int32_t count = choose_senses(network, most_senses, senses);
    const int32_t rows = max_i32(count, 2 * (int32_t)network->outputs);
    const int32_t name_width = network_name_width(network);
    const int32_t hidden_width = UNIT_WIDTH * (1 + (network->hidden > FEW_UNITS));
    const int32_t gauge = ((pane.width - name_width - hidden_width - 1) / 2 - 1) | 1;
    const int32_t hidden_at = name_width + gauge + 1;
    widget_subheading(pane, count < (int32_t)network->inputs
                                ? label_format("Senses %d/%u", count, network->inputs).text
                                : "Senses");
    pane_text(pane, hidden_at + hidden_width - 6, 0, ROLE_MUTED, " Mind Acts ");
    for (int32_t y = 0; y < count; y++) {
        const uint32_t input = senses[y];
        const Pane row = pane_row(pane, 1 + y);
        pane_text(row, 0, 0, ROLE_TEXT, "%s", network_neuron_name(network, input).text);
        const Pane bar = pane_part(row, name_width, 0, gauge, 1);
        if (network->is_signed[input])
            widget_signed_gauge(bar, network->activation[input]);
        else
            widget_gauge(bar, network->activation[input], pane_colour(pane, ROLE_POSITIVE));
    }
    draw_hidden(pane_part(pane, hidden_at, 1, hidden_width, rows), network);
    draw_outputs(
        pane_part(pane, hidden_at + hidden_width, 1, pane.width - hidden_at - hidden_width, rows),
        network);
    return 1 + rows;
}

static Pane below(Pane pane, int32_t y) {
    return pane_part(pane, 0, y, pane.width, pane.height - y);
}

static int32_t draw_character(Pane pane, const Ui *ui, const Inspection *inspection) {
    const World *world = ui->world;
    const Species *species =
        lineage_find(&world->lineage, world->kind->individual(world, ui->selection.index).species);
    char text[256];
    text_format(text, sizeof text, "%s",
                world->kind->names != NULL ? world->kind->names->of(world, ui->selection.index).text
                : species != NULL          ? species_name(species).text
                                           : "It");
    for (uint32_t habit = 0; habit < inspection->habit_count; habit++)
        text_append(text, sizeof text, "%s %s", habit > 0 ? "," : ":", inspection->habits[habit]);
    return widget_paragraph(pane, ROLE_ACCENT, text);
}

static void draw_portrait(Pane pane, const Ui *ui) {
    if (rect_empty(pane.clip))
        return;
    float *genes = genes_of(ui->world, ui->selection.index);
    likeness_draw(ui->world, pane, genes, CARD_PLAIN);
    free(genes);
}

/* The portrait takes less of the column where a brain is to follow, and in a wide, short one it
 * stands beside the words. */
static int32_t draw_likeness(Pane pane, const Ui *ui, const Inspection *inspection) {
    enum { SHORT_COLUMN = 24, WIDE_COLUMN = 32, LEAST_ROWS = 4 };
    const int32_t column = ui->layout.columns[0].height;
    const int32_t rows = max_i32(
        min_i32(pane.width / 3, column / (inspection->network.inputs > 0 ? 5 : 3)), LEAST_ROWS);
    const bool crowded = inspection->network.hidden > FEW_UNITS && column < SHORT_COLUMN;
    if (ui->world->kind->portraits == NULL || crowded)
        return draw_character(pane, ui, inspection);
    if (column >= SHORT_COLUMN || pane.width < WIDE_COLUMN) {
        draw_portrait(pane_part(pane, 0, 0, pane.width, rows), ui);
        return rows + draw_character(below(pane, rows), ui, inspection);
    }
    const int32_t x = min_i32(7 * rows / 2, pane.width / 2) + 1;
    draw_portrait(pane_part(pane, 0, 0, x - 1, rows), ui);
    return max_i32(
        rows, draw_character(pane_part(pane, x, 0, pane.width - x, pane.height), ui, inspection));
}

static int32_t draw_parents(Pane pane, const Ui *ui) {
    const World *world = ui->world;
    const int32_t y =
        pedigree_draw(pane, world->kind->breeding->pedigree(world, ui->selection.index));
    widget_hints(pane_row(pane, y), "i=portrait and genes|r=name");
    return y + 1;
}

/* Returns the rows used. A pane that is clipped away serves to measure. */
static int32_t draw_body(const Ui *ui, const Inspection *inspection, Pane pane) {
    const WorldKind *kind = ui->world->kind;
    int32_t y = draw_likeness(pane, ui, inspection);
    y += draw_facts(below(pane, y), inspection);
    y += draw_urges(below(pane, y), inspection);
    if (inspection->network.inputs > 0) {
        const int32_t each = ui->layout.screen.height >= ROOMY_SCREEN ? 2 : 1;
        /* Only a brain that has grown its links has senses that it barely heeds. */
        const int32_t senses = inspection->network.direct
                                   ? max_i32(ui->layout.columns[0].height / 4, FEW_SENSES)
                                   : MAX_NEURONS;
        y += draw_brain(below(pane, y), &inspection->network, senses);
        widget_subheading(below(pane, y++), "Strongest paths");
        network_draw_paths(below(pane, y), &inspection->network, each);
        y += 2 * each;
    }
    return y + (kind->breeding != NULL ? draw_parents : draw_genome)(below(pane, y), ui);
}

static int32_t rows(const Ui *ui, Pane probe) {
    if (ui->selection.id == NOBODY)
        return ui->focus == &inspector_panel ? 2 : 0;
    return 1 + draw_body(ui, &ui->readout.inspection, probe);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    int32_t *scroll = state;
    const bool focused = ui->focus == &inspector_panel;
    if (ui->selection.id == NOBODY) {
        widget_heading(pane, "Inspector", NULL, focused);
        widget_hints(pane_row(pane, 1), "n=selects someone");
        return;
    }
    const int32_t lines = rows(ui, pane_measuring(pane.sheet, pane.theme, pane.width)) - 1;
    widget_heading(pane, ui->readout.title.text, lines >= pane.height ? "↕" : NULL, focused);
    draw_body(ui, &ui->readout.inspection, widget_scrolled(below(pane, 1), scroll, -1, lines));
}

static bool key(void *state, Ui *ui, const Input *input) {
    int32_t *scroll = state;
    if (!key_is(input, "Enter"))
        return key_moves_row(input, scroll);
    const bool brainless = ui->readout.inspection.network.inputs == 0;
    page_toggle(ui,
                brainless && ui->world->kind->portraits != NULL ? &portrait_page : &weights_page);
    return true;
}

const Panel inspector_panel = {
    .hints = "↑↓=scroll|Enter=in full|n N=next, previous|f=follow|Tab=next pane|Esc=back",
    .state_size = sizeof(int32_t),
    .rows = rows,
    .draw = draw,
    .key = key};
