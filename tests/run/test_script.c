#include "support/pty.h"
#include "support/support.h"

#include "termarium/world/command.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "--seed 3 --size 400x300 --set warm_up=0 "
#define RUN "$TERMARIUM run --json "

static Label hash_after(const char *line) {
    const Outcome *outcome = shell("%s", line);
    if (outcome->status != 0)
        fail_msg("%s", outcome->err);
    return json_value(outcome->out, "hash");
}

static Label hash_of(World *world) {
    return label_format("%016" PRIx64, world_hash(world));
}

static bool parse(Script *script, const char *text, Error *error) {
    *script = (Script){.path = {"s"}};
    buffer_add_text(&script->text, text);
    return script_parse(script, catalogue, error);
}

TEST(a_script_means_the_same_however_it_is_typed) {
    World *world = make_garden(3, "size=400x300 warm_up=0");
    step_world(world, 500);
    apply_command(world, "rain");
    step_world(world, 500);
    apply_command(world, "set pheromones on");
    apply_command(world, "paint 100 50");
    apply_command(world, "rain");
    step_world(world, 100);
    static const char *const spellings[] = {
        "500 rain\n1000 set pheromones on\n1000 paint 100 50\n1000 rain\n1100 stop",
        "\xef\xbb\xbf# Mine\r\n\r\nAt tick 1,000: Set Pheromones = ON  # why\r\n"
        "  at 1k :paint (100, 50)\r\nevery 500 ticks: RAIN \r\nat 1_100: end\r\n",
        "tick 1000\ttoggle pheromones\r1000,paint 100 50\revery 500 from 500 to 1000 rain\r"
        "0: set diet-color to on\r1100; quit\r"};
    for (uint32_t index = 0; index < COUNT_OF(spellings); index++) {
        scratch_write("s", spellings[index]);
        assert_string_equal(hash_after(RUN SMALL "--script s").text, hash_of(world).text);
    }
    world_destroy(world);
}

TEST(a_whole_script_is_checked_before_any_of_it_runs) {
    static const char *const cases[][2] = {{"at 9999: rian", "the nearest is 'rain'"},
                                           {"at 9999: set fertility 7", "takes 0 to 1"},
                                           {"at 9999: set founders 7", "only for a new world"},
                                           {"every 9999: paint 5", "takes a place"},
                                           {"at 9999: release nobody", "nobody"},
                                           {"at 9999: preset memory", "needs a new world"},
                                           {"at 1.000: rain", "not '1.000'"},
                                           {"at 10,5: rain", "not '10,5'"},
                                           {"at -5: rain", "not '-5'"},
                                           {"at 100:", "a command must follow"},
                                           {"every 0: rain", "never happen"},
                                           {"rain", "needs a tick"},
                                           {"stop when popultion > 5", "'population'"},
                                           {"stop when population = 5", "a condition is"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        scratch_write("s", path_format("at 0: rain\n%s\n", cases[index][0]).text);
        const Outcome *outcome = shell(RUN SMALL "--script s --ticks 1 --new --stats out");
        assert_contains(outcome->err, "s:2: ");
        assert_contains(outcome->err, cases[index][1]);
        assert_int_equal(outcome->status, 2);
        assert_false(file_exists(scratch("out").text) || file_exists(scratch("state").text));
    }
}

TEST(a_run_may_be_continued_at_any_tick_without_missing_or_doubling_a_command) {
    scratch_write("s", "set fertility 0.5\n0 spawn\n0 spawn\n20 toggle sex\n30 set fertility "
                       "0.9\nevery 40: rain\n");
    const Label whole = hash_after(RUN SMALL "--script s --ticks 90");
    for (uint32_t tick = 0; tick <= 90; tick += 10) {
        const FilePath line =
            path_format(RUN SMALL "--script s --ticks %u --save ./w --force >/dev/null && " RUN
                                  "--load w --script s --ticks %u",
                        tick, 90 - tick);
        assert_string_equal(hash_after(line.text).text, whole.text);
    }
    /* Another command at that tick is not taken for the script's. */
    scratch_write("t", "90 cataclysm");
    assert_contains(shell(RUN "--load w --set upkeep=2 --script t --ticks 0 --save ./x && "
                              "$TERMARIUM export script x")
                        ->out,
                    "90 set upkeep 2\n90 cataclysm\n90 stop\n");
}

static void give_any_command(World *world, Rng *rng) {
    const WorldKind *kind = world->kind;
    const uint32_t row = rng_below(rng, kind->params.count);
    const Param *param = &kind->params.rows[row];
    Command command = command_tool(rng_below(rng, kind->tool_count), world_anywhere(world, rng));
    if (!param->needs_new_world && rng_chance(rng, 0.5f))
        command = command_set(
            row, param_nudge(param, world->params.at[row], rng_chance(rng, 0.5f) ? 1 : -1));
    command_apply(world, &command);
}

TEST(every_worlds_log_replays_to_its_hash_and_sweeps) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        World *world = make_world(catalogue.kinds[index]->name, 5, "");
        Rng rng = {index};
        for (uint32_t turn = 0; turn < 30; turn++) {
            step_world(world, rng_below(&rng, 3));
            give_any_command(world, &rng);
        }
        Error error;
        assert_true(save_world(scratch("w").text, world, &error));
        assert_string_equal(hash_after("$TERMARIUM export script w -o s && " RUN "--script s").text,
                            hash_of(world).text);
        assert_contains(shell("$TERMARIUM sweep --script s --ticks 2")->out, world->kind->name);
        world_destroy(world);
    }
}

