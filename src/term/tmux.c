#include "termarium/term/tmux.h"

#include "termarium/base/clock.h"

#include <fcntl.h>
#include <math.h>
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
#define COPYING_WAIT 1.0

extern char **environ;

/* The answer is a line about the pane, one for each client, then any terminfo that was asked for.
 */
static char about_pane[] = "pane\t#{pane_tty}\t#{window_id}\t#{window_active_clients}\t"
                           "#{window_zoomed_flag}#{pane_active}\t#{version}\t"
                           "#{allow-passthrough}";
enum { PANE_TTY, PANE_WINDOW, PANE_CLIENTS, PANE_ZOOMED_AND_ACTIVE, PANE_VERSION, PANE_PASSES };

/* A client in control mode, such as iTerm2, shows every window of its session. */
static char about_client[] =
    "client\t#{client_name}\t#{client_control_mode}\t#{client_utf8}\t#{client_termfeatures}\t"
    "#{?client_control_mode,#{W:#{window_id} },#{window_id} }\t#{client_termtype}\t#{client_pid}";
enum {
    CLIENT_NAME,
    CLIENT_CONTROLS,
    CLIENT_UTF8,
    CLIENT_FEATURES,
    CLIENT_WINDOWS,
    CLIENT_TERMINAL,
    CLIENT_PROCESS,
    MOST_FIELDS
};

/* Takes a line off `rest`, if it is of that kind. */
static bool take_fields(char **rest, const char *kind, const char *fields[MOST_FIELDS]) {
    if (*rest == NULL || strncmp(*rest, kind, strlen(kind)) != 0)
        return false;
    *rest += strlen(kind);
    char *line = strsep(rest, "\n");
    for (uint32_t field = 0; field < MOST_FIELDS; field++)
        fields[field] = line != NULL ? strsep(&line, "\t") : "";
    return true;
}

/* A terminal started from a pane inherits its variables. With no terminal there is no telling. */
static bool is_foreign(const char *pane_tty) {
    bool other = false;
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        const char *name = ttyname(file);
        if (name != NULL && strcmp(name, pane_tty) == 0)
            return false;
        other |= name != NULL;
    }
    return other;
}

/* tmux sends RGB to any terminal that has the capability, but lists the feature only for some. */
static bool terminfo_has_rgb(const char *const client[], const char *terminfo) {
    const char *own = strstr(terminfo, label_format(" for %s, ", client[CLIENT_NAME]).text);
    const char *entry = own != NULL ? strstr(own, " setrgbf: ") : NULL;
    return entry != NULL && entry[strlen(" setrgbf: ")] == '(';
}

/* Terminfo is 7 KB for each client, so it is asked for only while none is remembered. */
static bool wants_terminfo(const TmuxWatch *watch) {
    return watch->clients.text[0] == '\0';
}

static Label client_record(const char *const client[], bool rgb) {
    return label_format("<%s %s %d>", client[CLIENT_NAME], client[CLIENT_PROCESS], rgb);
}

static bool remembers(const TmuxWatch *watch, const char *const client[], bool rgb) {
    return strstr(watch->clients.text, client_record(client, rgb).text) != NULL;
}

/* tmux reduces colours for each client, but has only underscores for what one cannot show. */
static void add_client(TmuxClues *clues, const char *const client[], bool capable) {
    const bool controls = strcmp(client[CLIENT_CONTROLS], "1") == 0;
    const bool first = clues->has_rgb == ANSWER_UNKNOWN;
    clues->terminal = label_format("%s", first ? client[CLIENT_TERMINAL] : "");
    if (clues->has_rgb != ANSWER_YES)
        clues->has_rgb = controls || capable || strstr(client[CLIENT_FEATURES], "RGB") != NULL
                             ? ANSWER_YES
                             : ANSWER_NO;
    clues->lacks_utf8 |= !controls && strcmp(client[CLIENT_UTF8], "0") == 0;
}

