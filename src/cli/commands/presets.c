#include "cli/cli.h"

#include "termarium/store/export/table.h"
#include "termarium/store/settings/presets.h"

bool cli_presets(const Options *options, Error *error) {
    const WorldKind *kind = launch_kind(options, error);
    if (kind == NULL)
        return false;
    NameList names = preset_names(kind);
    Table *table = table_create();
    for (uint32_t index = 0; index < names.count; index++) {
        Recipe recipe = recipe_default(kind, 0);
        Description description;
        /* One of the user's that is broken is listed with its fault, and hides no others. */
        const bool sound = preset_apply(names.items[index], &recipe, &description, error);
        table_row(table);
        table_text(table, "name", names.items[index]);
        table_text(table, "description", sound ? description.text : error->message);
    }
    table_print(table, option_given(options, OPT_JSON), stdout);
    name_list_free(&names);
    return true;
}
