/* Running a row of a sweep's table again. */
#include "row.h"

#include "termarium/store/csv.h"
#include "termarium/world/settings.h"

#include <string.h>

const RowOption row_options[ROW_INPUT_COUNT] = {
    {"script_file", OPT_SCRIPT},     {"food_file", OPT_FOOD}, {"food_columns", OPT_COLUMNS},
    {"food_encoding", OPT_ENCODING}, {"found", OPT_FOUND},    {"release", OPT_RELEASE},
    {"copies", OPT_COPIES},          {LOAD_COLUMN, OPT_LOAD}};

typedef struct {
    Fields names, values;
} Row;

/* NULL if the table has no such column. */
static const char *field_of(const Row *row, const char *name) {
    uint32_t column = 0;
    return name != NULL && names_find(NAMES(row->names.at, row->names.count), name, &column)
               ? csv_text(row->values.at[column])
               : NULL;
}

static const char *require_field(const Row *row, const char *name, Error *error) {
    const char *value = field_of(row, name);
    if (value == NULL)
        error_usage(error, "the table has no column '%s'", name);
    return value;
}

static const char *overriding_option(const Options *options) {
    static const OptionId shaping[] = {
        OPT_SEED,    OPT_PRESET, OPT_SET,    OPT_SIZE,  OPT_LOAD,  OPT_FOOD,       OPT_FOUND,
        OPT_RELEASE, OPT_COPIES, OPT_SCRIPT, OPT_TICKS, OPT_UNTIL, OPT_TIME_LIMIT, OPT_COLUMNS};
    for (uint32_t index = 0; index < COUNT_OF(shaping); index++) {
        if (option_given(options, shaping[index]))
            return option_table[shaping[index]].name;
    }
    return NULL;
}

/* A table that names neither is 0.1.0's, when every world had rules 1. */
static bool read_versions(const Row *row, Version *version, uint32_t *rules, Error *error) {
    const char *release = field_of(row, VERSION_COLUMN);
    const char *text = field_of(row, RULES_COLUMN);
    uint64_t number = 1;
    if (text != NULL && (!text_to_u64(text, &number) || number > UINT32_MAX))
        return error_usage(error, RULES_COLUMN " takes a whole number, not '%s'",
                           label_cut(text, 60).text);
    *rules = (uint32_t)number;
    *version = VERSION_0_1_0;
    return release == NULL || version_parse(release, version, error);
}

/* Every parameter gets a --set, so that no config or script has a say. */
static bool take_params(Options *options, const Row *row, const WorldKind *kind, Error *error) {
    static char sets[MAX_PARAMS][2 * sizeof(Label)];
    const ParamTable table = kind->params;
    Recipe recipe = recipe_default(kind, 0);
    recipe_rewind(&recipe, options->row.version);
    for (uint32_t index = 0; index < table.count; index++) {
        const char *value = field_of(row, table.rows[index].name);
        if (value != NULL && !recipe_set(&recipe, table.rows[index].name, value, error))
            return false;
    }
    recipe_settle(&recipe, options->row.version);
    for (uint32_t index = 0; index < table.retired_count; index++) {
        const char *value = field_of(row, table.retired[index].name);
        param_pass_over(table, table.retired[index].name, value != NULL ? value : "",
                        &recipe.params);
    }
    Repeated all = {0};
    for (uint32_t index = 0; index < table.count; index++) {
        const Param *param = &table.rows[index];
        text_format(sets[index], sizeof sets[index], "%s=%s", param->name,
                    param_spell(param, recipe.params.at[index]).text);
        /* Unless it goes by the size, as its default did. */
        if (param->fit == FIT_NONE || recipe.params.given[index])
            all.at[all.count++] = sets[index];
    }
    options->row.own_sets = all.count;
    for (uint32_t index = 0; index < options->sets.count; index++) {
        if (!repeated_add(&all, OPT_SET, options->sets.at[index], error))
            return false;
    }
    options->sets = all;
    return true;
}

