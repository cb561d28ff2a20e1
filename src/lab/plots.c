#include "termarium/lab/plots.h"

#include "termarium/base/maths.h"

enum { LONGEST_SCALE = 40, SHORTEST_SCALE = 12, FIGURE_WIDTH = 9, MOST_HEAT_ROWS = 48 };

typedef struct {
    double low, high;
} Range;

static void widen(Range *range, double value) {
    *range = (Range){fmin(range->low, value), fmax(range->high, value)};
}

/* Which of `count` steps a value falls on. */
static int32_t step_of(Range range, double value, int32_t count) {
    const double share =
        range.high > range.low ? (value - range.low) / (range.high - range.low) : 0.5;
    return clamp_i32((int32_t)(share * count), 0, count - 1);
}

/* With enough digits to tell apart values that span the range. */
static Label figure(double value, Range range) {
    const double span = range.high > range.low ? range.high - range.low : fabs(value);
    if (isnan(value))
        return label_format("-");
    if (fabs(value) >= 1e7)
        return label_format("%.3g", value);
    const int32_t decimals = span > 0 ? (int32_t)clamp_d(ceil(1.5 - log10(span)), 0, 6) : 0;
    return decimals == 0 ? label_figure(round(value) + 0.0) : label_format("%.*f", decimals, value);
}

static Label signed_figure(double value, Range range) {
    return label_format("%s%s", value > 0 ? "+" : "", figure(value, range).text);
}

static void print_padded(const char *text, int32_t width, FILE *stream) {
    text_print(stream, text);
    fprintf(stream, "%*s", max_i32(width - text_width(text), 0), "");
}

static void draw_interval(Estimate estimate, Range range, int32_t width, bool marks_zero,
                          Console console) {
    FILE *stream = console.stream;
    const bool blocks = console.blocks;
    if (isnan(estimate.mean))
        return;
    const int32_t mean = step_of(range, estimate.mean, width);
    const int32_t low = isnan(estimate.low) ? mean : step_of(range, estimate.low, width);
    const int32_t high = isnan(estimate.high) ? mean : step_of(range, estimate.high, width);
    const int32_t zero = marks_zero ? step_of(range, 0, width) : -1;
    fputs("  ", stream);
    for (int32_t at = 0; at <= max_i32(max_i32(high, mean), zero); at++) {
        fputs(at == mean              ? (blocks ? "●" : "o")
              : at == zero            ? "0"
              : at == low             ? (blocks ? "├" : "|")
              : at == high            ? (blocks ? "┤" : "|")
              : at > low && at < high ? (blocks ? "─" : "-")
                                      : " ",
              stream);
    }
}

static void plot_bars(const char *title, const char *count_title, const Bar *bars, uint32_t count,
                      bool differences, Console console) {
    FILE *stream = console.stream;
    Label (*spell)(double, Range) = differences ? signed_figure : figure;
    Range range = differences ? (Range){0, 0} : (Range){NAN, NAN};
    int32_t name_width = text_width(title);
    for (const Bar *bar = bars; bar < bars + count; bar++) {
        widen(&range, bar->estimate.mean);
        widen(&range, bar->estimate.low);
        widen(&range, bar->estimate.high);
        name_width = max_i32(name_width, text_width(bar->name));
    }
    const int32_t used = name_width + 7 + 3 * FIGURE_WIDTH + 3;
    const int32_t width = min_i32(console.columns - used, LONGEST_SCALE);
    const bool drawn = width >= SHORTEST_SCALE && range.high > range.low;
    print_padded(title, name_width, stream);
    fprintf(stream, "%7s%*s%*s", count_title, FIGURE_WIDTH, "mean", 2 * FIGURE_WIDTH,
            "95% interval");
    if (drawn) {
        const Label low = spell(range.low, range);
        fprintf(stream, "  %s %*s", low.text, max_i32(width - text_width(low.text) - 1, 0),
                spell(range.high, range).text);
    }
    fputc('\n', stream);
    for (const Bar *bar = bars; bar < bars + count; bar++) {
        const Estimate estimate = bar->estimate;
        const Label interval = isnan(estimate.low)
                                   ? label_format("-")
                                   : label_format("%s to %s", spell(estimate.low, range).text,
                                                  spell(estimate.high, range).text);
        print_padded(bar->name, name_width, stream);
        fprintf(stream, " %6s %*s %*s", label_count(bar->count).text, FIGURE_WIDTH - 1,
                spell(estimate.mean, range).text, 2 * FIGURE_WIDTH - 1, interval.text);
        if (drawn)
            draw_interval(estimate, range, width, differences, console);
        fputc('\n', stream);
    }
}

