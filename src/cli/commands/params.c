#include "cli/cli.h"

#include "termarium/store/export/table.h"

static void add_rows(Table *table, ParamTable params, const char *applies, bool as_json) {
    for (const Param *param = params.rows; param < params.rows + params.count; param++) {
        table_row(table);
        table_text(table, "name", param->name);
        if (as_json && !param_is_worded(param)) {
            table_number(table, "default", param->initial);
            table_number(table, "min", param->low);
            table_number(table, "max", param->high);
        } else {
            table_text(table, "default", param_spell(param, param->initial).text);
        }
        table_text(table, "range", param_range(param).text);
        if (as_json)
            table_text(table, "group", param->group);
        table_text(table, "applies", param->needs_new_world ? "at start" : applies);
        table_text(table, "help", param->help);
    }
}

bool cli_params(const Options *options, Error *error) {
    const WorldKind *kind = launch_kind(options, error);
    if (kind == NULL)
        return false;
    const bool as_json = option_given(options, OPT_JSON);
    Table *table = table_create();
    add_rows(table, kind->params, "live", as_json);
    add_rows(table, kind->view, "view", as_json);
    table_print(table, as_json, stdout);
    return true;
}
