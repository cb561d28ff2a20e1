#include "termarium/lab/summary.h"

#include "termarium/base/maths.h"
#include "termarium/store/csv.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHARTED = 16, MOST_BARS = 64, MOST_LEVELS = 1000 };

typedef struct {
    uint32_t run; /* one of its rows, or 0 if it has none */
    Readings readings;
    Readings differences; /* from the first cell, in the replicates where it had the same seed */
} Group;

/* The first cell's run in one replicate. */
typedef struct {
    uint64_t seed;
    double value;
    bool known;
} Reference;

typedef struct {
    const Results *results;
    Fields names, fields;
    uint32_t varied; /* how many columns */
    uint32_t charted[MOST_CHARTED];
    uint32_t charted_count;
    Group *groups; /* by cell */
    uint32_t group_count, filled;
    bool paired;
} Summary;

static bool find_column(const Summary *summary, const char *name, uint32_t *column, Error *error) {
    NameList figures = {0};
    for (uint32_t index = 0; index < summary->names.count; index++) {
        const char *heading = summary->names.at[index];
        if (name_starts_with(heading, "final_") || name_starts_with(heading, "mean_") ||
            strcmp(heading, "ticks") == 0)
            name_list_add(&figures, heading);
    }
    const Names all = NAMES(summary->names.at, summary->names.count);
    uint32_t index = 0;
    const bool found = names_find(all, label_format("final_%s", name).text, column) ||
                       (names_require(name_list_names(&figures), "stat", name, &index, error) &&
                        names_find(all, name, column));
    name_list_free(&figures);
    return found;
}

static bool open_summary(Summary *summary, const Results *results, const char *stats,
                         Error *error) {
    *summary = (Summary){.results = results};
    results_fields(results, 0, &summary->names);
    uint32_t seed = 0;
    if (!names_require(NAMES(summary->names.at, summary->names.count), "column", "seed", &seed,
                       error))
        return false;
    summary->varied = seed - COLUMN_FIRST_VARIED;
    const char *list = stats != NULL ? stats : "population";
    for (list += strspn(list, ", "); *list != '\0'; list += strspn(list, ", ")) {
        const Label name = label_format("%.*s", (int)strcspn(list, ", "), list);
        list += strcspn(list, ", ");
        if (summary->charted_count == MOST_CHARTED)
            return error_usage(error, "--stat takes at most %d names", MOST_CHARTED);
        if (!find_column(summary, name.text, &summary->charted[summary->charted_count++], error))
            return false;
    }
    return true;
}

static void close_summary(Summary *summary) {
    buffer_free(&summary->names.text);
    buffer_free(&summary->fields.text);
    free(summary->groups);
}

bool summary_check(const Results *results, const char *stats, Error *error) {
    Summary summary;
    const bool sound = open_summary(&summary, results, stats, error);
    close_summary(&summary);
    return sound;
}

static void gather(Summary *summary, uint32_t column) {
    const Results *results = summary->results;
    free(summary->groups);
    summary->group_count = results->last_run;
    summary->groups = memory_zeroed(summary->group_count, sizeof(Group));
    summary->filled = 0;
    summary->paired = false;
    /* A replicate's cells come together, the first cell first. */
    Reference reference = {0};
    for (uint32_t run = 1; run <= results->last_run; run++) {
        uint64_t cell = 0;
        double value = 0;
        if (!results_has(results, run))
            continue;
        results_leading_fields(results, run, column + 1, &summary->fields);
        if (!text_to_u64(summary->fields.at[COLUMN_CELL], &cell) || cell < 1 || cell > run)
            continue;
        Group *group = &summary->groups[cell - 1];
        summary->filled += group->run == 0;
        group->run = run;
        uint64_t seed = 0;
        if (!text_to_double(summary->fields.at[column], &value))
            continue;
        readings_add(&group->readings, value);
        if (!text_to_u64(summary->fields.at[COLUMN_FIRST_VARIED + summary->varied], &seed))
            continue;
        if (cell == 1) {
            reference = (Reference){seed, value, true};
        } else if (reference.known && reference.seed == seed) {
            readings_add(&group->differences, value - reference.value);
            summary->paired = true;
        }
    }
}

