#include "cli/cli.h"

#include "termarium/store/export/table.h"

static void add_rows(Table *table, ParamTable params, const Values *values, const char *applies,
                     bool as_json) {
    for (uint32_t row = 0; row < params.count; row++) {
        const Param *param = &params.rows[row];
        if (!param_is_listed(params, values, row))
            continue;
        table_row(table);
        table_text(table, "name", param->name);
        if (as_json && !param_is_worded(param)) {
            table_number(table, "default", values->at[row]);
            table_number(table, "min", param->low);
            table_number(table, "max", param->high);
        } else {
            table_text(table, "default", param_spell(param, values->at[row]).text);
        }
        table_text(table, "range", param_range(param).text);
        if (as_json)
            table_text(table, "group", param->group);
        table_text(table, "applies", param->needs_new_world ? "at start" : applies);
        table_text(table, "help", param->help);
    }
}

static void tell_of_other_rules(const Recipe *recipe) {
    const ParamTable table = recipe->kind->params;
    Sentence names = {""};
    for (uint32_t row = 0; row < table.count; row++) {
        if (!param_is_listed(table, &recipe->params, row) &&
            param_blocker(table, &recipe->params, row) == NULL)
            text_append(names.text, sizeof names.text, " %s", table.rows[row].name);
    }
    if (names.text[0] != '\0')
        tell("--set can turn on further rules:%s", names.text);
}

bool cli_params(const Options *options, Error *error) {
    const WorldKind *kind = launch_kind(options, error);
    if (kind == NULL)
        return false;
    Recipe recipe = recipe_default(kind, 0);
    if (!launch_apply_options(options, &recipe, error))
        return false;
    const bool as_json = option_given(options, OPT_JSON);
    Table *table = table_create();
    add_rows(table, kind->params, &recipe.params, "live", as_json);
    add_rows(table, kind->view, &recipe.view, "view", as_json);
    table_print(table, as_json, stdout);
    if (!as_json && fflush(stdout) == 0)
        tell_of_other_rules(&recipe);
    return true;
}
