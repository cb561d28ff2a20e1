#include "traces.h"

#include "widgets.h"

static Pane beside_scale(Pane pane) {
    return pane_part(pane, CHART_SCALE_WIDTH, 0, pane.width - CHART_SCALE_WIDTH, pane.height);
}

uint32_t traces_slices(Pane pane) {
    return 2 * (uint32_t)max_i32(beside_scale(pane).width, 1);
}

static Rgb colour_of(Pane pane, uint32_t trace) {
    static const float hues[MOST_TRACES - 1] = {35, 310, 110, 215, 0, 65, 270};
    return trace == 0 ? pane_colour(pane, ROLE_ACCENT)
                      : rgb_mix(rgb_from_hsl(hues[trace - 1], 0.9f, 0.6f),
                                pane_colour(pane, ROLE_TEXT), 0.25f);
}

/* From 0 to 1, or NaN. */
static float share_of(const TraceGroup *group, float value) {
    return group->high > group->low ? (value - group->low) / (group->high - group->low) : 0 * value;
}

static float height_of(const Canvas *canvas, const TraceGroup *group, float value) {
    return lerp((float)canvas->height - 0.5f, 0.5f, share_of(group, value));
}

static void draw_scale(Pane pane, const TraceGroup *group) {
    const int32_t gaps = pane.height >= 9 ? 2 : 1;
    for (int32_t mark = 0; mark <= gaps; mark++) {
        const int32_t y = (pane.height - 1) * mark / gaps;
        const float share = mark == 0      ? 0
                            : mark == gaps ? 1
                                           : ((float)y + 0.5f) / (float)pane.height;
        pane_text_right(pane, CHART_SCALE_WIDTH - 1, y, ROLE_MUTED,
                        label_brief(lerp(group->high, group->low, share)).text);
    }
}

/* Each line has a number, so that colour is not needed to tell them apart. Returns the rows used.
 */
static int32_t draw_key(Pane pane, const Traces *traces, const TraceGroup *group) {
    int32_t x = 0;
    int32_t y = 0;
    for (const uint32_t *member = group->members; member < group->members + group->count;
         member++) {
        const Sentence entry = sentence_format("%u %s", *member + 1, traces->at[*member].name.text);
        if (x > 0 && x + text_width(entry.text) > pane.width) {
            x = 0;
            y++;
        }
        x = pane_write(pane, x, y, colour_of(pane, *member), entry.text) + 2;
    }
    const char *unit = traces->at[group->members[0]].unit;
    if (x + text_width(unit) <= pane.width)
        pane_text_right(pane, pane.width, y, ROLE_MUTED, unit);
    return y + 1;
}

/* Returns where it ends, in dots; or NaN. */
static Point draw_line(Canvas *canvas, const TraceGroup *group, const float *values, Rgb colour) {
    Point last = {NAN, NAN};
    Point end = last;
    for (int32_t x = 0; x < canvas->width; x++) {
        const Point at = {(float)x + 0.5f, height_of(canvas, group, values[x])};
        if (!isnan(at.y)) {
            canvas_line(canvas, isnan(last.y) ? at : last, at, colour);
            end = at;
        }
        last = at;
    }
    return end;
}

static void draw_group(Pane pane, const Traces *traces, const TraceGroup *group) {
    const int32_t top = draw_key(beside_scale(pane), traces, group);
    const Pane lower = pane_part(pane, 0, top, pane.width, pane.height - top);
    const Pane plot = beside_scale(lower);
    if (plot.width < 1 || plot.height < 1)
        return;
    Canvas *canvas = pane_canvas(plot);
    Point ends[MOST_TRACES];
    for (uint32_t member = group->count; member-- > 0;)
        ends[member] = draw_line(canvas, group, traces->at[group->members[member]].values,
                                 colour_of(pane, group->members[member]));
    pane_show_canvas(plot);
    draw_scale(lower, group);
    for (uint32_t member = 0; member < group->count; member++) {
        if (isnan(ends[member].y))
            continue;
        Point *cell = &ends[member];
        *cell = (Point){min_f(floorf(cell->x / 2) + 1, (float)plot.width - 1), floorf(cell->y / 4)};
        /* A number steps back along its row until it is clear of the others. */
        for (uint32_t other = 0; other < member; other++) {
            if (ends[other].x == cell->x && ends[other].y == cell->y) {
                cell->x--;
                other = UINT32_MAX;
            }
        }
        pane_glyph(pane_bold(plot), (int32_t)cell->x, (int32_t)cell->y,
                   colour_of(pane, group->members[member]), L'1' + (wchar_t)group->members[member]);
    }
}

void traces_draw(Pane pane, const Traces *traces) {
    TraceGroup groups[MOST_TRACES];
    const int32_t count = (int32_t)traces_group(traces, groups);
    for (int32_t index = 0; index < count; index++) {
        const int32_t top = pane.height * index / count;
        draw_group(pane_part(pane, 0, top, pane.width, pane.height * (index + 1) / count - top),
                   traces, &groups[index]);
    }
}

void traces_draw_against(Pane pane, const Traces *traces) {
    const TraceGroup up = trace_extent(traces, 0);
    const TraceGroup along = trace_extent(traces, 1);
    const Pane upper = pane_part(pane, 0, 0, pane.width, pane.height - 1);
    const Pane plot = beside_scale(upper);
    if (plot.width < 1 || plot.height < 1)
        return;
    Canvas *canvas = pane_canvas(plot);
    Point last = {NAN, NAN};
    for (uint32_t slice = 0; slice < traces->slices; slice++) {
        const Point at = {
            lerp(0.5f, (float)canvas->width - 0.5f, share_of(&along, traces->at[1].values[slice])),
            height_of(canvas, &up, traces->at[0].values[slice])};
        if (isnan(at.x + at.y))
            continue;
        canvas_line(canvas, isnan(last.x) ? at : last, at,
                    rgb_mix(pane.back, pane_colour(pane, ROLE_ACCENT),
                            0.35f + 0.65f * (float)slice / (float)traces->slices));
        last = at;
    }
    pane_show_canvas(plot);
    if (!isnan(last.x))
        pane_glyph(plot, (int32_t)last.x / 2, (int32_t)last.y / 4, pane_colour(pane, ROLE_MARKER),
                   L'●');
    draw_scale(upper, &up);
    const Pane foot = pane_row(beside_scale(pane), pane.height - 1);
    const Label name = label_format("%s →", traces->at[1].name.text);
    pane_text(foot, 0, 0, ROLE_MUTED, "%s", label_brief(along.low).text);
    pane_text(foot, (foot.width - text_width(name.text)) / 2, 0, ROLE_TEXT, "%s", name.text);
    pane_text_right(foot, foot.width, 0, ROLE_MUTED, label_brief(along.high).text);
}
