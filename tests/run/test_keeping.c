/* What a run, the bin and the zoo keep through restarts, odd disks and an upgrade. */
#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/store/saves/zoo.h"
#include "ui/viewer_state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define SOUP "soup --size 320x320 --set organisms=20 "
#define RUNS "state/termarium/runs/"
#define OLD_ZOO "state/termarium/zoo/"
#define ZOO "data/termarium/zoo/"

/* These two stand in for the C library's, and when asked to they act as a network disk does. */
static bool disk_lacks_locks, disk_lacks_links;

int flock(int fd, int operation) {
    errno = ENOLCK;
    return disk_lacks_locks ? -1 : (int)syscall(SYS_flock, fd, operation);
}

int link(const char *from, const char *to) {
    errno = EXDEV;
    return disk_lacks_links ? -1 : linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

static const char *succeed(const char *line) {
    const Outcome *outcome = shell("%s", line);
    if (outcome->status != 0)
        fail_msg("%s: %s", line, outcome->err);
    return outcome->out;
}

static void start_run(const char *name) {
    succeed(sentence_format("$TERMARIUM run --seed 3 --ticks 5 " SOUP "--name %s",
                            text_quoted(name).text)
                .text);
}

static Label hash_of(const char *run) {
    return json_value(succeed(sentence_format("$TERMARIUM info --json %s", run).text), "hash");
}

static uint32_t count_checkpoints(const char *run) {
    uint32_t count = 0;
    free(checkpoints_list(run, &count));
    return count;
}

static Stage *open_stage(void) {
    return stage_open(make_world("soup", 1, "size=320x320 organisms=20"), 120, 30);
}

static void add_checkpoints(const char *run) {
    succeed(sentence_format("for n in 1 2 3 4; do $TERMARIUM run --name %s --ticks 5 || exit; done",
                            run)
                .text);
}

TEST(a_budget_belongs_to_its_run) {
    scratch_write("config/termarium/config.json", "{\"keeping\":{\"disk_budget\":0}}");
    succeed("$TERMARIUM run --new --name a --ticks 5 --disk-budget 500 " SOUP
            "&& $TERMARIUM saves rename a roomy");
    start_run("usual");
    add_checkpoints("roomy");
    add_checkpoints("usual");
    assert_int_equal(count_checkpoints("roomy"), 6);
    assert_int_equal(count_checkpoints("usual"), 2);

    Stage *stage = open_stage();
    stage_type(stage, ":open roomy\r:rewind 10\r.:save\r");
    stage_close(stage);
    add_checkpoints("roomy.2");
    assert_int_equal(count_checkpoints("roomy.2"), 7);

    succeed("$TERMARIUM run --name roomy --ticks 0 --disk-budget 0");
    add_checkpoints("roomy");
    assert_int_equal(count_checkpoints("roomy"), 2);
}

TEST(an_upgrade_thins_no_history) {
    start_run("old");
    add_checkpoints("old");
    succeed("rm " RUNS "old/run.json");
    scratch_write("config/termarium/config.json", "{\"keeping\":{\"disk_budget\":0}}");
    add_checkpoints("old");
    assert_int_equal(count_checkpoints("old"), 10);
}

static void write_script(void) {
    scratch_write("s", "world soup\r\nseed 4\r\nsize 320x320\r\nat 20: set food_rate 7\r\n"
                       "at 50: set food_rate 9\r\nat 60: stop\r\n");
}

TEST(a_script_belongs_to_its_run) {
    write_script();
    succeed("$TERMARIUM run --script s --save whole && "
            "cat s | $TERMARIUM run --new --name a --script /dev/stdin --ticks 20 && rm s && "
            "$TERMARIUM saves rename a b && cp -r " RUNS "b " RUNS "c && $TERMARIUM run --name b");
    const Label whole = hash_of("whole");
    assert_string_equal(hash_of("b").text, whole.text);

    Stage *stage = open_stage();
    stage_type(stage, ":open b\r:rewind 20\r");
    while (session_replaying(stage->session))
        stage_play(stage, 1);
    stage_type(stage, " ");
    assert_contains(stage_play(stage, 60), "the script ends here");
    stage_type(stage, ":save\r");
    stage_close(stage);
    assert_string_equal(hash_of("b.2").text, whole.text);
    succeed("cmp " RUNS "b/script.txt " RUNS "b.2/script.txt");

    succeed("$TERMARIUM run --name c --script /dev/null --ticks 0");
    assert_contains(shell("$TERMARIUM run --name c")->err, "needs --ticks");
    scratch_write(RUNS "c/script.txt", "\nat soon: rain");
    assert_contains(shell("$TERMARIUM run --name c --ticks 1")->err, "script.txt:2: a tick is");
}

TEST(a_restarted_viewer_follows_the_script_and_says_how_to_come_back) {
    write_script();
    succeed("$TERMARIUM run --new --name \"Bo's \\$run\" --script s --ticks 30");
    Pty *pty = pty_start((PtyOptions){.columns = 120}, "exec $TERMARIUM soup");
    pty_await(pty, "the script ends here");
    start_run("other");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    const char *command = strstr(buffer_text(&pty->down.bytes), "termarium --name");
    assert_non_null(command);
    command += strlen("termarium");
    const char *report = succeed(sentence_format("$TERMARIUM run --ticks 0 --json %.*s",
                                                 (int)strcspn(command, "\r\n"), command)
                                     .text);
    assert_string_equal(json_value(report, "tick").text, "60");
    pty_close(pty);
}

TEST(the_latest_run_is_the_last_used_whatever_the_file_times) {
    Error error;
    const WorldKind *soup = catalogue_require(catalogue, "soup", &error);
    start_run("a");
    start_run("b");
    succeed("touch -d tomorrow " RUNS "a/* && mkdir " RUNS "junk && : >" RUNS "junk/world.save");
    assert_string_equal(runs_latest(soup).text, "b");
    succeed("$TERMARIUM run --name a --ticks 0 && touch -d 2001-01-01 " RUNS "a/*");
    assert_string_equal(runs_latest(soup).text, "a");
    assert_string_equal(runs_latest(catalogue.kinds[0]).text, "");
    /* A ruined run of this world is not passed over in silence. */
    succeed("truncate -s 0 " RUNS "a/*.save*");
    assert_string_equal(runs_latest(soup).text, "a");
}

TEST(a_removed_run_waits_thirty_days) {
    start_run("a");
    const Label hash = hash_of("a");
    assert_contains(shell("$TERMARIUM saves remove a")->err, "termarium saves restore a");
    assert_contains(succeed("$TERMARIUM saves"), "removed");
    assert_string_equal(succeed("$TERMARIUM complete -- saves restore ''"), "a\n");
    assert_contains(shell("$TERMARIUM saves restore b")->err, "removed run 'b'");
    succeed("$TERMARIUM run --new --name a --ticks 0 " SOUP);
    assert_contains(shell("$TERMARIUM saves restore a")->err, "restored as 'a.2'");
    assert_string_equal(hash_of("a.2").text, hash.text);

    succeed("cd " RUNS " && mv a .removed/$(date -d '-29 days' +%s)-young && "
            "mv a.2 .removed/$(date -d '-31 days' +%s)-stale");
    assert_contains(succeed("$TERMARIUM saves"), "young");
    assert_lacks(succeed("ls " RUNS ".removed"), "stale");
}

TEST(a_run_removed_in_the_viewer_outlasts_its_undo_step) {
    start_run("a");
    Stage *stage = open_stage();
    assert_contains(stage_type(stage, ":save\rojdd"), "30 days");
    for (uint32_t step = 0; step <= SESSION_UNDO_DEPTH; step++)
        session_mark(stage->session, "nothing");
    stage_close(stage);
    assert_false(run_exists("a"));
    succeed("$TERMARIUM saves restore a && $TERMARIUM run --name a --ticks 1");
}

TEST(a_run_that_the_first_release_left_hidden_is_recovered) {
    start_run("a");
    const Label hash = hash_of("a");
    succeed("cd " RUNS " && rm a/run.json && mv a .removed-4242-1");
    assert_contains(succeed("$TERMARIUM saves"), "soup-3");
    succeed("$TERMARIUM saves restore soup-3");
    assert_string_equal(hash_of("soup-3").text, hash.text);
}

/* NFS cannot empty a folder while a file in it is open. */
TEST(removing_a_run_unlinks_nothing) {
    start_run("a");
    succeed("ls -i " RUNS "a >before && $TERMARIUM saves remove a && ls -i " RUNS
            ".removed/*-a | cmp - before");
}

TEST(a_disk_without_locks_saves_and_still_has_one_writer) {
    start_run("a");
    disk_lacks_locks = true;
    Stage *stage = open_stage();
    Error error;
    assert_true(session_flush(stage->session, &error));
    assert_true(lock_is_taken(run_file("stage", "lock").text));
    const pid_t rival = fork();
    if (rival == 0) {
        RunClaim claim;
        /* It ends holding the other run, as if killed. */
        _exit(run_claim("stage", &claim, &error) || !run_claim("a", &claim, &error));
    }
    int status = 0;
    waitpid(rival, &status, 0);
    assert_int_equal(status, 0);
    assert_true(session_open(stage->session, "a", &error));
    assert_false(lock_is_taken(run_file("stage", "lock").text));
    scratch_write(RUNS "stage/lock", "77 another-host\n");
    assert_false(session_open(stage->session, "stage", &error));
    assert_contains(error.message, "77 another-host");
    stage_close(stage);
    disk_lacks_locks = false;
}

static void copy_old_zoo(void) {
    char *sample = realpath("tests/samples/0.1.0/" OLD_ZOO "Pet.json", NULL);
    assert_non_null(sample);
    assert_int_equal(
        shell("mkdir -p " OLD_ZOO " && cp '%s' pet && cp pet " OLD_ZOO "Pet.json", sample)->status,
        0);
    free(sample);
}

TEST(root_leaves_nothing_of_its_own_in_a_users_home) {
    if (geteuid() != 0)
        skip();
    copy_old_zoo();
    write_script();
    assert_string_equal(
        succeed(
            "mkdir home && chown 4321:4321 home && export HOME=$PWD/home && "
            "unset XDG_STATE_HOME XDG_DATA_HOME && { $TERMARIUM run --new --name a --script s && "
            "$TERMARIUM run --name a --ticks 5 && $TERMARIUM saves remove a && "
            "$TERMARIUM zoo import pet; } >/dev/null && find home ! -user 4321"),
        "");
}

TEST(the_zoo_moves_to_the_data_folder_and_loses_nothing) {
    for (uint32_t round = 0; round < 2; round++) {
        succeed("rm -rf data");
        copy_old_zoo();
        /* A clash, a copy left by a move that was cut off, a link, and one hidden by a kill. */
        succeed("mkdir -p " ZOO " && echo other >" ZOO "Pet.json && cp pet " ZOO
                "Half.json && cd " OLD_ZOO
                " && cp Pet.json Half.json && ln -s ../../../pet Link.json && "
                "cp Pet.json .removed-7-1 && touch -d @1000000000 Pet.json");
        disk_lacks_links = round == 1;
        Error error;
        assert_true(zoo_move(&error));
        disk_lacks_links = false;
        assert_string_equal(
            succeed("cd " ZOO " && for f in Half Link Pet.2 recovered; do "
                    "cmp ../../../pet $f.json || exit; done; cat Pet.json; ls | wc -l"),
            "other\n5\n");
        assert_true(zoo_describe("Pet.2").kept == 1e9);
        assert_false(file_exists(zoo_former_folder().text));
    }
}

TEST(a_zoo_that_cannot_move_is_read_where_it_is) {
    copy_old_zoo();
    scratch_write("data", "a file where the folder should be");
    const Outcome *outcome = shell("$TERMARIUM zoo");
    assert_contains(outcome->out, "Pet");
    assert_contains(outcome->err, "has not all moved");
    succeed("$TERMARIUM zoo rename Pet Rex && $TERMARIUM run --found Rex --size 320x320 --ticks 0");
    /* One folder under both names has nowhere to go. */
    succeed("rm data && ln -s state data && $TERMARIUM zoo && cmp pet " OLD_ZOO "Rex.json");
    succeed("rm data && $TERMARIUM zoo && cmp pet " ZOO "Rex.json && ! test -e " OLD_ZOO);
}
