#include "termarium/store/export/gif.h"

#include "gif_phrases.h"

#include <gif_lib.h>
#include <stdlib.h>

/* Faint changes, as of water, go with one frame in so many. They are within FAINT tolerances. */
enum { FRAMES_BETWEEN_FAINT = 3, FAINT = 3 };
/* Errors are hard to see beside an edge: one of so many levels allows another tolerance. */
enum { MASKING = 20 };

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
    gif->shown = memory_zeroed((size_t)pixels.width, (size_t)pixels.height);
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

/* Delays are whole hundredths, so they take turns to round up. */
static int32_t hundredths_to(const Gif *gif, uint32_t frame) {
    return (int32_t)(100 * frame / gif->frame_rate);
}

static bool begin_frame(const Gif *gif, Pixels pixels) {
    const int32_t delay = hundredths_to(gif, gif->frames + 1) - hundredths_to(gif, gif->frames);
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT, .DelayTime = delay, .TransparentColor = UNCHANGED};
    GifByteType packed[4];
    const int length = (int)EGifGCBToExtension(&control, packed);
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, length, packed) &&
           EGifPutImageDesc(gif->file, 0, 0, pixels.width, pixels.height, false, NULL);
}

static int32_t contrast_at(Pixels pixels, int32_t x, int32_t y) {
    const ptrdiff_t row = 3 * (ptrdiff_t)pixels.width;
    const uint8_t *at = pixels.bytes + y * row + 3 * (ptrdiff_t)x;
    const int32_t across = x > 0 && x + 1 < pixels.width ? colour_gap(at - 3, at + 3) : 0;
    const int32_t down = y > 0 && y + 1 < pixels.height ? colour_gap(at - row, at + row) : 0;
    return max_i32(across, down);
}

static Want want_at(const Gif *gif, Pixels pixels, int32_t x, int32_t y) {
    const ptrdiff_t place = (ptrdiff_t)y * pixels.width + x;
    const uint8_t *colour = pixels.bytes + 3 * place;
    const int32_t slack = gif->tolerance * gif->tolerance;
    Want want = {{colour[0], colour[1], colour[2]}, swatches_nearest(gif->swatches, colour), 0, -1};
    want.allowed = colour_gap(colour, gif->swatches->colours[want.nearest]) + slack +
                   slack * contrast_at(pixels, x, y) / (MASKING * MASKING);
    if (gif->frames > 0) {
        const int32_t gap = colour_gap(colour, gif->swatches->colours[gif->shown[place]]);
        const bool waits = gif->frames % FRAMES_BETWEEN_FAINT != 0 && gap <= FAINT * FAINT * slack;
        want.gap_if_left = gap <= want.allowed || waits ? gap : -1;
    }
    return want;
}

void gif_add(Gif *gif, Pixels pixels) {
    gif->failed =
        gif->failed || (gif->file == NULL && !begin_file(gif, pixels)) || !begin_frame(gif, pixels);
    if (gif->failed)
        return;
    const size_t area = (size_t)pixels.width * (size_t)pixels.height;
    Want *wants = memory_zeroed(area, sizeof *wants);
    uint8_t *symbols = memory_zeroed(area, 1);
    Want *want = wants;
    for (int32_t y = 0; y < pixels.height; y++) {
        for (int32_t x = 0; x < pixels.width; x++)
            *want++ = want_at(gif, pixels, x, y);
    }
    phrases_spell(gif->swatches, wants, area, symbols);
    for (size_t place = 0; place < area; place++)
        gif->shown[place] = symbols[place] != UNCHANGED ? symbols[place] : gif->shown[place];
    gif->failed = !EGifPutLine(gif->file, symbols, (int)area);
    gif->frames++;
    free(wants);
    free(symbols);
}

bool gif_finish(Gif *gif, Error *error) {
    const bool closed = gif->file != NULL && EGifCloseFile(gif->file, &(int){0});
    free(gif->shown);
    gif->file = NULL;
    gif->shown = NULL;
    /* Nothing else can go wrong with a file in memory. */
    return (closed && !gif->failed) || error_fail(error, "cannot make the clip: out of memory");
}
