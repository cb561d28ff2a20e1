#include "support/pty.h"
#include "support/support.h"

#include "termarium/store/saves/zoo.h"

#include <stdlib.h>

#define TINY "--size 160x160 --set warm_up=0 --set founders=12 "
#define RUN "$TERMARIUM run " TINY
#define GO_ON "$TERMARIUM run --load w --save w "
#define FOREVER "--ticks 999999999 "
/* Every name under the folder, and every file's contents. */
#define LISTING "find . -name .out -o -name .err -o -type f -exec cksum {} + -o -print | sort"

static const char *out_of(const char *line) {
    const Outcome *outcome = shell("%s", line);
    if (outcome->status != 0)
        fail_msg("status %d from %s\n%s%s", outcome->status, line, outcome->out, outcome->err);
    return outcome->out;
}

static void assert_refused_untouched(const char *line, const char *reason) {
    const Label before = label_format("%s", out_of(LISTING " | cksum"));
    const Outcome *outcome = shell("%s", line);
    if (outcome->status == 0)
        fail_msg("%s was not refused", line);
    assert_contains(outcome->err, reason);
    assert_string_equal(out_of(LISTING " | cksum"), before.text);
}

TEST(no_output_replaces_an_input_by_any_spelling) {
    scratch_write("s", "at 5: release b.json\n");
    scratch_write("food.csv", "x,y\n10,10\n50,40\n");
    scratch_write("p.json", "{}");
    scratch_write("theme.json", "{}");
    scratch_write("config/termarium/config.json", "{}");
    scratch_write("a.json", "{\"name\":\"Pet\",\"genome\":{\"size\":3}}");
    out_of("cp a.json b.json && $TERMARIUM zoo import a.json && ln -s $(find . -name Pet.json) pet "
           "&& $TERMARIUM sweep " TINY "--ticks 1 -o r.csv && $TERMARIUM run aquarium --ticks 0 "
           "--save t && $TERMARIUM export tank t -o tank.json");
    static const char *const cases[][2] = {
        {"$TERMARIUM run --row r.csv:1 --stats", "r.csv"},
        {"$TERMARIUM run --ticks 1 --load tank.json --dump", "tank.json"},
        {"$TERMARIUM run --ticks 1 --new --load tank.json --force --save", "tank.json"},
        {"$TERMARIUM run slime --ticks 1 --food food.csv --stats", "food.csv"},
        {RUN "--ticks 1 --script s --stats", "s"},
        {RUN "--ticks 1 --script s --new --dump", "b.json"},
        {RUN "--ticks 1 --found a.json --dump", "a.json"},
        {RUN "--ticks 1 --release Pet --png", "pet"},
        {RUN "--ticks 1 --preset p.json --frames", "p.json"},
        {RUN "--ticks 1 --theme theme.json --png", "theme.json"},
        {RUN "--ticks 1 --dump", "config/termarium/config.json"},
        {"$TERMARIUM run aquarium --ticks 1 --found ./t --force --save", "t"},
        {"$TERMARIUM tournament a.json b.json -o", "b.json"},
        {"$TERMARIUM sweep " TINY "--ticks 1 --script s --force -o", "s"},
        {"$TERMARIUM merge r.csv -o", "r.csv"},
        {"$TERMARIUM export tank tank.json -o", "tank.json"},
        {"$TERMARIUM zoo export Pet -o", "pet"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        const char *input = cases[index][1];
        out_of(path_format("ln -sf %s soft && ln -fL %s hard", input, input).text);
        const char *spellings[] = {input, "config/../soft", "hard"};
        for (uint32_t turn = 0; turn < how_many(1, COUNT_OF(spellings)); turn++) {
            const uint32_t way = (index + turn) % COUNT_OF(spellings);
            /* The input's own name may be refused sooner, for its ending. */
            assert_refused_untouched(path_format("%s %s", cases[index][0], spellings[way]).text,
                                     way == 0 ? input : "this command reads it");
        }
    }
    assert_refused_untouched("$TERMARIUM tournament a.json b.json -o r.csv", "a sweep's table");
}

TEST(no_output_takes_a_name_that_promises_another_format) {
    out_of(RUN "--ticks 1 --save w && $TERMARIUM run slime --ticks 0 --size 160x160 --save s");
    static const char *const cases[][2] = {
        {"$TERMARIUM export muller w -o m.png",
         "m.png: this writes CSV, which would not open as a .png file; name it m.csv\n"},
        {"$TERMARIUM export stats w -o m.json", "name it m.csv, or m.jsonl for JSON Lines"},
        {"$TERMARIUM export network s -o m.png", "name it m.svg, or m.graphml for GraphML"},
        {"$TERMARIUM export network s --format graphml -o m.svg", "name it m.graphml"},
        {"$TERMARIUM zoo export Pet -o m.png", "name it m.json"},
        {"$TERMARIUM sweep " TINY "--ticks 1 -o m.xlsx", "name it m.csv"},
        {"$TERMARIUM merge r.csv -o m.json", "name it m.csv"},
        {"$TERMARIUM tournament w w -o m.html", "name it m.csv"},
        {"$TERMARIUM --record m.gif", "name it m.cast"},
        {RUN "--ticks 1 --save m.json", "name it m.save"},
        {RUN "--ticks 1 --stats m.csv.gz", "a .gz file"},
        {RUN "--ticks 1 --dump m.csv", "name it m.json"},
        {RUN "--ticks 1 --png m.JPG", "name it m.png"},
        {RUN "--ticks 1 --gif m.txt", "name it m.gif"},
        {RUN "--ticks 1 --frames m.mp4", "name it m.ppm"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++)
        assert_refused_untouched(cases[index][0], cases[index][1]);
    out_of("$TERMARIUM run aquarium --ticks 0 --save t");
    ExportKind kinds[MAX_EXPORT_KINDS];
    for (uint32_t index = 0, count = export_kinds(kinds); index < count; index++)
        assert_refused_untouched(path_format("$TERMARIUM export %s %s -o m.pdf", kinds[index].name,
                                             name_equal(kinds[index].name, "tank") ? "t" : "s")
                                     .text,
                                 "would not open as a .pdf file");
}

TEST(a_name_that_promises_nothing_else_is_taken) {
    out_of("mkdir d.png && " RUN "--ticks 1 --save d.png/w --dump seed-0.5 --png m.PNG --stats "
           "m.NDJSON && $TERMARIUM export stats d.png/w -o m.txt && $TERMARIUM export newick "
           "d.png/w -o m.tree");
    assert_string_equal(out_of("head -qc 1 m.NDJSON m.txt"), "{t");
}

TEST(a_refused_run_touches_nothing_and_keeps_no_run) {
    out_of("echo old >s && ln -s new dangling && ln -s loop loop && " RUN
           "--ticks 1 --save w && " GO_ON "--ticks 1 && " RUN "--ticks 1 --new --name kept");
    static const char *const cases[][2] = {
        {"--dump new --png ./new", "--dump and --png would both write"},
        {"--dump new --png dangling", "would both write"},
        {"--dump - --png /dev/stdout", "would both write"},
        {"--save new --dump new.prev", "would both write"},
        {"--load w.prev --save w --force", "this command reads it"},
        {"--png no/where", "cannot write no/where"},
        {"--png loop", "cannot write loop"},
        {"--png .", "cannot write ."},
        {"--png state/termarium/runs/kept/lock", "belongs to a kept run"},
        {"--seed 5 --save w", "holds another run"},
        {"--load w", "s:1: this is not the heading"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++)
        assert_refused_untouched(
            path_format(RUN "--new --ticks 1 --stats s %s", cases[index][0]).text, cases[index][1]);
}

TEST(a_full_disk_leaves_the_old_file_whole) {
    out_of("$TERMARIUM run aquarium --ticks 0 --save t && echo old >old");
    static const char *const lines[] = {
        "$TERMARIUM export tank t -o old", "$TERMARIUM export svg ./t -o old",
        RUN "--ticks 1 --dump old", RUN "--ticks 1 --png old", RUN FOREVER "--frames old"};
    for (uint32_t index = 0; index < COUNT_OF(lines); index++)
        assert_refused_untouched(path_format("ulimit -f 1; %s", lines[index]).text,
                                 "cannot write old: File too large");
}

TEST(a_write_that_fails_stops_the_run_and_spares_the_other_outputs) {
    static const char *const writers[] = {"--every 1 --stats s", "--stats /dev/full",
                                          "--autosave 0.01 --save w"};
    for (uint32_t index = 0; index < COUNT_OF(writers); index++) {
        const Outcome *outcome =
            shell("ulimit -f 4; TMPDIR=$PWD " RUN FOREVER "%s", writers[index]);
        assert_int_equal(outcome->status, 1);
        assert_contains(outcome->err, "cannot write");
    }
    assert_int_equal(shell(RUN FOREVER "--stats /dev/full --dump d --save v")->status, 1);
    out_of("$TERMARIUM info v && " RUN "--ticks 0 --found ./d");
}

TEST(an_interrupted_run_writes_its_outputs_for_the_tick_it_reached) {
    out_of("echo old | tee p.png >d.json; " RUN FOREVER "--stats s --png p.png --dump d.json & "
           "until [ -s s ]; do :; done; cat p.png d.json >during; kill $!; wait");
    assert_string_equal(out_of("cat during"), "old\nold\n");
    const Label tick = json_value(out_of("head -n 1 d.json"), "tick");
    assert_string_equal(out_of("tail -n 1 s | cut -d, -f1 | tr -d '\\n'"), tick.text);
    assert_contains(out_of("tail -c 8 p.png"), "IEND");
}

TEST(pipes_devices_and_links_keep_working) {
    out_of(RUN "--seed 1 --ticks 5 --dump plain && mkfifo pipe && ln -s real link");
    out_of("cat pipe >piped & " RUN "--seed 1 --ticks 5 --dump pipe && wait && cmp piped plain");
    out_of(RUN "--seed 1 --ticks 5 --dump link && chmod 600 real && " RUN
               "--seed 1 --ticks 5 --dump link && [ -L link ] && cmp real plain");
    assert_string_equal(out_of("stat -c %a real"), "600\n");
    out_of("echo >log; " RUN
           "--seed 1 --ticks 5 --dump /dev/stdout >>log && sed 1d log | cmp - plain");
    out_of(RUN "--ticks 5 --dump /dev/null --png /dev/null");
}

TEST(a_continued_run_keeps_its_stats_with_none_doubled) {
    static const char *const names[] = {"s.csv", "s.jsonl"};
    scratch_write("script", "every 100: cataclysm\n");
    for (uint32_t index = 0; index < COUNT_OF(names); index++) {
        /* The file runs past the save and ends in a torn row, as a kill would leave it. */
        out_of(path_format("f=%s; rm -f w; " RUN
                           "--seed 2 --script script --ticks 900 --stats whole$f && " RUN
                           "--seed 2 --script script --ticks 300 --save w && head -n 7 whole$f | "
                           "head -c -9 >$f && "
                           "for n in 1 2; do " GO_ON
                           "--script script --ticks 300 --stats $f; done && cmp $f whole$f",
                           names[index])
                   .text);
    }
    out_of("cut -d, -f1,2,4 s.csv >few && " GO_ON "--ticks 100 --stats s.csv && " GO_ON
           "--ticks 0 --stats few");
    out_of("cut -d, -f1,2,4 s.csv | cmp - few");
    out_of("rm w; " RUN "--seed 3 --ticks 1000 --save w && " RUN
           "--seed 4 --ticks 1000 --stats s.csv");
    assert_refused_untouched(GO_ON "--ticks 1 --stats s.csv", "from another run; --force");
    assert_string_equal(
        out_of(GO_ON "--ticks 1 --stats s.csv --force >&2 && cut -d, -f1 s.csv | xargs"),
        "tick 1000 1001\n");
}

TEST(a_file_has_one_writer_and_a_killed_one_leaves_nothing_for_good) {
    const Outcome *outcome =
        shell(RUN FOREVER "--save w --stats s --dump d & until [ -s s ]; do :; done; "
                          "for option in '--force --save ./w' '--stats s' '--dump d'; do " RUN
                          "--ticks 1 $option; echo $?; done; kill -9 $!; wait");
    assert_string_equal(outcome->out, "1\n1\n1\n");
    assert_contains(outcome->err, "another termarium is writing ./w");
    assert_contains(out_of("echo torn >w.termarium.tmp; ls"), "d.termarium.tmp");
    assert_lacks(out_of(RUN "--ticks 1 --save w --dump d >&2 && ls"), ".termarium");
}

TEST(a_recording_is_replaced_only_when_asked) {
    scratch_write("a.cast", "old\n");
    Pty *pty = pty_start((PtyOptions){0}, "exec $TERMARIUM " TINY "--record a.cast");
    assert_int_not_equal(pty_await_exit(pty), 0);
    pty_await(pty, "--force");
    pty_close(pty);
    assert_string_equal(out_of("cat a.cast; $TERMARIUM saves --json"), "old\n[]\n");
    pty = pty_start((PtyOptions){0}, "exec $TERMARIUM " TINY "--record a.cast --force");
    pty_await(pty, "tick ");
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
    assert_contains(out_of("head -n 1 a.cast"), "\"version\": 2");
}

TEST(whatever_is_exported_can_found_a_world) {
    out_of("$TERMARIUM run soup --set organisms=12000 --ticks 0 --save w --dump dump.json && "
           "$TERMARIUM export genomes w -o genomes.json");
    /* Blanks stand in for the bulk of a larger world. */
    out_of("{ head -n 1 genomes.json; head -c 70000000 /dev/zero | tr '\\0' ' '; sed 1d "
           "genomes.json; } >big.json");
    static const char *const files[] = {"dump.json", "big.json"};
    for (uint32_t index = 0; index < COUNT_OF(files); index++)
        assert_contains(shell("$TERMARIUM run soup --ticks 0 --found %s", files[index])->err,
                        "from 12,000 genomes");
}

TEST(a_fault_in_a_list_of_genomes_is_placed) {
#define ENTRY "{\"genome\":{\"size\":3}}"
    static const char *const cases[][2] = {
        {"{\"genomes\":[\n" ENTRY ",\n {\"genome\":{\"size\":[]}}]}", "g.json:3:13: the gene size"},
        {"{\"genomes\":[\n" ENTRY "\n" ENTRY "]}", "g.json:3:1: not valid JSON"},
        {"{\"genomes\":[\n" ENTRY "], \"tock\":1}", "g.json:2:25: "},
        {"{\"genomes\":[\n" ENTRY ",", "ends too soon"},
        {"{\"genomes\":[ ]}", "not empty"}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        Specimens specimens = {0};
        Error error;
        assert_false(
            specimens_read(scratch_write("g.json", cases[index][0]).text, &specimens, &error));
        assert_contains(error.message, cases[index][1]);
        specimens_free(&specimens);
    }
}
