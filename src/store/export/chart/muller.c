/* The Muller plot. A band is filled whole, and its descendants are then laid over it. */
#include "frame.h"

#include "termarium/world/guide/muller.h"

#include <stdlib.h>

enum { SLICES = 400 };

static Key key_of(const Muller *muller, TickSpan span) {
    Key key = {0};
    for (uint32_t band = 0; band + 1 < muller->count; band++) {
        const Species *chief = muller_chief(muller, band, span);
        key_add(&key, (KeyEntry){chief != NULL ? species_title(muller->world, chief)
                                               : (Label){"A forgotten species"},
                                 series_colour(band), SAMPLE_BOX});
    }
    key_add(&key, (KeyEntry){{"All others"}, NEUTRAL_INK, SAMPLE_BOX});
    return key;
}

static void draw_bands(Paper *paper, Muller *muller, const Frame *frame, TickSpan span) {
    Point(*outlines)[2 * SLICES] = memory_zeroed(muller->count, sizeof *outlines);
    const double step = (span.to - span.from) / SLICES;
    for (uint32_t slice = 0; slice < SLICES; slice++) {
        const bool counted = muller_stack(
            muller, (TickSpan){span.from + step * slice, span.from + step * (slice + 1)});
        const double x = frame->x.low + (frame->x.high - frame->x.low) * slice / (SLICES - 1);
        for (uint32_t row = 0; row < muller->count; row++) {
            const MullerBand band = counted ? muller->bands[row] : (MullerBand){0};
            outlines[row][slice] = frame_place(frame, x, counted ? 100 * (1 - band.top) : 0);
            outlines[row][2 * SLICES - 1 - slice] =
                frame_place(frame, x, counted ? 100 * (1 - band.bottom) : 0);
        }
    }
    for (uint32_t row = 0; row < muller->count; row++)
        paper_fill(paper, outlines[row], 2 * SLICES,
                   row + 1 < muller->count ? series_colour(row) : NEUTRAL_INK, 1);
    free(outlines);
}

void draw_muller(Paper *paper, const World *world, const ChartRequest *request) {
    const TickSpan span = {(double)request->from,
                           (double)world->abundance.ticks[world->abundance.count - 1]};
    Clades clades = {0};
    clades_review(&clades, world, span);
    Muller muller = muller_open(world, &clades, NULL, 0.5f);
    const Key key = key_of(&muller, span);
    const Clock clock = clock_for(span);
    Frame frame = {
        room_within_axes(draw_heading(paper, world, SHEET_SIZE,
                                      "Lines of descent, each growing out of its parent")),
        clock.scale,
        {0, 100, 20}};
    frame.box.most.x -= key_width(paper, &key);
    draw_y_axis(paper, &frame, USUAL_TYPE, "Share of the population, %");
    draw_bands(paper, &muller, &frame, span);
    draw_x_axis(paper, &frame, USUAL_TYPE, clock.title.text);
    draw_interventions(paper, world, &frame, &clock);
    draw_key(paper, &key, frame.box);
    muller_close(&muller);
}
