/* A Muller plot: each species is a band as thick as its share, growing out of its parent's middle.
 */
#include "muller.h"

#include "instruments.h"
#include "species_picker.h"

#include <stdlib.h>

typedef struct {
    float own, total; /* in this column, without and with its descendants */
    float next_child; /* where the next of its children's bands begins */
    float thickest;   /* so far, and where, for its label */
    int32_t label_x, label_y;
    Rgb colour;
} Band;

typedef struct {
    const World *world;
    TreeRow *tree;
    Band *bands;
    int32_t *row_of; /* for each species in the lineage; -1 if it has none */
    uint32_t count;
} Plot;

static void add_headcount(const Plot *plot, const Headcount *count, float weight) {
    const Lineage *lineage = &plot->world->lineage;
    for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++) {
        const Species *species =
            count->members[slot] > 0 ? lineage_find(lineage, count->species[slot]) : NULL;
        if (species != NULL && plot->row_of[species - lineage->species] >= 0)
            plot->bands[plot->row_of[species - lineage->species]].own +=
                weight * (float)count->members[slot];
    }
}

/* Fills in the bands for a tick that lies between sample `next` and the one before. */
static float weigh(const Plot *plot, uint32_t next, double tick) {
    const Abundance *abundance = &plot->world->abundance;
    const double before = (double)abundance->ticks[next - 1];
    const float share = (float)((tick - before) / ((double)abundance->ticks[next] - before));
    for (uint32_t row = 0; row < plot->count; row++)
        plot->bands[row].own = plot->bands[row].total = 0;
    add_headcount(plot, &abundance->counts[next - 1], 1 - share);
    add_headcount(plot, &abundance->counts[next], share);
    float everyone = 0;
    for (uint32_t row = plot->count; row-- > 0;) {
        Band *band = &plot->bands[row];
        band->total += band->own;
        everyone += band->own;
        if (plot->tree[row].parent_row >= 0)
            plot->bands[plot->tree[row].parent_row].total += band->total;
    }
    return everyone;
}

/* Adds colour in proportion to how much of each pixel lies between two heights. */
static void paint_between(Canvas *canvas, int32_t x, float top, float bottom, Tint colour) {
    for (int32_t y = (int32_t)top; y < canvas->height / 2 && (float)y < bottom; y++)
        canvas->wash[y * (canvas->width / 2) + x] +=
            colour * (min_f(bottom, (float)y + 1) - max_f(top, (float)y));
}

static void paint_column(const Plot *plot, Canvas *canvas, int32_t x, float everyone, Rgb back) {
    const float scale = (float)canvas->height / 2 / everyone;
    float next_root = 0;
    for (uint32_t row = 0; row < plot->count; row++) {
        Band *band = &plot->bands[row];
        const int32_t parent = plot->tree[row].parent_row;
        float *start = parent >= 0 ? &plot->bands[parent].next_child : &next_root;
        const float top = *start;
        const float half = band->own * scale / 2;
        *start += band->total * scale;
        band->next_child = top + half;
        if (band->own == 0)
            continue;
        const Tint colour = tint_from(band->colour) - tint_from(back);
        paint_between(canvas, x, top, top + half, colour);
        paint_between(canvas, x, *start - half, *start, colour);
        const float thickness = band->total > band->own ? half : 2 * half;
        if (thickness > band->thickest) {
            band->thickest = thickness;
            band->label_x = x;
            band->label_y = (int32_t)(top + thickness / 2) / 2;
        }
    }
}

static Plot plot_open(const Ui *ui, Rgb back, float strength) {
    const Lineage *lineage = &ui->world->lineage;
    Plot plot = {.world = ui->world, .row_of = memory_zeroed(lineage->count, sizeof(int32_t))};
    plot.tree = lineage_tree(lineage, &plot.count);
    plot.bands = memory_zeroed(plot.count, sizeof(Band));
    for (uint32_t index = 0; index < lineage->count; index++)
        plot.row_of[index] = -1;
    for (uint32_t row = 0; row < plot.count; row++) {
        const Species *species = plot.tree[row].species;
        plot.row_of[species - lineage->species] = (int32_t)row;
        /* Close kin share a hue, so shade tells them apart. */
        const float shade = strength * (1 - 0.13f * (float)(species->id % 4));
        const float opacity = species->id == ui->selection.species ? 1
                              : ui->selection.species != NOBODY    ? shade / 2
                                                                   : shade;
        plot.bands[row].colour = rgb_mix(back, species_colour(&ui->theme, species), opacity);
    }
    return plot;
}

static bool has_label(const Plot *plot, uint32_t row) {
    enum { LEAST_THICKNESS = 5, ELBOW_ROOM = 13 };
    const Band *band = &plot->bands[row];
    for (const Band *other = plot->bands; other < plot->bands + plot->count; other++) {
        if (other->thickest > band->thickest && other->label_y == band->label_y &&
            abs(other->label_x - band->label_x) < ELBOW_ROOM)
            return false;
    }
    return band->thickest >= LEAST_THICKNESS;
}

static void draw_labels(const Plot *plot, Pane pane, int32_t right) {
    for (uint32_t row = 0; row < plot->count; row++) {
        const Band *band = &plot->bands[row];
        const Label name = species_name(plot->tree[row].species);
        const int32_t width = text_width(name.text);
        const Rgb dark = pane_colour(pane, ROLE_PANEL);
        const Rgb light = pane_colour(pane, ROLE_TEXT);
        Pane tag = pane_part(pane, clamp_i32(band->label_x - width / 2, 0, right - width),
                             band->label_y, width, 1);
        tag.back = band->colour;
        if (has_label(plot, row))
            pane_write(tag, 0, 0,
                       rgb_contrast(dark, tag.back) > rgb_contrast(light, tag.back) ? dark : light,
                       name.text);
    }
}

void muller_draw(const Ui *ui, Pane pane, TickSpan span, bool labelled) {
    const Abundance *abundance = &ui->world->abundance;
    const Plot plot = plot_open(ui, pane.back, labelled ? 0.85f : 0.6f);
    Canvas *canvas = pane_canvas(pane);
    int32_t x = 0;
    for (uint32_t next = 1; x < pane.width; x++) {
        const double tick = span.from + (span.to - span.from) * (x + 0.5) / pane.width;
        while (next < abundance->count && (double)abundance->ticks[next] < tick)
            next++;
        if (next >= abundance->count)
            break;
        const float everyone = weigh(&plot, next, fmax(tick, (double)abundance->ticks[0]));
        if (everyone > 0)
            paint_column(&plot, canvas, x, everyone, pane.back);
    }
    pane_show_canvas(pane);
    if (plot.count == 0)
        pane_text(pane, 0, 0, ROLE_MUTED, "The founders' families will show here.");
    if (labelled)
        draw_labels(&plot, pane, x);
    free(plot.tree);
    free(plot.bands);
    free(plot.row_of);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const TickSpan span = instruments_span(ui);
    muller_draw(ui, pane_part(pane, 0, 0, pane.width, pane.height - 2), span, true);
    instruments_draw_axis(pane_row(pane, pane.height - 2), span);
    species_describe(ui, pane_row(pane, pane.height - 1));
}

static bool key(void *state, Ui *ui, const Input *input) {
    (void)state;
    return instruments_key(ui, input) || species_picker_key(ui, input, true);
}

const Panel muller_page = {.tab = "Muller",
                           .hints =
                               "↑↓=species|Enter=find one|+ -=zoom|←→=time|Tab=next page|Esc=back",
                           .draw = draw,
                           .key = key};
