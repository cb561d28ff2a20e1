#include "png_bands.h"

#include "huffman.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BAND_ROWS = 32, CHANNELS = 3, DOTS_FOR_A_THREAD = 1 << 20 };
enum { FILTER_SUB = 1, FILTER_AVERAGE = 3 };

typedef struct {
    Buffer chunk;
    uint32_t adler; /* of its filtered rows */
    size_t length;
} Band;

typedef struct {
    const Canvas *canvas;
    Isa isa;
    Band *bands;
} Picture;

static void add_chunk(Buffer *out, const char *type, const void *data, size_t length) {
    const uint32_t stated = htonl((uint32_t)length);
    buffer_add(out, &stated, sizeof stated);
    const size_t start = out->length;
    buffer_add_text(out, type);
    buffer_add(out, data, length);
    const uint32_t checksum = htonl((uint32_t)crc32_z(0, out->bytes + start, out->length - start));
    buffer_add(out, &checksum, sizeof checksum);
}

/* A band's first row has none above it. */
static void filter_row(const uint8_t *restrict row, const uint8_t *restrict above, size_t length,
                       uint8_t *restrict out) {
    *out++ = above != NULL ? FILTER_AVERAGE : FILTER_SUB;
    for (size_t at = 0; at < CHANNELS; at++)
        out[at] = (uint8_t)(row[at] - (above != NULL ? above[at] / 2 : 0));
    for (size_t at = CHANNELS; above == NULL && at < length; at++)
        out[at] = (uint8_t)(row[at] - row[at - CHANNELS]);
    for (size_t at = CHANNELS; above != NULL && at < length; at++)
        out[at] = (uint8_t)(row[at] - (row[at - CHANNELS] + above[at]) / 2);
}

static void pack_bands(void *context, Part part) {
    const Picture *picture = context;
    const Canvas *canvas = picture->canvas;
    const size_t stride = CHANNELS * (size_t)canvas->width;
    uint8_t *plain = memory_zeroed(BAND_ROWS, stride + 1);
    uint8_t *filtered = memory_zeroed(BAND_ROWS, stride + 1);
    Buffer packed = {0};
    for (uint32_t index = part.begin; index < part.end; index++) {
        const int32_t first = (int32_t)index * BAND_ROWS;
        const RowRange rows = {first, min_i32(first + BAND_ROWS, canvas->height) - 1};
        Band *band = &picture->bands[index];
        canvas_flatten_rows(canvas, picture->isa, rows, plain);
        for (size_t row = 0; row <= (size_t)(rows.last - first); row++, band->length += stride + 1)
            filter_row(plain + row * stride, row > 0 ? plain + (row - 1) * stride : NULL, stride,
                       filtered + band->length);
        band->adler = (uint32_t)adler32_z(1, filtered, band->length);
        buffer_truncate(&packed, 0);
        huffman_pack(filtered, band->length, rows.last == canvas->height - 1, &packed);
        add_chunk(&band->chunk, "IDAT", packed.bytes, packed.length);
    }
    buffer_free(&packed);
    free(filtered);
    free(plain);
}

static void write_and_free(Buffer *bytes, FILE *stream) {
    fwrite(bytes->bytes, 1, bytes->length, stream);
    buffer_free(bytes);
}

static void write_start(const Canvas *canvas, FILE *stream) {
    enum { BIT_DEPTH = 8, TRUE_COLOUR = 2, PERCEPTUAL = 0 };
    const uint32_t size[] = {htonl((uint32_t)canvas->width), htonl((uint32_t)canvas->height)};
    uint8_t header[13] = {[8] = BIT_DEPTH, [9] = TRUE_COLOUR};
    static const uint8_t zlib_header[] = {0x78, 0x01};
    memcpy(header, size, sizeof size);
    Buffer start = {0};
    buffer_add_text(&start, "\x89PNG\r\n\x1a\n");
    add_chunk(&start, "IHDR", header, sizeof header);
    add_chunk(&start, "sRGB", &(uint8_t){PERCEPTUAL}, 1);
    add_chunk(&start, "IDAT", zlib_header, sizeof zlib_header);
    write_and_free(&start, stream);
}

void png_write_bands(const Canvas *canvas, Engine engine, FILE *stream) {
    const uint32_t count = ((uint32_t)canvas->height + BAND_ROWS - 1) / BAND_ROWS;
    const uint64_t dots = (uint64_t)canvas->width * (uint64_t)canvas->height;
    Picture picture = {canvas, engine.isa, memory_zeroed(count, sizeof(Band))};
    engine_run(engine_parts(engine, dots, DOTS_FOR_A_THREAD), count, pack_bands, &picture);
    engine_rest();
    write_start(canvas, stream);
    uLong adler = 1;
    for (Band *band = picture.bands; band < picture.bands + count; band++) {
        adler = adler32_combine(adler, band->adler, (z_off_t)band->length);
        write_and_free(&band->chunk, stream);
    }
    free(picture.bands);
    Buffer end = {0};
    add_chunk(&end, "IDAT", &(uint32_t){htonl((uint32_t)adler)}, sizeof(uint32_t));
    add_chunk(&end, "IEND", NULL, 0);
    write_and_free(&end, stream);
}
