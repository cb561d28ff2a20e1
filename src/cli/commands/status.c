/* One line for a status bar. It reads only notes and a save's header, whatever the run's size. */
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The latest of those that are running, or else of them all; empty if there is none. */
static Label foremost_run(void) {
    NameList folders = {0};
    Label best = {{0}};
    uint64_t best_rank = 0;
    folder_list(runs_folder().text, "", &folders);
    for (uint32_t index = 0; index < folders.count; index++) {
        const char *run = folders.items[index];
        const uint64_t rank =
            1 + run_notes_read(run).turn + (run_holder(run) != HOLDER_NONE ? MOST_TICKS : 0);
        if (rank > best_rank && file_exists(run_save_path(run).text)) {
            best = label_format("%s", run);
            best_rank = rank;
        }
    }
    name_list_free(&folders);
    return best;
}

/* tmux runs a #() in no pane and reads it from a socket. A pipeline hides the socket. */
static bool is_read_by_tmux(void) {
    struct stat output;
    return getenv("TMUX") != NULL && !isatty(STDOUT_FILENO) &&
           (getenv("TMUX_PANE") == NULL ||
            (fstat(STDOUT_FILENO, &output) == 0 && S_ISSOCK(output.st_mode)));
}

/*
 * To tmux, a lone # starts a format or a style. It halves a run of them as it draws, rounding up,
 * and once before that unless a [ follows.
 */
static size_t hashes_for_tmux(size_t wanted, char next) {
    return next == '[' ? 2 * wanted : 4 * wanted - 2;
}

static void print_name(const char *name) {
    const bool escapes = is_read_by_tmux();
    Buffer shown = {0};
    while (*name != '\0') {
        const size_t hashes = escapes ? strspn(name, "#") : 0;
        const size_t count = hashes > 0 ? hashes_for_tmux(hashes, name[hashes]) : 1;
        memset(buffer_extend(&shown, count), *name, count);
        name += hashes > 0 ? hashes : 1;
    }
    text_print(stdout, buffer_text(&shown));
    buffer_free(&shown);
}

bool cli_status(const Options *options, Error *error) {
    static const char *const states[] = {[HOLDER_NONE] = "stopped",
                                         [HOLDER_VIEWER] = "open",
                                         [HOLDER_JOB] = "running",
                                         [HOLDER_BACKGROUND] = "background"};
    if (options->word_count > 0 && !run_require(options->words[0], error))
        return false;
    const Label run =
        options->word_count > 0 ? label_format("%s", options->words[0]) : foremost_run();
    SaveSummary summary;
    if (run.text[0] == '\0')
        return puts("no runs") >= 0;
    if (!save_peek(run_save_path(run.text).text, &summary, error))
        return false;
    const Label generation = summary.generation > 0
                                 ? label_format(", gen %s", label_count(summary.generation).text)
                                 : (Label){{0}};
    print_name(run.text);
    printf(": %s%s, %s alive (%s%s)\n", label_time(summary.tick).text, generation.text,
           label_count(summary.population).text, states[run_holder(run.text)],
           run_is_failing_to_save(run.text) ? ", NOT SAVING" : "");
    return true;
}
