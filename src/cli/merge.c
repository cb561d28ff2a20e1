/* Reading sweeps' tables back: to join shards, and to run a row again. */
#include "sweep.h"

#include "termarium/store/csv.h"
#include "termarium/store/exports.h"

#include <string.h>

static bool write_merged(Results *results, const char *path, Error *error) {
    if (strcmp(path, "-") == 0) {
        Buffer text = {0};
        results_print(results, &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
        return output_close(stdout, "standard output", error);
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
    const bool writes = option_given(options, OPT_OUTPUT);
    done = done && summary_check(&results, options, error) &&
           (!writes || write_merged(&results, output_path(options), error));
    if (done) {
        tell_of_gaps(&results);
        summary_print(&results, options, NULL,
                      writes && strcmp(output_path(options), "-") == 0 ? stderr : stdout);
    }
    results_free(&results);
    return done;
}

static void take_column(Options *options, const char *column, const char *value) {
    static const RowOption usual[] = {{"seed", OPT_SEED}, {"size", OPT_SIZE}, {"ticks", OPT_TICKS}};
    uint32_t index = 0;
    const RowOption *match = names_find(NAMES_OF(usual), column, &index) ? &usual[index]
                             : names_find(NAMES_OF(row_options), column, &index)
                                 ? &row_options[index]
                                 : NULL;
    if (match != NULL && !option_given(options, match->option))
        options->value[match->option] = value;
}

/* The options point into what is kept here. Those that were given beat the row's. */
static bool take_row(Options *options, const Results *results, uint32_t run, Error *error) {
    static Fields names;
    static Fields values;
    static char sets[MAX_PARAMS][2 * sizeof(Label)];
    static char *world;
    results_fields(results, 0, &names);
    results_fields(results, run, &values);
    uint32_t column = 0;
    if (!names_require(NAMES(names.at, names.count), "column", "world", &column, error))
        return false;
    world = (char *)values.at[column];
    const WorldKind *kind = catalogue_require(catalogue, world, error);
    if (kind == NULL)
        return false;
    if (options->word_count > 0 && !name_equal(options->words[0], world))
        return error_usage(error, "that row is of the world '%s', not %s", kind->name,
                           options->words[0]);
    options->words = &world;
    options->word_count = 1;
    Repeated all = {0};
    for (uint32_t row = 0; row < kind->params.count; row++) {
        if (names_find(NAMES(names.at, names.count), kind->params.rows[row].name, &column)) {
            text_format(sets[row], sizeof sets[row], "%s=%s", names.at[column], values.at[column]);
            all.at[all.count++] = sets[row];
        }
    }
    for (uint32_t index = 0; index < options->sets.count; index++) {
        if (!repeated_add(&all, OPT_SET, options->sets.at[index], error))
            return false;
    }
    options->sets = all;
    for (column = 0; column < names.count; column++)
        take_column(options, names.at[column], csv_text(values.at[column]));
    return true;
}

bool expand_row(Options *options, Error *error) {
    const char *text = options->value[OPT_ROW];
    if (text == NULL)
        return true;
    const char *colon = strrchr(text, ':');
    uint64_t run = 0;
    if (colon == NULL || !text_to_u64(colon + 1, &run) || run > MOST_RUNS)
        return error_usage(error, "--row takes FILE:RUN, such as results.csv:17, not '%.60s'",
                           text);
    const FilePath path = path_format("%.*s", (int)(colon - text), text);
    Results results = {0};
    const bool taken = results_read(&results, path.text, error) &&
                       (results_has(&results, (uint32_t)run) ||
                        error_usage(error, "%s has no run %s", path.text, colon + 1)) &&
                       take_row(options, &results, (uint32_t)run, error);
    results_free(&results);
    return taken;
}
