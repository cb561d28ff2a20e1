/* Sweeps that start from one moment, or vary a script, and their paired differences. */
#include "support/commands.h"
#include "support/support.h"

#include "termarium/base/json.h"

#include <stdlib.h>

#define TINY "--size 200x200 --set warm_up=50 --set founders=30 "
#define GROW "$TERMARIUM run --seed 5 " TINY "--ticks 200 "
#define SWEEP                                                                                      \
    "$TERMARIUM sweep --load a.save --vary script=none,blow.txt --vary fertility=0.3,1 --ticks "   \
    "60 "

static void prepare(void) {
    succeed(GROW "--save a.save && cp a.save before");
    scratch_write("blow.txt", "at 210: cataclysm\n");
}

TEST(a_replicate_has_one_seed_in_every_arm_and_each_row_replays) {
    prepare();
    succeed(SWEEP "--replicates 2 -o all.csv --saves ends && cmp a.save before");
    assert_string_equal(
        succeed("sed 1d all.csv | cut -d, -f3,6,7 | uniq -c | awk '{printf $1}'; "
                "sed 1d all.csv | cut -d, -f6 | sort -u | wc -l; "
                "sed 1d all.csv | cut -d, -f9 | sort -u | wc -l; cut -d, -f7 all.csv | tail -1")
            ->out,
        "442\n8\n260\n");
    succeed("for run in 1 4 7; do $TERMARIUM run --row all.csv:$run --json | "
            "grep -q $(awk -F, -v run=$run '$1 == run {print $9}' all.csv) || exit; done");
    succeed("$TERMARIUM export script ends/8.save -o 8.txt && $TERMARIUM run --script 8.txt | "
            "grep -q $(tail -1 all.csv | cut -d, -f9)");
    succeed("for i in 1 2 3; do " SWEEP "--replicates 2 --shard $i/3; done >shards.csv && "
            "$TERMARIUM merge shards.csv -o merged.csv && cmp all.csv merged.csv");

    succeed("$TERMARIUM run --seed 6 " TINY "--ticks 200 --save a.save --force");
    assert_contains(shell("$TERMARIUM run --row all.csv:1")->err, "has changed");
    assert_contains(shell(SWEEP "--replicates 3 -o all.csv")->err, "another sweep");
}

TEST(a_sweep_and_its_rows_keep_their_moment_while_the_run_goes_on) {
#define OF_RUN "$TERMARIUM sweep --vary sex=off,on --ticks 40 --load pond"
    succeed(GROW "--new --name pond");
    succeed(OF_RUN " -o stopped.csv && " OF_RUN " --replicates 2 -o whole.csv");
    succeed("$TERMARIUM run --name pond --set fertility=1 --ticks 100");
    succeed("$TERMARIUM run --row whole.csv:4");
    succeed(OF_RUN " --replicates 2 -o stopped.csv && cmp stopped.csv whole.csv");
    succeed("test \"$($TERMARIUM run --load pond@120 --ticks 0)\" = "
            "\"$($TERMARIUM run --seed 5 " TINY "--ticks 120)\"");
}

static double figure_of(const cJSON *report, int cell, const char *name) {
    const cJSON *cells = cJSON_GetObjectItem(report, "cells");
    return cJSON_GetNumberValue(cJSON_GetObjectItem(cJSON_GetArrayItem(cells, cell), name));
}

TEST(differences_are_taken_within_replicates_and_counts_stay_above_zero) {
    /* The third replicate lacks its first cell, and so makes no pair. */
    scratch_write("table.csv", "run,cell,replicate,sex,seed,final_population,sweep\n"
                               "1,1,1,off,7,10,s1\n2,2,1,on,7,13,s1\n"
                               "3,1,2,off,8,100,s1\n4,2,2,on,8,105,s1\n6,2,3,on,9,50,s1\n");
    cJSON *report = cJSON_Parse(succeed("$TERMARIUM merge table.csv --json")->out);
    assert_true(figure_of(report, 0, "low") == 0);
    assert_between(figure_of(report, 0, "high"), 626.7, 626.9);
    assert_true(figure_of(report, 1, "pairs") == 2 && figure_of(report, 1, "difference") == 4);
    assert_between(figure_of(report, 1, "difference_low"), -8.71, -8.70);
    assert_between(figure_of(report, 1, "difference_high"), 16.70, 16.71);
    cJSON_Delete(report);
    assert_contains(succeed("$TERMARIUM merge table.csv")->out, "-8.7 to +16.7");
    assert_lacks(
        succeed("sed s/on,[78]/on,1/ table.csv >apart.csv && $TERMARIUM merge apart.csv")->out,
        "pairs");
}

TEST(a_script_may_shape_and_end_its_own_arm_of_new_worlds) {
    scratch_write("short.txt", "set fertility 0.8\nat 20: stop\n");
    scratch_write("long.txt", "at 30: stop\n");
    succeed("$TERMARIUM sweep " TINY "--vary script=short.txt,long.txt -o all.csv && "
            "$TERMARIUM run --row all.csv:1 --save 1.save && $TERMARIUM run --row all.csv:2");
    assert_string_equal(succeed("cut -d, -f6 all.csv")->out, "ticks\n20\n30\n");
    assert_contains(succeed("$TERMARIUM info 1.save --json")->out, "\"fertility\":0.8");
}

TEST(what_a_loaded_world_cannot_take_is_refused_before_any_run) {
    static const char *const cases[][2] = {
        {"--vary size=200x200,300x300", "size cannot be changed"},
        {"--vary founders=30,40", "founders cannot be changed"},
        {"--vary script=none,early.txt", "early.txt:1: this would never happen"},
        {"--script untimed.txt", "write 'at 200: set sex on'"},
        {"--vary script=none,wrong.txt", "wrong.txt:1"},
        {"--vary script=none,blow.txt --script blow.txt", "not both"},
        {"--load a.save@201", "only tick 200"},
        {"soup", "not soup"}};
    prepare();
    scratch_write("early.txt", "at 0: cataclysm\n");
    scratch_write("untimed.txt", "set sex on\n");
    scratch_write("wrong.txt", "at 205: set sex perhaps\n");
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        assert_contains(
            shell("$TERMARIUM sweep --load a.save --ticks 9 -o out.csv %s", cases[row][0])->err,
            cases[row][1]);
        assert_false(file_exists(scratch("out.csv").text));
    }
    assert_int_not_equal(shell(SWEEP "-o a.save --force")->status, 0);
    succeed("cmp a.save before");
}
