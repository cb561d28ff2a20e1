/* A histogram of each trait now, over one from the past, with the highlighted species picked out.
 */
#include "traits.h"

#include "instruments.h"
#include "ui/pages/species_picker.h"

#include "termarium/base/ticks.h"
#include "termarium/world/genetics/live_traits.h"
#include "termarium/world/guide/changes.h"

enum { NARROWEST = 22, ROWS_FOR_A_SCALE = 5, ROWS_FOR_A_GAP = 7 };

/* Reading so many genomes is costly, so it keeps time with the other figures. */
typedef struct {
    double due;    /* as the readout's was when these were filled */
    uint64_t then; /* the moment shown is the first at or after this tick */
    TraitSpread all[MAX_TRAITS], chosen[MAX_TRAITS];
} Survey;

static uint32_t moment_of(const Spreads *spreads, uint64_t tick) {
    uint32_t moment = 0;
    while (moment + 1 < spreads->count && spreads->ticks[moment] < tick)
        moment++;
    return moment;
}

/* The share in one of `width` columns, of the most in any of the bins of `whole`. */
static float height_at(const TraitSpread *spread, const TraitSpread *whole, int32_t x,
                       int32_t width) {
    const int32_t first = x * SPREAD_BINS / width;
    const int32_t end = max_i32((x + 1) * SPREAD_BINS / width, first + 1);
    float here = 0;
    float most = 1e-9f;
    for (int32_t bin = 0; bin < SPREAD_BINS; bin++) {
        most = max_f(most, whole->shares[bin]);
        here = bin >= first && bin < end ? max_f(here, spread->shares[bin]) : here;
    }
    return here / most;
}

static Rgb bar_colour(Pane pane, const Trait *trait, int32_t x) {
    return trait->is_marker ? theme_hue(pane.theme, 360 * ((float)x + 0.5f) / (float)pane.width)
                            : pane_colour(pane, ROLE_ACCENT);
}

static void draw_now(Pane pane, const Trait *trait, const TraitSpread *all,
                     const TraitSpread *chosen) {
    for (int32_t x = 0; x < pane.width; x++) {
        const float everyone = height_at(all, all, x, pane.width);
        const float picked = chosen != NULL ? height_at(chosen, all, x, pane.width) : everyone;
        const Rgb rest = pane_colour(pane, ROLE_RULE);
        Pane inside = pane;
        if (picked < everyone)
            widget_bar(pane, x, everyone, rest);
        inside.back = (everyone - picked) * (float)pane.height > 0.5f ? rest : pane.back;
        widget_bar(inside, x, picked, bar_colour(pane, trait, x));
    }
}

static void draw_then(Pane pane, const Trait *trait, const TraitSpread *then) {
    for (int32_t x = 0; x < pane.width; x++)
        widget_bar(
            pane, x, 0.9f * height_at(then, then, x, pane.width),
            rgb_mix(pane.back,
                    trait->is_marker ? bar_colour(pane, trait, x) : pane_colour(pane, ROLE_WARNING),
                    0.6f));
}

static Label means(const Trait *trait, float then, float now, int32_t room) {
    const Label figures =
        label_format("%s → %s", trait_figure(trait, then).text, trait_figure(trait, now).text);
    const Label verb = change_verb(trait, then, now);
    const Label both = label_format("%s, %s", verb.text, figures.text);
    return verb.text[0] != '\0' && text_width(both.text) < room ? both : figures;
}

