#include "support/commands.h"
#include "support/pty.h"
#include "support/support.h"

#include "termarium/lab/estimate.h"
#include "termarium/lab/plan.h"
#include "termarium/lab/pool.h"
#include "termarium/store/csv.h"
#include "termarium/store/output.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define TINY "--size 160x160 --set warm_up=0 --set founders=12 "
#define SWEEP "$TERMARIUM sweep " TINY "--vary fertility=0:1:0.5 --vary sex=off,on --ticks 150 "

static Label cell_of(const char *file, uint32_t run, const char *column) {
    const char *out = shell("awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i } "
                            "$1 == %u { printf \"%%s\", $at[\"%s\"] }' %s",
                            run, column, file)
                          ->out;
    assert_true(*out != '\0');
    return label_format("%s", out);
}

TEST(rows_are_the_same_for_any_jobs_or_sharding) {
    succeed(SWEEP "--replicates 4 --jobs 1 -o one.csv");
    assert_int_equal(strtol(succeed("sort -u one.csv | wc -l")->out, NULL, 10), 25);
    succeed(SWEEP "--replicates 4 --jobs 5 -o five.csv && cmp one.csv five.csv");
    succeed(SWEEP "--replicates 4 --jobs 3 | cmp - one.csv");
    succeed("for i in 1 2 3 4 5; do " SWEEP "--replicates 4 --shard $i/5 -o s$i.csv; done");
    assert_int_equal(strtol(succeed("cat s?.csv | wc -l")->out, NULL, 10), 24 + 5);
    assert_contains(succeed("$TERMARIUM merge s1.csv s2.csv s3.csv s4.csv")->err, "have no row");
    succeed("$TERMARIUM merge s?.csv -o all.csv && cmp one.csv all.csv");
    succeed(SWEEP "--replicates 2 -o more.csv && " SWEEP "--replicates 4 -o more.csv && "
                  "cmp one.csv more.csv");
}

TEST(gnu_parallel_runs_the_shards) {
    succeed(SWEEP "-o whole.csv");
    succeed("HOME=$PWD parallel --will-cite " SWEEP "--jobs 1 --shard {}/3 ::: 1 2 3 "
            "2>told >shards.csv && ! grep final_population told");
    succeed("$TERMARIUM merge shards.csv -o all.csv && cmp whole.csv all.csv");
}

TEST(shards_are_disjoint_even_and_whole) {
    Rng rng = {3};
    for (uint32_t trial = 0; trial < 200; trial++) {
        Plan plan = {.shards = 1 + rng_below(&rng, 12)};
        const uint32_t runs = 1 + rng_below(&rng, 100);
        uint32_t owners[101] = {0};
        for (plan.shard = 0; plan.shard < plan.shards; plan.shard++) {
            uint32_t share = 0;
            for (uint32_t run = 1; run <= runs; run++) {
                share += plan_has(&plan, run);
                owners[run] += plan_has(&plan, run);
            }
            assert_in_range(share, runs / plan.shards, runs / plan.shards + 1);
        }
        for (uint32_t run = 1; run <= runs; run++)
            assert_int_equal(owners[run], 1);
    }
}

TEST(a_row_runs_again_to_its_hash_whatever_the_config) {
    scratch_write("=a, \"b\".txt", "at 50: rain\n");
    succeed("$TERMARIUM sweep --vary preset=default,harsh --vary size=160x160,240x200 --set "
            "warm_up=0 --script =a*.txt --ticks 400 --until 'births>5' --every 10 -o t.csv");
    assert_contains(succeed("cat t.csv")->out, ",\"'=a, \"\"b\"\".txt\",");
    scratch_write("config/termarium/config.json", "{\"garden\":{\"params\":{\"upkeep\":2}}}");
    for (uint32_t run = 1; run <= 4; run++) {
        const Label hash = cell_of("t.csv", run, "hash");
        assert_string_equal(
            json_value(shell("$TERMARIUM run --row t.csv:%u --json", run)->out, "hash").text,
            hash.text);
    }
    succeed("$TERMARIUM sweep soup --set organisms=60 --size 320x320 --vary food=10,99 --ticks 50 "
            "-o s.csv && printf '\\357\\273\\277' >x.csv && sed 's/,/;/g; s/$/\\r/' s.csv >>x.csv");
    const Label hash = cell_of("s.csv", 2, "hash");
    assert_contains(succeed("$TERMARIUM run --row x.csv:2")->out, hash.text);
}

