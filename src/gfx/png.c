#include "termarium/gfx/png.h"

#include <png.h>
#include <string.h>
#include <zlib.h>

static void add_bytes(png_struct *png, uint8_t *bytes, size_t length) {
    buffer_add(png_get_io_ptr(png), bytes, length);
}

void buffer_add_png(Buffer *out, PngSource source) {
    enum { SMALL_TABLES = 7 };
    const Swatches *swatches = source.swatches;
    png_struct *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_info *info = png_create_info_struct(png);
    png_set_write_fn(png, out, add_bytes, NULL);
    png_set_IHDR(png, info, (uint32_t)source.width, (uint32_t)source.height, 8,
                 swatches != NULL ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Runs alone are quickest, and suit holes and the differences between rows of smooth water. */
    if (!source.tight) {
        png_set_filter(png, PNG_FILTER_TYPE_DEFAULT,
                       swatches != NULL ? PNG_FILTER_NONE : PNG_FILTER_UP);
        png_set_compression_strategy(png, Z_RLE);
    }
    if (swatches != NULL) {
        uint8_t alphas[MOST_SWATCHES + 1] = {0};
        memset(alphas, UINT8_MAX, swatches->count);
        png_set_compression_mem_level(png, SMALL_TABLES);
        png_set_check_for_invalid_index(png, -1);
        png_set_PLTE(png, info, (const png_color *)swatches->colours, (int)swatches->count + 1);
        png_set_tRNS(png, info, alphas, (int)swatches->count + 1, NULL);
    } else {
        png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    }
    png_write_info(png, info);
    const uint8_t *rows = swatches != NULL ? swatches->indices : source.rgb;
    for (size_t y = 0; y < (size_t)source.height; y++)
        png_write_row(png, rows + y * png_get_rowbytes(png, info));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}
