/* The selected individual: vitals, genome and brain. */
#include "inspector.h"

#include "ui/pages/brain.h"
#include "ui/pages/portrait.h"
#include "ui/subjects/lives.h"
#include "ui/widgets/circuit.h"
#include "ui/widgets/likeness.h"
#include "ui/widgets/network.h"

#include "termarium/world/genetics/live_traits.h"
#include "termarium/world/guide/card.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ROOMY_SCREEN = 44, FEW_UNITS = 10, LEAST_CIRCUIT_ROWS = 7, MOTIVE_WIDTH = 40 };

static int32_t draw_facts(Pane pane, const Inspection *inspection) {
    NamedFigure figures[COUNT_OF(inspection->facts)];
    Pane cells[COUNT_OF(figures)];
    for (uint32_t index = 0; index < inspection->fact_count; index++)
        figures[index] =
            (NamedFigure){inspection->facts[index].name, inspection->facts[index].value};
    const int32_t rows = widget_figures(pane, figures, inspection->fact_count, cells);
    for (uint32_t index = 0; index < inspection->fact_count; index++) {
        if (inspection->facts[index].gauge >= 0 && cells[index].width >= 16)
            widget_gauge(pane_part(cells[index], 7, 0, cells[index].width - 13, 1),
                         inspection->facts[index].gauge, pane_colour(pane, ROLE_ACCENT));
    }
    return rows;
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
    enum { NAME_WIDTH = 15, VALUE_WIDTH = 5 };
    const World *world = ui->world;
    const WorldKind *kind = world->kind;
    float *genes = genes_of(world, ui->selection.index);
    const LiveTraits live = live_traits_of(world, genes);
    const Rgb colour = worn_colour(world, pane.theme, form_wears(world, genes),
                                   kind->individual(world, ui->selection.index).hue);
    widget_subheading(pane, "Genome");
    const bool roomy = ui->layout.screen.height >= ROOMY_SCREEN + 16;
    Label names[MAX_TRAITS];
    NamedFigure figures[MAX_TRAITS];
    for (uint32_t place = 0; place < live.count; place++) {
        const Trait *trait = &live.all.rows[live.genes[place]];
        const float value = genes[live.genes[place]];
        names[place] = trait_label(trait);
        figures[place] = (NamedFigure){names[place].text, label_brief(value)};
        if (!roomy)
            continue;
        const Pane row = pane_row(pane, 1 + (int32_t)place);
        widget_figure(row, names[place].text, figures[place].value.text);
        widget_gauge(pane_part(row, NAME_WIDTH, 0, row.width - NAME_WIDTH - VALUE_WIDTH, 1),
                     (value - trait->low) / (trait->high - trait->low), colour);
    }
    free(genes);
    return 1 + (roomy ? (int32_t)live.count
                      : widget_figures(pane_part(pane, 0, 1, pane.width, pane.height), figures,
                                       live.count, NULL));
}

static Pane below(Pane pane, int32_t y) {
    return pane_part(pane, 0, y, pane.width, pane.height - y);
}

/* The motive keeps its rows whatever its length, so that nothing under it jumps. */
static int32_t draw_brain(Pane pane, const Ui *ui) {
    const Network *network = &ui->readout.inspection.network;
    const Mind *mind = &ui->readout.mind;
    int32_t y = pane.width < MOTIVE_WIDTH ? 2 : 1;
    network_draw_motive(pane_part(pane, 0, 0, pane.width, y), &mind->motives[0].motive);
    const Circuit circuit = circuit_plan(
        network, &mind->study, max_i32(ui->layout.columns[0].height / 4, LEAST_CIRCUIT_ROWS));
    circuit_draw_titles(below(pane, y++), &circuit);
    circuit_draw(below(pane, y), &circuit, (CircuitChoice){0});
    y += circuit.count;
    if (circuit.count == 0)
        pane_text(pane, 0, y++, ROLE_MUTED, "no link makes a difference");
    const Sentence silenced = network_silences(network);
    if (silenced.text[0] != '\0')
        y += widget_paragraph(below(pane, y), ROLE_WARNING,
                              sentence_format("silenced: %s", silenced.text).text);
    return y;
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
    if (world->kind->brains != NULL) {
        const uint32_t phrases = ui->layout.screen.height >= ROOMY_SCREEN ? 3 : 1;
        text_append(text, sizeof text, ": %s",
                    mind_character(&ui->readout.mind.study, phrases).text);
    } else {
        for (uint32_t habit = 0; habit < inspection->habit_count; habit++)
            text_append(text, sizeof text, "%s %s", habit > 0 ? "," : ":",
                        inspection->habits[habit]);
    }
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

static int32_t draw_descent(Pane pane, const Ui *ui) {
    enum { SHORT_SCREEN = 32 };
    const Introduction words = lives_introduce(ui);
    const int32_t y = widget_paragraph(pane, ROLE_TEXT, words.descent.text);
    if (words.note.text[0] == '\0' || ui->layout.screen.height < SHORT_SCREEN)
        return y;
    return y + widget_paragraph(below(pane, y), ROLE_MUTED, words.note.text);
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
    int32_t y = kind->names == NULL ? draw_descent(pane, ui) : 0;
    y += draw_likeness(below(pane, y), ui, inspection);
    if (inspection->body.text[0] != '\0')
        y += widget_paragraph(below(pane, y), ROLE_TEXT, inspection->body.text);
    if (inspection->company.text[0] != '\0')
        y += widget_paragraph(below(pane, y), ROLE_WARNING, inspection->company.text);
    y += draw_facts(below(pane, y), inspection);
    y += draw_urges(below(pane, y), inspection);
    if (kind->brains != NULL)
        y += draw_brain(below(pane, y), ui);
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
    /* Where it is too long, the generation goes. */
    Label title = ui->readout.title;
    if (text_width(title.text) > pane.width)
        title =
            label_format("#%" PRIu64 " · %s", ui->selection.id, ui->readout.inspection.role.text);
    widget_heading(pane, title.text, lines >= pane.height ? "↕" : NULL, focused);
    draw_body(ui, &ui->readout.inspection, widget_scrolled(below(pane, 1), scroll, -1, lines));
}

static bool key(void *state, Ui *ui, const Input *input) {
    int32_t *scroll = state;
    if (!key_is(input, "Enter"))
        return key_moves_row(input, scroll);
    const WorldKind *kind = ui->world->kind;
    if (kind->brains != NULL || kind->portraits != NULL)
        page_toggle(ui, kind->brains != NULL ? &brain_page : &portrait_page);
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    const WorldKind *kind = ui->world->kind;
    (void)state;
    return kind->brains != NULL || kind->portraits != NULL
               ? "↑↓=scroll|Enter=in full|n N=next, previous|f=follow|Tab=next pane|Esc=back"
               : "↑↓=scroll|n N=next, previous|f=follow|Tab=next pane|Esc=back";
}

const Panel inspector_panel = {
    .changing_hints = hints, .state_size = sizeof(int32_t), .rows = rows, .draw = draw, .key = key};
