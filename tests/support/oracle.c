#include "oracle.h"

#include "support.h"

#include "termarium/term/backdrop.h"
#include "termarium/term/clusters.h"

#include <string.h>

Oracle oracle_open(int32_t columns, int32_t rows) {
    Oracle oracle = {.vterm = vterm_new(rows, columns)};
    vterm_set_utf8(oracle.vterm, 1);
    oracle.screen = vterm_obtain_screen(oracle.vterm);
    vterm_screen_enable_altscreen(oracle.screen, 1);
    vterm_screen_reset(oracle.screen, 1);
    return oracle;
}

void oracle_close(Oracle *oracle) {
    vterm_free(oracle->vterm);
    buffer_free(&oracle->text);
    buffer_free(&oracle->held);
}

/* libvterm garbles a character that is split between writes, so an unfinished one is held back. */
void oracle_feed(Oracle *oracle, const void *bytes, size_t length) {
    Buffer *held = &oracle->held;
    buffer_add(held, bytes, length);
    size_t whole = held->length;
    for (size_t back = 1; back <= 3 && back <= held->length; back++) {
        const uint8_t byte = held->bytes[held->length - back];
        if (byte >= 0xc0 && back < (byte >= 0xf0 ? 4u : byte >= 0xe0 ? 3u : 2u))
            whole = held->length - back;
    }
    if (whole == 0)
        return;
    vterm_input_write(oracle->vterm, buffer_text(held), whole);
    memmove(held->bytes, held->bytes + whole, held->length - whole);
    buffer_truncate(held, held->length - whole);
}

static VTermScreenCell cell_at(const Oracle *oracle, int32_t x, int32_t y) {
    VTermScreenCell cell;
    vterm_screen_get_cell(oracle->screen, (VTermPos){y, x}, &cell);
    cell.chars[0] = cell.chars[0] == 0 ? ' ' : cell.chars[0];
    return cell;
}

static Cluster cluster_at(const Oracle *oracle, int32_t x, int32_t y) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(oracle->screen, (VTermPos){y, x}, &cell);
    Cluster cluster = {{' '}};
    for (uint32_t index = 0; index <= MOST_MARKS && cell.chars[index] != 0; index++)
        cluster.characters[index] = (wchar_t)cell.chars[index];
    return cluster;
}

const char *oracle_text(Oracle *oracle) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(oracle->vterm, &rows, &columns);
    buffer_truncate(&oracle->text, 0);
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) {
            const Cluster cluster = cluster_at(oracle, x, y);
            if ((uint32_t)cluster.characters[0] != UINT32_MAX)
                buffer_format(&oracle->text, "%ls", cluster.characters);
        }
        buffer_add_text(&oracle->text, "\n");
    }
    return buffer_text(&oracle->text);
}

static Rgb colour_of(VTermColor shown) {
    if (VTERM_COLOR_IS_DEFAULT_BG(&shown))
        return BACKDROP;
    return VTERM_COLOR_IS_RGB(&shown) ? rgb_make(shown.rgb.red, shown.rgb.green, shown.rgb.blue)
                                      : UINT32_MAX;
}

Cell oracle_cell(const Oracle *oracle, int32_t x, int32_t y) {
    const VTermScreenCell cell = cell_at(oracle, x, y);
    return (Cell){.glyph = cell.chars[0], .fore = colour_of(cell.fg), .back = colour_of(cell.bg)};
}

Caret oracle_caret(const Oracle *oracle) {
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(oracle->vterm), &cursor);
    return (Caret){true, cursor.col, cursor.row};
}

void oracle_assert_shows(const Oracle *oracle, const Screen *expected) {
    for (int32_t y = 0; y < expected->rows; y++) {
        for (int32_t x = 0; x < expected->columns; x++) {
            const Cell *cell = screen_cell(expected, x, y);
            const Cell shown = oracle_cell(oracle, x, y);
            if (cell->glyph == GLYPH_WIDE_TAIL)
                continue;
            if (wcscmp(cluster_at(oracle, x, y).characters,
                       glyph_cluster(cell->glyph).characters) != 0 ||
                shown.back != cell->back || (cell->glyph != ' ' && shown.fore != cell->fore))
                fail_msg("cell %d,%d shows U+%04X, or its colours, wrongly for U+%04X", x, y,
                         shown.glyph, cell->glyph);
        }
    }
}
