/* One stat against another: the path that the two have taken, darker as it gets later. */
#include "frame.h"

#include "termarium/base/ticks.h"

#include <ctype.h>

static Rgb colour_at(float share) {
    static const Gradient ages = {{0xf0c75e, 0x4fb286, 0x2a7ab0, 0x2b2366}, 4};
    return rgb_from(gradient_at(&ages, share));
}

static Sentence axis_title(const Trace *trace) {
    return sentence_format("%s (%s)", trace->name.text, trace->unit);
}

static Key key_of(TickSpan span) {
    enum { STAGES = 4 };
    Key key = {0};
    for (uint32_t stage = 0; stage < STAGES; stage++) {
        const float share = (float)stage / (STAGES - 1);
        const uint64_t tick =
            (uint64_t)llround(span.from + (span.to - span.from) * stage / (STAGES - 1));
        key_add(&key, (KeyEntry){tick == 0 ? (Label){"The start"}
                                           : label_format("At %s", label_time(tick).text),
                                 colour_at(share),
                                 stage == 0 || stage + 1 == STAGES ? SAMPLE_DOT : SAMPLE_LINE});
    }
    return key;
}

static void draw_path(Paper *paper, const Frame *frame, const Traces *traces) {
    Point first = {NAN, NAN};
    Point last = first;
    for (uint32_t slice = 0; slice < traces->slices; slice++) {
        const Point at =
            frame_place(frame, traces->at[1].values[slice], traces->at[0].values[slice]);
        if (isnan(at.x + at.y))
            continue;
        if (isnan(first.x))
            first = at;
        else
            paper_rule(paper, last, at, colour_at((float)slice / (float)traces->slices), 2);
        last = at;
    }
    for (uint32_t end = 0; end < 2 && !isnan(first.x); end++) {
        paper_dot(paper, end == 0 ? first : last, 9, 0xffffff);
        paper_dot(paper, end == 0 ? first : last, 7, colour_at((float)end));
    }
}

void draw_phases(Paper *paper, const World *world, const ChartRequest *request) {
    Traces traces = traces_requested(world, request);
    traces_add(&traces, world, request->against);
    const TraceGroup up = trace_extent(&traces, 0);
    const TraceGroup along = trace_extent(&traces, 1);
    const char *other = traces.at[1].name.text;
    const Sentence title = sentence_format("%s against %c%s", traces.at[0].name.text,
                                           tolower((unsigned char)other[0]), other + 1);
    const Key key = key_of(traces.span);
    Frame frame = {room_within_axes(draw_heading(paper, world, SHEET_SIZE, title.text)),
                   scale_round(along.low, along.high, 10), scale_round(up.low, up.high, 8)};
    frame.box.most.x -= key_width(paper, &key);
    draw_y_axis(paper, &frame, USUAL_TYPE, axis_title(&traces.at[0]).text);
    draw_x_axis(paper, &frame, USUAL_TYPE, axis_title(&traces.at[1]).text);
    draw_path(paper, &frame, &traces);
    draw_key(paper, &key, frame.box);
    traces_free(&traces);
}
