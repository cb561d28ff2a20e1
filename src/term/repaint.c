#include "termarium/term/repaint.h"

#include <string.h>

/* In bytes. zellij begins each row by setting every attribute, and sets each colour on its own. */
enum { ROW_BYTES = 100 };
static const uint8_t colour_bytes[COLOUR_DEPTH_COUNT] = {
    [COLOURS_TRUE] = 17, [COLOURS_256] = 11, [COLOURS_16] = 5};

static size_t glyph_bytes(uint32_t glyph) {
    return glyph < 0x80 ? 1 : glyph < 0x10000 ? 3 : 4;
}

static size_t row_bytes(const Cell *cells, int32_t columns, ColourDepth depth) {
    size_t bytes = ROW_BYTES + glyph_bytes(cells[0].glyph);
    for (const Cell *cell = cells + 1; cell < cells + columns; cell++) {
        const size_t colours =
            (size_t)(cell->fore != cell[-1].fore) + (cell->back != cell[-1].back);
        bytes += glyph_bytes(cell->glyph) + colours * colour_bytes[depth];
    }
    return bytes;
}

static size_t repainted_bytes(const Screen *before, const Screen *after, ColourDepth depth) {
    const bool resized = before->columns != after->columns || before->rows != after->rows;
    size_t bytes = 0;
    for (int32_t y = 0; y < after->rows; y++) {
        const Cell *row = screen_cell(after, 0, y);
        if (resized ||
            memcmp(row, screen_cell(before, 0, y), (size_t)after->columns * sizeof *row) != 0)
            bytes += row_bytes(row, after->columns, depth);
    }
    return bytes;
}

void encode_for_link(Encoder *encoder, const Screen *frame, EncodeOptions options, Link *link,
                     Buffer *out) {
    if (!link->repaints_rows) {
        encoder_encode(encoder, frame, options, out);
        return;
    }
    Screen before = {0};
    if (screen_area(&encoder->shown) > 0) {
        screen_resize(&before, encoder->shown.columns, encoder->shown.rows);
        memcpy(before.cells, encoder->shown.cells, screen_area(&before) * sizeof *before.cells);
    }
    const size_t start = out->length;
    encoder_encode(encoder, frame, options, out);
    const size_t own = out->length - start;
    const size_t repainted = repainted_bytes(&before, &encoder->shown, options.colours);
    link_charge(link, repainted > own ? repainted - own : 0);
    screen_free(&before);
}
