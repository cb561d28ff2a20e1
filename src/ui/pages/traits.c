/* A histogram of each trait, with the highlighted species picked out. */
#include "traits.h"

#include "instruments.h"
#include "species_picker.h"

#include <stdlib.h>

enum { MOST_SAMPLED = 2000, MOST_BINS = 40, NARROWEST = 22 };

typedef struct {
    uint32_t all[MOST_BINS], chosen[MOST_BINS];
    Tint colours[MOST_BINS]; /* summed over the members */
    double total;
} Histogram;

/* Reading so many genomes is costly, so it keeps time with the other figures. */
typedef struct {
    double due; /* as the readout's was when these were filled */
    uint32_t samples;
    Histogram histograms[MAX_TRAITS];
} Survey;

static uint32_t fill(const Ui *ui, Histogram *histograms, int32_t bins) {
    const World *world = ui->world;
    const WorldKind *kind = world->kind;
    const Traits traits = world_traits(world);
    const uint64_t population = kind->population(world);
    const uint32_t samples = min_u32((uint32_t)population, MOST_SAMPLED);
    float *genes = memory_zeroed(kind->genomes->gene_count(world), sizeof *genes);
    for (uint32_t sample = 0; sample < samples; sample++) {
        const uint32_t index = (uint32_t)(sample * population / samples);
        const Individual one = kind->individual(world, index);
        kind->genomes->read(world, index, genes);
        for (uint32_t trait = 0; trait < traits.count; trait++) {
            const Trait *row = &traits.rows[trait];
            const int32_t bin = clamp_i32(
                (int32_t)((genes[trait] - row->low) / (row->high - row->low) * (float)bins), 0,
                bins - 1);
            histograms[trait].all[bin]++;
            histograms[trait].chosen[bin] += one.species == ui->selection.species;
            histograms[trait].colours[bin] += tint_from(theme_hue(&ui->theme, one.hue));
            histograms[trait].total += genes[trait];
        }
    }
    free(genes);
    return samples;
}

static void draw_bars(Pane pane, const Histogram *histogram, int32_t bins, bool picking) {
    uint32_t most = 1;
    for (int32_t bin = 0; bin < bins; bin++)
        most = max_u32(most, histogram->all[bin]);
    for (int32_t x = 0; x < pane.width; x++) {
        const int32_t bin = x * bins / pane.width;
        const float count = (float)histogram->all[bin];
        const Rgb colour = picking ? pane_colour(pane, ROLE_RULE)
                                   : rgb_from(histogram->colours[bin] / max_f(count, 1));
        widget_bar(pane, x, count / (float)most, colour);
        Pane inside = pane;
        inside.back =
            (histogram->all[bin] - histogram->chosen[bin]) * (uint32_t)pane.height > most / 2
                ? colour
                : pane.back;
        widget_bar(inside, x, (float)histogram->chosen[bin] / (float)most,
                   pane_colour(pane, ROLE_ACCENT));
    }
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Survey *survey = state;
    const Traits traits = world_traits(ui->world);
    const int32_t most_columns = layout_is_low(&ui->layout) ? MAX_TRAITS : 3 + (traits.count > 9);
    const int32_t columns = clamp_i32((pane.width + 2) / (NARROWEST + 2), 1, most_columns);
    const int32_t rows = max_i32(((int32_t)traits.count + columns - 1) / columns, 1);
    const int32_t width = (pane.width + 2) / columns - 2;
    const int32_t height = max_i32((pane.height - 1) / rows, 3);
    const int32_t bins = clamp_i32(width / (1 + width / MOST_BINS), 1, MOST_BINS);
    const Histogram *histograms = survey->histograms;
    if (ui->stale.panes || survey->due != ui->readout.due) {
        *survey = (Survey){.due = ui->readout.due};
        survey->samples = fill(ui, survey->histograms, bins);
    }
    for (int32_t index = 0; index < (int32_t)traits.count; index++) {
        const Trait *trait = &traits.rows[index];
        const Pane cell = pane_part(pane, index % columns * (width + 2), index / columns * height,
                                    width, height - (height > 8));
        const Label mean = label_format(
            "mean %s", label_brief(histograms[index].total / max_u32(survey->samples, 1)).text);
        widget_heading(cell, label_title(trait->name).text, trait->is_marker ? NULL : mean.text,
                       false);
        draw_bars(pane_part(cell, 0, 1, width, cell.height - 2), &histograms[index], bins,
                  ui->selection.species != NOBODY);
        pane_text(cell, 0, cell.height - 1, ROLE_MUTED, "%s", label_brief(trait->low).text);
        pane_text_right(cell, width, cell.height - 1, ROLE_MUTED, label_brief(trait->high).text);
    }
    species_describe(ui, pane_filled(pane_row(pane, pane.height - 1), pane.back));
}

static bool key(void *state, Ui *ui, const Input *input) {
    (void)state;
    return instruments_key(ui, input) || species_picker_key(ui, input, true);
}

const Panel traits_page = {.tab = "Traits",
                           .hints = "↑↓=species|Enter=find one|Tab=next page|Esc=back",
                           .state_size = sizeof(Survey),
                           .draw = draw,
                           .key = key};
