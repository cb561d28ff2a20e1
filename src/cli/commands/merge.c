/* Joining sweeps' tables. */
#include "cli/cli.h"
#include "cli/headless/progress.h"

#include "termarium/lab/summary.h"
#include "termarium/store/output_check.h"

/* `*report` gives way if the table goes to standard output. */
static bool write_merged(Results *results, const char *path, FILE **report, Error *error) {
    if (!output_check(path, OVER_TABLE, error))
        return false;
    if (!output_is_file(path)) {
        Output output;
        if (!output_start(&output, path, error))
            return false;
        *report = output.stream == stdout ? stderr : stdout;
        Buffer text = {0};
        results_print(results, &text);
        fputs(buffer_text(&text), output.stream);
        buffer_free(&text);
        return output_finish(&output, error);
    }
    /* As a sweep would: rows that are there are kept, and anything else is refused. */
    Journal journal;
    const bool written = journal_open(&journal, path, false, results, error) &&
                         journal_finish(&journal, results, error);
    journal_close(&journal);
    return written;
}

static void tell_of_gaps(const Results *results) {
    uint32_t first = 1;
    while (results_has(results, first))
        first++;
    if (results->count < results->last_run)
        tell("%s of the runs up to %u have no row, the first being run %u",
             label_count(results->last_run - results->count).text, results->last_run, first);
}

bool cli_merge(const Options *options, Error *error) {
    Results results = {0};
    bool done = true;
    for (uint32_t word = 0; done && word < options->word_count; word++)
        done = results_read(&results, options->words[word], error);
    FILE *report = stdout;
    done = done && summary_check(&results, options->value[OPT_STAT], error) &&
           (!option_given(options, OPT_OUTPUT) ||
            write_merged(&results, output_path(options), &report, error));
    if (done) {
        tell_of_gaps(&results);
        summary_print(&results, options->value[OPT_STAT], option_given(options, OPT_JSON), NULL,
                      console_of(report));
    }
    results_free(&results);
    return done;
}