static void take_options(Options *options, const Row *row, const RowOption *columns,
                         uint32_t count) {
    for (const RowOption *each = columns; each < columns + count; each++) {
        if (!option_given(options, each->option))
            options->value[each->option] = field_of(row, each->column);
    }
}

static bool read_start(const Row *row, Moment *start, Error *error) {
    const char *tick = require_field(row, LOAD_TICK_COLUMN, error);
    const char *commands = require_field(row, LOAD_COMMANDS_COLUMN, error);
    return tick != NULL && commands != NULL &&
           ((text_to_u64(tick, &start->tick) && text_to_u64(commands, &start->commands)) ||
            error_usage(error,
                        LOAD_TICK_COLUMN " and " LOAD_COMMANDS_COLUMN " take whole numbers"));
}

bool table_start(const char *path, const char *source, Moment *start) {
    Results results = {0};
    Row row = {0};
    Error unused;
    bool found = results_inspect(&results, path, &unused) && results.count > 0;
    if (found) {
        results_fields(&results, 0, &row.names);
        results_fields(&results, results.last_run, &row.values);
        const char *loaded = field_of(&row, LOAD_COLUMN);
        found = loaded != NULL && strcmp(loaded, source) == 0 && read_start(&row, start, &unused);
    }
    buffer_free(&row.names.text);
    buffer_free(&row.values.text);
    results_free(&results);
    return found;
}

/* The options point into what is kept here. Those that were given beat the row's. */
static bool take_row(Options *options, const Results *results, uint32_t run, Error *error) {
    static const RowOption usual[] = {{"seed", OPT_SEED}, {"size", OPT_SIZE}, {"ticks", OPT_TICKS}};
    static Row row;
    static char *world;
    results_fields(results, 0, &row.names);
    results_fields(results, run, &row.values);
    world = (char *)require_field(&row, "world", error);
    options->row = (RowFacts){.hash = require_field(&row, "hash", error),
                              .overridden_by = overriding_option(options),
                              .own_ticks = !option_given(options, OPT_TICKS),
                              .own_load = !option_given(options, OPT_LOAD) &&
                                          field_of(&row, LOAD_COLUMN) != NULL};
    const WorldKind *kind = world != NULL ? catalogue_require(catalogue, world, error) : NULL;
    if (kind == NULL || options->row.hash == NULL ||
        !read_versions(&row, &options->row.version, &options->row.rules, error) ||
        (options->row.own_load && !read_start(&row, &options->row.start, error)))
        return false;
    if (options->word_count > 0 && !name_equal(options->words[0], world))
        return error_usage(error, "that row is of the world '%s', not %s", kind->name,
                           options->words[0]);
    options->words = &world;
    options->word_count = 1;
    take_options(options, &row, usual, COUNT_OF(usual));
    take_options(options, &row, row_options, ROW_INPUT_COUNT);
    const char *varied_script = field_of(&row, "script");
    if (!option_given(options, OPT_SCRIPT) && varied_script != NULL)
        options->value[OPT_SCRIPT] = script_of_level(varied_script);
    return take_params(options, &row, kind, error);
}

bool expand_row(Options *options, Error *error) {
    const char *text = options->value[OPT_ROW];
    if (text == NULL)
        return true;
    const char *colon = strrchr(text, ':');
    uint64_t run = 0;
    if (colon == NULL || !text_to_u64(colon + 1, &run) || run > MOST_RUNS)
        return error_usage(error, "--row takes FILE:RUN, such as results.csv:17, not '%s'",
                           label_cut(text, 60).text);
    const FilePath path = path_format("%.*s", (int)(colon - text), text);
    Results results = {0};
    const bool taken =
        results_read(&results, path.text, error) &&
        (results_has(&results, (uint32_t)run) ||
         error_usage(error, "%s has no run %s", path.text, colon + 1)) &&
        (take_row(options, &results, (uint32_t)run, error) || error_locate(error, "%s", text));
    results_free(&results);
    return taken;
}
