/* The Muller plot, as a page and as a strip. */
#include "instruments.h"

#include "ui/pages/species_picker.h"

#include "termarium/world/guide/muller.h"

/* Where a band is so thick, in pixels, about this cell. */
typedef struct {
    float thickness;
    int32_t x, y;
} Spot;

typedef struct {
    Rgb colour;
    Spot thickest, latest; /* for its labels */
} Band;

typedef struct {
    Muller muller;
    Band bands[MOST_CLADES + 2];
} Plot;

/* Adds colour in proportion to how much of each pixel lies between two heights. */
static void paint_between(Canvas *canvas, int32_t x, float top, float bottom, Tint colour) {
    for (int32_t y = (int32_t)top; y < canvas->height / 2 && (float)y < bottom; y++)
        canvas->wash[y * (canvas->width / 2) + x] +=
            colour * (min_f(bottom, (float)y + 1) - max_f(top, (float)y));
}

static void paint_column(Plot *plot, Canvas *canvas, int32_t x, Rgb back) {
    const float scale = (float)canvas->height / 2;
    for (uint32_t row = 0; row < plot->muller.count; row++) {
        const MullerBand *shares = &plot->muller.bands[row];
        Band *band = &plot->bands[row];
        const float top = shares->top * scale;
        const float bottom = shares->bottom * scale;
        const float upper = shares->upper * scale;
        band->latest = (Spot){upper, x, (int32_t)(top + upper / 2) / 2};
        if (upper > band->thickest.thickness)
            band->thickest = band->latest;
        if (upper == 0)
            continue;
        const Tint colour = tint_from(band->colour) - tint_from(back);
        paint_between(canvas, x, top, top + upper, colour);
        paint_between(canvas, x, bottom - shares->lower * scale, bottom, colour);
    }
}

static Plot plot_open(const Ui *ui, const Clades *clades, Rgb back, bool whole_page) {
    const Species *chosen = lineage_find(&ui->world->lineage, ui->selection.species);
    const float opacity = (whole_page ? 0.85f : 0.62f) * (chosen != NULL ? 0.5f : 1);
    /* A strip is too low to show a parent on both sides of its children. */
    Plot plot = {.muller = muller_open(ui->world, clades, chosen, whole_page ? 0.5f : 1)};
    Rgb colours[MOST_CLADES];
    clade_colours(ui->world, &ui->theme, clades, back, opacity, colours);
    for (uint32_t row = 0; row < clades->count; row++)
        plot.bands[row].colour = colours[row];
    plot.bands[clades->count].colour = ui->theme.colours[ROLE_RULE];
    if (chosen != NULL)
        plot.bands[clades->count + 1].colour = species_colour(ui->world, &ui->theme, chosen);
    return plot;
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
    const Species *species = muller_chief(&plot->muller, band, (TickSpan){from, from + step});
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
    for (uint32_t row = 0; row < plot->muller.count; row++) {
        if (plot->bands[row].latest.thickness >= LEAST_AT_END)
            draw_label(plot, &tags, pane, row, plot->bands[row].latest);
    }
    for (uint32_t row = 0; row < plot->muller.count; row++) {
        if (plot->bands[row].thickest.thickness >= LEAST_THICKNESS)
            draw_label(plot, &tags, pane, row, plot->bands[row].thickest);
    }
}

/* Returns the columns that the record reaches. */
static int32_t paint(Plot *plot, Pane pane, TickSpan span) {
    const Abundance *abundance = &plot->muller.world->abundance;
    const double step = (span.to - span.from) / pane.width;
    Canvas *canvas = pane_canvas(pane);
    /* Without colour, only brightness can tell one band from the next. */
    for (uint32_t row = 0; pane_is_colourless(pane) && row < plot->muller.count; row++)
        plot->bands[row].colour =
            rgb_mix(pane.back, pane_colour(pane, ROLE_TEXT), 0.2f + 0.35f * (float)(row % 3));
    int32_t x = 0;
    const double end = abundance->count > 1 ? (double)abundance->ticks[abundance->count - 1] : 0;
    for (; x < pane.width && span.from + step * x < end; x++) {
        const TickSpan ticks = {span.from + step * x, span.from + step * (x + 1)};
        if (muller_stack(&plot->muller, ticks))
            paint_column(plot, canvas, x, pane.back);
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
    muller_close(&plot.muller);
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
    muller_close(&plot.muller);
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
