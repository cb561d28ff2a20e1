#include "sixel_out.h"

#include <sixel.h>

static int add_bytes(char *bytes, int length, void *out) {
    buffer_add(out, bytes, (size_t)length);
    return length;
}

void sixel_put(Swatches *swatches, const Patch *patch, Buffer *out) {
    sixel_output_t *output = NULL;
    sixel_dither_t *dither = NULL;
    if (SIXEL_SUCCEEDED(sixel_output_new(&output, add_bytes, out, NULL)) &&
        SIXEL_SUCCEEDED(sixel_dither_new(&dither, (int)swatches->count, NULL))) {
        /* libsixel skips an index past its palette, but cannot ask that such holes be left. */
        sixel_output_set_skip_dcs_envelope(output, 1);
        sixel_dither_set_palette(dither, swatches->colours[0]);
        sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
        buffer_format(out, "\033[%d;%dH\033P0;1", patch->cells.y + 1, patch->cells.x + 1);
        sixel_encode(swatches->indices, patch->width, patch->height, 1, dither, output);
        buffer_add_text(out, "\033\\");
    }
    sixel_dither_unref(dither);
    sixel_output_unref(output);
}
