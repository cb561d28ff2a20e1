/* A Muller plot: each great clade is a band as thick as its share, growing out of its parent. */
#include "instruments.h"

#include "ui/pages/species_picker.h"

#include <stdlib.h>

/* Where a band is so thick, in pixels, about this cell. */
typedef struct {
    float thickness;
    int32_t x, y;
} Spot;

typedef struct {
    Rgb colour;
    int32_t parent;        /* an earlier band, or -1 */
    float own, total;      /* in this column, without and with its descendants */
    float next_child;      /* where the next of its children's bands begins */
    Spot thickest, latest; /* for its labels */
} Band;

/* After the clades come those who are in none, and then the highlighted species. */
typedef struct {
    const World *world;
    Band bands[MOST_CLADES + 2];
    uint32_t count;
    uint32_t *band_of; /* for each row of the lineage */
    float above;       /* the share of a band that lies above its children */
} Plot;

/* Fills in the bands with their weight over some ticks. */
static float weigh(Plot *plot, TickSpan ticks) {
    float weights[COUNT_OF(plot->bands)] = {0};
    clades_weigh(plot->world, plot->band_of, ticks, weights);
    for (uint32_t row = 0; row < plot->count; row++) {
        plot->bands[row].own = weights[row];
        plot->bands[row].total = 0;
    }
    float everyone = 0;
    for (uint32_t row = plot->count; row-- > 0;) {
        Band *band = &plot->bands[row];
        band->total += band->own;
        everyone += band->own;
        if (band->parent >= 0)
            plot->bands[band->parent].total += band->total;
    }
    return everyone;
}

/* Adds colour in proportion to how much of each pixel lies between two heights. */
static void paint_between(Canvas *canvas, int32_t x, float top, float bottom, Tint colour) {
    for (int32_t y = (int32_t)top; y < canvas->height / 2 && (float)y < bottom; y++)
        canvas->wash[y * (canvas->width / 2) + x] +=
            colour * (min_f(bottom, (float)y + 1) - max_f(top, (float)y));
}

static void paint_column(Plot *plot, Canvas *canvas, int32_t x, float everyone, Rgb back) {
    const float scale = (float)canvas->height / 2 / everyone;
    float next_root = 0;
    for (Band *band = plot->bands; band < plot->bands + plot->count; band++) {
        float *start = band->parent >= 0 ? &plot->bands[band->parent].next_child : &next_root;
        const float top = *start;
        const float own = band->own * scale;
        const float upper = band->total > band->own ? own * plot->above : own;
        *start += band->total * scale;
        band->next_child = top + upper;
        band->latest = (Spot){upper, x, (int32_t)(top + upper / 2) / 2};
        if (upper > band->thickest.thickness)
            band->thickest = band->latest;
        if (band->own == 0)
            continue;
        const Tint colour = tint_from(band->colour) - tint_from(back);
        paint_between(canvas, x, top, top + upper, colour);
        paint_between(canvas, x, *start - (own - upper), *start, colour);
    }
}

static Plot plot_open(const Ui *ui, const Clades *clades, Rgb back, bool whole_page) {
    const Lineage *lineage = &ui->world->lineage;
    const Species *chosen = lineage_find(lineage, ui->selection.species);
    const float opacity = (whole_page ? 0.85f : 0.62f) * (chosen != NULL ? 0.5f : 1);
    /* A strip is too low to show a parent on both sides of its children. */
    Plot plot = {.world = ui->world,
                 .band_of = clades_of_species(clades, lineage),
                 .above = whole_page ? 0.5f : 1};
    for (const Clade *clade = clades->all; clade < clades->all + clades->count; clade++) {
        const Species *founder = lineage_find(lineage, clade->founder);
        const Species *parent = founder != NULL ? lineage_find(lineage, founder->parent) : NULL;
        const uint32_t within =
            parent != NULL ? plot.band_of[parent - lineage->species] : clades->count;
        plot.bands[plot.count++] = (Band){.parent = within < clades->count ? (int32_t)within : -1};
    }
    Rgb colours[MOST_CLADES];
    clade_colours(ui->world, &ui->theme, clades, back, opacity, colours);
    for (uint32_t row = 0; row < clades->count; row++)
        plot.bands[row].colour = colours[row];
    plot.bands[plot.count++] = (Band){.colour = ui->theme.colours[ROLE_RULE], .parent = -1};
    if (chosen != NULL) {
        uint32_t *band = &plot.band_of[chosen - lineage->species];
        plot.bands[plot.count] = (Band){.colour = species_colour(ui->world, &ui->theme, chosen),
                                        .parent = (int32_t)*band};
        *band = plot.count++;
    }
    return plot;
}

/* The species that makes up most of a band over some ticks, or NULL. */
static const Species *chief_of(const Plot *plot, uint32_t band, TickSpan ticks) {
    const Lineage *lineage = &plot->world->lineage;
    uint32_t *rows = memory_zeroed(lineage->count, sizeof *rows);
    float *weights = memory_zeroed(lineage->count, sizeof *weights);
    for (uint32_t row = 0; row < lineage->count; row++)
        rows[row] = row;
    clades_weigh(plot->world, rows, ticks, weights);
    const Species *chief = NULL;
    float most = 0;
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = &lineage->species[row];
        /* A species that has been forgotten leaves its share of the past to an heir. */
        const bool lived = (double)species->born <= ticks.to &&
                           (species_alive(species) || (double)species->died >= ticks.from);
        if (plot->band_of[row] == band && lived && weights[row] > most) {
            chief = species;
            most = weights[row];
        }
    }
    free(weights);
    free(rows);
    return chief;
}

