#include "idle_params.h"

#include "termarium/store/settings/presets.h"
#include "termarium/world/settings.h"

/* A user or a script may yet flip a live switch that stands in the way. */
static bool is_idle(const Launch *launch, const Recipe *recipe, uint32_t row) {
    const Param *blocker = param_blocker(recipe->kind->params, &recipe->params, row);
    const bool steered =
        launch->watched || launch->script.once.count + launch->script.repeated.count > 0;
    return blocker != NULL && (blocker->needs_new_world || !steered);
}

typedef enum { SOURCE_DEFAULT, SOURCE_FILE, SOURCE_FLAG } Source;

static void find_flags(const Options *options, ParamTable table, Source *sources) {
    for (uint32_t index = options->row.own_sets; index < options->sets.count; index++) {
        uint32_t row = 0;
        if (names_find(param_names(table), setting_name_in(options->sets.at[index]).text, &row))
            sources[row] = SOURCE_FLAG;
    }
}

/* A saved file lists every parameter, most at the default of its day; and off is always true. */
static void find_sources(const Options *options, const Recipe *recipe, Source *sources) {
    const ParamTable table = recipe->kind->params;
    Recipe first = recipe_default(recipe->kind, 0);
    recipe_rewind(&first, VERSION_0_1_0);
    for (uint32_t row = 0; row < table.count; row++) {
        const double value = recipe->params.at[row];
        if (value != 0 && value != table.rows[row].initial && value != first.params.at[row])
            sources[row] = SOURCE_FILE;
    }
    find_flags(options, table, sources);
}

/* Returns whether any that was given is left. */
static bool forget_those_read(const Launch *launch, const Recipe *recipe, Source *sources) {
    bool left = false;
    for (uint32_t row = 0; row < recipe->kind->params.count; row++) {
        if (!is_idle(launch, recipe, row))
            sources[row] = SOURCE_DEFAULT;
        left |= sources[row] != SOURCE_DEFAULT;
    }
    return left;
}

static bool report(const Launch *launch, const Recipe *recipe, Source *sources, Error *error) {
    forget_those_read(launch, recipe, sources);
    for (uint32_t row = 0; row < recipe->kind->params.count; row++) {
        Error remark;
        if (sources[row] == SOURCE_FLAG)
            return preset_refuse_idle(recipe->kind, &recipe->params, row, error);
        if (sources[row] == SOURCE_FILE &&
            !preset_refuse_idle(recipe->kind, &recipe->params, row, &remark))
            tell("%s", remark.message);
    }
    return true;
}

bool idle_params_refuse(const Launch *launch, const Recipe *recipe, Error *error) {
    Source sources[MAX_PARAMS] = {0};
    find_flags(launch->options, recipe->kind->params, sources);
    return report(launch, recipe, sources, error);
}

bool idle_params_check(const Launch *launch, const Recipe *recipe, Error *error) {
    Source sources[MAX_PARAMS] = {0};
    find_sources(launch->options, recipe, sources);
    return report(launch, recipe, sources, error);
}

bool idle_params_check_sweep(const Launch *launch, const Sweep *sweep, Error *error) {
    const Plan *plan = &sweep->plan;
    const Recipe first = sweep_recipe(sweep, 1);
    Source sources[MAX_PARAMS] = {0};
    find_sources(launch->options, &first, sources);
    for (const Axis *axis = plan->axes; axis < plan->axes + plan->axis_count; axis++) {
        if (axis->type == AXIS_PARAM)
            sources[axis->param] = SOURCE_FLAG;
    }
    for (uint32_t cell = 1; cell <= plan->cells; cell++) {
        const Recipe recipe = sweep_recipe(sweep, cell);
        if (!forget_those_read(launch, &recipe, sources))
            return true;
    }
    return report(launch, &first, sources, error);
}
