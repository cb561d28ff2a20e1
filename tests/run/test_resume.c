/* Kept runs, through the real program. */
#include "support/pty.h"
#include "support/support.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#define SMALL "--size 400x300 --set warm_up=0 "

static Label saved(const char *run, const char *key) {
    return json_value(shell("$TERMARIUM info '%s' --json", run)->out, key);
}

static void visit(const char *options, const char *expected, int ending) {
    Pty *pty =
        pty_start((PtyOptions){.columns = 160}, path_format("exec $TERMARIUM %s", options).text);
    pty_await(pty, expected);
    const uint64_t first = pty_number_after(pty, "tick ");
    for (double deadline = 0; pty_number_after(pty, "tick ") < first + 10;)
        patience(&deadline, "the world to advance");
    if (ending == 0)
        pty_type(pty, "q");
    kill(pty->child, ending);
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
}

TEST(plain_termarium_continues_and_flags_start_anew) {
    visit(SMALL "--seed 5", "A new run, 'garden-5'", 0);
    static const int endings[] = {SIGHUP, SIGTERM, 0};
    for (uint32_t index = 0; index < COUNT_OF(endings); index++) {
        const Label tick = saved("garden-5", "tick");
        visit("", label_format("Continuing 'garden-5' from tick %s", tick.text).text,
              endings[index]);
        assert_string_not_equal(saved("garden-5", "tick").text, tick.text);
    }
    scratch_write("config/termarium/config.json", "{\"garden\":{\"params\":{\"fertility\":0.9}}}");
    visit("garden --set grazing_rate=2", "Continuing 'garden-5'", 0);
    assert_string_equal(saved("garden-5", "fertility").text, "0.3");
    assert_string_equal(saved("garden-5", "grazing_rate").text, "2");
    assert_string_equal(saved("garden-5", "commands").text, "1");

    const Label hash = saved("garden-5", "hash");
    visit("--size 320x200", "since size needs a new world; 'garden-5' is kept", 0);
    visit(SMALL "--seed 5", "A new run, 'garden-5.2'", 0);
    shell("cp state/termarium/runs/garden-5/world.save copy; cp copy same");
    visit("--load copy --name loaded", "A new run, 'loaded'", 0);
    assert_string_equal(saved("garden-5", "hash").text, hash.text);
    assert_int_equal(shell("cmp copy same")->status, 0);
}

TEST(two_copies_never_share_a_run) {
    Pty *pty = pty_start((PtyOptions){0}, "exec $TERMARIUM --name mine " SMALL);
    pty_await(pty, "Population");
    for (double deadline = 0; strstr(shell("$TERMARIUM saves")->out, "open") == NULL;)
        patience(&deadline, "the first save");
    static const char *const attempts[] = {"run --name mine --ticks 1", "saves remove mine",
                                           "saves rename mine other"};
    for (uint32_t index = 0; index < COUNT_OF(attempts); index++)
        assert_contains(shell("$TERMARIUM %s", attempts[index])->err, "open in another termarium");
    assert_contains(
        shell("$TERMARIUM run --ticks 1 --force --save state/termarium/runs/mine/world.save")->err,
        "belongs to a kept run");
    pty_close(pty);
    assert_int_equal(
        shell("$TERMARIUM run --name mine --ticks 1 && $TERMARIUM saves rename mine other")->status,
        0);
    assert_contains(shell("$TERMARIUM saves remove othr")->err, "the nearest is 'other'");
    assert_contains(shell("$TERMARIUM saves remove other && $TERMARIUM saves --json")->out,
                    "\"state\":\"removed\"");
}

TEST(a_damaged_save_falls_back_and_a_newer_one_is_left_alone) {
    shell("$TERMARIUM run --new --name a --seed 2 --ticks 50 " SMALL
          "&& $TERMARIUM run --name a --ticks 50");
    shell("cd state/termarium/runs/a && cp world.save good && truncate -s 3000 world.save");
    const Outcome *outcome = shell("$TERMARIUM run --name a --ticks 50 --json");
    assert_contains(outcome->err, "from tick 50: its latest save was damaged");
    assert_int_equal(
        shell("cd state/termarium/runs/a && cmp good world.save && test -s world.save.damaged")
            ->status,
        0);

    shell("cd state/termarium/runs/a && printf '\\011' | dd of=world.save bs=1 seek=8 conv=notrunc "
          "&& cp world.save newer");
    outcome = shell("$TERMARIUM run --name a --ticks 50");
    assert_contains(outcome->err, "format 9, newer");
    assert_int_equal(shell("cd state/termarium/runs/a && cmp newer world.save")->status, 0);
}