/* No answer, or one from a tmux too old to know, leaves us drawing. */
void tmux_watch_hear(TmuxWatch *watch, char *answer) {
    const char *terminfo = strstr(answer, "\nTerminal ");
    const char *pane[MOST_FIELDS];
    const bool was_hidden = watch->hidden;
    watch->hidden = false;
    if (!take_fields(&answer, "pane\t", pane))
        return;
    if (is_foreign(pane[PANE_TTY])) {
        watch->clues = (TmuxClues){.foreign = true};
        return;
    }
    TmuxClues clues = {0};
    Sentence clients = {{0}};
    for (const char *client[MOST_FIELDS]; take_fields(&answer, "client\t", client);) {
        const bool rgb = terminfo != NULL ? terminfo_has_rgb(client, terminfo + 1)
                                          : remembers(watch, client, true);
        if (!wants_terminfo(watch) && !remembers(watch, client, rgb)) {
            /* A newcomer: ask again at once, and in full. */
            watch->clients = (Sentence){{0}};
            watch->asked = -INFINITY;
            watch->hidden = was_hidden;
            return;
        }
        text_append(clients.text, sizeof clients.text, "%s", client_record(client, rgb).text);
        if (strstr(client[CLIENT_WINDOWS], label_format("%s ", pane[PANE_WINDOW]).text) != NULL)
            add_client(&clues, client, rgb);
    }
    watch->clients = clients;
    const bool shown = clues.has_rgb != ANSWER_UNKNOWN;
    watch->hidden = (!shown && strcmp(pane[PANE_CLIENTS], "0") == 0) ||
                    strcmp(pane[PANE_ZOOMED_AND_ACTIVE], "10") == 0;
    /* With no client, the last one is the best guess at the next. */
    if (shown)
        watch->clues = clues;
    watch->clues.version = label_format("%s", pane[PANE_VERSION]);
    /* Before 3.3 there was no such option, and it always did. */
    watch->clues.passes_through =
        strcmp(pane[PANE_PASSES], "0") != 0 && strcmp(pane[PANE_PASSES], "off") != 0;
}

static void run_tmux(TmuxWatch *watch, char *const arguments[]) {
    int ends[2];
    if (pipe(ends) != 0)
        return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    if (posix_spawnp(&watch->child, "tmux", &actions, NULL, arguments, environ) == 0) {
        watch->pipe = ends[0];
    } else {
        watch->child = 0;
        close(ends[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
}

static void ask(TmuxWatch *watch) {
    /* Without it, the list ends there. */
    char *const then_terminfo = wants_terminfo(watch) ? ";" : NULL;
    char *const arguments[] = {"tmux",
                               "display",
                               "-p",
                               "-t",
                               getenv("TMUX_PANE"),
                               about_pane,
                               ";",
                               "list-clients",
                               "-F",
                               about_client,
                               then_terminfo,
                               "show-messages",
                               "-T",
                               NULL};
    run_tmux(watch, arguments);
}

void tmux_watch_close(TmuxWatch *watch) {
    if (watch->child == 0)
        return;
    close(watch->pipe);
    kill(watch->child, SIGKILL);
    waitpid(watch->child, NULL, 0);
    watch->child = 0;
    buffer_free(&watch->answer);
}

void tmux_watch_wait(TmuxWatch *watch, double seconds) {
    const double deadline = clock_now() + seconds;
    while (watch->child != 0 && poll(&(struct pollfd){watch->pipe, POLLIN, 0}, 1,
                                     (int)(1000 * fmax(deadline - clock_now(), 0))) > 0) {
        char part[4096];
        const ssize_t count = read(watch->pipe, part, sizeof part);
        if (count > 0) {
            buffer_add(&watch->answer, part, (size_t)count);
        } else {
            buffer_add(&watch->answer, "", 1);
            tmux_watch_hear(watch, (char *)watch->answer.bytes);
            tmux_watch_close(watch);
        }
    }
}

void tmux_watch_update(TmuxWatch *watch, double now) {
    tmux_watch_wait(watch, 0);
    const double interval = watch->hidden ? WHILE_HIDDEN : WHILE_SHOWN;
    if (watch->child == 0 && now >= watch->asked + interval && descends_from_tmux() &&
        !watch->clues.foreign) {
        watch->asked = now;
        ask(watch);
    }
}

void tmux_copy(const TmuxWatch *watch, const char *text) {
    if (!descends_from_tmux() || watch->clues.foreign)
        return;
    TmuxWatch copier = {0};
    run_tmux(&copier, (char *[]){"tmux", "set-buffer", "-w", "--", (char *)text, NULL});
    tmux_watch_wait(&copier, COPYING_WAIT);
    tmux_watch_close(&copier);
}
