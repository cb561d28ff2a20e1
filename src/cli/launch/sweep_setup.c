#include "sweep_setup.h"

#include "idle_params.h"
#include "loading.h"
#include "row.h"

#include "termarium/store/output.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BASES = 1000 };

static World *found(const void *context, const Recipe *recipe, bool trial, Error *error) {
    const Arm *arm = context;
    const Launch *launch = &arm->launch;
    World *world = arm->start != NULL ? world_copy(arm->start, error)
                                      : launch_found(launch, recipe, trial, error);
    if (world != NULL &&
        (arm->start == NULL || launch_resume(launch, recipe, true, trial, world, error)) &&
        (!trial || launch_check_script(launch, world, error)))
        return world;
    world_destroy(world);
    return NULL;
}

/* A kept run may have gone on since the table was begun, and the sweep stays at the table's moment.
 */
static bool load_start(SweepSetup *setup, Sweep *sweep, Error *error) {
    Launch *launch = &setup->launch;
    const char *given = launch->options->value[OPT_LOAD];
    setup->source = loading_source(launch->options);
    const bool is_present_run = !file_exists(given) && run_exists(given);
    Moment begun;
    const bool carries_on = is_present_run && !sweep->forced && output_is_file(sweep->table) &&
                            table_start(sweep->table, given, &begun);
    sweep->start = loading_read(launch, carries_on ? &begun : NULL, true, error);
    if (sweep->start == NULL)
        return false;
    if (is_present_run)
        tell("starting from %s@%" PRIu64 "%s", given, sweep->start->tick,
             carries_on ? ", as the table's rows did" : "");
    if (launch->options->word_count == 0)
        launch->kind = sweep->start->kind;
    return launch_recipe_of(launch, sweep->start, &(Recipe){0}, error);
}

static bool acts_from(const Script *script, uint64_t tick) {
    bool acts = script->once.count > 0 && script->once.items[script->once.count - 1].first >= tick;
    for (uint32_t index = 0; index < script->repeated.count; index++)
        acts |= script->repeated.items[index].last >= tick;
    return acts;
}

/* A script that did nothing to a loaded world would pass for an intervention with no effect. */
static bool check_script_acts(const Script *script, const World *start, Error *error) {
    const ScriptLine *missed = script->once.count > 0       ? script->once.items
                               : script->repeated.count > 0 ? script->repeated.items
                                                            : NULL;
    missed = acts_from(script, start->tick) ? NULL : missed;
    for (uint32_t index = 0; !script->has_hash && index < script->opening.count; index++) {
        const ScriptLine *line = &script->opening.items[index];
        if (name_starts_with(line->text, "set") || name_starts_with(line->text, "preset"))
            missed = line;
    }
    if (missed == NULL)
        return true;
    error_usage(error,
                "this would never happen, since the loaded world is at tick %s already; write "
                "'at %" PRIu64 ": %s'",
                label_count(start->tick).text, start->tick, label_cut(missed->text, 60).text);
    return script_blame(script, missed, error);
}

static bool read_base(Arm *arm, Base *base, Error *error) {
    const Launch *launch = &arm->launch;
    const World *start = arm->start;
    *base = (Base){.context = arm, .script = &launch->script};
    const bool shaped = start != NULL ? launch_recipe_of(launch, start, &base->recipe, error) &&
                                            check_script_acts(base->script, start, error)
                                      : launch_recipe(launch, LAB_SEED, &base->recipe, error);
    if (start != NULL && !option_given(launch->options, OPT_SEED))
        base->recipe.seed = LAB_SEED;
    return shaped && launch_ending(launch, launch->kind, start != NULL ? start->tick : 0,
                                   &base->ending, error);
}

