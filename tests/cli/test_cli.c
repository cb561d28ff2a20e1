#include "support/support.h"

#include <cJSON.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "$TERMARIUM run --size 400x300 --set warm_up=0 --set founders=90 "

TEST(wrong_usage_exits_2_with_the_nearest_match_and_what_is_allowed) {
    static const char *const cases[][3] = {
        {"gardn", "the nearest is 'garden'", "Allowed: garden"},
        {"run gardn --ticks 1", "the nearest is 'garden'", "Allowed: garden"},
        {"run --tiks 1", "the nearest is '--ticks'", "--seed"},
        {"run --ticks 1 --set fertilty=1", "the nearest is 'fertility'", "bloom_feed"},
        {"run --ticks 1 --preset clasic", "the nearest is 'classic'", "default"},
        {"run --ticks 1 --set fertility=2", "takes 0 to 1", "the nearest is 1"},
        {"run --ticks 1 --set fertility=nan", "takes 0 to 1", "'nan'"},
        {"run --ticks 1 --set founders=1.5", "whole numbers", "founders"},
        {"run --ticks 1 --set reseed=maybe", "on or off", "reseed"},
        {"run --ticks 1 --isa avx", "Allowed: baseline, avx2, avx512", "avx2"},
        {"run --ticks 1 --size 10x10", "sides from 160", "10x10"},
        {"run --ticks 1 --size 100000x100000", "an area up to", "garden"},
        {"run --ticks -1", "whole number", "--ticks"},
        {"run --ticks 1 --seed 18446744073709551616", "a seed is", "18446744073709551615"},
        {"run --ticks", "needs a value", "--ticks"},
        {"run", "needs --ticks", "N"},
        {"info", "usage: termarium info FILE", "FILE"},
        {"--colours 255", "the nearest is '256'", "truecolor"},
        {"--fps 0", "fps takes", "1 to 120"},
        {"", "needs a terminal", "termarium run"},
        {"run --ticks 1 --preset \"$(printf 'a\\033[2Jb')\"", "'a?[2Jb'", "preset"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        const Outcome *outcome = shell("$TERMARIUM %s", cases[index][0]);
        assert_contains(outcome->err, cases[index][1]);
        assert_contains(outcome->err, cases[index][2]);
        assert_int_equal(outcome->status, 2);
        assert_string_equal(outcome->out, "");
    }
}

TEST(every_command_has_help_and_the_manual_is_current) {
    for (uint32_t index = 0; index < subcommand_count; index++) {
        const Outcome *outcome = shell("$TERMARIUM %s --help", subcommands[index].name);
        assert_int_equal(outcome->status, 0);
        assert_contains(outcome->out, subcommands[index].name);
    }
    const char *manual = shell("$TERMARIUM manual")->out;
    if (strcmp(manual, buffer_text(read_whole("man/termarium.1"))) != 0)
        fail_msg("%s", "man/termarium.1 is out of date: run `make manual`");
}

static cJSON *parse(const char *text) {
    cJSON *json = cJSON_ParseWithOpts(text, NULL, true);
    assert_non_null(json);
    return json;
}

TEST(reports_are_json) {
    const char *out =
        shell(SMALL "--seed 18446744073709551615 --ticks 3 --set Color-Drift=0 --save a --json")
            ->out;
    assert_contains(
        out, "{\"world\":\"garden\",\"seed\":\"18446744073709551615\",\"tick\":3,\"hash\":\"");
    assert_string_equal(json_value(out, "updates").text, "270");
    cJSON_Delete(parse(out));
    static const char *const reports[][2] = {
        {"info a", "\"colour_drift\":0"},
        {"params", "\"name\":\"bloom_feed\",\"default\":0.06"},
        {"presets", "\"name\":\"classic\""},
        {"bench --load a --from 0 --ticks 5 --isa baseline --threads 1", "\"step_us\":"}};
    for (uint32_t index = 0; index < COUNT_OF(reports); index++) {
        out = shell("$TERMARIUM %s --json", reports[index][0])->out;
        assert_contains(out, reports[index][1]);
        cJSON_Delete(parse(out));
    }
}

TEST(bench_draws_an_old_world_and_not_the_summary_of_its_story) {
    const char *out = shell("$TERMARIUM bench --seed 1 --size 400x300 --set warm_up=500 --from 10m "
                            "--ticks 5 --isa baseline --threads 1 --json")
                          ->out;
    const char *figure = strstr(out, "\"frame_kb\":");
    assert_non_null(figure);
    assert_true(strtod(strchr(figure, ':') + 1, NULL) > 0.05);
}

TEST(stats_include_the_first_and_last_tick) {
    assert_string_equal(shell(SMALL "--ticks 25 --every 10 --stats - | cut -d, -f1 | xargs")->out,
                        "tick 0 10 20 25\n");
    const char *line =
        shell(SMALL "--ticks 25 --stats s.jsonl >/dev/null && tail -n 1 s.jsonl")->out;
    assert_contains(line, "{\"tick\":25,\"population\":");
    cJSON_Delete(parse(line));
}

TEST(dumps_and_pictures_open) {
    assert_int_equal(shell(SMALL "--ticks 9 --dump d.json --png p.png")->status, 0);
    cJSON *dump = parse(buffer_text(read_whole(scratch("d.json").text)));
    const cJSON *individuals = cJSON_GetObjectItem(dump, "individuals");
    assert_between(cJSON_GetArraySize(individuals), 80, 100);
    assert_between(cJSON_GetObjectItem(individuals->child, "x")->valuedouble, 0, 400);
    const cJSON *genome = cJSON_GetObjectItem(individuals->child, "genome");
    assert_between(cJSON_GetObjectItem(individuals->child, "age")->valuedouble, 1, 9);
    assert_between(cJSON_GetObjectItem(individuals->child, "diet")->valuedouble, 0, 1);
    assert_between(cJSON_GetObjectItem(individuals->child, "species")->valuedouble, 1, 90);
    int links = 0;
    for (const cJSON *neuron = genome->child; neuron != NULL; neuron = neuron->next)
        links += cJSON_IsObject(neuron) ? cJSON_GetArraySize(neuron) : 0;
    assert_int_equal(links, 12);
    cJSON_Delete(dump);

    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, scratch("p.png").text));
    assert_true(image.width == 400 && image.height == 300);
    png_image_free(&image);
}

