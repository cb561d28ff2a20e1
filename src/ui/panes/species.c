/* The living species, the largest first: with portraits, with words or by name, as room allows. */
#include "species.h"

#include "ui/widgets/likeness.h"

#include "termarium/world/guide/card.h"

#include <stdlib.h>

enum { NAME_WIDTH = 14, CARD_ROWS = 3, COLUMNS_PER_ROW = 3 };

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
    Plan plan = {.listed = count, .each = 1};
    if (census->living > census->count || count > room) {
        plan.rest = room > 1;
        plan.listed = min_i32(count, room - plan.rest);
    }
    if (ui->world->kind->portraits != NULL)
        plan.each = clamp_i32((room - plan.rest) / max_i32(count, 1), 1, CARD_ROWS);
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
    const int32_t x = COLUMNS_PER_ROW * card.height + 1 + (card.height == CARD_ROWS);
    float *genes = form_genes(ui->world, entry->traits);
    likeness_draw(ui->world, pane_part(card, 0, 0, x - 1, card.height), genes, CARD_ASIDE);
    free(genes);
    draw_name(ui, entry, pane_bold(right_of(card, x, 0, 0)));
    const Pane last = right_of(card, x, card.height - 1, 0);
    const int32_t end = draw_diet(entry, last);
    if (card.height == CARD_ROWS) {
        widget_phrases(right_of(card, x, 1, 0), ROLE_MUTED, entry->words);
        draw_share(ui, entry, right_of(last, end + 1, 0, 0));
    } else if (entry->words.text[0] != '\0') {
        widget_phrases(right_of(last, end, 0, 0), ROLE_MUTED,
                       label_format(", %s", entry->words.text));
    }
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
        pane_text(row, 2, 0, ROLE_MUTED, "and %s smaller",
                  label_count(census->living - listed).text);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const Census *census = &ui->readout.census;
    const Plan plan = plan_for(ui, pane.height);
    widget_heading(pane, label_format("Species %s", label_count(census->living).text).text,
                   bindings_keys_for(&ui->bindings, "guide").text, false);
    int32_t y = 1;
    for (int32_t place = 0; place < plan.listed; place++, y += plan.each)
        (plan.each > 1 ? draw_card : draw_line)(ui, &census->largest[place],
                                                pane_part(pane, 0, y, pane.width, plan.each));
    if (plan.rest)
        draw_rest(census, (uint32_t)plan.listed, pane_row(pane, y++));
    if (plan.hues)
        draw_hues(census->bands, pane_row(pane, y));
}

const Panel species_panel = {.rows = rows, .draw = draw};
