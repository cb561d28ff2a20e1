/* The writers that stand in for a library's are checked by that library. */
#include "support/support.h"

#include "store/export/genome_text.h"
#include "store/export/huffman.h"
#include "store/export/png_bands.h"
#include "store/genome_json.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Runs of any length among noise, which is anything from even to far too skewed for short codes. */
static void add_noise(Buffer *bytes, size_t length, Rng *rng) {
    const float skew = rng_unit(rng);
    const float runs = rng_unit(rng) * rng_unit(rng) * 0.1f;
    for (const size_t end = bytes->length + length; bytes->length < end;) {
        uint8_t byte = skew < 0.2f ? (uint8_t)rng_next(rng) : 0;
        while (rng_chance(rng, skew * 0.7f))
            byte++;
        const size_t count = rng_chance(rng, runs) ? rng_below(rng, 600) : 1;
        memset(buffer_extend(bytes, count), byte, count);
        buffer_truncate(bytes, end);
    }
}

TEST(zlib_unpacks_whatever_is_packed) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Rng rng = {seed};
        Buffer plain = {0};
        Buffer packed = {0};
        buffer_extend(&plain, 0);
        for (uint32_t left = 1 + rng_below(&rng, 3); left > 0; left--) {
            const size_t start = plain.length;
            add_noise(&plain, rng_below(&rng, 1u << (seed % 20)), &rng);
            huffman_pack(plain.bytes + start, plain.length - start, left == 1, &packed);
        }
        uint8_t *unpacked = memory_zeroed(plain.length + 1, 1);
        z_stream stream = {.next_in = packed.bytes,
                           .avail_in = (uInt)packed.length,
                           .next_out = unpacked,
                           .avail_out = (uInt)plain.length + 1};
        assert_int_equal(inflateInit2(&stream, -MAX_WBITS), Z_OK);
        assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
        assert_int_equal(stream.avail_in, 0);
        assert_int_equal(stream.total_out, plain.length);
        assert_true(memcmp(unpacked, plain.bytes, plain.length) == 0);
        inflateEnd(&stream);
        free(unpacked);
        buffer_free(&plain);
        buffer_free(&packed);
    }
}

static void check_png(const Canvas *canvas, uint32_t threads) {
    FILE *file = fopen(scratch("a.png").text, "wb");
    png_write_bands(canvas, (Engine){engine_best().isa, threads}, file);
    assert_int_equal(fclose(file), 0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, scratch("a.png").text));
    assert_true(image.width == (uint32_t)canvas->width && image.height == (uint32_t)canvas->height);
    uint8_t *read = memory_zeroed((size_t)image.width * image.height, 3);
    uint8_t *drawn = canvas_flatten(canvas);
    assert_true(png_image_finish_read(&image, NULL, read, 0, NULL));
    assert_int_equal(image.warning_or_error, 0);
    assert_true(memcmp(read, drawn, (size_t)image.width * image.height * 3) == 0);
    free(read);
    free(drawn);
}

TEST(libpng_reads_back_every_pixel) {
    static const int32_t sizes[][2] = {{2, 2}, {2, 66}, {50, 32}, {334, 98}, {2100, 1002}};
    for (uint32_t index = 0; index < COUNT_OF(sizes); index++) {
        Rng rng = {index};
        Canvas canvas = {.smooth = true};
        canvas_resize(&canvas, sizes[index][0], sizes[index][1]);
        const uint32_t dots = (uint32_t)(canvas.width * canvas.height);
        for (uint32_t speck = 0; speck <= dots / 20; speck++)
            canvas.ink[rng_below(&rng, dots)] = (uint32_t)rng_next(&rng);
        canvas_glow(&canvas, (Point){20, 30}, 200, 0x80c0ff, 0.8f);
        check_png(&canvas, 2);
        canvas_free(&canvas);
    }
}

TEST(a_dump_has_the_genomes_that_cjson_would_write) {
    World *worlds[] = {make_garden(1, "size=400x300"), make_meadow(2, "size=400x300"),
                       make_world("soup", 3, "size=320x320 organisms=40"),
                       make_world("aquarium", 4, "")};
    for (uint32_t which = 0; which < COUNT_OF(worlds); which++) {
        World *world = worlds[which];
        Genome genome = genome_create(world);
        GenomeWriter *writer = genome_writer_create(&genome);
        assert_true(world_creatures(world) > 0);
        for (uint32_t index = 0; index < world_creatures(world); index++) {
            world->kind->genomes->read(world, index, genome.values);
            cJSON *tree = genome_to_json(&genome);
            char *text = cJSON_PrintUnformatted(tree);
            assert_string_equal(genome_writer_text(writer), text);
            cJSON_free(text);
            cJSON_Delete(tree);
        }
        genome_writer_destroy(writer);
        genome_free(&genome);
        world_destroy(world);
    }
}