static void draw_trait(const Ui *ui, const Survey *survey, Traits traits, uint32_t index,
                       Pane cell) {
    const World *world = ui->world;
    const Trait *trait = &traits.rows[index];
    const TraitSpread *then = &spreads_at(world, moment_of(&world->spreads, survey->then))[index];
    const TraitSpread *now = &survey->all[index];
    const Label title = label_title(trait_label(trait).text);
    const Label note = !spread_is_known(then) ? trait_figure(trait, now->mean)
                                              : means(trait, then->mean, now->mean,
                                                      cell.width - text_width(title.text) - 3);
    const bool scaled = cell.height >= ROWS_FOR_A_SCALE;
    const int32_t rows = cell.height - 1 - scaled;
    const int32_t upper = max_i32(rows / 3, 1);
    const int32_t gap = rows >= ROWS_FOR_A_GAP;
    widget_heading(cell, title.text, trait->is_marker ? NULL : note.text, false);
    draw_then(pane_part(cell, 0, 1, cell.width, upper), trait, then);
    draw_now(pane_part(cell, 0, 1 + upper + gap, cell.width, rows - upper - gap), trait, now,
             ui->selection.species != NOBODY ? &survey->chosen[index] : NULL);
    if (scaled) {
        pane_text(cell, 0, cell.height - 1, ROLE_MUTED, "%s", label_brief(trait->low).text);
        pane_text_right(cell, cell.width, cell.height - 1, ROLE_MUTED,
                        label_brief(trait->high).text);
    }
}

static void draw_foot(const Ui *ui, const Survey *survey, Pane row) {
    const Spreads *spreads = &ui->world->spreads;
    const uint64_t tick = spreads->ticks[moment_of(spreads, survey->then)];
    int32_t x = pane_text(row, 0, 0, ROLE_WARNING, "▀ at %s  ",
                          tick == 0 ? "the start" : label_time(tick).text);
    x = pane_text(row, x, 0, ROLE_ACCENT, "▄ now   ");
    species_describe(ui, pane_part(row, x, 0, row.width - x, 1));
    pane_place_caret(row, x, 0);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Survey *survey = state;
    const LiveTraits traits = live_traits(ui->world);
    const int32_t most_columns = layout_is_low(&ui->layout) ? MAX_TRAITS : 3 + (traits.count > 9);
    const int32_t columns = clamp_i32((pane.width + 2) / (NARROWEST + 2), 1, most_columns);
    const int32_t rows = max_i32(((int32_t)traits.count + columns - 1) / columns, 1);
    const int32_t width = (pane.width + 2) / columns - 2;
    const int32_t height = max_i32((pane.height - 1) / rows, 3);
    if (ui->world->spreads.count == 0) {
        pane_text(pane, 1, 1, ROLE_MUTED, "Nobody has lived here yet.");
        return;
    }
    if (ui->stale.panes || survey->due != ui->readout.due) {
        survey->due = ui->readout.due;
        spreads_measure(ui->world, NOBODY, survey->all);
        if (ui->selection.species != NOBODY)
            spreads_measure(ui->world, ui->selection.species, survey->chosen);
    }
    for (int32_t index = 0; index < (int32_t)traits.count; index++)
        draw_trait(ui, survey, traits.all, traits.genes[index],
                   pane_part(pane, index % columns * (width + 2), index / columns * height, width,
                             height - (height > 8)));
    draw_foot(ui, survey, pane_filled(pane_row(pane, pane.height - 1), pane.back));
}

static bool key(void *state, Ui *ui, const Input *input) {
    Survey *survey = state;
    const Spreads *spreads = &ui->world->spreads;
    const int32_t step =
        (key_heading(input) == HEADING_RIGHT) - (key_heading(input) == HEADING_LEFT);
    if (step == 0 || spreads->count == 0)
        return instruments_key(ui, input) || species_picker_key(ui, input, true);
    survey->then = spreads->ticks[clamp_i32((int32_t)moment_of(spreads, survey->then) + step, 0,
                                            (int32_t)spreads->count - 1)];
    return true;
}

const Panel traits_page = {.tab = "Traits",
                           .hints =
                               "←→=earlier, later|↑↓=species|Enter=find one|Tab=next page|Esc=back",
                           .state_size = sizeof(Survey),
                           .draw = draw,
                           .key = key};
