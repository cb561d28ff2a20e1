#include "widgets.h"

#include <string.h>

enum { PAGE_ROWS = 10, FAR_ROWS = 1000000 };

void widget_heading(Pane pane, const char *title, const char *note, bool focused) {
    const Rgb rule = pane_colour(pane, focused ? ROLE_ACCENT : ROLE_RULE);
    int32_t x = pane_text(pane_bold(pane), 0, 0, focused ? ROLE_ACCENT : ROLE_TEXT, "%s ", title);
    int32_t end = pane.width;
    if (note != NULL && x + text_width(note) <= pane.width)
        end = pane_text_right(pane, pane.width, 0, ROLE_MUTED, note) - 1;
    while (x < end)
        x = pane_glyph(pane, x, 0, rule, focused ? L'━' : L'─');
}

void widget_subheading(Pane pane, const char *title) {
    for (int32_t x = pane_text(pane, 0, 0, ROLE_MUTED, "%s ", title); x < pane.width;)
        x = pane_glyph(pane, x, 0, pane_colour(pane, ROLE_RULE), L'·');
}

Pane widget_grid_cell(Pane pane, int32_t columns, int32_t index) {
    const int32_t pitch = (pane.width + 2) / columns;
    return pane_part(pane, index % columns * pitch, index / columns, pitch - 2, 1);
}

void widget_figure(Pane pane, const char *name, const char *value) {
    const int32_t start = pane_text_right(pane, pane.width, 0, ROLE_TEXT, value);
    pane_text(pane_part(pane, 0, 0, start - 1, 1), 0, 0, ROLE_MUTED, "%s", name);
}

static Pane pair_cell(Pane row, int32_t left_needs, int32_t right_needs, bool right) {
    const int32_t half = (row.width + 2) / 2 - 2;
    const int32_t gap = left_needs + right_needs + 2 <= row.width ? 2 : 1;
    const int32_t split = max_i32(min_i32(half, row.width - gap - right_needs), left_needs);
    return right ? pane_part(row, split + gap, 0,
                             max_i32(2 * half + 2, left_needs + gap + right_needs) - split - gap, 1)
                 : pane_part(row, 0, 0, split, 1);
}

static int32_t figure_width(const NamedFigure *figure) {
    return text_width(figure->name) + 1 + text_width(figure->value.text);
}

int32_t widget_figures(Pane pane, const NamedFigure *figures, uint32_t count, Pane *cells) {
    int32_t y = 0;
    for (uint32_t index = 0; index < count; y++) {
        const Pane row = pane_row(pane, y);
        const int32_t left = figure_width(&figures[index]);
        const int32_t right = index + 1 < count ? figure_width(&figures[index + 1]) : 0;
        const uint32_t across = right > 0 && left + 1 + right <= row.width ? 2 : 1;
        for (uint32_t side = 0; side < across; side++, index++) {
            const Pane cell = pair_cell(row, left, across == 2 ? right : 0, side == 1);
            widget_figure(cell, figures[index].name, figures[index].value.text);
            if (cells != NULL)
                cells[index] = cell;
        }
    }
    return y;
}

void widget_gauge(Pane pane, float share, Rgb colour) {
    const int32_t halves = (int32_t)(clamp_f(share, 0, 1) * 2 * (float)pane.width + 0.5f);
    for (int32_t x = 0; x < pane.width; x++) {
        if (2 * x < halves)
            pane_glyph(pane, x, 0, colour, 2 * x + 1 < halves ? L'━' : L'╸');
        else
            pane_glyph(pane, x, 0, pane_colour(pane, ROLE_RULE), L'─');
    }
}

Rgb colour_of_sign(Pane pane, float value) {
    return pane_colour(pane, value < 0 ? ROLE_NEGATIVE : ROLE_POSITIVE);
}

void widget_signed_gauge(Pane pane, float value) {
    const int32_t side = (pane.width - 1) / 2;
    const int32_t halves = (int32_t)(min_f(fabsf(value), 1) * 2 * (float)side + 0.5f);
    widget_gauge(pane_part(pane, 0, 0, 2 * side + 1, 1), 0, 0);
    pane_glyph(pane, side, 0, pane_colour(pane, ROLE_MUTED), L'┼');
    for (int32_t step = 0; 2 * step < halves; step++) {
        const wchar_t tip = value < 0 ? L'╺' : L'╸';
        pane_glyph(pane, value < 0 ? side - 1 - step : side + 1 + step, 0,
                   colour_of_sign(pane, value), 2 * step + 1 < halves ? L'━' : tip);
    }
}

void widget_slider(Pane pane, float position, Role role) {
    const int32_t knob = (int32_t)(position * (float)(pane.width - 1) + 0.5f);
    for (int32_t x = 0; x < pane.width; x++) {
        pane_glyph(pane, x, 0, pane_colour(pane, x <= knob ? role : ROLE_RULE),
                   x < knob    ? L'━'
                   : x == knob ? L'●'
                               : L'─');
    }
}

