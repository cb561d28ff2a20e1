/* One run of a sweep, and its row. */
#include "termarium/lab/sweep.h"

#include "termarium/base/clock.h"
#include "termarium/lab/estimate.h"
#include "termarium/lab/pool.h"
#include "termarium/store/csv.h"
#include "termarium/store/export/exports.h"
#include "termarium/store/saves/save.h"

#include <inttypes.h>
#include <string.h>

enum { REPORTING_INTERVAL = 128 };

typedef struct {
    const Sweep *sweep;
    uint32_t run;
    Output series;
    Error *error;
    const char *stopped; /* NULL if it failed */
    uint64_t tick, hash;
    Stats last;
    Readings readings[MAX_STATS];
} Finding;

static uint32_t level_of(const Plan *plan, uint32_t run, AxisType type) {
    const Axis *axis = plan_axis(plan, type);
    return axis != NULL ? plan_level(plan, run, (uint32_t)(axis - plan->axes)) : 0;
}

static uint32_t script_count(const Plan *plan) {
    const Axis *scripts = plan_axis(plan, AXIS_SCRIPT);
    return scripts != NULL ? scripts->count : 1;
}

static const Base *base_of(const Sweep *sweep, uint32_t run) {
    const Plan *plan = &sweep->plan;
    return &sweep->bases[level_of(plan, run, AXIS_PRESET) * script_count(plan) +
                         level_of(plan, run, AXIS_SCRIPT)];
}

uint64_t sweep_seed(const Sweep *sweep, uint32_t run) {
    return seed_for_run(sweep->seed, sweep->plan.paired ? plan_replicate(&sweep->plan, run) : run);
}

Recipe sweep_recipe(const Sweep *sweep, uint32_t run) {
    Recipe recipe = base_of(sweep, run)->recipe;
    recipe.seed = sweep_seed(sweep, run);
    plan_vary(&sweep->plan, run, &recipe);
    if (sweep->start == NULL)
        recipe_fit(&recipe);
    return recipe;
}

static bool is_varied(const Plan *plan, const char *name) {
    for (uint32_t axis = 0; axis < plan->axis_count; axis++) {
        if (strcmp(plan->axes[axis].name, name) == 0)
            return true;
    }
    return false;
}

/* Whether varying the size has changed a parameter that goes by it. */
static bool has_switched(const Plan *plan, const Recipe *base, const Recipe *varied) {
    for (uint32_t row = 0; row < plan->kind->params.count; row++) {
        if (varied->params.at[row] != base->params.at[row] &&
            !is_varied(plan, plan->kind->params.rows[row].name))
            return true;
    }
    return false;
}

static void add_field(Buffer *line, const char *text) {
    csv_add_text(line, text);
    buffer_add_text(line, ",");
}

/* All else that it takes to run it again; or with no recipe, the headings for that. */
static void add_settings(const Sweep *sweep, const Recipe *recipe, Buffer *line) {
    const WorldKind *kind = sweep->plan.kind;
    add_field(line, recipe != NULL ? kind->name : "world");
    if (!is_varied(&sweep->plan, "size"))
        add_field(line, recipe != NULL
                            ? label_format("%ux%u", recipe->size.width, recipe->size.height).text
                            : "size");
    for (uint32_t row = 0; row < kind->params.count; row++) {
        const Param *param = &kind->params.rows[row];
        if (!is_varied(&sweep->plan, param->name))
            add_field(line, recipe != NULL ? param_spell(param, recipe->params.at[row]).text
                                           : param->name);
    }
    for (const RowInput *extra = sweep->inputs; extra < sweep->inputs + ROW_INPUT_COUNT; extra++) {
        if (extra->value != NULL)
            add_field(line, recipe != NULL ? extra->value : extra->column);
    }
    if (sweep->start != NULL && recipe != NULL)
        buffer_format(line, "%" PRIu64 ",%" PRIu64 ",", sweep->start->tick, sweep->start->commands);
    else if (sweep->start != NULL)
        buffer_add_text(line, LOAD_TICK_COLUMN "," LOAD_COMMANDS_COLUMN ",");
    add_field(line, recipe != NULL ? version_name(VERSION_CURRENT) : VERSION_COLUMN);
    add_field(line, recipe != NULL ? label_format("%u", kind->rules_version).text : RULES_COLUMN);
}