/* The next group that has rows, whose varied values are then to be had from level_of. */
static const Group *next_group(Summary *summary, uint32_t *cell) {
    while (*cell < summary->group_count && summary->groups[*cell].run == 0)
        ++*cell;
    if (*cell == summary->group_count)
        return NULL;
    const Group *group = &summary->groups[(*cell)++];
    results_leading_fields(summary->results, group->run, COLUMN_FIRST_VARIED + summary->varied,
                           &summary->fields);
    return group;
}

static const char *level_of(const Fields *fields, uint32_t axis) {
    return csv_text(fields->at[COLUMN_FIRST_VARIED + axis]);
}

/* Values go under their parameters' names, in columns as wide as the widest. */
static void chart_bars(Summary *summary, bool differences, Console console) {
    Bar *bars = memory_zeroed(MOST_BARS + 1, sizeof *bars);
    Bar *title = &bars[MOST_BARS];
    uint32_t count = 0;
    for (uint32_t axis = 0; axis < max_u32(summary->varied, 1); axis++) {
        int32_t width = text_width(title->name);
        for (uint32_t bar = 0; bar < count; bar++)
            width = max_i32(width, text_width(bars[bar].name));
        width += axis > 0 ? 2 : 0;
        const bool named = summary->varied > 0;
        text_append(title->name, sizeof title->name, "%*s%s", width - text_width(title->name), "",
                    named ? level_of(&summary->names, axis) : "");
        const Group *group = NULL;
        uint32_t cell = 0;
        for (count = 0; count < MOST_BARS && (group = next_group(summary, &cell)) != NULL;
             count++) {
            Bar *bar = &bars[count];
            text_append(bar->name, sizeof bar->name, "%*s%s", width - text_width(bar->name), "",
                        named ? level_of(&summary->fields, axis) : "all");
            bar->count = differences ? group->differences.count : group->readings.count;
            bar->estimate =
                differences ? estimate_mean(group->differences) : estimate_amount(group->readings);
        }
    }
    if (differences)
        plot_differences(title->name, bars + 1, count - 1, console);
    else
        plot_intervals(title->name, "runs", bars, count, console);
    free(bars);
}

static int compare_levels(const void *left, const void *right) {
    const double a = strtod(((const Label *)left)->text, NULL);
    const double b = strtod(((const Label *)right)->text, NULL);
    return a != b ? (a > b) - (a < b) : strcmp(left, right);
}

static uint32_t place_of(Side side, const char *level) {
    uint32_t place = 0;
    while (place < side.count && strcmp(side.levels[place].text, level) != 0)
        place++;
    return place;
}

static void chart_heat(Summary *summary, Console console) {
    Label(*levels)[MOST_LEVELS] = memory_zeroed(2, sizeof *levels);
    Side sides[2];
    for (uint32_t axis = 0; axis < 2; axis++) {
        Side *side = &sides[axis];
        *side = (Side){level_of(&summary->names, axis), levels[axis], 0};
        for (uint32_t cell = 0; side->count < MOST_LEVELS && next_group(summary, &cell) != NULL;) {
            if (place_of(*side, level_of(&summary->fields, axis)) == side->count)
                levels[axis][side->count++] = label_format("%s", level_of(&summary->fields, axis));
        }
        qsort(levels[axis], side->count, sizeof(Label), compare_levels);
    }
    const uint32_t area = sides[0].count * sides[1].count;
    double *values = memory_zeroed(area, sizeof *values);
    for (uint32_t cell = 0; cell < area; cell++)
        values[cell] = NAN;
    const Group *group = NULL;
    for (uint32_t cell = 0; (group = next_group(summary, &cell)) != NULL;) {
        const uint32_t row = place_of(sides[0], level_of(&summary->fields, 0));
        const uint32_t column = place_of(sides[1], level_of(&summary->fields, 1));
        if (row < sides[0].count && column < sides[1].count)
            values[row * sides[1].count + column] = estimate_mean(group->readings).mean;
    }
    fputc('\n', console.stream);
    plot_heat(sides[0], sides[1], values, console);
    free(values);
    free(levels);
}

