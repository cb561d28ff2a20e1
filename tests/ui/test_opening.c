/* The first minute: the time-lapse, the screensaver, and the few keys that are offered. */
#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "ui/catch_up.h"
#include "ui/panes/status.h"
#include "ui/viewer_state.h"

#include <inttypes.h>
#include <string.h>

enum { HOUR = 216000 };

static Stage *opened(const char *settings) {
    Stage *stage = stage_open(make_garden(1, settings), 80, 24);
    stage->viewer->ui.opening.wanted = true;
    ui_take_world(&stage->viewer->ui);
    return stage;
}

/* Half a second passes, of which the machine can spend `work` on stepping. */
static const char *pass(Stage *stage, double work) {
    stage->now += 0.5;
    viewer_advance(stage->viewer, stage->now, work);
    return stage_type(stage, "");
}

TEST(the_first_hour_is_shown_with_captions_and_is_the_same_run) {
    Stage *stage = opened("");
    const Ui *ui = &stage->viewer->ui;
    assert_contains(stage_type(stage, ""), "any key ends it");
    uint32_t captions = 0;
    uint64_t compared = 0;
    uint64_t hash = 0;
    for (Sentence last = {{0}}; ui->opening.running;) {
        captions += strcmp(last.text, ui->opening.caption.text) != 0;
        last = ui->opening.caption;
        assert_string_equal(sheet_cut_text(stage->viewer->sheet), "");
        pass(stage, INFINITY);
        if (compared < how_many(HOUR / 10, HOUR)) {
            compared = stage_world(stage)->tick;
            hash = world_hash(stage_world(stage));
        }
    }
    assert_in_range(captions, 3, 5);
    assert_between(stage->now, 10, 15);
    assert_int_equal(stage_world(stage)->tick, HOUR);
    assert_contains(stage_type(stage, ""), "▶ 1×");
    assert_null(ui->page);
    assert_contains(
        shell("$TERMARIUM run garden --seed 1 --ticks %" PRIu64 " --json", compared)->out,
        label_format("%016" PRIx64, hash).text);
    stage_close(stage);
}

TEST(a_slow_machine_gets_as_far_as_the_time_allows) {
    Stage *stage = opened("");
    while (stage->viewer->ui.opening.running)
        pass(stage, 1e-9);
    assert_between(stage->now, 14, 15);
    assert_in_range(stage_world(stage)->tick, 1, 30);
    assert_true(stage->viewer->ui.pace.speed == 1);
    stage_close(stage);
}

TEST(any_key_ends_it_and_a_chosen_speed_or_garden_has_none) {
    Stage *stage = opened("");
    const Ui *ui = &stage->viewer->ui;
    pass(stage, INFINITY);
    const uint64_t tick = stage_world(stage)->tick;
    assert_lacks(stage_type(stage, "\r"), "Time-lapse");
    assert_false(ui->crosshair.shown);
    pass(stage, INFINITY);
    assert_int_equal(stage_world(stage)->tick, tick + 30);
    assert_contains(stage_type(stage, ":reset 2\r"), "Time-lapse");
    assert_lacks(stage_type(stage, ":world garden meadow\r"), "Time-lapse");
    assert_lacks(stage_type(stage, "3:world garden default\r"), "Time-lapse");
    stage_close(stage);
    stage = opened("fertility=0.5");
    assert_false(stage->viewer->ui.opening.running);
    stage_close(stage);
}

TEST(only_a_plain_start_opens_with_it) {
    static const char *const others[] = {"--speed 1", "--reduced-motion", "--script s.txt"};
    shell("echo 'at 500: rain' > s.txt");
    for (uint32_t index = 0; index <= COUNT_OF(others); index++) {
        const bool plain = index == COUNT_OF(others);
        Pty *pty =
            pty_start((PtyOptions){0},
                      label_format("exec $TERMARIUM --seed 1 %s", plain ? "" : others[index]).text);
        assert_int_equal(strstr(pty_await(pty, "? the keys"), "Time-lapse") != NULL, plain);
        pty_type(pty, "q");
        assert_int_equal(pty_await_exit(pty), 0);
        pty_close(pty);
    }
}

