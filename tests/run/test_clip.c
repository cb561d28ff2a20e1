#include "support/support.h"

#include "termarium/run/clip.h"
#include "termarium/store/export/gif.h"
#include "termarium/store/settings/themes.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#define RUN "$TERMARIUM run --preset meadow --size 160x160 --set warm_up=20 --set founders=12 "

typedef struct {
    int32_t frames, hundredths;
    Pixels last; /* as a player shows it */
} Played;

static Played play(const char *name) {
    GifFileType *file = DGifOpenFileName(scratch(name).text, &(int){0});
    assert_non_null(file);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    assert_memory_equal(file->SavedImages->ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    assert_memory_equal(file->SavedImages->ExtensionBlocks[1].Bytes, "\1\0\0", 3);
    const size_t area = (size_t)file->SWidth * (size_t)file->SHeight;
    Played played = {file->ImageCount, 0, {file->SWidth, file->SHeight, memory_zeroed(area, 3)}};
    for (int32_t frame = 0; frame < file->ImageCount; frame++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(file, frame, &control), GIF_OK);
        played.hundredths += control.DelayTime;
        for (size_t place = 0; place < area; place++) {
            const int symbol = file->SavedImages[frame].RasterBits[place];
            if (symbol != control.TransparentColor)
                memcpy(played.last.bytes + 3 * place, &file->SColorMap->Colors[symbol], 3);
        }
    }
    DGifCloseFile(file, &(int){0});
    return played;
}

/* The root of the mean, in levels. */
static double gap_between(Pixels pixels, const uint8_t *other) {
    const ptrdiff_t area = (ptrdiff_t)pixels.width * pixels.height;
    double sum = 0;
    for (ptrdiff_t place = 0; place < area; place++)
        sum += colour_gap(pixels.bytes + 3 * place, other + 3 * place);
    return sqrt(sum / (double)area);
}

/* To the last frame of a PPM stream. */
static double gap_to_film(Pixels pixels, const char *name) {
    const Buffer *film = read_whole(scratch(name).text);
    const size_t size = 3 * (size_t)pixels.width * (size_t)pixels.height;
    assert_true(film->length > size);
    return gap_between(pixels, film->bytes + film->length - size);
}

TEST(a_clip_is_ten_seconds_that_end_as_the_run_did_and_changes_nothing) {
    scratch_write("s", "at 1500: cataclysm\nevery 100: rain\n");
    for (uint32_t seed = 1; seed <= 2; seed++) {
        const Sentence run = sentence_format(RUN "--seed %u --frame-width 48 --json", seed);
        const Label hash = json_value(shell("%s --script s --ticks 1600", run.text)->out, "hash");
        const Outcome *outcome =
            shell("%s --script s --ticks 1600 --gif a.gif --frames a --frame-every 1600", run.text);
        assert_string_equal(json_value(outcome->out, "hash").text, hash.text);
        shell("%s --ticks 1600 --frames unscripted --frame-every 1600", run.text);
        const Played played = play("a.gif");
        assert_int_equal(played.frames, 150);
        assert_int_equal(played.hundredths, 1000);
        assert_true(gap_to_film(played.last, "a") < gap_to_film(played.last, "unscripted") / 2);
        free(played.last.bytes);
    }
}

TEST(every_world_has_a_clip_as_long_as_its_run_allows) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        const uint32_t ticks = 5 * index;
        const Outcome *outcome = shell("$TERMARIUM run %s --ticks %u --frame-width 64 --gif a.gif",
                                       catalogue.kinds[index]->name, ticks);
        assert_int_equal(outcome->status, 0);
        const Played played = play("a.gif");
        assert_int_equal(played.frames, ticks / 4 + 1);
        free(played.last.bytes);
    }
}

static Clip small_clip(const World *world, Theme *theme, size_t limit) {
    assert_true(theme_load(DEFAULT_THEME, theme, &(Error){0}));
    return (Clip){shot_of_world(world, theme), NOBODY, 96, limit};
}