TEST(means_and_series_agree_with_a_plain_run) {
    succeed(SWEEP "--every 40 --from 50 --series series --saves saves -o t.csv");
    succeed("$TERMARIUM run --row t.csv:5 --every 40 --stats plain.csv && "
            "cut -d, -f2- series/5.csv | cmp - plain.csv");
    const double mean = strtod(
        succeed("awk -F, 'NR > 1 && $1 >= 50 { sum += $2; n++ } END { print sum / n }' plain.csv")
            ->out,
        NULL);
    assert_between(strtod(cell_of("t.csv", 5, "mean_population").text, NULL), mean - 1e-3,
                   mean + 1e-3);
    const Label hash = cell_of("t.csv", 5, "hash");
    assert_contains(succeed("$TERMARIUM info saves/5.save")->out, hash.text);
}

TEST(a_table_cut_anywhere_resumes_to_the_same_bytes) {
    succeed(SWEEP "-o whole.csv");
    const uint32_t length = (uint32_t)file_bytes(scratch("whole.csv").text);
    Rng rng = {5};
    for (uint32_t trial = 0; trial < 24; trial++) {
        const uint32_t cut = trial < 4 ? length - trial : rng_below(&rng, length);
        assert_int_equal(
            shell("head -c %u whole.csv >t.csv && " SWEEP "-o t.csv && cmp whole.csv t.csv", cut)
                ->status,
            0);
    }
    /* A row that is there is not redone: this one keeps its altered text. */
    succeed("head -n 3 whole.csv | sed '2s/,ticks,/,kept,/' >t.csv && " SWEEP
            "-o t.csv --force && grep -q kept t.csv");
}

TEST(a_full_disk_or_a_kill_costs_no_finished_row) {
    succeed(SWEEP "--replicates 60 -o whole.csv");
    const Outcome *full = shell("ulimit -f 9; " SWEEP "--replicates 60 -o t.csv");
    assert_int_equal(full->status, 1);
    assert_contains(full->err, "runs are safe in t.csv");
    assert_string_equal(shell("grep -vxFf whole.csv t.csv")->out, "");
    succeed("n=$(wc -l <t.csv); " SWEEP "--replicates 60 -o t.csv & "
            "while [ $(wc -l <t.csv) -le $n ]; do :; done; kill -9 $!; wait");
    assert_contains(succeed(SWEEP "--replicates 60 -o t.csv")->err, "already");
    succeed("cmp whole.csv t.csv");
}

