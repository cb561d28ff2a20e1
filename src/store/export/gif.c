#include "termarium/store/export/gif.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

/* The one colour of the 256 that is no swatch. */
enum { UNCHANGED = MOST_SWATCHES };

static int collect(GifFileType *file, const GifByteType *bytes, int length) {
    buffer_add(file->UserData, bytes, (size_t)length);
    return length;
}

static bool ask_to_loop(GifFileType *file) {
    static const uint8_t for_ever[] = {1, 0, 0};
    return EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(file, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(file);
}

static bool begin_file(Gif *gif, Pixels pixels) {
    const size_t area = (size_t)pixels.width * (size_t)pixels.height;
    gif->shown = memset(memory_zeroed(area, 1), UNCHANGED, area);
    gif->file = EGifOpen(&gif->bytes, collect, &(int){0});
    if (gif->file == NULL)
        return false;
    GifColorType colours[256] = {{0}};
    for (uint32_t swatch = 0; swatch < gif->swatches->count; swatch++) {
        const uint8_t *colour = gif->swatches->colours[swatch];
        colours[swatch] = (GifColorType){colour[0], colour[1], colour[2]};
    }
    const ColorMapObject map = {.ColorCount = 256, .BitsPerPixel = 8, .Colors = colours};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, pixels.width, pixels.height, 8, 0, &map) &&
           ask_to_loop(gif->file);
}

static bool begin_frame(const Gif *gif, Pixels pixels) {
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = gif->hundredths,
                                          .TransparentColor = UNCHANGED};
    GifByteType packed[4];
    const int length = (int)EGifGCBToExtension(&control, packed);
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, packed) &&
           EGifPutImageDesc(gif->file, 0, 0, pixels.width, pixels.height, false, NULL);
}

static int32_t gap_to(const Gif *gif, const uint8_t *colour, uint8_t swatch) {
    return swatch == UNCHANGED ? INT32_MAX : colour_gap(colour, gif->swatches->colours[swatch]);
}

/* Runs pack best, so a pixel is left alone, or takes its neighbour's colour, wherever it may. */
static void choose_row(const Gif *gif, const uint8_t *colour, int32_t width, uint8_t *shown,
                       uint8_t *row) {
    const int32_t slack = gif->tolerance * gif->tolerance;
    uint8_t last = UNCHANGED;
    for (int32_t x = 0; x < width; x++, colour += 3) {
        const int32_t if_left = gap_to(gif, colour, shown[x]);
        if (last != UNCHANGED || if_left > slack) {
            const uint8_t best = swatches_nearest(gif->swatches, colour);
            const int32_t allowed = gap_to(gif, colour, best) + slack;
            const int32_t if_run = gap_to(gif, colour, last);
            last = if_left <= allowed && if_left < if_run ? UNCHANGED
                   : if_run <= allowed                    ? last
                                                          : best;
        }
        row[x] = last;
        shown[x] = last != UNCHANGED ? last : shown[x];
    }
}

void gif_add(Gif *gif, Pixels pixels) {
    bool sound =
        !gif->failed && (gif->file != NULL || begin_file(gif, pixels)) && begin_frame(gif, pixels);
    uint8_t *row = memory_zeroed((size_t)pixels.width, 1);
    for (ptrdiff_t y = 0; sound && y < pixels.height; y++) {
        choose_row(gif, pixels.bytes + 3 * y * pixels.width, pixels.width,
                   gif->shown + y * pixels.width, row);
        sound = EGifPutLine(gif->file, row, pixels.width);
    }
    free(row);
    gif->failed = !sound;
}

bool gif_finish(Gif *gif, Error *error) {
    const bool closed = gif->file != NULL && EGifCloseFile(gif->file, &(int){0});
    free(gif->shown);
    gif->file = NULL;
    gif->shown = NULL;
    /* Nothing else can go wrong with a file in memory. */
    return (closed && !gif->failed) || error_fail(error, "cannot make the clip: out of memory");
}
