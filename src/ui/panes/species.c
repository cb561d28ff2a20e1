/* The living species, the largest first: with portraits, with words or by name, as room allows.
 * If only some portraits fit, they are of those in view. */
#include "species.h"

#include "ui/widgets/likeness.h"

#include "termarium/world/guide/card.h"

#include <stdlib.h>

enum { NAME_WIDTH = 14, CARD_ROWS = 3, LEAST_CARDS = 3, TALL_CARD_ROWS = 4, LEAST_TALL_CARDS = 7 };
enum { PORTRAIT_WIDTH = 10, NARROW_PORTRAIT_WIDTH = 9, NARROW_CARD = 30 };

/* How the rows under the heading are spent. */
typedef struct {
    int32_t listed, each;
    bool rest; /* a row counts those that are not listed */
    bool hues; /* a row shows the whole population by hue */
} Plan;

static Plan plan_for(const Ui *ui, int32_t height) {
    const Census *census = &ui->readout.census;
    const int32_t room = height - 1;
    const int32_t count = (int32_t)census->count;
    const bool pictured =
        ui->world->kind->portraits != NULL && room >= CARD_ROWS * min_i32(count, LEAST_CARDS);
    const bool tall = room > TALL_CARD_ROWS * min_i32(count, LEAST_TALL_CARDS);
    Plan plan = {.each = !pictured ? 1 : tall ? TALL_CARD_ROWS : CARD_ROWS};
    plan.listed = clamp_i32(room / plan.each, 0, count);
    if (census->living > (uint32_t)plan.listed) {
        /* A card is worth more than this row, since the heading has the count too. */
        plan.rest = pictured ? plan.listed * plan.each < room : room > 1;
        plan.listed = min_i32(plan.listed, (room - plan.rest) / plan.each);
    }
    plan.hues = world_splits_species(ui->world) && plan.listed * plan.each + plan.rest < room;
    return plan;
}

static int32_t rows(const Ui *ui, Pane probe) {
    if (ui->world->kind->species == NULL)
        return 0;
    const Plan plan = plan_for(ui, probe.height);
    return 1 + plan.listed * plan.each + plan.rest + plan.hues;
}

static Pane right_of(Pane pane, int32_t x, int32_t y, int32_t margin) {
    return pane_part(pane, x, y, pane.width - x - margin, 1);
}

static uint32_t most_members(const Ui *ui) {
    uint32_t most = 1;
    for (uint32_t place = 0; place < ui->readout.census.count; place++)
        most = max_u32(most, ui->readout.census.largest[place].members);
    return most;
}

static Rgb colour_of(const Ui *ui, const CensusEntry *entry) {
    return worn_colour(ui->world, &ui->theme, entry->hunts ? ROLE_PREDATOR : entry->wears,
                       entry->hue);
}

static void draw_share(const Ui *ui, const CensusEntry *entry, Pane pane) {
    widget_gauge(pane, (float)entry->members / (float)most_members(ui), colour_of(ui, entry));
}

static void draw_name(const Ui *ui, const CensusEntry *entry, Pane row) {
    pane_text(row, 0, 0, entry->id == ui->selection.species ? ROLE_ACCENT : ROLE_TEXT, "%s",
              entry->name.text);
    pane_text_right(row, row.width, 0, ROLE_TEXT, label_brief(entry->members).text);
}

static const char *way_of(const CensusEntry *entry) {
    return entry->way != NULL ? entry->way : entry->hunts ? "hunter" : "grazer";
}

/* Returns the column after it. */
static int32_t draw_diet(const CensusEntry *entry, Pane pane) {
    return pane_text(pane, 0, 0, entry->hunts ? ROLE_PREDATOR : ROLE_MUTED, "%s", way_of(entry));
}

static void draw_card(const Ui *ui, const CensusEntry *entry, Pane card) {
    const int32_t x = 1 + (card.width < NARROW_CARD ? NARROW_PORTRAIT_WIDTH : PORTRAIT_WIDTH);
    float *genes = form_genes(ui->world, entry->traits);
    likeness_draw(ui->world, pane_part(card, 0, 0, x - 1, card.height), genes, CARD_ASIDE);
    free(genes);
    draw_name(ui, entry, pane_bold(right_of(card, x, 0, 0)));
    widget_phrases(right_of(card, x, 1, 0), ROLE_MUTED, entry->words);
    const Pane last = right_of(card, x, 2, 0);
    draw_share(ui, entry, right_of(last, draw_diet(entry, last) + 1, 0, 0));
}

static void draw_line(const Ui *ui, const CensusEntry *entry, Pane row) {
    const int32_t count_width = text_width(label_brief(most_members(ui)).text);
    const Pane beside = right_of(row, NAME_WIDTH, 0, count_width + 1);
    const char *words = entry->words.text;
    pane_glyph(row, 0, 0, colour_of(ui, entry), L'●');
    draw_name(ui, entry, right_of(row, 2, 0, 0));
    if (entry->hunts || entry->way != NULL)
        widget_phrases(beside, entry->hunts ? ROLE_PREDATOR : ROLE_MUTED,
                       label_format("%s%s%s", way_of(entry), *words ? ", " : "", words));
    else if (*words != '\0')
        widget_phrases(beside, ROLE_MUTED, entry->words);
    else
        draw_share(ui, entry, beside);
}

static void draw_hues(Bands bands, Pane row) {
    const Pane bars = right_of(row, pane_text(row, 0, 0, ROLE_MUTED, "By hue "), 0, 0);
    uint32_t most = 1;
    for (uint32_t band = 0; band < bands.count; band++)
        most = max_u32(most, bands.members[band]);
    for (int32_t x = 0; x < bars.width; x++) {
        const uint32_t band = (uint32_t)x * bands.count / (uint32_t)bars.width;
        const Rgb colour = theme_hue(row.theme, bands.hue[band]);
        if (bands.members[band] >= bands.quorum)
            widget_bar(bars, x, 0.85f * (float)bands.members[band] / (float)most, colour);
        else
            pane_glyph(bars, x, 0, rgb_mix(row.back, colour, 0.5f), L'.');
    }
}

static void draw_rest(const Census *census, uint32_t listed, Pane row) {
    if (listed == 0)
        pane_text(row, 0, 0, ROLE_MUTED, "All are still small");
    else
        pane_text(row, 2, 0, ROLE_MUTED, "and %s more", label_count(census->living - listed).text);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const Census *census = &ui->readout.census;
    const Plan plan = plan_for(ui, pane.height);
    widget_heading(pane, label_format("Species %s", label_count(census->living).text).text,
                   bindings_keys_for(&ui->bindings, "guide").text, false);
    int32_t y = 1;
    for (uint32_t place = 0; place < census->count; place++) {
        const CensusEntry *entry = &census->largest[place];
        if (plan.each > 1 ? !featured_holds(&ui->readout.featured, entry->id, (uint32_t)plan.listed)
                          : place >= (uint32_t)plan.listed)
            continue;
        (plan.each > 1 ? draw_card : draw_line)(ui, entry,
                                                pane_part(pane, 0, y, pane.width, plan.each));
        y += plan.each;
    }
    if (plan.rest)
        draw_rest(census, (uint32_t)plan.listed, pane_row(pane, y++));
    if (plan.hues)
        draw_hues(census->bands, pane_row(pane, y));
}

const Panel species_panel = {.rows = rows, .draw = draw};
