#include "keepers.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell that waits for its input to close, as it does however the test's process ends. */
static FILE *janitor;

static void dismiss_janitor(void) {
    if (janitor != NULL)
        pclose(janitor);
    janitor = NULL;
}

static void kill_child(pid_t process) {
    /* The id of a child that has not been waited for cannot be another's. */
    if (process > 0 && waitpid(process, NULL, WNOHANG) == 0) {
        kill(process, SIGKILL);
        waitpid(process, NULL, 0);
    }
}

/* What a failed test left would otherwise fail every later one. */
static void kill_leftovers(void) {
    Buffer children = {0};
    file_inspect(path_format("/proc/self/task/%d/children", getpid()).text, 1 << 16, &children,
                 &(Error){0});
    uint64_t child = 0;
    for (const char *rest = buffer_text(&children);
         text_to_u64(text_next_word(&rest).text, &child);)
        kill_child((pid_t)child);
    buffer_free(&children);
}

void keepers_guard(void) {
    /* The tests may themselves be running under a systemd unit. */
    unsetenv("INVOCATION_ID");
    dismiss_janitor();
    kill_leftovers();
    assert_int_equal(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
    janitor = popen(
        path_format("trap '' INT HUP TERM; read line; rm -rf '%s'", runs_folder().text).text, "we");
    assert_non_null(janitor);
}

void keepers_await_none(void) {
    NameList runs = run_names();
    for (uint32_t index = 0; index < runs.count; index++)
        await_holder(runs.items[index], HOLDER_NONE);
    name_list_free(&runs);
    dismiss_janitor();
    for (double deadline = 0; waitpid(-1, NULL, WNOHANG) >= 0 || errno != ECHILD;)
        patience(&deadline, "every process to end");
}

void keeper_kill(const char *run) {
    kill_child((pid_t)run_keeper(run).process);
}

void await_holder(const char *run, Holder holder) {
    for (double deadline = 0; run_holder(run) != holder;)
        patience(&deadline, holder_names[holder]);
}

uint64_t saved_tick(const char *run) {
    SaveSummary summary;
    return save_peek(run_save_path(run).text, &summary, &(Error){0}) ? summary.tick : 0;
}

void await_saved_tick(const char *run, uint64_t least) {
    for (double deadline = 0; saved_tick(run) < least;)
        patience(&deadline, "a later save");
}

bool matches_unbroken_run(const char *run) {
    const Label hash = json_value(shell("$TERMARIUM info %s --json", run)->out, "hash");
    const Outcome *unbroken =
        shell("$TERMARIUM run --json " TINY_WORLD "--ticks %" PRIu64, saved_tick(run));
    return strcmp(json_value(unbroken->out, "hash").text, hash.text) == 0;
}

Pty *viewer_start(const char *options) {
    return pty_start((PtyOptions){.columns = 200, .rows = 12},
                     path_format("exec $TERMARIUM --fps 10 %s", options).text);
}

void viewer_await_parting(Pty *pty, const char *words) {
    assert_int_equal(pty_await_exit(pty), 0);
    pty_await(pty, words);
    pty_close(pty);
}