static void chart_differences(Summary *summary, Console console) {
    FILE *stream = console.stream;
    next_group(summary, &(uint32_t){0});
    fputs("\nDifference from ", stream);
    for (uint32_t axis = 0; axis < summary->varied; axis++) {
        text_print(stream,
                   sentence_format("%s%s=%s", axis > 0 ? " " : "", level_of(&summary->names, axis),
                                   level_of(&summary->fields, axis))
                       .text);
    }
    fputs(", in pairs with the same seed\n", stream);
    chart_bars(summary, true, console);
}

static void chart(Summary *summary, uint32_t column, Console console) {
    FILE *stream = console.stream;
    fputc('\n', stream);
    text_print(stream, summary->names.at[column]);
    fputc('\n', stream);
    if (summary->filled <= MOST_BARS || summary->varied != 2)
        chart_bars(summary, false, console);
    if (summary->paired && summary->filled <= MOST_BARS)
        chart_differences(summary, console);
    if (summary->filled > MOST_BARS)
        fprintf(stream, "There are %s cells; --json gives every mean and interval.\n",
                label_count(summary->filled).text);
    if (summary->varied == 2 && summary->filled > 0)
        chart_heat(summary, console);
}

void add_estimate(Table *table, const char *name, Estimate estimate) {
    table_number(table, name, estimate.mean);
    table_number(table, "low", estimate.low);
    table_number(table, "high", estimate.high);
}

static void tabulate(Summary *summary, uint32_t column, Table *table) {
    const Group *group = NULL;
    for (uint32_t cell = 0; (group = next_group(summary, &cell)) != NULL;) {
        table_row(table);
        table_text(table, "stat", summary->names.at[column]);
        for (uint32_t axis = 0; axis < summary->varied; axis++) {
            const char *level = level_of(&summary->fields, axis);
            double value = 0;
            if (text_to_double(level, &value))
                table_number(table, level_of(&summary->names, axis), value);
            else
                table_text(table, level_of(&summary->names, axis), level);
        }
        table_number(table, "runs", (double)group->readings.count);
        add_estimate(table, "mean", estimate_amount(group->readings));
        if (!summary->paired)
            continue;
        const Estimate difference = estimate_mean(group->differences);
        table_number(table, "pairs", (double)group->differences.count);
        table_number(table, "difference", difference.mean);
        table_number(table, "difference_low", difference.low);
        table_number(table, "difference_high", difference.high);
    }
}

void summary_print(const Results *results, const char *stats, bool as_json, const Timing *timing,
                   Console console) {
    FILE *stream = console.stream;
    Summary summary;
    Error unused;
    open_summary(&summary, results, stats, &unused);
    const bool timed = timing != NULL && timing->jobs > 0;
    Table *table = as_json ? table_create() : NULL;
    if (table != NULL) {
        fprintf(stream, "{\"runs\":%u,", results->count);
        if (timed)
            fprintf(stream, "\"jobs\":%u,\"seconds\":%.6f,\"run_seconds\":%.6f,", timing->jobs,
                    timing->seconds, timing->run_seconds);
        fputs("\"cells\":", stream);
    } else {
        const bool lasted = timed && timing->seconds >= 1;
        fprintf(stream, "%s run%s%s%s\n", label_count(results->count).text,
                results->count == 1 ? "" : "s", lasted ? "; this took " : "",
                lasted ? label_duration(timing->seconds).text : "");
    }
    for (uint32_t index = 0; results->count > 0 && index < summary.charted_count; index++) {
        gather(&summary, summary.charted[index]);
        if (table != NULL)
            tabulate(&summary, summary.charted[index], table);
        else
            chart(&summary, summary.charted[index], console);
    }
    if (table != NULL) {
        table_print_within(table, stream);
        fputs("}\n", stream);
    }
    close_summary(&summary);
}
