/* The field guide: a list of species, and the card of the highlighted one. */
#include "instruments.h"

#include "ui/pages/species_picker.h"
#include "ui/subjects/selection.h"
#include "ui/widgets/species_card.h"

enum { LIST_WIDTH = 21, LIST_FROM = 76 };

/* A card tries brains, so it is written again only now and then. */
#define CARD_SECONDS 3.0

typedef struct {
    int32_t list_scroll, card_scroll;
    uint64_t epoch;
    double written;
    bool has_card;
    SpeciesCard card;
} Guide;

/* The highlighted species, or else the selected creature's, the last one shown or the largest. */
static uint64_t subject_of(const Ui *ui, const Guide *guide, const GuideIndex *index) {
    if (lineage_find(&ui->world->lineage, ui->selection.species) != NULL)
        return ui->selection.species;
    if (ui->selection.id != NOBODY &&
        lineage_find(&ui->world->lineage, selection_individual(ui).species) != NULL)
        return selection_individual(ui).species;
    if (guide->has_card && lineage_find(&ui->world->lineage, guide->card.species.id) != NULL)
        return guide->card.species.id;
    return index->count > 0 ? index->species[0]->id : NOBODY;
}

static int32_t place_of(const GuideIndex *index, uint64_t id) {
    for (uint32_t place = 0; place < index->count; place++) {
        if (index->species[place]->id == id)
            return (int32_t)place;
    }
    return -1;
}

static void draw_list(Guide *guide, const Ui *ui, const GuideIndex *index, Pane pane) {
    const int32_t living = (int32_t)index->living;
    const int32_t chosen = place_of(index, guide->card.species.id);
    const int32_t count = (int32_t)index->count;
    const Pane list = widget_scrolled(pane, &guide->list_scroll, chosen + (chosen >= living),
                                      count + (count > living));
    if (count > living)
        widget_subheading(pane_row(list, living), "Extinct");
    for (int32_t place = 0; place < count; place++) {
        const Species *species = index->species[place];
        const Pane row = widget_list_row(list, place + (place >= living), place == chosen);
        pane_glyph(row, 0, 0, species_colour(ui->world, row.theme, species),
                   place < living ? L'●' : L'×');
        species_draw_label(pane_part(row, 2, 0, row.width - 2, 1), species);
    }
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Guide *guide = state;
    const GuideIndex index = guide_index(ui->world);
    const uint64_t subject = subject_of(ui, guide, &index);
    if (subject != guide->card.species.id)
        guide->card_scroll = 0;
    if (subject != guide->card.species.id || ui->stale.panes || ui->epoch != guide->epoch ||
        ui->now >= guide->written + CARD_SECONDS) {
        guide->has_card = species_card(ui->world, subject, &guide->card);
        guide->epoch = ui->epoch;
        guide->written = ui->now;
    }
    if (!guide->has_card) {
        pane_text(pane, 1, 1, ROLE_MUTED, "There are no species to describe yet.");
        return;
    }
    const int32_t left = pane.width >= LIST_FROM ? LIST_WIDTH + 2 : 0;
    if (left > 0)
        draw_list(guide, ui, &index, pane_part(pane, 0, 0, LIST_WIDTH, pane.height));
    species_card_draw(ui->world, &guide->card,
                      pane_part(pane, left, 0, pane.width - left, pane.height),
                      &guide->card_scroll);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Guide *guide = state;
    const GuideIndex index = guide_index(ui->world);
    const int32_t step =
        (key_heading(input) == HEADING_RIGHT) - (key_heading(input) == HEADING_LEFT);
    if (step != 0) {
        guide->card_scroll += 3 * step;
        return true;
    }
    const uint64_t highlighted = ui->selection.species;
    ui->selection.species = subject_of(ui, guide, &index);
    if (species_list_key(ui, input, index.species, index.count))
        return true;
    /* A name that is about to be given is for the species on show. */
    if (!key_is(input, "V") && !key_is(input, ":"))
        ui->selection.species = highlighted;
    return false;
}

const Panel guide_page = {.tab = "Guide",
                          .hints =
                              "↑↓=species|←→=scroll|Enter=find one|V=name it|Tab=food web|Esc=back",
                          .state_size = sizeof(Guide),
                          .draw = draw,
                          .key = key};
