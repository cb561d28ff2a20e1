#include "cli/cli.h"

#include "termarium/store/export/table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

void add_age(Table *table, double then, bool as_json) {
    const double age = fmax((double)time(NULL) - floor(then), 0);
    if (as_json)
        table_number(table, "age_seconds", age);
    else
        table_text(table, "age", label_duration(age).text);
}

/* Frees the runs. */
static void add_runs(Table *table, RunInfo *runs, uint32_t count, bool as_json) {
    static const char *const states[] = {
        [RUN_KEPT] = "kept",          [RUN_OPEN] = "open",       [RUN_BACKGROUND] = "background",
        [RUN_UNSAVED] = "not saving", [RUN_DAMAGED] = "damaged", [RUN_REMOVED] = "removed"};
    for (const RunInfo *run = runs; run < runs + count; run++) {
        table_row(table);
        table_text(table, "name", run->name.text);
        table_text(table, "world", run->summary.world.text);
        table_text(table, "preset", run->summary.preset.text);
        table_text(table, "seed", label_format("%" PRIu64, run->summary.seed).text);
        if (!as_json)
            table_text(table, "time", label_time(run->summary.tick).text);
        table_number(table, "tick", (double)run->summary.tick);
        table_number(table, "generation", run->summary.generation);
        table_number(table, "population", run->summary.population);
        table_number(table, "bytes", (double)run->bytes);
        add_age(table, run->used, as_json);
        table_text(table, "state",
                   !as_json && run->state == RUN_OPEN && run->holder == HOLDER_JOB
                       ? "open (run)"
                       : states[run->state]);
        if (as_json) {
            table_text(table, "holder", holder_names[run->holder]);
            table_text(table, "file", run->save.text);
        }
        if (run->state == RUN_UNSAVED)
            tell("'%s' is running, but has saved nothing since tick %s; is the disk of %s full or "
                 "read-only?",
                 run->name.text, label_count(run->summary.tick).text,
                 run_folder(run->name.text).text);
    }
    free(runs);
}

static bool list(const Options *options, Error *error) {
    (void)error;
    const bool as_json = option_given(options, OPT_JSON);
    uint32_t kept_count = 0;
    uint32_t removed_count = 0;
    RunInfo *kept = runs_list(&kept_count);
    RunInfo *removed = runs_list_removed(&removed_count);
    Table *table = table_create();
    add_runs(table, kept, kept_count, as_json);
    add_runs(table, removed, removed_count, as_json);
    table_print(table, as_json, stdout);
    if (kept_count + removed_count == 0)
        tell("no runs are kept yet in %s", runs_folder().text);
    return true;
}

static bool open_run(const Options *options, Error *error) {
    Options watching = {.value[OPT_NAME] = options->words[1]};
    return run_require(options->words[1], error) && cli_watch(&watching, error);
}

static bool stop_run(const Options *options, Error *error) {
    const char *name = options->words[1];
    if (!run_require(name, error))
        return false;
    const bool running = run_holder(name) != HOLDER_NONE;
    SaveSummary summary;
    if ((running && !run_stop(name, error)) ||
        !save_peek(run_save_path(name).text, &summary, error))
        return false;
    tell("'%s' %s, and is saved at tick %s", name, running ? "has stopped" : "was not running",
         label_count(summary.tick).text);
    return true;
}

static bool rename_run(const Options *options, Error *error) {
    const char *name = options->words[1];
    RunClaim claim = {.lock = NO_LOCK};
    const bool renamed = run_require(name, error) && run_claim(name, &claim, error) &&
                         run_rename(&claim, options->words[2], error);
    run_release(&claim);
    return renamed;
}

static bool remove_run(const Options *options, Error *error) {
    const char *name = options->words[1];
    FilePath binned;
    if (!run_remove(name, &binned, error))
        return false;
    tell("'%s' is removed; for %d days this brings it back: termarium saves restore %s", name,
         BIN_DAYS, text_quoted(name).text);
    return true;
}

static bool restore_run(const Options *options, Error *error) {
    Label restored;
    if (!run_restore(options->words[1], &restored, error))
        return false;
    tell("restored as '%s'", restored.text);
    return true;
}

bool cli_saves(const Options *options, Error *error) {
    static const Verb verbs[] = {{"list", "", 0, list},
                                 {"open", "NAME", 1, open_run},
                                 {"stop", "NAME", 1, stop_run},
                                 {"rename", "NAME NEW", 2, rename_run},
                                 {"remove", "NAME", 1, remove_run},
                                 {"restore", "NAME", 1, restore_run}};
    runs_tidy();
    return run_verb("saves", verbs, COUNT_OF(verbs), options, error);
}