TEST(a_watched_run_follows_a_script_and_exports_what_the_keys_did_too) {
    shell(RUN SMALL "--ticks 0 --dump g.json");
    scratch_write("s", "set founders 20\n5 release ./g.json\n10 set fertility 0.8\n30 stop\n");
    Pty *pty =
        pty_start((PtyOptions){0}, "exec $TERMARIUM " SMALL "--script s --name r --speed max");
    pty_await(pty, "the script ends here");
    assert_int_equal(pty_number_after(pty, "tick "), 30);
    pty_type(pty, "r.s.q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
    const Label watched = hash_after("$TERMARIUM info r --json");
    assert_string_equal(
        hash_after("rm g.json; $TERMARIUM export script r -o t && " RUN "--script t").text,
        watched.text);
    assert_contains(shell("tail -n 4 t")->out,
                    "10 set fertility 0.8\n30 rain\n31 spawn\n32 stop\n");
}

static Buffer heard;

static bool hear(World *world, ToolUse use, Error *error) {
    buffer_format(&heard, "[%s]", use.text);
    return world->tick > 0 || error_fail(error, "too early");
}

TEST(a_tools_text_arrives_whole_and_a_refusal_is_only_a_doubt) {
    World *world = make_garden(1, "size=160x160 warm_up=0");
    WorldKind kind = *world->kind;
    kind.tools = &(Tool){.name = "name", .argument = "TEXT"};
    kind.tool_count = 1;
    kind.use_tool = hear;
    world->kind = &kind;
    Script script;
    Error error;
    Error doubt;
    assert_true(parse(&script, "1 name :#1 (a, b) # é \nat 1: name Bob #2  \r\n", &error));
    assert_true(script_check(&script, world, &doubt, &error));
    assert_contains(doubt.message, "s:1: too early; it is refused now");
    buffer_truncate(&heard, 0);
    step_world(world, 1);
    assert_true(script_play(&script, world, &error));
    assert_string_equal(buffer_text(&heard), "[:#1 (a, b) # é ][Bob #2]");
    buffer_free(&heard);
    script_free(&script);
    world_destroy(world);
}

TEST(a_run_stops_at_its_first_condition_and_the_stats_hold_that_tick) {
    const Outcome *outcome = shell(RUN SMALL "--set reseed=off --set founders=3 --set "
                                             "food_energy=0.1 --until extinct --every 1 --stats s");
    assert_string_equal(json_value(outcome->out, "stopped").text, "extinct");
    assert_string_equal(shell("cut -d, -f2 s | grep -cx 0; tail -n 1 s | cut -d, -f2")->out,
                        "1\n0\n");
    outcome =
        shell(RUN SMALL "--until 'births >= 20' --until 'population>9999' --every 7 --stats s");
    assert_string_equal(json_value(outcome->out, "stopped").text, "births>=20");
    assert_string_equal(shell("awk -F, 'NR > 1 && $3 >= 20' s | wc -l | xargs")->out, "1\n");
    outcome = shell(RUN SMALL "--time-limit 0.02s --every 999999 --stats s");
    assert_string_equal(json_value(outcome->out, "stopped").text, "time");
    const Label tick = json_value(outcome->out, "tick");
    assert_string_equal(shell("tail -n 1 s | cut -d, -f1 | tr -d '\\n'")->out, tick.text);
}