typedef struct {
    struct Tag {
        const Species *species;
        int32_t left, right, y;
    } placed[2 * (MOST_CLADES + 2)];
    uint32_t count;
    int32_t columns; /* that the record reaches */
    TickSpan span;
} Tags;

/* Names whoever the band mostly is at that spot, unless that is named already or there is no room.
 */
static void draw_label(const Plot *plot, Tags *tags, Pane pane, uint32_t band, Spot spot) {
    const double step = (tags->span.to - tags->span.from) / pane.width;
    const double from = tags->span.from + step * spot.x;
    const Species *species = chief_of(plot, band, (TickSpan){from, from + step});
    if (species == NULL)
        return;
    const Label name = species_name(species);
    const int32_t width = text_width(name.text);
    const int32_t left = clamp_i32(spot.x - width / 2, 0, tags->columns - width);
    for (const struct Tag *other = tags->placed; other < tags->placed + tags->count; other++) {
        if (other->species == species ||
            (other->y == spot.y && other->left <= left + width && left <= other->right))
            return;
    }
    tags->placed[tags->count++] = (struct Tag){species, left, left + width, spot.y};
    const Rgb dark = pane_colour(pane, ROLE_PANEL);
    const Rgb light = pane_colour(pane, ROLE_TEXT);
    Pane tag = pane_part(pane, left, spot.y, width, 1);
    tag.back = plot->bands[band].colour;
    pane_write(tag, 0, 0,
               rgb_contrast(dark, tag.back) > rgb_contrast(light, tag.back) ? dark : light,
               name.text);
}

/* The living come first, at the right. Then each band has a name where it was thickest. */
static void draw_labels(const Plot *plot, Pane pane, TickSpan span, int32_t columns) {
    enum { LEAST_AT_END = 1, LEAST_THICKNESS = 4 };
    Tags tags = {.columns = columns, .span = span};
    for (uint32_t row = 0; row < plot->count; row++) {
        if (plot->bands[row].latest.thickness >= LEAST_AT_END)
            draw_label(plot, &tags, pane, row, plot->bands[row].latest);
    }
    for (uint32_t row = 0; row < plot->count; row++) {
        if (plot->bands[row].thickest.thickness >= LEAST_THICKNESS)
            draw_label(plot, &tags, pane, row, plot->bands[row].thickest);
    }
}

/* Returns the columns that the record reaches. */
static int32_t paint(Plot *plot, Pane pane, TickSpan span) {
    const Abundance *abundance = &plot->world->abundance;
    const double step = (span.to - span.from) / pane.width;
    Canvas *canvas = pane_canvas(pane);
    /* Without colour, only brightness can tell one band from the next. */
    for (uint32_t row = 0; pane_is_colourless(pane) && row < plot->count; row++)
        plot->bands[row].colour =
            rgb_mix(pane.back, pane_colour(pane, ROLE_TEXT), 0.2f + 0.35f * (float)(row % 3));
    int32_t x = 0;
    const double end = abundance->count > 1 ? (double)abundance->ticks[abundance->count - 1] : 0;
    for (; x < pane.width && span.from + step * x < end; x++) {
        const TickSpan ticks = {span.from + step * x, span.from + step * (x + 1)};
        const float everyone = weigh(plot, ticks);
        if (everyone > 0)
            paint_column(plot, canvas, x, everyone, pane.back);
    }
    pane_show_canvas(pane);
    return x;
}

void muller_draw_strip(const Ui *ui, Pane pane) {
    const World *world = ui->world;
    const TickSpan span = instruments_whole_run(world);
    const Clades *clades = &ui->readout.clades;
    /* It is painted again only when the present has moved on by half a column. */
    const double column = span.to / max_i32(pane.width, 1);
    const uint64_t parts[] = {ui->epoch, ui->selection.species, clades->reviewed, (uint64_t)span.to,
                              world->tick / (uint64_t)fmax(column / 2, CENSUS_INTERVAL)};
    const uint64_t subject = subject_with(0, parts, sizeof parts);
    if (pane_recall_canvas(pane, subject))
        return;
    Plot plot = plot_open(ui, clades, pane.back, false);
    paint(&plot, pane, span);
    pane_keep_canvas(pane, subject);
    free(plot.band_of);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const TickSpan span = instruments_span(ui);
    const Pane inside = pane_part(pane, 0, 0, pane.width, pane.height - 2);
    /* A closer look at time shows finer branches. */
    Clades clades = ui->readout.clades;
    if (ui->charting.window.length > 0)
        clades_review(&clades, ui->world, span);
    Plot plot = plot_open(ui, &clades, pane.back, true);
    draw_labels(&plot, inside, span, paint(&plot, inside, span));
    free(plot.band_of);
    instruments_draw_axis(pane_row(pane, pane.height - 2), span);
    species_describe(ui, pane_row(pane, pane.height - 1));
    pane_place_caret(pane, 0, pane.height - 1);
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