static void write_header(const Sweep *sweep, Buffer *line) {
    const WorldKind *kind = sweep->plan.kind;
    buffer_add_text(line, "run,cell,replicate,");
    for (uint32_t axis = 0; axis < sweep->plan.axis_count; axis++)
        add_field(line, sweep->plan.axes[axis].name);
    buffer_add_text(line, "seed,ticks,stopped,hash,");
    for (uint32_t stat = 0; stat < kind->stat_count; stat++)
        buffer_format(line, "final_%s,", kind->stats[stat].name);
    for (uint32_t stat = 0; stat < kind->stat_count; stat++)
        buffer_format(line, "mean_%s,", kind->stats[stat].name);
    add_settings(sweep, NULL, line);
    buffer_add_text(line, "sweep\n");
}

static void write_row(const Sweep *sweep, uint32_t run, const Recipe *recipe,
                      const Finding *finding, Buffer *line) {
    const Plan *plan = &sweep->plan;
    buffer_format(line, "%u,%u,%u,", run, plan_cell(plan, run), plan_replicate(plan, run));
    for (uint32_t axis = 0; axis < plan->axis_count; axis++)
        add_field(line, plan->axes[axis].levels[plan_level(plan, run, axis)].text);
    buffer_format(line, "%" PRIu64 ",%" PRIu64 ",%s,%016" PRIx64 ",", recipe->seed, finding->tick,
                  finding->stopped, finding->hash);
    for (uint32_t stat = 0; stat < plan->kind->stat_count; stat++)
        add_field(line, stat_text(finding->last.at[stat]).text);
    for (uint32_t stat = 0; stat < plan->kind->stat_count; stat++) {
        const Readings readings = finding->readings[stat];
        add_field(line, readings.count > 0 ? stat_text(readings.mean).text : "");
    }
    const Base *base = base_of(sweep, run);
    if (has_switched(plan, &base->recipe, recipe))
        add_settings(sweep, recipe, line);
    else
        buffer_add_text(line, buffer_text(&base->settings));
}

static void add_ending(const Sweep *sweep, const Ending *ending, Buffer *facts) {
    buffer_format(facts, "%" PRIu64 " %" PRIu64 " %" PRIu64 " %a ", ending->last_tick, sweep->from,
                  ending->stops.every, ending->stops.seconds);
    for (uint32_t stop = 0; stop < ending->stops.count; stop++)
        add_field(facts, ending->stops.items[stop].text.text);
}

static void add_script(const Script *script, Buffer *facts) {
    const ScriptLines timed[] = {script->once, script->repeated};
    for (const ScriptLines *lines = timed; lines < timed + COUNT_OF(timed); lines++) {
        for (uint32_t index = 0; index < lines->count; index++)
            buffer_format(facts, "%" PRIu64 " %" PRIu64 " %" PRIu64 " %s\n",
                          lines->items[index].first, lines->items[index].last,
                          lines->items[index].interval, lines->items[index].text);
    }
}

/*
 * Of all that decides a row, but not of how many replicates there are or who runs them. Like a
 * world's hash, it stays the same when a dormant parameter is added.
 */