TEST(a_long_run_saves_as_it_goes_and_on_a_signal) {
    Pty *pty =
        pty_start((PtyOptions){0},
                  "exec $TERMARIUM run --seed 4 --ticks 999999999 --save f --autosave 0.05 " SMALL);
    for (double deadline = 0; !file_exists(scratch("f.prev").text);)
        patience(&deadline, "two checkpoints");
    kill(pty->child, SIGINT);
    assert_int_equal(WTERMSIG(pty_await_exit(pty)), SIGINT);
    const uint64_t stopped = pty_number_after(pty, "at tick ");
    pty_close(pty);
    const Label hash = saved("f", "hash");
    assert_string_equal(
        json_value(
            shell("$TERMARIUM run --seed 4 --json --ticks %lu " SMALL, (unsigned long)stopped)->out,
            "hash")
            .text,
        hash.text);
}

TEST(a_world_that_cannot_be_saved_on_a_signal_is_rescued) {
    scratch_write("state", "a file where the folder should be");
    Pty *pty = pty_start((PtyOptions){0}, "exec $TERMARIUM --seed 8 " SMALL);
    pty_await(pty, "NOT SAVING");
    kill(pty->child, SIGTERM);
    assert_int_equal(WEXITSTATUS(pty_await_exit(pty)), 1);
    assert_contains(buffer_text(&pty->down.bytes), "A copy is in");
    pty_close(pty);
    assert_contains(shell("$TERMARIUM info termarium-??????")->out, "seed 8");
}

TEST(flags_beat_the_preset_which_beats_the_config) {
    scratch_write("config/termarium/config.json",
                  "\xef\xbb\xbf{\"garden\":{\"size\":\"200x200\",\r\n\"params\":{\"fertility\":0.1,"
                  "\"grazing_rate\":\"2\",\"sight_range\":2}}}");
    scratch_write("config/termarium/presets/garden/p.json",
                  "{\"params\":{\"fertility\":0.2,\"grazing_rate\":3}}");
    assert_int_equal(
        shell("$TERMARIUM run --set fertility=0.7 --preset p --ticks 0 --save f")->status, 0);
    assert_string_equal(saved("f", "fertility").text, "0.7");
    assert_string_equal(saved("f", "grazing_rate").text, "3");
    assert_string_equal(saved("f", "sight_range").text, "2");

    static const char *const faults[][2] = {
        {"{\n \"thme\": 1}", "config.json:2:2: unknown key 'thme'; the nearest is 'theme'"},
        {"{\"keys\":{\"Ctrl+x\":\"rain\"}}", "config.json:1:10: 'Ctrl+x' is not a key"},
        {"{\"keys\":{\"x\":\"rian\"}}", "the nearest is 'rain'"},
        {"{\"display\":{\"fps\":0}}", "config.json:1:13: fps takes"}};
    for (uint32_t index = 0; index < COUNT_OF(faults); index++) {
        scratch_write("config/termarium/config.json", faults[index][0]);
        assert_contains(shell("$TERMARIUM run --ticks 0")->err, faults[index][1]);
    }
}

TEST(a_config_opens_without_the_keys_that_no_terminal_sends) {
    scratch_write(
        "config/termarium/config.json",
        "{\"keys\":{\"F99\":\"rain\",\"Undo\":\"undo\",\"G\":\"quit\",\"Shift-1\":\"\"}}");
    Pty *pty = pty_start((PtyOptions){0}, "exec $TERMARIUM --seed 8 " SMALL);
    pty_await(pty, "A new run");
    /* The user's binding also beats a default that is newer than it. */
    pty_type(pty, "G");
    assert_int_equal(pty_await_exit(pty), 0);
    assert_contains(buffer_text(&pty->down.bytes),
                    "config.json:1:10: no terminal sends the key 'F99', so it is ignored; so is "
                    "'Undo'; so is 'Shift-1'");
    pty_close(pty);
}
