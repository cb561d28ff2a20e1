#include "termarium/term/tmux.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Seconds between questions. Each starts a process, but a pane back in view should not wait. */
#define WHILE_SHOWN 4.0
#define WHILE_HIDDEN 1.4

extern char **environ;

/* A line for each of the fields. */
static const char question[] = "#{window_active_clients}\n#{window_zoomed_flag}#{pane_active}\n"
                               "#{client_termfeatures}\n#{version}\n#{client_termtype}";
enum { CLIENTS, ZOOMED_AND_ACTIVE, FEATURES, VERSION, TERMINAL, FIELD_COUNT };

static void ask(TmuxWatch *watch) {
    int ends[2];
    if (pipe(ends) != 0)
        return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char *const arguments[] = {"tmux",           "display", "-p", "-t", getenv("TMUX_PANE"),
                               (char *)question, NULL};
    if (posix_spawnp(&watch->child, "tmux", &actions, NULL, arguments, environ) == 0) {
        watch->pipe = ends[0];
    } else {
        watch->child = 0;
        close(ends[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
}

void tmux_watch_close(TmuxWatch *watch) {
    if (watch->child == 0)
        return;
    close(watch->pipe);
    kill(watch->child, SIGKILL);
    waitpid(watch->child, NULL, 0);
    watch->child = 0;
}

/* No answer, or one from a tmux too old to know, leaves us drawing. */
void tmux_watch_wait(TmuxWatch *watch, int milliseconds) {
    if (watch->child == 0 || poll(&(struct pollfd){watch->pipe, POLLIN, 0}, 1, milliseconds) <= 0)
        return;
    char answer[512] = {0};
    char *rest = read(watch->pipe, answer, sizeof answer - 1) > 0 ? answer : NULL;
    tmux_watch_close(watch);
    const char *fields[FIELD_COUNT];
    for (uint32_t field = 0; field < FIELD_COUNT; field++)
        fields[field] = rest != NULL ? strsep(&rest, "\n") : "";
    watch->hidden =
        strcmp(fields[CLIENTS], "0") == 0 || strcmp(fields[ZOOMED_AND_ACTIVE], "10") == 0;
    watch->clues.version = label_format("%s", fields[VERSION]);
    /* With no client, the last one is the best guess at the next. */
    if (fields[FEATURES][0] == '\0')
        return;
    watch->clues.has_rgb = strstr(fields[FEATURES], "RGB") != NULL ? ANSWER_YES : ANSWER_NO;
    const bool shared = strtol(fields[CLIENTS], NULL, 10) > 1;
    watch->clues.terminal = label_format("%s", shared ? "" : fields[TERMINAL]);
}

void tmux_watch_update(TmuxWatch *watch, double now) {
    tmux_watch_wait(watch, 0);
    const double interval = watch->hidden ? WHILE_HIDDEN : WHILE_SHOWN;
    if (watch->child == 0 && now >= watch->asked + interval && inside_tmux()) {
        watch->asked = now;
        ask(watch);
    }
}