static Label mark_of(const Sweep *sweep, const World *probe) {
    const Plan *plan = &sweep->plan;
    Buffer facts = {0};
    buffer_format(&facts, "%s %u %" PRIu64 " ", plan->kind->name, plan->kind->rules_version,
                  sweep->seed);
    add_ending(sweep, &sweep->bases[0].ending, &facts);
    for (const Axis *axis = plan->axes; axis < plan->axes + plan->axis_count; axis++) {
        add_field(&facts, axis->name);
        for (uint32_t level = 0; level < axis->count; level++)
            add_field(&facts, axis->levels[level].text);
    }
    for (uint32_t index = 0; index < sweep->base_count; index++) {
        const Recipe *base = &sweep->bases[index].recipe;
        buffer_format(&facts, "%ux%u,", base->size.width, base->size.height);
        for (uint32_t row = 0; row < plan->kind->params.count; row++) {
            const Param *param = &plan->kind->params.rows[row];
            if (param_is_dormant(param, base->params.at[row]))
                continue;
            if (param->added.until != VERSION_0_1_0)
                add_field(&facts, param->name);
            add_field(&facts, label_exact(base->params.at[row]).text);
        }
    }
    add_script(sweep->bases[0].script, &facts);
    for (const Base *base = sweep->bases + 1; base < sweep->bases + script_count(plan); base++) {
        add_ending(sweep, &base->ending, &facts);
        add_script(base->script, &facts);
    }
    if (sweep->start != NULL)
        buffer_format(&facts, "%016" PRIx64 " ", world_hash(sweep->start));
    buffer_add(&facts, probe->log.bytes, probe->log.length);
    Rng hash = {0};
    for (size_t at = 0; at < facts.length; at++)
        hash = rng_fork(hash, facts.bytes[at]);
    buffer_free(&facts);
    return label_format("s%016" PRIx64, hash.state);
}

static World *found(const Sweep *sweep, uint32_t run, bool trial, Error *error) {
    const Recipe recipe = sweep_recipe(sweep, run);
    return recipe_check_memory(&recipe, error)
               ? sweep->found(base_of(sweep, run)->context, &recipe, trial, error)
               : NULL;
}

/* The first cell of each script but the first. */
static bool try_other_scripts(const Sweep *sweep, Error *error) {
    const Plan *plan = &sweep->plan;
    for (uint32_t cell = 1, script = 1; script < script_count(plan); cell++) {
        if (level_of(plan, cell, AXIS_SCRIPT) != script)
            continue;
        World *trial = found(sweep, cell, true, error);
        if (trial == NULL)
            return false;
        world_destroy(trial);
        script++;
    }
    return true;
}

bool sweep_describe(Sweep *sweep, Results *results, Error *error) {
    World *probe = found(sweep, 1, true, error);
    const bool sound = probe != NULL && try_other_scripts(sweep, error);
    if (sound) {
        write_header(sweep, &results->header);
        for (Base *base = sweep->bases; base < sweep->bases + sweep->base_count; base++)
            add_settings(sweep, &base->recipe, &base->settings);
        results->mark = mark_of(sweep, probe);
    }
    world_destroy(probe);
    return sound;
}

void sweep_adopt_columns(Sweep *sweep, const Results *earlier, Results *results) {
    if (strcmp(earlier->mark.text, results->mark.text) != 0 ||
        strcmp(buffer_text(&earlier->header), buffer_text(&results->header)) == 0)
        return;
    Fields then = {0};
    Fields now = {0};
    results_fields(earlier, 0, &then);
    results_fields(results, 0, &now);
    bool known = true;
    for (uint32_t column = 0; known && column < then.count; column++)
        known = names_find(NAMES(now.at, now.count), then.at[column], &sweep->older[column]);
    if (known) {
        sweep->older_count = then.count;
        buffer_truncate(&results->header, 0);
        buffer_add_text(&results->header, buffer_text(&earlier->header));
    }
    buffer_free(&then.text);
    buffer_free(&now.text);
}

/* Rewrites the row that starts at `start` with only those columns, the mark apart. */
static void keep_older_columns(const Sweep *sweep, Buffer *line, size_t start) {
    Fields fields = {0};
    buffer_add(&fields.text, line->bytes + start, line->length - start);
    csv_split((char *)fields.text.bytes, CSV_OWN, fields.at, MOST_RESULT_COLUMNS);
    buffer_truncate(line, start);
    for (uint32_t column = 0; column + 1 < sweep->older_count; column++)
        add_field(line, csv_text(fields.at[sweep->older[column]]));
    buffer_free(&fields.text);
}

