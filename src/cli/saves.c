#include "cli.h"

#include "termarium/store/table.h"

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

static bool list(const Options *options, Error *error) {
    (void)error;
    const bool as_json = option_given(options, OPT_JSON);
    uint32_t count = 0;
    RunInfo *runs = runs_list(&count);
    Table *table = table_create();
    for (const RunInfo *run = runs; run < runs + count; run++) {
        table_row(table);
        table_text(table, "name", run->name.text);
        table_text(table, "world", run->summary.world.text);
        table_text(table, "preset", run->summary.preset.text);
        table_text(table, "seed", label_format("%" PRIu64, run->summary.seed).text);
        table_number(table, "tick", (double)run->summary.tick);
        table_number(table, "generation", run->summary.generation);
        table_number(table, "population", run->summary.population);
        table_number(table, "bytes", (double)run->bytes);
        add_age(table, run->used, as_json);
        table_text(table, "state", run->damaged ? "damaged" : run->in_use ? "open" : "kept");
        if (as_json)
            table_text(table, "file", run_save_path(run->name.text).text);
    }
    table_print(table, as_json, stdout);
    if (count == 0)
        tell("no runs are kept yet in %s", path_state("runs").text);
    free(runs);
    return true;
}

static bool open_run(const Options *options, Error *error) {
    Options watching = {.value[OPT_NAME] = options->words[1]};
    return run_require(options->words[1], error) && cli_watch(&watching, error);
}

/* Both hold the lock meanwhile, so a run that is open elsewhere is refused. */
static bool change_run(const Options *options, Error *error) {
    const char *name = options->words[1];
    RunClaim claim = {.lock = -1};
    const bool changed = run_require(name, error) && run_claim(name, &claim, error) &&
                         (options->word_count == 3 ? run_rename(&claim, options->words[2], error)
                                                   : path_remove(run_folder(name).text, error));
    run_release(&claim);
    return changed;
}

bool cli_saves(const Options *options, Error *error) {
    static const Verb verbs[] = {{"list", "", 0, list},
                                 {"open", "NAME", 1, open_run},
                                 {"rename", "NAME NEW", 2, change_run},
                                 {"remove", "NAME", 1, change_run}};
    return run_verb("saves", verbs, COUNT_OF(verbs), options, error);
}
