#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "ui/actions/actions.h"
#include "ui/viewer_state.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "--preset meadow --size 160x160 --set warm_up=0 --set founders=12 "

static const char *save_as(Stage *stage, const char *command, const char *name) {
    return stage_type(stage, sentence_format(":%s %s\r", command, scratch(name).text).text);
}

/* The share of a picture that is bright, as only creatures are. */
static double bright_share(const char *name, png_image *image) {
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(image, scratch(name).text));
    image->format = PNG_FORMAT_GRAY;
    const size_t area = (size_t)image->width * image->height;
    uint8_t *greys = memory_zeroed(area, 1);
    assert_true(png_image_finish_read(image, NULL, greys, 0, NULL));
    size_t bright = 0;
    for (size_t place = 0; place < area; place++)
        bright += greys[place] > 128;
    free(greys);
    return (double)bright / (double)area;
}

TEST(a_picture_shows_what_is_on_view_at_that_zoom) {
    Stage *stage = stage_open(make_meadow(1, "size=640x400 warm_up=0 founders=1"), 160, 16);
    stage_type(stage, " 0");
    assert_contains(save_as(stage, "snapshot", "whole.png"), "Saved a picture");
    stage_type(stage, "z:zoom 12\r");
    save_as(stage, "snapshot", "close.png");
    png_image whole;
    png_image close;
    assert_true(bright_share("close.png", &close) > 20 * bright_share("whole.png", &whole));
    assert_true(whole.width == 640 && whole.height == 400);
    assert_true(close.width == 1600 && close.height < 600);
    stage_close(stage);
}

static const char *await_text(Stage *stage, const char *text) {
    const char *screen = stage_play(stage, 1);
    for (double deadline = 0; strstr(screen, text) == NULL; screen = stage_play(stage, 1))
        patience(&deadline, text);
    return screen;
}

TEST(a_large_picture_is_made_aside) {
    Stage *stage = stage_open(make_meadow(1, "size=2400x1400 warm_up=0 founders=50"), 160, 16);
    stage_type(stage, " 0");
    Session *session = stage->session;
    session_step_to(session, session->world->tick + 1);
    autosave_save(&session->autosave, session->world);
    assert_true(session->autosave.has_thread);
    /* Not typed, since a frame would also ask whether it has ended. */
    assert_true(do_snapshot(&stage->viewer->ui, scratch("large.png").text, &(Error){0}));
    assert_false(session->autosave.has_thread);
    assert_true(forked_export_busy(&stage->viewer->ui.exporting));
    await_text(stage, "Saved a picture");
    png_image image;
    assert_true(bright_share("large.png", &image) > 0);
    assert_true(image.width == 2400 && image.height == 1400);
    stage_close(stage);
}

TEST(a_clip_is_made_aside_and_leaves_the_world_as_it_was) {
    Stage *stage = stage_open(make_meadow(1, "size=160x160 warm_up=0 founders=12"), 160, 12);
    stage_type(stage, " ");
    assert_true(session_flush(stage->session, &(Error){0}));
    assert_contains(save_as(stage, "clip", "a.png"), "ends in .gif");
    save_as(stage, "clip", "a.gif");
    await_text(stage, "nothing to make a clip of");
    assert_false(file_exists(scratch("a.gif").text));

    stage_type(stage, "....:rain\r....z");
    const uint64_t hash = world_hash(stage_world(stage));
    const uint64_t epoch = stage->session->epoch;
    save_as(stage, "clip", "a.gif");
    await_text(stage, "Saved a clip");
    assert_int_equal(world_hash(stage_world(stage)), hash);
    assert_int_equal(stage->session->epoch, epoch);
    assert_contains(save_as(stage, "clip", "a.gif"), "exists");
    save_as(stage, "clip", "a.gif");
    await_text(stage, "Saved a clip");
    assert_memory_equal(read_whole(scratch("a.gif").text)->bytes, "GIF89a", 6);
    stage_close(stage);
}

TEST(recordings_start_and_stop_in_the_viewer) {
    scratch_write("s", "20 stop");
    Pty *pty = pty_start((PtyOptions){.columns = 100, .rows = 30},
                         "exec $TERMARIUM " SMALL "--seed 3 --script s --record first.cast");
    pty_await(pty, "the script ends here");
    pty_await(pty, "● rec");
    pty_type(pty, "\022");
    assert_lacks(pty_await(pty, "asciinema play first.cast"), "● rec");
    pty_type(pty, "\022");
    pty_await(pty, "Recording to garden-3-20.cast");
    pty_type(pty, ":record other.cast\r");
    pty_await(pty, "alone stops it");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
    assert_lacks(buffer_text(read_whole(scratch("first.cast").text)), "Recording");
    const char *second = buffer_text(read_whole(scratch("garden-3-20.cast").text));
    assert_contains(second, "{\"version\": 2, \"width\": 100, \"height\": 30");
    /* It starts with a whole screen, and ends with the cursor shown. */
    assert_contains(second, "Population");
    assert_contains(second, "[?25h");
    assert_lacks(second, "script");
}
