#include "cli/headless/progress.h"
#include "cli/launch/sweep_setup.h"

#include "termarium/base/clock.h"
#include "termarium/lab/pool.h"
#include "termarium/lab/summary.h"
#include "termarium/store/output_check.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FAILURES_TOLD = 20 };

typedef struct {
    SweepSetup setup;
    Sweep sweep;
    Results results;
    Journal journal; /* for an ordinary file */
    Output output;   /* for anything else, which gets the rows in order as they come */

    uint32_t *runs; /* those left to do; a failed one becomes 0 */
    uint32_t run_count, streamed, earlier, finished, failed;
    Progress progress;
    Timing timing;
} SweepJob;

/* What the table holds already decides the columns, and which files are this sweep's. */
static bool check_outputs(SweepJob *job, const char *path, Error *error) {
    if (!output_check(path, OVER_TABLE, error))
        return false;
    Results earlier = {0};
    if (!output_is_file(path) || !results_read(&earlier, path, &(Error){0}) ||
        strcmp(earlier.mark.text, job->results.mark.text) != 0)
        results_free(&earlier);
    sweep_adopt_columns(&job->sweep, &earlier, &job->results);
    const bool sound = sweep_folders_check(&job->sweep, job->results.mark, &earlier, error);
    results_free(&earlier);
    return sound;
}

/* The release that wrote the first of its rows. */
static Label release_of(const Results *table) {
    uint32_t run = 1;
    while (!results_has(table, run))
        run++;
    Fields names = {0};
    Fields values = {0};
    results_fields(table, 0, &names);
    results_fields(table, run, &values);
    uint32_t column = 0;
    const Label release =
        label_format("%s", names_find(NAMES(names.at, names.count), VERSION_COLUMN, &column)
                               ? values.at[column]
                               : version_name(VERSION_0_1_0));
    buffer_free(&names.text);
    buffer_free(&values.text);
    return release;
}

/* For a file that this sweep cannot add to. Finished rows are somebody's hours of work. */
static void advise_on_table(const char *path, Error *error) {
    Results table = {0};
    const bool has_rows = results_read(&table, path, &(Error){0}) && table.count > 0;
    if (has_rows && strcmp(release_of(&table).text, TERMARIUM_VERSION) != 0)
        error_usage(error,
                    "%s was begun by termarium %s, and its rules, defaults or settings are not "
                    "this sweep's. It is left as it is, and 'termarium merge' sums up its %s rows; "
                    "give -o another file to run this sweep beside it",
                    path, release_of(&table).text, label_count(table.count).text);
    else
        text_append(error->message, sizeof error->message,
                    "; give -o another file, or --force to replace this one");
    results_free(&table);
}

static bool open_table(SweepJob *job, const Options *options, Error *error) {
    const char *path = output_path(options);
    if (output_is_file(path)) {
        const bool opened = journal_open(&job->journal, path, option_given(options, OPT_FORCE),
                                         &job->results, error);
        if (!opened && error->kind == ERROR_USAGE)
            advise_on_table(path, error);
        return opened;
    }
    if (!output_start(&job->output, path, error))
        return false;
    fputs(buffer_text(&job->results.header), job->output.stream);
    return true;
}

/* The folders come first, since the table may be inside one. */
static bool open_outputs(SweepJob *job, const Options *options, Error *error) {
    const bool opened = sweep_folders_make(&job->sweep, error) &&
                        check_outputs(job, output_path(options), error) &&
                        summary_check(&job->results, options->value[OPT_STAT], error) &&
                        open_table(job, options, error) &&
                        sweep_folders_label(&job->sweep, job->results.mark, error);
    if (!opened)
        sweep_folders_unmake(&job->sweep);
    return opened;
}

static void choose_runs(SweepJob *job) {
    const Plan *plan = &job->sweep.plan;
    const uint32_t total = plan->cells * plan->replicates;
    uint32_t again = 0;
    job->runs = memory_zeroed(total, sizeof *job->runs);
    for (uint32_t run = 1; run <= total; run++) {
        if (!plan_has(plan, run))
            continue;
        const bool has_row = results_has(&job->results, run);
        if (has_row && sweep_folders_hold(&job->sweep, run)) {
            job->earlier++;
        } else {
            job->runs[job->run_count++] = run;
            again += has_row;
        }
    }
    if (job->earlier + again > 0)
        tell("%s of %s runs are in %s already", label_count(job->earlier + again).text,
             label_count(job->earlier + job->run_count).text, job->journal.path);
    if (again > 0)
        tell("running %s of them again, for the files that they lack", label_count(again).text);
}

/* A result is the seconds that the run took, then its line. */
static bool work(void *context, uint32_t task, Buffer *result, Error *error) {
    const SweepJob *job = context;
    double seconds = 0;
    buffer_extend(result, sizeof seconds);
    const bool done =
        sweep_run(&job->sweep, job->runs[task], &job->results, result, &seconds, error);
    memcpy(result->bytes, &seconds, sizeof seconds);
    return done;
}