void plot_intervals(const char *title, const char *count_title, const Bar *bars, uint32_t count,
                    Console console) {
    plot_bars(title, count_title, bars, count, false, console);
}

void plot_differences(const char *title, const Bar *bars, uint32_t count, Console console) {
    plot_bars(title, "pairs", bars, count, true, console);
}

typedef struct {
    Range range;
    bool coloured, blocks;
    FILE *stream;
} Heat;

/* From dark to light, so that the order does not rest on hue. */
static const uint8_t heat_colours[] = {17, 18, 25, 31, 37, 72, 114, 150, 186, 228};

/* The text stands on the colour, or without colour beside a shade. */
static void draw_tile(const Heat *heat, double value, const char *text, int32_t width) {
    static const char *const shades[2][5] = {{".", ":", "+", "#", "@"}, {"·", "░", "▒", "▓", "█"}};
    const int32_t steps = COUNT_OF(heat_colours);
    if (isnan(value)) {
        fprintf(heat->stream, "%*s", width, "");
    } else if (heat->coloured) {
        const int32_t step = step_of(heat->range, value, steps);
        fprintf(heat->stream, "\033[48;5;%d;38;5;%dm%*s \033[0m", heat_colours[step],
                step < 4 ? 231 : 16, width - 1, text);
    } else {
        const int32_t shaded = text[0] != '\0' ? 1 : width;
        fprintf(heat->stream, "%*s", width - shaded, text);
        for (int32_t cell = 0; cell < shaded; cell++)
            fputs(shades[heat->blocks][step_of(heat->range, value, 5)], heat->stream);
    }
}

/* As many as fit, each over its own column. */
static void print_levels(Side across, uint32_t stride, int32_t tile, bool roomy, FILE *stream) {
    int32_t used = 0;
    for (uint32_t level = 0; level < across.count; level += stride) {
        const char *text = across.levels[level].text;
        const int32_t start =
            (int32_t)(level / stride) * tile + (roomy ? tile - 1 - text_width(text) : 0);
        const int32_t end = (int32_t)((across.count + stride - 1) / stride) * tile;
        if (start < used + (used > 0) || start + text_width(text) > end)
            continue;
        fprintf(stream, "%*s", start - used, "");
        text_print(stream, text);
        used = start + text_width(text);
    }
    fputc('\n', stream);
}

static int32_t widest_level(Side side) {
    int32_t width = 0;
    for (uint32_t level = 0; level < side.count; level++)
        width = max_i32(width, text_width(side.levels[level].text));
    return width;
}

static void print_key(const Heat *heat, int32_t margin, bool thinned) {
    const int32_t steps = COUNT_OF(heat_colours);
    const Range range = heat->range;
    fprintf(heat->stream, "%*s%s ", margin, "", figure(range.low, range).text);
    for (int32_t step = 0; step < steps; step++)
        draw_tile(heat, range.low + (range.high - range.low) * (step + 0.5) / steps, "", 2);
    fprintf(heat->stream, " %s%s\n", figure(range.high, range).text,
            thinned ? "  (not every value fits)" : "");
}

void plot_heat(Side down, Side across, const double *values, Console console) {
    FILE *stream = console.stream;
    Heat heat = {{NAN, NAN}, console.coloured, console.blocks, stream};
    for (uint32_t cell = 0; cell < down.count * across.count; cell++)
        widen(&heat.range, values[cell]);
    const int32_t margin = max_i32(widest_level(down), text_width(down.name)) + 2;
    const uint32_t room = (uint32_t)max_i32(console.columns - margin - 1, 1);
    const int32_t full = 3 + max_i32(max_i32(text_width(figure(heat.range.low, heat.range).text),
                                             text_width(figure(heat.range.high, heat.range).text)),
                                     widest_level(across));
    const bool roomy = (uint32_t)full * across.count <= room;
    const int32_t tile = roomy ? full : (int32_t)max_u32(room / across.count, 1);
    const uint32_t column_stride = (across.count + room - 1) / room;
    const uint32_t row_stride = (down.count + MOST_HEAT_ROWS - 1) / MOST_HEAT_ROWS;
    fprintf(stream, "%*s", margin, "");
    text_print(stream, across.name);
    fputc('\n', stream);
    print_padded(down.name, margin, stream);
    print_levels(across, column_stride, tile, roomy, stream);
    for (uint32_t row = 0; row < down.count; row += row_stride) {
        print_padded(down.levels[row].text, margin, stream);
        for (uint32_t column = 0; column < across.count; column += column_stride) {
            const double value = values[row * across.count + column];
            draw_tile(&heat, value, roomy ? figure(value, heat.range).text : "", tile);
        }
        fputc('\n', stream);
    }
    fputc('\n', stream);
    print_key(&heat, margin, column_stride > 1 || row_stride > 1);
}
