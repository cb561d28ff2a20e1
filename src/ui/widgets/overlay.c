#include "overlay.h"

#include <stdlib.h>

typedef struct {
    float low, high;
} Scale;

static Scale scale_for(const float *values, int32_t count) {
    Scale scale = {INFINITY, -INFINITY};
    for (int32_t index = 0; index < count; index++)
        scale = (Scale){fminf(scale.low, values[index]), fmaxf(scale.high, values[index])};
    if (scale.low > scale.high)
        return (Scale){0, 1};
    /* A scale that hugged a steady line would make much of nothing. */
    if (scale.low > 0)
        scale.low = scale.low < 0.6f * scale.high ? 0 : min_f(scale.low, 0.75f * scale.high);
    return (Scale){scale.low, scale.high > scale.low ? scale.high : scale.low + 1};
}

static void draw_line(Canvas *canvas, const float *values, Scale scale, Rgb colour, bool dotted) {
    Point last = {NAN, NAN};
    for (int32_t x = 0; x < canvas->width; x++) {
        const float share = (values[x] - scale.low) / (scale.high - scale.low);
        const Point at = {(float)x + 0.5f, lerp((float)canvas->height - 0.5f, 0.5f, share)};
        if (!isnan(at.y) && (!dotted || x % 4 == 0))
            canvas_line(canvas, dotted || isnan(last.y) ? at : last, at, colour);
        last = at;
    }
}

static Label scale_label(float value, bool as_percent) {
    return as_percent ? label_format("%.0f%%", 100 * value) : label_brief(value);
}

void overlay_draw(Pane pane, const Overlaid lines[2], uint32_t stat, TickSpan span, double parting,
                  bool as_percent) {
    const Pane plot =
        pane_part(pane, CHART_SCALE_WIDTH, 0, pane.width - CHART_SCALE_WIDTH, pane.height);
    if (plot.width < 1 || plot.height < 2)
        return;
    Canvas *canvas = pane_canvas(plot);
    const int32_t width = canvas->width;
    float *values = memory_zeroed(2 * (size_t)width, sizeof *values);
    float *const rows[2] = {values, values + width};
    for (uint32_t line = 0; line < 2; line++)
        history_resample(lines[line].history, stat, span, rows[line], (uint32_t)width);
    const Scale scale = scale_for(values, 2 * width);
    const int32_t rule = (int32_t)((parting - span.from) / (span.to - span.from) * width);
    for (int32_t y = 0; rule > 0 && y < canvas->height; y += 2)
        canvas_dot(canvas, (Point){(float)rule, (float)y}, pane_colour(pane, ROLE_MUTED));
    /* Their shared past is the first one's. */
    for (int32_t x = 0; x < min_i32(rule, width); x++)
        rows[1][x] = NAN;
    for (uint32_t line = 0; line < 2; line++)
        draw_line(canvas, rows[line], scale, pane_colour(pane, lines[line].role),
                  line == 0 && pane_is_colourless(pane));
    pane_show_canvas(plot);
    free(values);
    pane_text_right(pane, CHART_SCALE_WIDTH - 1, 0, ROLE_MUTED,
                    scale_label(scale.high, as_percent).text);
    pane_text_right(pane, CHART_SCALE_WIDTH - 1, pane.height - 1, ROLE_MUTED,
                    scale_label(scale.low, as_percent).text);
}
