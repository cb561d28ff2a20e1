#include "chart.h"

#include "widgets.h"

#include <stdlib.h>

typedef struct {
    float *values;
    float low, high;
} Series;

static Series series_take(const History *history, uint32_t stat, TickSpan span, int32_t count) {
    Series series = {memory_zeroed((size_t)count, sizeof(float)), INFINITY, -INFINITY};
    history_resample(history, stat, span, series.values, (uint32_t)count);
    for (int32_t index = 0; index < count; index++) {
        series.low = fminf(series.low, series.values[index]);
        series.high = fmaxf(series.high, series.values[index]);
    }
    if (series.low > series.high)
        series.low = series.high = 0;
    return series;
}

static float series_share(const Series *series, int32_t index) {
    const float range = series->high - series->low;
    return range > 0 ? (series->values[index] - series->low) / range : 0 * series->values[index];
}

void chart_sparkline(Pane pane, const History *history, uint32_t stat, TickSpan span, Rgb colour) {
    Series series = series_take(history, stat, span, pane.width);
    /* The floor follows the trough, or a steady population would be a featureless slab. */
    series.low *= pane.height > 1 ? 0.8f : 0.97f;
    for (int32_t x = 0; x < pane.width; x++) {
        const float share = series_share(&series, x);
        if (isnan(share))
            widget_bar(pane, x, 0.01f, pane_colour(pane, ROLE_RULE));
        else
            widget_bar(pane, x, max_f(share, 0.01f), rgb_mix(pane.back, colour, 0.6f));
    }
    free(series.values);
}

/* Whole cells, since the one that the line passes through has a single background. */
static void fill_under(Canvas *canvas, int32_t column, float top, Rgb colour) {
    for (int32_t y = (int32_t)(top / 4 + 0.5f) * 2; y < canvas->height / 2; y++) {
        Tint *pixel = &canvas->wash[y * (canvas->width / 2) + column];
        *pixel = tint_mix(*pixel, tint_from(colour), 0.1f);
    }
}

void chart_draw(Pane pane, const History *history, uint32_t stat, TickSpan span, Rgb colour) {
    const Pane plot =
        pane_part(pane, CHART_SCALE_WIDTH, 0, pane.width - CHART_SCALE_WIDTH, pane.height);
    Canvas *canvas = pane_canvas(plot);
    Series series = series_take(history, stat, span, canvas->width);
    if (series.low > 0 && series.low < 0.6f * series.high)
        series.low = 0;
    Point last = {NAN, NAN};
    for (int32_t x = 0; x < canvas->width; x++) {
        const Point at = {(float)x + 0.5f,
                          lerp((float)canvas->height - 0.5f, 0.5f, series_share(&series, x))};
        if (!isnan(at.y)) {
            canvas_line(canvas, isnan(last.y) ? at : last, at, colour);
            if (x % 2 == 0)
                fill_under(canvas, x / 2, at.y, colour);
        }
        last = at;
    }
    pane_show_canvas(plot);
    pane_text_right(pane, CHART_SCALE_WIDTH - 1, pane.height - 1, ROLE_MUTED,
                    label_brief(series.low).text);
    pane_text_right(pane, CHART_SCALE_WIDTH - 1, 0, ROLE_MUTED, label_brief(series.high).text);
    free(series.values);
}
