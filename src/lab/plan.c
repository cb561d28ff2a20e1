#include "termarium/lab/plan.h"

#include "termarium/lab/results.h"
#include "termarium/store/settings/presets.h"
#include "termarium/world/settings.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_size(Error *error) {
    return error_usage(error, "a sweep may have at most %s runs", label_count(MOST_RUNS).text);
}

static bool add_level(const WorldKind *kind, Axis *axis, const char *text, Error *error) {
    Label level = label_format("%s", text);
    Recipe recipe = recipe_default(kind, 0);
    double value = 0;
    if (axis->count == MOST_RUNS)
        return refuse_size(error);
    if (strlen(text) >= sizeof level.text)
        return error_usage(error, "'%s...' is too long for a value", label_cut(text, 60).text);
    if (axis->type == AXIS_PARAM) {
        if (!param_parse(&kind->params.rows[axis->param], text, &value, error))
            return false;
        level = param_spell(&kind->params.rows[axis->param], value);
    } else if ((axis->type == AXIS_SIZE && !size_parse(kind, text, &recipe.size, error)) ||
               (axis->type == AXIS_PRESET && !preset_apply(text, &recipe, NULL, error))) {
        return false;
    }
    axis->levels = memory_reserved(axis->levels, &axis->capacity, axis->count + 1, sizeof level);
    axis->levels[axis->count++] = level;
    return true;
}

static bool add_range(const WorldKind *kind, Axis *axis, const char *text, Error *error) {
    double bounds[3] = {0};
    const char *at = text;
    bool valid = true;
    for (uint32_t part = 0; valid && part < COUNT_OF(bounds); part++) {
        const size_t length = strcspn(at, ":");
        valid = param_read_number(&kind->params.rows[axis->param],
                                  label_format("%.*s", (int)length, at).text, &bounds[part]) &&
                (at[length] == ':') == (part + 1 < COUNT_OF(bounds));
        at += length + (at[length] == ':');
    }
    if (!valid || bounds[2] == 0)
        return error_usage(error, "a range is FROM:TO:STEP, such as 0:1:0.25, not '%s'",
                           label_cut(text, 60).text);
    const double steps = floor(fabs((bounds[1] - bounds[0]) / bounds[2]) + 1e-9);
    if (steps >= MOST_RUNS)
        return refuse_size(error);
    for (uint32_t step = 0; step <= steps; step++) {
        /* Through decimal text, so that each is the very number that a user would have typed. */
        const double value = bounds[0] + step * copysign(bounds[2], bounds[1] - bounds[0]);
        if (!add_level(kind, axis, label_format("%.12f", value).text, error))
            return false;
    }
    return true;
}

static bool name_axis(const Plan *plan, Axis *axis, const char *name, Error *error) {
    const ParamTable table = plan->kind->params;
    if (name_equal(name, "size"))
        *axis = (Axis){.name = "size", .type = AXIS_SIZE};
    else if (name_equal(name, "preset"))
        *axis = (Axis){.name = "preset", .type = AXIS_PRESET};
    else if (name_equal(name, "script"))
        *axis = (Axis){.name = "script", .type = AXIS_SCRIPT};
    else if (name_equal(name, "seed"))
        return error_usage(error, "each run has a seed of its own; --replicates N gives more");
    else if (param_require(table, name, &axis->param, error))
        axis->name = table.rows[axis->param].name;
    else
        return false;
    for (const Axis *other = plan->axes; other < axis; other++) {
        if (strcmp(other->name, axis->name) == 0)
            return error_usage(error, "%s is varied twice; list its values together", axis->name);
    }
    return true;
}

/* The text up to a separator, without the spaces round it. */
static FilePath take_item(const char **text, const char *separator) {
    const char *start = text_skip_spaces(*text);
    size_t length = strcspn(start, separator);
    *text = start + length + (start[length] != '\0');
    while (length > 0 && start[length - 1] == ' ')
        length--;
    return path_format("%.*s", (int)length, start);
}

bool plan_add_axis(Plan *plan, const char *text, Error *error) {
    const char *equals = strchr(text, '=');
    if (equals == NULL || equals[1] == '\0')
        return error_usage(error, "--vary takes KEY=A,B,C or KEY=FROM:TO:STEP, not '%s'",
                           label_cut(text, 60).text);
    if (plan->axis_count == MAX_AXES)
        return error_usage(error, "--vary may be given at most %d times", MAX_AXES);
    Axis *axis = &plan->axes[plan->axis_count++];
    if (!name_axis(plan, axis, take_item(&text, "=").text, error))
        return false;
    while (*text != '\0') {
        const FilePath item = take_item(&text, ",");
        if (axis->type == AXIS_PARAM && strchr(item.text, ':') != NULL
                ? !add_range(plan->kind, axis, item.text, error)
                : !add_level(plan->kind, axis, item.text, error))
            return false;
    }
    if ((uint64_t)plan->cells * axis->count * plan->replicates > MOST_RUNS)
        return refuse_size(error);
    plan->cells *= axis->count;
    plan->paired |= axis->type == AXIS_SCRIPT;
    return true;
}

bool plan_choose_shard(Plan *plan, const char *text, Error *error) {
    const char *rest = text;
    uint64_t shard = 0;
    uint64_t shards = 0;
    if (!text_to_u64(take_item(&rest, "/").text, &shard) || !text_to_u64(rest, &shards) ||
        shard < 1 || shard > shards || shards > MOST_RUNS)
        return error_usage(error, "--shard takes I/N with I from 1 to N, such as 2/8, not '%s'",
                           label_cut(text, 60).text);
    plan->shard = (uint32_t)shard - 1;
    plan->shards = (uint32_t)shards;
    return true;
}

void plan_free(Plan *plan) {
    for (uint32_t axis = 0; axis < plan->axis_count; axis++)
        free(plan->axes[axis].levels);
}

uint32_t plan_level(const Plan *plan, uint32_t run, uint32_t axis) {
    uint32_t rest = plan_cell(plan, run) - 1;
    for (uint32_t later = axis + 1; later < plan->axis_count; later++)
        rest /= plan->axes[later].count;
    return rest % plan->axes[axis].count;
}

const Axis *plan_axis(const Plan *plan, AxisType type) {
    for (const Axis *axis = plan->axes; axis < plan->axes + plan->axis_count; axis++) {
        if (axis->type == type)
            return axis;
    }
    return NULL;
}

const char *script_of_level(const char *level) {
    return name_equal(level, "none") ? NULL : level;
}

/* Each round of the deal starts one shard further on, so that none gets all of a costly cell. */
bool plan_has(const Plan *plan, uint32_t run) {
    return (run - 1 + (run - 1) / plan->shards) % plan->shards == plan->shard;
}

void plan_vary(const Plan *plan, uint32_t run, Recipe *recipe) {
    Error unused;
    for (uint32_t index = 0; index < plan->axis_count; index++) {
        const Axis *axis = &plan->axes[index];
        const char *level = axis->levels[plan_level(plan, run, index)].text;
        if (axis->type == AXIS_SIZE)
            size_parse(plan->kind, level, &recipe->size, &unused);
        else if (axis->type == AXIS_PARAM)
            recipe_set(recipe, axis->name, level, &unused);
    }
}

uint64_t seed_for_run(uint64_t seed, uint32_t run) {
    Rng rng = {seed};
    const uint64_t start = rng_next(&rng);
    return (uint32_t)(start + run * (rng_next(&rng) | 1));
}