void widget_bar(Pane pane, int32_t x, float share, Rgb colour) {
    const int32_t eighths =
        share > 0 ? max_i32((int32_t)(min_f(share, 1) * 8 * (float)pane.height + 0.5f), 1) : 0;
    const int32_t full = eighths / 8;
    /* As background, since many fonts leave seams between full blocks. */
    pane_filled(pane_part(pane, x, pane.height - full, 1, full), colour);
    if (eighths % 8 > 0)
        pane_glyph(pane, x, pane.height - full - 1, colour, L"▁▂▃▄▅▆▇"[eighths % 8 - 1]);
}

int32_t widget_paragraph(Pane pane, Role role, const char *text) {
    int32_t x = 0;
    int32_t y = 0;
    const char *whole = text;
    for (text = text_skip_spaces(text); *text != '\0'; text = text_skip_spaces(text)) {
        const char *end = text + strcspn(text, " \t\r");
        int32_t width = 0;
        for (const char *at = text; at < end;) {
            const Cluster cluster = text_next_cluster(&at);
            width += cluster_width(&cluster);
        }
        for (bool breaks = x > 0 && x + width > pane.width; text < end; breaks = x >= pane.width) {
            y += breaks;
            x = pane_cluster(pane, breaks ? 0 : x, y, pane_colour(pane, role),
                             text_next_cluster(&text));
        }
        x++;
    }
    if (y >= pane.height && rect_holds(pane.clip, pane.x, pane.y + pane.height - 1))
        pane_note_cut(pane, whole);
    return y + 1;
}

void widget_phrases(Pane pane, Role role, Label words) {
    while (text_width(words.text) > pane.width && strrchr(words.text, ',') != NULL)
        *strrchr(words.text, ',') = '\0';
    if (text_width(words.text) <= pane.width)
        pane_text(pane, 0, 0, role, "%s", words.text);
}

void widget_hints(Pane pane, const char *hints) {
    const char *bar = strrchr(hints, '|');
    const char *kept = strstr(hints, "||");
    const char *last = bar != NULL ? bar + 1 : hints;
    kept = kept != NULL ? kept + 2 : last;
    int32_t reserved = 2 + text_width(kept);
    for (const char *at = kept; at < last; at++)
        reserved += *at == '|';
    int32_t x = 0;
    for (const char *pair = hints; pair <= last; pair += strcspn(pair, "|") + 1) {
        Label key = label_format("%.*s", (int)strcspn(pair, "|"), pair);
        if (pair < kept && x + text_width(key.text) + reserved > pane.width)
            continue;
        char *meaning = strrchr(key.text, '=');
        if (meaning == NULL)
            continue;
        *meaning++ = '\0';
        x = pane_text(pane, x, 0, ROLE_ACCENT, "%s", key.text);
        x = pane_text(pane, x, 0, ROLE_MUTED, " %s  ", meaning);
    }
}

bool key_is(const Input *key, const char *name) {
    return strcmp(key->name.text, name) == 0;
}

Heading key_heading(const Input *key) {
    static const char *const names[][2] = {[HEADING_UP] = {"Up", "k"},
                                           [HEADING_DOWN] = {"Down", "j"},
                                           [HEADING_LEFT] = {"Left", "h"},
                                           [HEADING_RIGHT] = {"Right", "l"}};
    for (Heading heading = HEADING_UP; heading <= HEADING_RIGHT; heading++) {
        if (key_is(key, names[heading][0]) || key_is(key, names[heading][1]))
            return heading;
    }
    return HEADING_NONE;
}

bool key_moves_row(const Input *key, int32_t *row) {
    static const struct {
        const char *name;
        int32_t rows;
    } jumps[] = {
        {"PageUp", -PAGE_ROWS}, {"PageDown", PAGE_ROWS}, {"Home", -FAR_ROWS}, {"End", FAR_ROWS}};
    int32_t rows = (key_heading(key) == HEADING_DOWN) - (key_heading(key) == HEADING_UP);
    for (uint32_t jump = 0; jump < COUNT_OF(jumps); jump++)
        rows += key_is(key, jumps[jump].name) ? jumps[jump].rows : 0;
    *row = clamp_i32(*row + rows, 0, FAR_ROWS);
    return rows != 0;
}

void widget_pointer(Pane list, int32_t y) {
    pane_glyph(list, 0, y, pane_colour(list, ROLE_ACCENT), L'▸');
    pane_place_caret(list, 0, y);
}

Pane widget_list_row(Pane list, int32_t y, bool chosen) {
    Pane row = pane_row(list, y);
    if (chosen) {
        row = pane_bold(pane_filled(row, pane_colour(row, ROLE_RAISED)));
        widget_pointer(row, 0);
    }
    return pane_part(row, 1, 0, row.width - 1, 1);
}

Pane widget_scrolled(Pane pane, int32_t *scroll, int32_t line, int32_t lines) {
    if (line >= 0) {
        const int32_t margin = pane.height > 4;
        *scroll = clamp_i32(*scroll, line + margin - pane.height + 1, line - margin);
    }
    *scroll = clamp_i32(*scroll, 0, lines - pane.height);
    return pane_part(pane, 0, -*scroll, pane.width, lines);
}