static bool goes_on(void *context, const Tick *tick) {
    Finding *finding = context;
    const Sweep *sweep = finding->sweep;
    const Ending *ending = &base_of(sweep, finding->run)->ending;
    const uint64_t first = sweep->start != NULL ? sweep->start->tick : 0;
    const World *world = tick->world;
    if (tick->refusal != NULL) {
        *finding->error = *tick->refusal;
        return false;
    }
    const char *stopped = tick->reached != NULL ? "ticks" : tick->condition;
    if (world->tick % REPORTING_INTERVAL == REPORTING_INTERVAL - 1)
        pool_report(fmax((double)(world->tick - first) / (double)(ending->last_tick - first),
                         ending->stops.seconds > 0 ? tick->elapsed / ending->stops.seconds : 0));
    if (world->tick % ending->stops.every != 0 && stopped == NULL)
        return true;
    if (world->tick >= sweep->from || stopped != NULL)
        finding->last = world_measure(world);
    for (uint32_t stat = 0; world->tick >= sweep->from && stat < world->kind->stat_count; stat++)
        readings_add(&finding->readings[stat], finding->last.at[stat]);
    FILE *series = finding->series.stream;
    if (series != NULL) {
        fprintf(series, "%u,", finding->run);
        export_stats_row(world, STATS_CSV, series);
        if (ferror(series))
            return output_finish(&finding->series, finding->error);
    }
    finding->stopped = stopped;
    return stopped == NULL;
}

static bool play(World *world, Finding *finding) {
    const Base *base = base_of(finding->sweep, finding->run);
    tick_loop_run(&(TickLoop){.script = base->script,
                              .endings = &base->ending,
                              .ending_count = 1,
                              .goes_on = goes_on,
                              .context = finding},
                  world);
    return finding->stopped != NULL;
}

static bool start_series(const Sweep *sweep, uint32_t run, Label mark, Output *series,
                         Error *error) {
    FilePath path;
    if (sweep->folders[FOLDER_SERIES] == NULL)
        return true;
    if (!sweep_file(sweep, FOLDER_SERIES, run, mark, &path, error) ||
        !output_start(series, path.text, error))
        return false;
    fputs("run,", series->stream);
    export_stats_header(sweep->plan.kind, STATS_CSV, series->stream);
    return true;
}

static bool keep_world(const Sweep *sweep, uint32_t run, Label mark, World *world, Error *error) {
    FilePath path;
    return sweep->folders[FOLDER_SAVES] == NULL ||
           (sweep_file(sweep, FOLDER_SAVES, run, mark, &path, error) &&
            save_world(path.text, world, error));
}

static bool check_against_row(const Results *results, uint32_t run, uint64_t hash, Error *error) {
    if (!results_has(results, run))
        return true;
    const Span span = results->spans[run];
    Buffer row = {0};
    buffer_add(&row, results->lines.bytes + span.start, span.length);
    const bool same =
        strstr(buffer_text(&row), label_format(",%016" PRIx64 ",", hash).text) != NULL;
    buffer_free(&row);
    return same ||
           error_fail(error, "it misses the hash in its row; delete the row to run it anew");
}

bool sweep_run(const Sweep *sweep, uint32_t run, const Results *results, Buffer *line,
               double *seconds, Error *error) {
    const Recipe recipe = sweep_recipe(sweep, run);
    Finding finding = {.sweep = sweep, .run = run, .error = error};
    const double start = clock_now();
    World *world = found(sweep, run, false, error);
    bool done = world != NULL && start_series(sweep, run, results->mark, &finding.series, error) &&
                play(world, &finding);
    if (done) {
        finding.tick = world->tick;
        finding.hash = world_hash(world);
        done = check_against_row(results, run, finding.hash, error) &&
               output_finish(&finding.series, error) &&
               keep_world(sweep, run, results->mark, world, error);
    }
    output_abandon(&finding.series);
    world_destroy(world);
    *seconds = clock_now() - start;
    if (done) {
        const size_t row_start = line->length;
        write_row(sweep, run, &recipe, &finding, line);
        if (sweep->older_count > 0)
            keep_older_columns(sweep, line, row_start);
        buffer_format(line, "%s\n", results->mark.text);
    }
    return done;
}