TEST(the_screensaver_tours_until_any_key_and_leaves_an_open_run_alone) {
    Pty *owner = pty_start((PtyOptions){0}, "exec $TERMARIUM --size 400x300 --name mine");
    pty_await(owner, "Population");
    pty_type(owner, ":save\r");
    pty_await(owner, "aved");
    for (uint32_t open = 2; open-- > 0;) {
        Pty *saver = pty_start((PtyOptions){0}, "exec $TERMARIUM --screensaver");
        assert_lacks(pty_await(saver, "Tour: "), "Population");
        pty_type(saver, "x");
        assert_int_equal(pty_await_exit(saver), 0);
        pty_assert_restored(saver);
        pty_close(saver);
        if (open) {
            pty_type(owner, "?");
            pty_await(owner, "Help");
            pty_type(owner, "q");
            assert_int_equal(pty_await_exit(owner), 0);
        }
    }
    pty_close(owner);
    assert_lacks(shell("$TERMARIUM saves")->out, "garden-");
}

TEST(the_footer_and_the_first_page_of_help_share_a_dozen_keys) {
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        Stage *stage = stage_open(make_world(catalogue.kinds[kind]->name, 1, ""), 80, 24);
        const bool species = stage_world(stage)->kind->species != NULL;
        for (uint32_t selected = 0; selected < 2; selected++) {
            stage_resize(stage, 80, 24);
            const char *text = stage_type(stage, selected ? "n.." : "");
            assert_contains(text, "E story");
            assert_contains(text, "q quit  ? help");
            assert_int_equal(strstr(text, "G guide") != NULL, species);
            stage_resize(stage, 200, 24);
            const Hints hints = status_hints(&stage->viewer->ui);
            assert_in_range(hints.count, 8, 12);
            for (const Hint *hint = hints.items; hint < hints.items + hints.count; hint++) {
                assert_contains(stage_type(stage, ""),
                                label_format(" %s %s ", hint->key, hint->meaning).text);
                assert_contains(stage_type(stage, "?"), label_format("\n  %s ", hint->key).text);
                stage_type(stage, "\033");
            }
        }
        stage_close(stage);
    }
}

TEST(internal_commands_work_but_are_not_listed) {
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 240, 80);
    const char *text = stage_type(stage, "??");
    assert_contains(text, ":habitat");
    assert_lacks(text, ":terrain");
    assert_lacks(text, ":events");
    assert_lacks(stage_type(stage, "\033:terr\t"), "terrain");
    assert_contains(stage_type(stage, "\025weights\r"), "From ↓");
    assert_contains(stage_type(stage, "\t"), "Tendencies");
    stage_close(stage);
}

TEST(the_menu_offers_a_few_presets_whole_and_folds_the_rest) {
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 80, 24);
    const char *text = stage_type(stage, "M");
    assert_contains(text, "predator-prey");
    assert_contains(text, "highways");
    assert_lacks(text, "gray-scott");
    assert_contains(stage_type(stage, "\033[Fkkk\r"), "gray-scott");
    stage_type(stage, "j\r");
    assert_string_equal(stage_world(stage)->preset.text, "chaos");
    stage_close(stage);
}

static double organisms_in_view(const World *world, const Camera *camera) {
    const Lens lens = camera_lens(camera);
    double count = 0;
    for (uint32_t index = 0; index < world_creatures(world); index++)
        count += lens_sight(&lens, world->kind->individual(world, index).place, 0).count > 0;
    return count;
}

TEST(the_soup_opens_where_its_swarms_meet) {
    enum { LOOKS = 6 };
    double here = 0;
    double middle = 0;
    const uint32_t seeds = how_many(2, 10);
    for (uint64_t seed = 101; seed < 101 + seeds; seed++) {
        Stage *stage = stage_open(make_world("soup", seed, ""), 100, 30);
        World *world = stage_world(stage);
        const Camera *camera = &stage->viewer->ui.camera;
        Camera centred = *camera;
        centred.centre = world_camera(world, camera->canvas).centre;
        for (uint32_t look = 0; look < LOOKS; look++) {
            step_world(world, how_many(150, 600));
            here += organisms_in_view(world, camera) / (LOOKS * seeds);
            middle += organisms_in_view(world, &centred) / (LOOKS * seeds);
        }
        stage_close(stage);
    }
    print_message("%.0f organisms in view, and %.0f in the middle\n", here, middle);
    assert_true(here > 1.5 * middle);
}
