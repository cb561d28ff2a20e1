/* A histogram of each trait now, with the outline of an earlier one over it. */
#include "frame.h"

#include "termarium/base/ticks.h"

#define NOW_COLOUR rgb_mix(0xffffff, series_colour(0), 0.7f)
#define THEN_COLOUR series_colour(1)

/* With the unit of the stat that is its mean, if there is one. */
static Sentence title_of(const World *world, const Trait *trait, bool with_unit) {
    uint32_t stat = 0;
    const char *unit =
        with_unit && kind_find_stat(world->kind, label_format("%s_mean", trait->name).text, &stat)
            ? world->kind->stats[stat].unit
            : NULL;
    const Label name = label_title(trait_label(trait).text);
    return unit != NULL ? sentence_format("%s (%s)", name.text, unit)
                        : sentence_format("%s", name.text);
}

static void trace_steps(const Frame *frame, const TraitSpread *spread,
                        Point points[2 * SPREAD_BINS + 2]) {
    const double width = (frame->x.high - frame->x.low) / SPREAD_BINS;
    for (uint32_t edge = 0; edge <= SPREAD_BINS; edge++) {
        const double x = frame->x.low + width * edge;
        *points++ = frame_place(frame, x, edge > 0 ? 100 * spread->shares[edge - 1] : 0);
        *points++ = frame_place(frame, x, edge < SPREAD_BINS ? 100 * spread->shares[edge] : 0);
    }
}

/* `then` may be NULL. */
static void draw_histogram(Paper *paper, Bounds box, const Trait *trait, const TraitSpread *now,
                           const TraitSpread *then, float size, const char *title) {
    float most = 0;
    for (uint32_t bin = 0; bin < SPREAD_BINS; bin++)
        most = max_f(most, max_f(now->shares[bin], then != NULL ? then->shares[bin] : 0));
    const Frame frame = {
        box, scale_exact(trait->low, trait->high, 2 + (uint32_t)((box.most.x - box.least.x) / 90)),
        scale_round(0, 100 * most, 2 + (uint32_t)((box.most.y - box.least.y) / 80))};
    Point points[2 * SPREAD_BINS + 2];
    draw_y_axis(paper, &frame, size, NULL);
    trace_steps(&frame, now, points);
    paper_fill(paper, points, COUNT_OF(points), NOW_COLOUR, 1);
    if (then != NULL) {
        trace_steps(&frame, then, points);
        paper_line(paper, points, COUNT_OF(points), THEN_COLOUR, size / 8);
    }
    draw_x_axis(paper, &frame, size, title);
}

void draw_histograms(Paper *paper, const World *world, const ChartRequest *request) {
    const Traits traits = world->kind->genomes->traits(world);
    const Spreads *spreads = &world->spreads;
    TraitSpread now[MAX_TRAITS];
    spreads_measure(world, NOBODY, now);
    uint32_t moment = 0;
    while (moment + 1 < spreads->count && spreads->ticks[moment + 1] <= request->from)
        moment++;
    const bool has_past = spreads->count > 0 && spreads->ticks[moment] < world->tick;
    Key key = {0};
    if (has_past)
        key_add(&key,
                (KeyEntry){spreads->ticks[moment] == 0
                               ? (Label){"At the start"}
                               : label_format("At %s", label_time(spreads->ticks[moment]).text),
                           THEN_COLOUR, SAMPLE_LINE});
    key_add(&key, (KeyEntry){label_format("At %s", label_time(world->tick).text), NOW_COLOUR,
                             SAMPLE_BOX});

    const uint32_t count = request->count;
    const uint32_t columns = count <= 2    ? count
                             : count == 4  ? 2
                             : count <= 9  ? 3
                             : count <= 16 ? 4
                                           : 5;
    const uint32_t rows = (count + columns - 1) / columns;
    const float size = count <= 2 ? USUAL_TYPE : count <= 6 ? SMALL_TYPE : 13;
    const Sentence title = sentence_format(
        "%s%s",
        count == 1 ? title_of(world, &traits.rows[request->subjects[0]], false).text : "Traits",
        has_past ? ", then and now" : "");
    Bounds room = draw_heading(paper, world, SHEET_SIZE, title.text);
    room.most.x -= key_width(paper, &key);
    paper_text(paper, (Point){room.least.x + USUAL_TYPE / 2, (room.least.y + room.most.y) / 2 - 30},
               (Type){USUAL_TYPE, INK, ALIGN_MIDDLE, true}, "Share of the population, %");
    room.least.x += 24;
    const Point cell = {(room.most.x - room.least.x) / (float)columns,
                        (room.most.y - room.least.y + size) / (float)rows};
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t trait = request->subjects[index];
        const uint32_t row = index / columns;
        const Point corner = {room.least.x + cell.x * (float)(index % columns),
                              room.least.y + cell.y * (float)row};
        const TraitSpread *then = has_past ? &spreads_at(world, moment)[trait] : NULL;
        draw_histogram(paper,
                       (Bounds){{corner.x + 3.6f * size, corner.y},
                                {corner.x + cell.x - 8, corner.y + cell.y - 4.8f * size}},
                       &traits.rows[trait], &now[trait],
                       then != NULL && spread_is_known(then) ? then : NULL, size,
                       title_of(world, &traits.rows[trait], count <= 6).text);
    }
    draw_key(paper, &key, room);
}