static bool finished(void *context, uint32_t task, Reader result, Error *error) {
    SweepJob *job = context;
    double seconds = 0;
    memcpy(&seconds, reader_take(&result, sizeof seconds), sizeof seconds);
    if (!results_has(&job->results, job->runs[task])) {
        if (job->output.stream == NULL &&
            !journal_add(&job->journal, result.bytes, result.left, error))
            return false;
        results_add(&job->results, job->runs[task], result.bytes, result.left);
    }
    job->timing.run_seconds += seconds;
    job->finished++;
    return true;
}

static void failed(void *context, uint32_t task, const char *cause) {
    SweepJob *job = context;
    const Plan *plan = &job->sweep.plan;
    const uint32_t run = job->runs[task];
    job->runs[task] = 0;
    if (interruption != 0 || job->failed++ >= MOST_FAILURES_TOLD)
        return;
    char which[1024] = "";
    for (uint32_t axis = 0; axis < plan->axis_count; axis++)
        text_append(which, sizeof which, "%s=%s, ", plan->axes[axis].name,
                    plan->axes[axis].levels[plan_level(plan, run, axis)].text);
    progress_clear(&job->progress);
    tell("run %u (%sseed %" PRIu64 ") failed: %s", run, which, sweep_seed(&job->sweep, run), cause);
}

/* With `all`, rows no longer wait for the unfinished ones before them. */
static void stream_rows(SweepJob *job, bool all) {
    for (; job->output.stream != NULL && job->streamed < job->run_count; job->streamed++) {
        const uint32_t run = job->runs[job->streamed];
        if (results_has(&job->results, run)) {
            const Span span = job->results.spans[run];
            progress_clear(&job->progress);
            fwrite(job->results.lines.bytes + span.start, 1, span.length, job->output.stream);
        } else if (run != 0 && !all) {
            break;
        }
    }
    output_flush(&job->output);
}

static bool goes_on(void *context, double share) {
    SweepJob *job = context;
    stream_rows(job, false);
    if (progress_due(&job->progress, clock_now())) {
        Label text = label_format("%s of %s runs", label_count(job->earlier + job->finished).text,
                                  label_count(job->earlier + job->run_count).text);
        if (job->failed > 0)
            text_append(text.text, sizeof text.text, ", %s failed", label_count(job->failed).text);
        progress_show(&job->progress, share, text.text);
    }
    return interruption == 0 && job->output.failure == 0;
}

static bool run_all(SweepJob *job, Error *error) {
    choose_runs(job);
    job->progress = progress_start();
    catch_interruptions();
    const Pool pool = {job->timing.jobs, job->run_count, job, work, finished, failed, goes_on};
    const bool ran = pool_run(&pool, error);
    stream_rows(job, true);
    progress_clear(&job->progress);
    if (job->output.stream != NULL)
        return ran && (interruption == SIGPIPE || output_publish(&job->output, error));
    const bool whole =
        ran && (interruption != 0 || journal_finish(&job->journal, &job->results, error));
    if (!whole || interruption != 0)
        tell("%s of %s runs are safe in %s; the same command carries on from there",
             label_count(job->earlier + job->finished).text,
             label_count(job->earlier + job->run_count).text, job->journal.path);
    return whole;
}

static bool conclude(SweepJob *job, const Options *options, double start, Error *error) {
    if (interruption != 0)
        return true;
    job->timing.jobs = min_u32(job->timing.jobs, job->run_count);
    job->timing.seconds = clock_now() - start;
    const bool piped = job->output.stream == stdout;
    const bool as_json = option_given(options, OPT_JSON);
    /* Shards gathered from many hosts would fill the screen with charts of a few runs each. */
    if (as_json || !piped || !option_given(options, OPT_SHARD) || option_given(options, OPT_STAT))
        summary_print(&job->results, options->value[OPT_STAT], as_json, &job->timing,
                      console_of(piped ? stderr : stdout));
    return job->failed == 0 ||
           error_fail(error, "%s of %s runs failed%s", label_count(job->failed).text,
                      label_count(job->run_count).text,
                      job->output.stream == NULL ? "; the same command tries them again" : "");
}

bool cli_sweep(const Options *options, Error *error) {
    static SweepJob job = {.journal.file = -1};
    const double start = clock_now();
    const bool done = sweep_setup_read(&job.setup, &job.sweep, options, &job.timing.jobs, error) &&
                      sweep_describe(&job.sweep, &job.results, error) &&
                      open_outputs(&job, options, error) && run_all(&job, error) &&
                      conclude(&job, options, start, error);
    journal_close(&job.journal);
    output_abandon(&job.output);
    name_list_free(&job.sweep.made);
    results_free(&job.results);
    sweep_setup_free(&job.setup, &job.sweep);
    free(job.runs);
    if (done)
        pass_on_interruption();
    return done;
}
