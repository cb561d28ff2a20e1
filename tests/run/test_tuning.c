/* A script, the prompt and a sweep's row agree on what is done to a world. */
#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include <inttypes.h>

#define SMALL "--size 400x300 --set warm_up=0"

static void write_config(void) {
    shell("mkdir -p config/termarium && echo '{\"garden\": {\"params\": {\"fertility\": 0.5}}}' "
          ">config/termarium/config.json");
}

TEST(a_script_and_the_prompt_reach_one_hash) {
    write_config();
    scratch_write("p.json",
                  "{\"version\": \"0.2.0\", \"params\": {\"sex\": true, \"warm_up\": 0}}");
    scratch_write("s", "0 set fertility to 0.7\n0 toggle pheromones\n0 preset ./p.json\n");
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 80, 24);
    stage_type(stage, sentence_format(":set fertility to 0.7\r:toggle pheromones\r:preset %s\r",
                                      scratch("p.json").text)
                          .text);
    assert_contains(buffer_text(&stage_world(stage)->log), "set fertility 0.5");
    const Outcome *run =
        shell("$TERMARIUM run --seed 1 " SMALL " --set fertility=1 --script s --ticks 0 --json");
    assert_string_equal(json_value(run->out, "hash").text,
                        label_format("%016" PRIx64, world_hash(stage_world(stage))).text);
    stage_close(stage);
}

TEST(no_config_has_a_say_in_a_row_with_a_timed_preset) {
    scratch_write("s", "5 preset default\n");
    assert_int_equal(shell("$TERMARIUM sweep " SMALL " --script s --ticks 9 -o t.csv")->status, 0);
    write_config();
    assert_int_equal(shell("$TERMARIUM run --row t.csv:1")->status, 0);
    assert_int_equal(
        shell("$TERMARIUM sweep " SMALL
              " --script s --ticks 9 -o u.csv && rm -r config && $TERMARIUM run --row u.csv:1")
            ->status,
        0);
}

static void watch_row(const char *table, bool misses) {
    Pty *pty = pty_start((PtyOptions){.columns = 120, .rows = 30},
                         label_format("exec $TERMARIUM --row %s:1", table).text);
    const char *screen = pty_await(pty, "Space goes on");
    check_contains(screen, "missed the recorded hash", misses, __FILE__, __LINE__);
    pty_close(pty);
}

TEST(a_watched_row_says_if_it_misses_its_hash) {
    shell("$TERMARIUM sweep " SMALL
          " --ticks 9 -o t.csv && sed -E 's/,ticks,[0-9a-f]{16},/,ticks,0123456789abcdef,/' t.csv "
          ">u.csv");
    watch_row("t.csv", false);
    watch_row("u.csv", true);
}