TEST(a_run_goes_on_from_its_save) {
    const Label straight = json_value(shell(SMALL "--seed 3 --ticks 200 --json")->out, "hash");
    assert_int_equal(shell(SMALL "--seed 3 --ticks 100 --save a")->status, 0);
    assert_string_equal(
        json_value(shell("$TERMARIUM run --load a --save a --ticks 100 --json")->out, "hash").text,
        straight.text);
    assert_contains(shell("$TERMARIUM run --load a --ticks 1 --set founders=5")->err,
                    "founders cannot be changed");
}

TEST(no_output_destroys_a_world) {
    assert_int_equal(
        shell(SMALL "--seed 3 --ticks 100 --save a && cp a copy && echo notes >text")->status, 0);
    static const char *const attempts[] = {"--seed 4 --ticks 200 --save a",
                                           "--seed 3 --ticks 50 --save a",
                                           "--ticks 1 --png a",
                                           "--ticks 1 --stats a",
                                           "--ticks 1 --save text",
                                           "--ticks 1 --save b --dump b"};
    for (uint32_t index = 0; index < COUNT_OF(attempts); index++)
        assert_int_not_equal(shell(SMALL "%s", attempts[index])->status, 0);
    assert_string_equal(shell("cmp a copy && cat text")->out, "notes\n");
    assert_int_equal(shell(SMALL "--seed 4 --ticks 1 --save a --force && cmp a.prev copy")->status,
                     0);
}

TEST(other_failures_exit_1_and_name_the_file) {
    static const char *const cases[][2] = {
        {"info nowhere", "cannot open nowhere"},
        {"run --ticks 1 --save no/where", "cannot write no/where"},
        {"run --ticks 1 --size 200x200 --dump /dev/full", "cannot write /dev/full"},
        {"info \"$TERMARIUM\"", "not a termarium save"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        const Outcome *outcome = shell("$TERMARIUM %s", cases[index][0]);
        assert_contains(outcome->err, cases[index][1]);
        assert_int_equal(outcome->status, 1);
    }
}

TEST(ticks_may_be_given_in_thousands_or_as_a_time) {
    static const char *const cases[][2] = {{"1,200", "1200"}, {"2k", "2000"}, {"1.5k", "1500"},
                                           {"9s", "540"},     {"1m", "3600"}, {"0.01h", "2160"}};
    static const char run[] = "$TERMARIUM run aquarium --set fish=1 --json";
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        assert_string_equal(
            json_value(shell("%s --ticks %s", run, cases[index][0])->out, "tick").text,
            cases[index][1]);
        assert_string_equal(
            json_value(shell("echo 'at %s: stop' >s; %s --script s", cases[index][0], run)->out,
                       "tick")
                .text,
            cases[index][1]);
    }
    static const char *const wrong[] = {"1.5", "1M", "h", "1,20", "-1", "2kk"};
    for (uint32_t index = 0; index < COUNT_OF(wrong); index++)
        assert_contains(shell("%s --ticks=%s", run, wrong[index])->err, "--ticks: a tick is");
}
