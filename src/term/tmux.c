#include "termarium/term/tmux.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define ASKING_INTERVAL 1.4

extern char **environ;

static void ask(TmuxWatch *watch) {
    int ends[2];
    if (pipe(ends) != 0)
        return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char *const arguments[] = {
        "tmux",
        "display",
        "-p",
        "-t",
        getenv("TMUX_PANE"),
        "#{window_active_clients}:#{window_zoomed_flag}#{pane_active}:#{client_termfeatures}",
        NULL};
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
    const bool answered = read(watch->pipe, answer, sizeof answer - 1) > 0;
    tmux_watch_close(watch);
    watch->hidden = answered && (strncmp(answer, "0:", 2) == 0 || strstr(answer, ":10:") != NULL);
    const char *features = strrchr(answer, ':');
    if (features != NULL && features[1] != '\n')
        watch->has_rgb = strstr(features, "RGB") != NULL ? ANSWER_YES : ANSWER_NO;
}

void tmux_watch_update(TmuxWatch *watch, double now) {
    tmux_watch_wait(watch, 0);
    if (watch->child == 0 && now >= watch->asked + ASKING_INTERVAL && inside_tmux()) {
        watch->asked = now;
        ask(watch);
    }
}