static bool read_bases(SweepSetup *setup, Sweep *sweep, Error *error) {
    const Axis *presets = plan_axis(&sweep->plan, AXIS_PRESET);
    const Axis *scripts = plan_axis(&sweep->plan, AXIS_SCRIPT);
    const uint32_t each = scripts != NULL ? scripts->count : 1;
    const uint32_t count = each * (presets != NULL ? presets->count : 1);
    if (scripts != NULL && option_given(setup->launch.options, OPT_SCRIPT))
        return error_usage(error, "give --script or --vary script, not both");
    if (count > MOST_BASES)
        return error_usage(error, "a sweep may cross at most %d presets and scripts", MOST_BASES);
    sweep->base_count = count;
    sweep->bases = memory_zeroed(count, sizeof(Base));
    setup->arms = memory_zeroed(count, sizeof(Arm));
    for (uint32_t index = 0; index < count; index++) {
        Arm *arm = &setup->arms[index];
        *arm = (Arm){*setup->launch.options, setup->launch, sweep->start};
        arm->launch.options = &arm->options;
        const char **value = arm->options.value;
        if (presets != NULL)
            value[OPT_PRESET] = presets->levels[index / each].text;
        if (scripts != NULL)
            value[OPT_SCRIPT] = script_of_level(scripts->levels[index % each].text);
        if ((scripts != NULL && value[OPT_SCRIPT] != NULL &&
             !script_read(&arm->launch.script, value[OPT_SCRIPT], catalogue, error)) ||
            !read_base(arm, &sweep->bases[index], error))
            return false;
    }
    sweep->seed = sweep->bases[0].recipe.seed;
    return true;
}

static bool check_cells(const SweepSetup *setup, const Sweep *sweep, Error *error) {
    for (uint32_t cell = 1; sweep->start != NULL && cell <= sweep->plan.cells; cell++) {
        const Recipe recipe = sweep_recipe(sweep, cell);
        const char *obstacle = loading_obstacle(setup->launch.options, sweep->start, &recipe);
        if (obstacle != NULL)
            return loading_refuse(obstacle, error);
    }
    /* Any script might bring a rule into force. */
    const Launch *steered = &setup->launch;
    for (const Arm *arm = setup->arms; arm < setup->arms + sweep->base_count; arm++)
        steered = acts_from(&arm->launch.script, 0) ? &arm->launch : steered;
    return idle_params_check_sweep(steered, sweep, error);
}

static void describe(SweepSetup *setup, Sweep *sweep, const Options *options) {
    sweep->found = found;
    for (uint32_t index = 0; index < ROW_INPUT_COUNT; index++) {
        const OptionId option = row_options[index].option;
        const bool loads = option == OPT_LOAD && option_given(options, option);
        sweep->inputs[index] = (RowInput){row_options[index].column,
                                          loads ? setup->source.text : options->value[option]};
    }
    sweep->table = output_path(options);
    sweep->folders[FOLDER_SERIES] = options->value[OPT_SERIES];
    sweep->folders[FOLDER_SAVES] = options->value[OPT_SAVES];
    sweep->forced = option_given(options, OPT_FORCE);
}

bool sweep_setup_read(SweepSetup *setup, Sweep *sweep, const Options *options, uint32_t *jobs,
                      Error *error) {
    Launch *launch = &setup->launch;
    const bool loads = option_given(options, OPT_LOAD);
    uint64_t replicates = 1;
    describe(setup, sweep, options);
    if (!launch_prepare(launch, options, error) || !launch_jobs(launch, jobs, error) ||
        !option_integer(options, OPT_REPLICATES, 1, MOST_RUNS, &replicates, error) ||
        !option_ticks(options, OPT_FROM, 0, &sweep->from, error) ||
        (loads && !load_start(setup, sweep, error)))
        return false;
    /* A row must mean the same to everyone. */
    launch->script.config = NULL;
    Plan *plan = &sweep->plan;
    *plan = (Plan){.kind = launch->kind,
                   .cells = 1,
                   .replicates = (uint32_t)replicates,
                   .paired = loads,
                   .shards = 1};
    for (uint32_t index = 0; index < options->varies.count; index++) {
        if (!plan_add_axis(plan, options->varies.at[index], error))
            return false;
    }
    return (!option_given(options, OPT_SHARD) ||
            plan_choose_shard(plan, options->value[OPT_SHARD], error)) &&
           read_bases(setup, sweep, error) && check_cells(setup, sweep, error);
}

void sweep_setup_free(SweepSetup *setup, Sweep *sweep) {
    for (uint32_t base = 0; base < sweep->base_count; base++) {
        buffer_free(&sweep->bases[base].settings);
        if (plan_axis(&sweep->plan, AXIS_SCRIPT) != NULL)
            script_free(&setup->arms[base].launch.script);
    }
    free(sweep->bases);
    free(setup->arms);
    plan_free(&sweep->plan);
    world_destroy(sweep->start);
}
