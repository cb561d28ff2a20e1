/* Stats through time. Those in different units are in panels of their own, one above another. */
#include "frame.h"

#include "termarium/world/guide/changes.h"

#include <ctype.h>

#define PANEL_GAP 30.0f
#define LEAST_PANEL 150.0f
#define BAND_OPACITY 0.18f

enum { SLICES = 480, MOST_BANDS = 3 };

Traces traces_requested(const World *world, const ChartRequest *request) {
    Traces traces = {.span = {(double)request->from, (double)world->tick}, SLICES};
    if (request->kind == CHART_BY_SPECIES)
        traces_add_species(&traces, world, request->subjects[0]);
    for (uint32_t index = 0; request->kind != CHART_BY_SPECIES && index < request->count; index++)
        traces_add(&traces, world, request->subjects[index]);
    return traces;
}

Sentence subjects_title(const World *world, const ChartRequest *request) {
    Sentence title = {""};
    for (uint32_t index = 0; index < request->count; index++) {
        Label name = stat_title(world, request->subjects[index]);
        name.text[0] = (char)(index > 0 ? tolower((unsigned char)name.text[0]) : name.text[0]);
        text_append(title.text, sizeof title.text, "%s%s", list_joint(index, request->count),
                    name.text);
    }
    return title;
}

typedef struct {
    const Traces *traces;
    TraceGroup group;
    Traces spreads;              /* of those of its means that have one */
    uint32_t banded[MOST_BANDS]; /* the trace of each */
    float ceilings[MOST_BANDS];
    Key key;
    Frame frame;
} Panel;

/* Within what the trait can be. NaN where there is no record. */
static float band_edge(const Panel *panel, uint32_t band, uint32_t slice, bool upper) {
    const float mean = panel->traces->at[panel->banded[band]].values[slice];
    const float spread = panel->spreads.at[band].values[slice];
    const float edge = upper ? mean + spread : mean - spread;
    return isnan(edge) ? edge : clamp_f(edge, 0, panel->ceilings[band]);
}

static void add_bands(Panel *panel, const World *world) {
    TraceGroup *group = &panel->group;
    for (uint32_t member = 0; group->count <= MOST_BANDS && member < group->count; member++) {
        const Trace *trace = &panel->traces->at[group->members[member]];
        uint32_t stat = 0;
        if (trace->species != NOBODY || !stat_find_spread(world, trace->stat, &stat))
            continue;
        const uint32_t band = panel->spreads.count;
        const Trait *trait = stat_trait(world, stat);
        panel->banded[band] = group->members[member];
        panel->ceilings[band] = trait != NULL ? trait->high : INFINITY;
        traces_add(&panel->spreads, world, stat);
        for (uint32_t slice = 0; slice < SLICES; slice++) {
            group->low = fminf(group->low, band_edge(panel, band, slice, false));
            group->high = fmaxf(group->high, band_edge(panel, band, slice, true));
        }
    }
}

static void open_panel(Panel *panel, const World *world, const Traces *traces, TraceGroup group) {
    *panel = (Panel){.traces = traces, .group = group, .spreads = {.span = traces->span, SLICES}};
    add_bands(panel, world);
    for (const uint32_t *member = group.members; member < group.members + group.count; member++)
        key_add(&panel->key,
                (KeyEntry){traces->at[*member].name, series_colour(*member), SAMPLE_LINE});
    const Rgb band = panel->spreads.count == 1 ? series_colour(panel->banded[0]) : FAINT_INK;
    if (panel->spreads.count > 0)
        key_add(&panel->key, (KeyEntry){{"± 1 standard deviation"},
                                        rgb_mix(0xffffff, band, BAND_OPACITY),
                                        SAMPLE_BOX});
}

static Point place_of(const Frame *frame, uint32_t slice, float value) {
    const double share = (slice + 0.5) / SLICES;
    return frame_place(frame, frame->x.low + share * (frame->x.high - frame->x.low), value);
}

static void draw_band(Paper *paper, const Panel *panel, uint32_t band) {
    Point corners[2 * SLICES];
    uint32_t count = 0;
    for (uint32_t step = 0; step < 2 * SLICES; step++) {
        const uint32_t slice = step < SLICES ? step : 2 * SLICES - 1 - step;
        const float edge = band_edge(panel, band, slice, step < SLICES);
        if (!isnan(edge))
            corners[count++] = place_of(&panel->frame, slice, edge);
    }
    if (count > 0)
        paper_fill(paper, corners, count, series_colour(panel->banded[band]), BAND_OPACITY);
}

static void draw_panel(Paper *paper, const Panel *panel) {
    const TraceGroup *group = &panel->group;
    draw_y_axis(paper, &panel->frame, USUAL_TYPE,
                text_capitalised(panel->traces->at[group->members[0]].unit).text);
    for (uint32_t band = 0; band < panel->spreads.count; band++)
        draw_band(paper, panel, band);
    for (const uint32_t *member = group->members; member < group->members + group->count;
         member++) {
        Point points[SLICES];
        for (uint32_t slice = 0; slice < SLICES; slice++)
            points[slice] =
                place_of(&panel->frame, slice, panel->traces->at[*member].values[slice]);
        paper_line(paper, points, SLICES, series_colour(*member), LINE_WIDTH);
    }
    draw_key(paper, &panel->key, panel->frame.box);
}

static Scale scale_of(const TraceGroup *group, uint32_t panels) {
    const uint32_t gaps = panels == 1 ? 8 : panels == 2 ? 5 : 4;
    const float range = group->high - group->low;
    /* A count of a few fish has no marks at halves. */
    const bool whole = range >= 2 && range < (float)gaps && range == floorf(range);
    return scale_round(group->low, group->high, whole ? (uint32_t)range : gaps);
}

void draw_lines(Paper *paper, const World *world, const ChartRequest *request) {
    Traces traces = traces_requested(world, request);
    TraceGroup groups[MOST_TRACES];
    Panel panels[MOST_TRACES];
    const uint32_t count = traces_group(&traces, groups);
    float widest_key = 0;
    for (uint32_t index = 0; index < count; index++) {
        open_panel(&panels[index], world, &traces, groups[index]);
        widest_key = max_f(widest_key, key_width(paper, &panels[index].key));
    }
    const Point size = {SHEET_SIZE.x,
                        max_f(SHEET_SIZE.y, 180 + (LEAST_PANEL + PANEL_GAP) * (float)count)};
    const Sentence title = sentence_format("%s%s", subjects_title(world, request).text,
                                           request->kind == CHART_BY_SPECIES ? ", by species" : "");
    const Clock clock = clock_for(traces.span);
    Frame whole = {
        room_within_axes(draw_heading(paper, world, size, title.text)), clock.scale, {0, 1, 1}};
    whole.box.most.x -= widest_key;
    const float pitch = (whole.box.most.y - whole.box.least.y + PANEL_GAP) / (float)count;
    for (uint32_t index = 0; index < count; index++) {
        Panel *panel = &panels[index];
        panel->frame = whole;
        panel->frame.box.least.y += pitch * (float)index;
        panel->frame.box.most.y = panel->frame.box.least.y + pitch - PANEL_GAP;
        panel->frame.y = scale_of(&panel->group, count);
        draw_panel(paper, panel);
        traces_free(&panel->spreads);
    }
    draw_x_axis(paper, &whole, USUAL_TYPE, clock.title.text);
    draw_interventions(paper, world, &whole, &clock);
    traces_free(&traces);
}