static bool write_clip(const Clip *clip, World *past, World *present, Error *error) {
    FILE *stream = fopen(scratch("a.gif").text, "wb");
    const bool written = clip_write(clip, past, present, stream, error);
    fclose(stream);
    return written;
}

TEST(a_clip_keeps_under_its_limit_or_is_refused) {
    for (uint32_t seed = 1; seed <= 2; seed++) {
        World *past = make_meadow(seed, "size=160x160 warm_up=50 founders=40");
        World *present = copy_through_save(past);
        step_world(present, 60);
        Theme theme;
        Error error;
        Clip clip = small_clip(present, &theme, CLIP_BYTES);
        assert_true(write_clip(&clip, past, present, &error));
        const uint64_t unbounded = file_bytes(scratch("a.gif").text);
        for (clip.byte_limit = unbounded; clip.byte_limit > unbounded / 5; clip.byte_limit /= 2) {
            assert_true(write_clip(&clip, past, present, &error));
            assert_true(file_bytes(scratch("a.gif").text) < clip.byte_limit);
        }
        clip.byte_limit = 500;
        assert_false(write_clip(&clip, past, present, &error));
        assert_contains(error.message, "500 bytes");
        world_destroy(past);
        world_destroy(present);
    }
}

TEST(another_past_than_the_real_one_is_refused) {
    World *present = make_meadow(1, "size=160x160 warm_up=0");
    World *other = make_meadow(2, "size=160x160 warm_up=0");
    step_world(present, 8);
    Theme theme;
    Error error;
    const Clip clip = small_clip(present, &theme, CLIP_BYTES);
    for (uint32_t round = 0; round < 2; round++) {
        assert_false(write_clip(&clip, other, present, &error));
        assert_contains(error.message, "misses the present");
        step_world(other, 20);
    }
    world_destroy(present);
    world_destroy(other);
}

TEST(with_no_tolerance_few_colours_come_back_exactly) {
    enum { SIDE = 130, FRAMES = 3 };
    for (uint32_t seed = 1; seed <= 3; seed++) {
        unsigned state = seed;
        Pixels frames[FRAMES];
        Buffer samples = {0};
        for (Pixels *frame = frames; frame < frames + FRAMES; frame++) {
            *frame = (Pixels){SIDE, SIDE, memory_zeroed((size_t)SIDE * SIDE, 3)};
            for (uint32_t byte = 0; byte < 3 * SIDE * SIDE; byte++)
                frame->bytes[byte] = (uint8_t)(51 * ((uint32_t)rand_r(&state) % (2 * seed)));
            gif_sample(&samples, *frame);
        }
        Gif gif = {&samples, .frame_rate = 15};
        for (const Pixels *frame = frames; frame < frames + FRAMES; frame++)
            gif_add(&gif, *frame);
        assert_true(gif_finish(&gif, &(Error){0}));
        assert_true(file_replace(scratch("a.gif").text, &gif.bytes, NULL, &(Error){0}));
        const Played played = play("a.gif");
        assert_true(gap_between(played.last, frames[FRAMES - 1].bytes) == 0);
        free(played.last.bytes);
        for (Pixels *frame = frames; frame < frames + FRAMES; frame++)
            free(frame->bytes);
        buffer_free(&gif.bytes);
        buffer_free(&samples);
    }
}

TEST(bad_options_for_pictures_are_refused_before_anything_is_written) {
    static const char *const options[] = {"--zoom 0",      "--zoom 41",      "--zoom 2@5",
                                          "--zoom 2@x,1",  "--zoom 2@9,999", "--zoom nan",
                                          "--gif-limit 0", "--png a.gif"};
    for (uint32_t index = 0; index < COUNT_OF(options); index++) {
        const Outcome *outcome = shell(RUN "--ticks 1 --gif a.gif %s", options[index]);
        assert_int_equal(outcome->status, ERROR_USAGE);
        assert_contains(outcome->err, text_next_word(&(const char *){options[index]}).text);
        assert_false(file_exists(scratch("a.gif").text));
    }
}
