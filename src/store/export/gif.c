#include "termarium/store/export/gif.h"

#include "termarium/base/simd.h"

#include <gif_lib.h>
#include <stdlib.h>

/* Faint changes, as of water, go with one frame in so many. They are within FAINT tolerances. */
enum { FRAMES_BETWEEN_FAINT = 3, FAINT = 3 };
/* Errors are hard to see beside an edge: one of so many levels allows another tolerance. */
enum { MASKING = 20 };
/* The one symbol of the 256 that is no swatch. */
enum { UNCHANGED = MOST_SWATCHES };
enum { SAMPLES_OF_A_FRAME = 1 << 15 };

void gif_sample(Buffer *samples, Pixels pixels) {
    /* Steps of a large prime scatter over the frame, and come to no pixel twice before all. */
    const uint64_t step = 2654435761u;
    const uint64_t area = (uint64_t)pixels.width * (uint64_t)pixels.height;
    for (uint64_t index = 0; index < SAMPLES_OF_A_FRAME; index++) {
        const uint8_t *colour = pixels.bytes + 3 * (index * step % area);
        const uint32_t pixel = pixel_from(rgb_make(colour[0], colour[1], colour[2]));
        buffer_add(samples, &pixel, sizeof pixel);
    }
}

/* Shades that lie closer together than the tolerance would only make the frames harder to pack. */
static void choose_swatches(Gif *gif) {
    const size_t count = gif->samples->length / sizeof(uint32_t);
    const uint32_t most = min_u32(MOST_SWATCHES, 1024 / (2 + (uint32_t)gif->tolerance));
    gif->swatches = swatches_open(count);
    swatches_choose(&gif->swatches, (const uint32_t *)gif->samples->bytes, SAMPLES_OF_A_FRAME,
                    (int32_t)(count / SAMPLES_OF_A_FRAME), most, false);
    swatches_refine(&gif->swatches);
    gif->nearest = memory_zeroed(1 << 3 * 7, 1);
}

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
    gif->shown = memory_zeroed((size_t)pixels.width * (size_t)pixels.height, sizeof *gif->shown);
    choose_swatches(gif);
    gif->file = EGifOpen(&gif->bytes, collect, &(int){0});
    if (gif->file == NULL)
        return false;
    const ColorMapObject map = {
        .ColorCount = 256, .BitsPerPixel = 8, .Colors = (GifColorType *)gif->swatches.colours};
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

/* Colours that differ only in their lowest bits share a search. */
static uint8_t nearest_to(const Gif *gif, const uint8_t colour[3]) {
    uint8_t *known = &gif->nearest[colour[0] / 2 << 14 | colour[1] / 2 << 7 | colour[2] / 2];
    if (*known == 0)
        *known = (uint8_t)(swatches_nearest(&gif->swatches, colour) + 1);
    return (uint8_t)(*known - 1);
}

/* Bytes in a pixel's order. The fourth is not of this pixel. */
static uint32_t word_at(const uint8_t *colour) {
    uint32_t word;
    memcpy(&word, colour, sizeof word);
    return word;
}

/* A pixel is left as it is shown if their squared gap is no more than this. */
static int32_t slack_for_faint(const Gif *gif) {
    return (gif->frames % FRAMES_BETWEEN_FAINT != 0 ? FAINT * FAINT : 1) * gif->tolerance *
           gif->tolerance;
}

/* A bit for each of a vector of pixels that differs from what is shown by more than the slack. */
static uint32_t find_changes(const uint8_t *colours, const uint32_t *shown, int32_t slack) {
    Words now = {0};
#pragma GCC unroll 16
    for (size_t lane = 0; lane < LANES; lane++)
        now[lane] = word_at(colours + 3 * lane);
    const Words before = (Words)ints_load((const int32_t *)shown);
    const Pairs outer = (Pairs)(now & 0xff00ff) - (Pairs)(before & 0xff00ff);
    const Pairs green = (Pairs)(now >> 8 & 0xff) - (Pairs)(before >> 8 & 0xff);
    return mask_bits(pairs_dot(outer, outer) + pairs_dot(green, green) > slack);
}

/* What packs best of all that looks right: no change, then the symbol before, then the nearest. */
static uint8_t symbol_at(const Gif *gif, Pixels pixels, int32_t x, int32_t y, uint8_t before) {
    const ptrdiff_t place = (ptrdiff_t)y * pixels.width + x;
    const uint8_t *colour = pixels.bytes + 3 * place;
    const int32_t slack = gif->tolerance * gif->tolerance;
    const int32_t gap_if_left =
        gif->frames > 0 ? colour_gap(colour, (const uint8_t *)&gif->shown[place]) : INT32_MAX;
    if (gap_if_left <= slack_for_faint(gif))
        return UNCHANGED;
    const uint8_t nearest = nearest_to(gif, colour);
    const int32_t allowed = colour_gap(colour, gif->swatches.colours[nearest]) + slack +
                            slack * contrast_at(pixels, x, y) / (MASKING * MASKING);
    if (gap_if_left <= allowed)
        return UNCHANGED;
    const bool runs_on =
        before != UNCHANGED && colour_gap(colour, gif->swatches.colours[before]) <= allowed;
    const uint8_t symbol = runs_on ? before : nearest;
    memcpy(&gif->shown[place], gif->swatches.colours[symbol], 3);
    return symbol;
}

/* Most of a frame has not changed, which is seen a vector at a time. */
static void choose_symbols(const Gif *gif, Pixels pixels, int32_t y, uint8_t *symbols) {
    const ptrdiff_t row = (ptrdiff_t)y * pixels.width;
    const int32_t slack = slack_for_faint(gif);
    memset(symbols, UNCHANGED, (size_t)pixels.width);
    for (int32_t first = 0; first < pixels.width; first += LANES) {
        uint32_t changes =
            gif->frames > 0 && first + LANES < pixels.width
                ? find_changes(pixels.bytes + 3 * (row + first), gif->shown + row + first, slack)
                : (1u << min_i32(LANES, pixels.width - first)) - 1;
        for (; changes != 0; changes &= changes - 1) {
            const int32_t x = first + __builtin_ctz(changes);
            symbols[x] = symbol_at(gif, pixels, x, y, x > 0 ? symbols[x - 1] : UNCHANGED);
        }
    }
}

void gif_add(Gif *gif, Pixels pixels) {
    gif->failed =
        gif->failed || (gif->file == NULL && !begin_file(gif, pixels)) || !begin_frame(gif, pixels);
    if (gif->failed)
        return;
    uint8_t *symbols = memory_zeroed((size_t)pixels.width, 1);
    for (int32_t y = 0; y < pixels.height && !gif->failed; y++) {
        choose_symbols(gif, pixels, y, symbols);
        gif->failed = !EGifPutLine(gif->file, symbols, pixels.width);
    }
    gif->frames++;
    free(symbols);
}

bool gif_finish(Gif *gif, Error *error) {
    const bool closed = gif->file != NULL && EGifCloseFile(gif->file, &(int){0});
    free(gif->shown);
    free(gif->nearest);
    swatches_close(&gif->swatches);
    /* Nothing else can go wrong with a file in memory. */
    return (closed && !gif->failed) || error_fail(error, "cannot make the clip: out of memory");
}