TEST(mistakes_are_refused_and_no_file_is_harmed) {
    succeed(SWEEP "-o t.csv && cp t.csv before && echo notes >n.csv && " SWEEP "--seed 2 -o u.csv");
    static const char *const cases[][2] = {
        {SWEEP "--seed 2 -o t.csv", "t.csv:2: this is from another"},
        {SWEEP "--set upkeep=2 -o t.csv", "--force"},
        {SWEEP "-o n.csv", "not the heading"},
        {SWEEP "--shard 0/2", "from 1 to N"},
        {SWEEP "--vary upkep=1", "nearest is 'upkeep'"},
        {SWEEP "--vary upkeep=1:9:1", "takes 0.5 to 3"},
        {SWEEP "--vary upkeep=1:2", "FROM:TO:STEP"},
        {SWEEP "--vary upkeep=1:2:1e-9", "at most 1,000,000"},
        {SWEEP "--vary sex=on", "twice"},
        {SWEEP "--stat birhts", "final_births"},
        {"$TERMARIUM sweep", "needs --ticks"},
        {"$TERMARIUM merge t.csv u.csv", "u.csv:2"},
        {"$TERMARIUM merge u.csv -o t.csv", "another sweep"},
        {"$TERMARIUM run --row t.csv:7", "no run 7"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        const Outcome *outcome = shell("%s", cases[index][0]);
        assert_contains(outcome->err, cases[index][1]);
        assert_int_equal(outcome->status, 2);
    }
    succeed("cmp t.csv before && grep -qx notes n.csv");
    succeed(SWEEP "--seed 2 -o t.csv --force && cmp t.csv u.csv");
}

TEST(a_table_that_has_been_through_a_spreadsheet_reads_the_same) {
    succeed(SWEEP "-o t.csv");
    static const char *const edits[] = {
        "s/,/;/g; s/\\./,/g; s/;\\([0-9]*\\),\\([0-9]*\\),/;\\1.\\2./",
        "s/,/\\t/g; s/$/\\r/",
        "s/,/, /g",
        "1y/run_/RUN /",
        "s/$/,,/",
        "1i My sweep,,"};
    for (uint32_t index = 0; index < COUNT_OF(edits); index++)
        succeed(path_format("sed '%s' t.csv >e.csv && $TERMARIUM merge e.csv -o - | cmp - t.csv",
                            edits[index])
                    .text);
    /* Resuming would rewrite the file without its title. */
    assert_contains(shell(SWEEP "-o e.csv")->err, "e.csv:1: this is not the heading");
    assert_contains(shell("sed '2s/,150,/,\"1,500\",/' t.csv >e.csv; $TERMARIUM merge e.csv")->err,
                    "e.csv:2: '1,500' could be read two ways");
    assert_contains(shell("sed 1d t.csv >e.csv; $TERMARIUM merge t.csv e.csv")->err,
                    "e.csv:1: this is not the heading");
}

TEST(a_failed_run_is_reported_and_tried_again_later) {
    const Outcome *outcome =
        shell("mkdir s; ln -s /dev/full s/3.csv; " SWEEP "--series s -o t.csv --force");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "run 3 (fertility=0.5, sex=off, seed ");
    assert_string_equal(succeed("cut -d, -f1 t.csv | xargs")->out, "run 1 2 4 5 6\n");
    succeed("rm s/3.csv; " SWEEP "--series s -o t.csv && " SWEEP "| cmp - t.csv");
}

