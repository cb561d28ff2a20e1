/* The program as Debian 13 builds it, watched through newer versions of tmux. `make current`
 * prepares the systems. */
#include "support/pty.h"
#include "support/support.h"

#include "termarium/base/clock.h"

#include <string.h>
#include <unistd.h>

enum { LIMIT_KB = 50, WATCHED_BYTES = 10 * LIMIT_KB * 1000 };

/* tmux encodes the picture afresh, which may cost a little more than the viewer's own bytes. */
#define MOST_GROWTH 1.5

/* The start of a line that runs a command in that system. */
static FilePath inside(const char *suite) {
    if (geteuid() != 0) {
        puts("skipped: entering another system needs root");
        skip();
    }
    FilePath checkout;
    assert_non_null(getcwd(checkout.text, sizeof checkout.text));
    return path_format("'%s/tests/portable/enter-root' \"$(dirname \"$TERMARIUM\")/current/%s\"",
                       checkout.text, suite);
}

static const char *succeed(const char *start, const char *rest) {
    const Outcome *outcome = shell("%s %s", start, rest);
    if (outcome->status != 0)
        fail_msg("%s ended with %d: %s", rest, outcome->status, outcome->err);
    return outcome->out;
}

TEST(both_builds_reach_the_hashes_of_this_systems_build) {
    static const char *const runs[] = {"garden --ticks 600", "slime --ticks 100",
                                       "soup --set organisms=20000 --threads 2 --ticks 10",
                                       "aquarium --ticks 5000"};
    static const char *const builds[] = {"/build/termarium", "/build/static/termarium"};
    for (uint32_t run = 0; run < COUNT_OF(runs); run++) {
        const FilePath arguments = path_format("run %s --seed 31 --json", runs[run]);
        const Label hash = json_value(succeed("$TERMARIUM", arguments.text), "hash");
        for (uint32_t build = 0; build < COUNT_OF(builds); build++) {
            const FilePath line = path_format("%s %s", builds[build], arguments.text);
            const char *report = succeed(inside("trixie").text, line.text);
            assert_string_equal(json_value(report, "hash").text, hash.text);
        }
    }
}

/* What tmux reads from the viewer goes to the file `sent`, and what it writes to the pty. */
static void check_bytes_through_tmux(const char *suite, const char *program) {
    const FilePath enter = inside(suite);
    const char *version = succeed(enter.text, "tmux -V");
    const Label tmux = label_format("%.*s", (int)strcspn(version, "\n"), version);
    const double began = clock_now();
    Pty *pty = pty_start((PtyOptions){.columns = 160, .rows = 45},
                         path_format("exec %s tmux -S socket -f /dev/null new-session "
                                     "'%s --seed 5 --max-bandwidth %d' \\; pipe-pane 'cat >sent'",
                                     enter.text, program, LIMIT_KB)
                             .text);
    pty_await(pty, "Population");
    const FilePath copy = scratch("sent");
    for (double deadline = 0; pty->down.bytes.length < WATCHED_BYTES; pty_pump(pty))
        patience(&deadline, "ten seconds' worth of bytes");
    const double arrived = (double)pty->down.bytes.length;
    const double sent = (double)file_bytes(copy.text);
    /* A busy machine only raises this. */
    const double allowed = LIMIT_KB * 1000 * (clock_now() - began);
    pty_type(pty, "q");
    const int status = pty_await_exit(pty);
    pty_close(pty);
    printf("measured: %s passed on %.2f bytes for each of the viewer's, and %.0f%% of the limit\n",
           tmux.text, arrived / sent, 100 * arrived / allowed);
    assert_between(arrived / sent, 0, MOST_GROWTH);
    assert_between(arrived / allowed, 0, MOST_GROWTH);
    assert_int_equal(status, 0);
}

TEST(the_limit_holds_at_the_terminal_with_the_tmux_of_backports) {
    check_bytes_through_tmux("trixie", "/build/termarium");
}

TEST(the_limit_holds_at_the_terminal_with_the_tmux_of_unstable) {
    check_bytes_through_tmux("sid", "/termarium");
}