TEST(a_second_sweep_is_refused_the_folders_of_the_first) {
    succeed(SWEEP "--series out/s --saves out/w -o out/t.csv && cp -r out before");
    static const char *const cases[][2] = {
        {"--set upkeep=2 --series out/s --saves new/w -o u.csv", "out/s/1.csv is from another"},
        {"--set upkeep=2 --series new/s --saves out/w -o u.csv", "out/w/1.save is from another"},
        {"--series new -o new/2.csv", "would both write"},
        {"--found out/w/2.save --saves out/w --force", "this command reads it"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        const Outcome *outcome = shell(SWEEP "--ticks 999999999 %s", cases[index][0]);
        assert_contains(outcome->err, cases[index][1]);
        assert_int_equal(outcome->status, 2);
    }
    succeed("diff -r out before && [ ! -e u.csv ] && [ ! -e new ]");
    succeed(SWEEP "--seed 2 --series out/s --force && ! cmp out/s/1.csv before/s/1.csv");
    succeed("for i in 1 2 3; do " SWEEP "--series s --shard $i/3 & done; wait; diff -r s before/s");
}

/* The test stands in for a shard that is held up just as it has labelled the folder. */
TEST(a_shard_is_not_refused_while_another_holds_the_label) {
    succeed(SWEEP "--series s --shard 1/2");
    const int label = output_open_journal(scratch("s/.sweep-csv").text, &(Error){0});
    assert_true(label >= 0);
    succeed(SWEEP "--series s --shard 2/2");
    close(label);
    assert_string_equal(succeed("ls s | wc -l")->out, "6\n");
}

TEST(files_asked_of_a_finished_sweep_are_made) {
    succeed(SWEEP "--series s --saves w -o whole.csv && " SWEEP "-o t.csv");
    succeed(SWEEP "--series s2 --saves w2 -o t.csv && diff -r s s2 && diff -r w w2 && "
                  "cmp t.csv whole.csv");
    assert_lacks(succeed(SWEEP "--series s2 -o t.csv")->err, "again");
    const Outcome *outcome =
        shell("sed -i '2s/,ticks,./,ticks,x/' t.csv; " SWEEP "--series s3 -o t.csv");
    assert_contains(outcome->err, "misses the hash in its row");
    assert_false(file_exists(scratch("s3/1.csv").text));
}

TEST(a_row_that_misses_its_hash_says_so) {
    scratch_write("s", "at 50: rain\nstop when births > 0\n");
    succeed(SWEEP "--script s --every 140 -o t.csv && $TERMARIUM run --row t.csv:2");
    assert_string_equal(cell_of("t.csv", 2, "termarium_version").text, TERMARIUM_VERSION);
    scratch_write("s", "at 50: cataclysm\n");
    const Outcome *outcome = shell("$TERMARIUM run --row t.csv:2");
    assert_contains(outcome->err, "t.csv:2 recorded the hash");
    assert_int_equal(outcome->status, 1);
    assert_contains(succeed("$TERMARIUM run --row t.csv:2 --ticks 9")->err,
                    "not compared with the row's, since --ticks");
    outcome = shell(
        "sed -E 's/,[0-9]+(,s[0-9a-f]+)$/,99\\1/' t.csv >r.csv; $TERMARIUM run --row r.csv:2");
    assert_contains(outcome->err, "the garden's rules have changed since r.csv:2 was written");
    assert_int_equal(outcome->status, 0);
    assert_contains(shell("sed 's/," TERMARIUM_VERSION ",/,99.0.0,/' t.csv >v.csv; "
                          "$TERMARIUM run --row v.csv:2")
                        ->err,
                    "a newer one may have written");
}

TEST(a_row_records_the_count_that_its_size_gave) {
    succeed("$TERMARIUM sweep slime --vary size=128x96,160x100 --ticks 5 -o t.csv && "
            "$TERMARIUM run --row t.csv:1 && $TERMARIUM run --row t.csv:2");
    assert_string_equal(cell_of("t.csv", 2, "agents").text, "2500");
}

static void copy_sample(const char *name) {
    scratch_write(name, buffer_text(read_whole(path_format("tests/samples/0.1.0/%s", name).text)));
}

TEST(rows_of_the_first_release_end_as_they_did) {
    static const char *const tables[] = {"sweep.csv", "sweep-slime.csv"};
    scratch_write("config/termarium/config.json", "{\"garden\":{\"params\":{\"upkeep\":2}}}");
    for (uint32_t index = 0; index < COUNT_OF(tables); index++) {
        copy_sample(tables[index]);
        for (uint32_t run = 1; run <= 2; run++) {
            const Label population = cell_of(tables[index], run, "final_population");
            const Outcome *outcome =
                succeed(path_format("$TERMARIUM run --json --row %s:%u", tables[index], run).text);
            assert_contains(outcome->err, "rules have changed");
            assert_string_equal(json_value(outcome->out, "population").text, population.text);
        }
    }
    assert_contains(succeed("$TERMARIUM merge sweep.csv -o m.csv && cmp m.csv sweep.csv")->out,
                    "95% interval");
}

TEST(a_table_that_lacks_a_later_column_carries_on_in_its_own) {
    static const char sweep[] = "$TERMARIUM sweep soup --size 640x400 --set organisms=50 --ticks 5";
    succeed(
        path_format("%s --replicates 3 -o all.csv && cut -d, -f1-8,10- all.csv >expected", sweep)
            .text);
    assert_contains(
        succeed(path_format("head -n 2 expected >t.csv && %s --replicates 3 -o t.csv", sweep).text)
            ->err,
        "1 of 3 runs are in t.csv already");
    succeed("cmp t.csv expected");
}

enum { TASKS = 40 };

typedef struct {
    uint32_t finished[TASKS], failed[TASKS];
} Endings;

/* Some results are larger than a pipe holds. */
static bool work_or_crash(void *context, uint32_t task, Buffer *result, Error *error) {
    (void)context;
    if (task % 7 == 0)
        raise(SIGKILL);
    memset(buffer_extend(result, (size_t)task * 5000), (int)task, (size_t)task * 5000);
    return task % 7 != 1 || error_fail(error, "refused");
}

static bool count_finished(void *context, uint32_t task, Reader result, Error *error) {
    (void)error;
    assert_int_equal(result.left, task * 5000);
    assert_true(result.bytes[0] == task && result.bytes[result.left - 1] == task);
    ((Endings *)context)->finished[task]++;
    return true;
}

static void count_failed(void *context, uint32_t task, const char *cause) {
    assert_contains(cause, task % 7 == 0 ? "died" : "refused");
    ((Endings *)context)->failed[task]++;
}

static bool always(void *context, double share) {
    (void)context;
    assert_between(share, 0, 1);
    return true;
}

TEST(a_crash_takes_only_its_own_task) {
    for (uint32_t jobs = 1; jobs <= 3; jobs++) {
        Endings endings = {0};
        Error error;
        assert_true(pool_run(
            &(Pool){jobs, TASKS, &endings, work_or_crash, count_finished, count_failed, always},
            &error));
        for (uint32_t task = 0; task < TASKS; task++) {
            assert_int_equal(endings.failed[task], task % 7 < 2);
            assert_int_equal(endings.finished[task], task % 7 >= 2);
        }
    }
}

TEST(intervals_match_the_tables_and_cover_the_truth) {
    static const double critical[][2] = {{2, 12.706}, {5, 2.776}, {8, 2.365}, {31, 2.042}};
    for (uint32_t row = 0; row < COUNT_OF(critical); row++) {
        const double count = critical[row][0];
        const Estimate unit = estimate_mean((Readings){(uint64_t)count, 0, count * (count - 1)});
        assert_between(unit.high, critical[row][1] - 0.002, critical[row][1] + 0.002);
    }
    Rng rng = {11};
    for (uint32_t tenth = 1; tenth < 10; tenth++) {
        uint32_t means = 0;
        uint32_t shares = 0;
        for (uint32_t trial = 0; trial < 2000; trial++) {
            Readings normal = {0};
            Readings coins = {0};
            for (uint32_t draw = 0; draw < 12; draw++) {
                readings_add(&normal, rng_normal(&rng));
                readings_add(&coins, rng_chance(&rng, (float)tenth / 10));
            }
            means += estimate_mean(normal).low < 0 && estimate_mean(normal).high > 0;
            shares +=
                fabs(clamp_d(tenth / 10.0, estimate_share(coins).low, estimate_share(coins).high) -
                     tenth / 10.0) == 0;
        }
        assert_between(means / 2000.0, 0.93, 0.97);
        assert_between(shares / 2000.0, 0.92, 1);
    }
}

TEST(any_text_comes_back_from_csv_and_is_never_a_formula) {
    Rng rng = {2};
    for (uint32_t trial = 0; trial < 3000; trial++) {
        char text[7] = "";
        for (uint32_t at = rng_below(&rng, sizeof text); at-- > 0;)
            text[at] = "ab ,\"'=-@;"[rng_below(&rng, 10)];
        Buffer line = {0};
        csv_add_text(&line, text);
        buffer_add_text(&line, ",x");
        const char *fields[3];
        assert_int_equal(csv_split((char *)line.bytes, CSV_OWN, fields, 3), 2);
        assert_string_equal(csv_text(fields[0]), text);
        assert_int_equal(strspn(fields[0], "=-@"), 0);
        buffer_free(&line);
    }
}

TEST(it_ends_with_intervals_and_a_heat_map) {
    const char *out = succeed(SWEEP "--replicates 3 -o t.csv --stat mean_energy_mean")->out;
    assert_contains(out, "95% interval");
    assert_contains(out, "●");
    assert_contains(out, "░░░░▒▒▒▒");
    const double mean =
        strtod(succeed("awk -F, '$2 == 1 { sum += $10 } END { print sum / 3 }' t.csv")->out, NULL);
    out = succeed("$TERMARIUM merge t.csv --json")->out;
    assert_between(strtod(json_value(out, "mean").text, NULL), mean - 1e-3, mean + 1e-3);
}

TEST(long_work_shows_progress_and_stops_at_ctrl_c) {
    static const char *const lines[] = {"exec $TERMARIUM sweep " TINY "--ticks 999999999 -o t.csv",
                                        "exec $TERMARIUM run " TINY
                                        "--ticks 999999999 --every 999999999 --stats s"};
    for (uint32_t index = 0; index < COUNT_OF(lines); index++) {
        Pty *pty = pty_start((PtyOptions){0}, lines[index]);
        pty_await(pty, " left  ");
        pty_type(pty, "\003");
        const int status = pty_await_exit(pty);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGINT);
        pty_close(pty);
    }
    assert_int_equal(strtol(succeed("wc -l <s")->out, NULL, 10), 3);
}

TEST(a_closed_pipe_ends_it_quietly) {
    static const char *const commands[] = {"sweep --replicates 1000000 --ticks 1",
                                           "run --ticks 999999999 --stats -",
                                           "run --ticks 999999999 --frames - --frame-width 64"};
    for (uint32_t index = 0; index < 2 * COUNT_OF(commands); index++) {
        const Outcome *outcome = shell("%s $TERMARIUM %s " TINY "| head -c 3000 | wc -c",
                                       index % 2 ? "trap '' PIPE;" : "", commands[index / 2]);
        assert_int_equal(strtol(outcome->out, NULL, 10), 3000);
        assert_string_equal(outcome->err, "");
    }
}

TEST(a_tournament_is_fair_repeatable_and_follows_descent) {
    succeed("$TERMARIUM run --preset meadow --size 600x400 --seed 4 --ticks 4000 --save ./grown");
    scratch_write("inert.json", "{\"genome\":{\"size\":3}}");
    const char *line = "$TERMARIUM tournament --preset meadow --size 400x320 --copies 10 --json";
    const Outcome *outcome =
        shell("%s grown inert.json --ticks 1500 --replicates 8 -o a.csv", line);
    assert_contains(outcome->err, "Not in the genome");
    assert_between(strtod(json_value(outcome->out, "low").text, NULL), 0.5, 1);
    assert_int_equal(
        shell("%s grown inert.json --ticks 1500 --replicates 8 --jobs 1 -o - | cmp - a.csv", line)
            ->status,
        0);
    outcome = shell("%s grown grown --ticks 300 --replicates 30", line);
    assert_between(0.5, strtod(json_value(outcome->out, "low").text, NULL),
                   strtod(json_value(outcome->out, "high").text, NULL));
    assert_int_equal(shell("%s grown grown@2000 --ticks 1", line)->status, 0);
    assert_contains(shell("%s grown grown@5", line)->err, "ticks: 0 2000 4000");

    succeed("$TERMARIUM run soup --set organisms=50 --ticks 1 --save ./soup");
    assert_contains(shell("%s grown soup", line)->err, "from the world 'soup'");
    assert_contains(shell("%s soup soup soup --preset default --set species=2", line)->err,
                    "too few species");
    assert_contains(shell("%s soup soup --preset default --ticks 0 -o -", line)->out,
                    ",0,soup,10,0.5\n");
}
