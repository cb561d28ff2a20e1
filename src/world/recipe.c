#include "termarium/world/world.h"

#include "termarium/base/clock.h"

#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>

Recipe recipe_default(const WorldKind *kind, uint64_t seed) {
    return (Recipe){.kind = kind,
                    .seed = seed,
                    .size = kind->usual_size,
                    .params = param_defaults(kind->params),
                    .view = param_defaults(kind->view),
                    .preset = {"default"}};
}

static void rewind_values(ParamTable table, Version version, Values *values) {
    for (uint32_t row = 0; row < table.count; row++) {
        const Param *param = &table.rows[row];
        if (version < param->added.until)
            values->at[row] = param->added.value;
        else if (version < param->redefaulted.until && values->at[row] == param->initial)
            param_give(values, row, param->redefaulted.value);
    }
}

void recipe_rewind(Recipe *recipe, Version version) {
    rewind_values(recipe->kind->params, version, &recipe->params);
    rewind_values(recipe->kind->view, version, &recipe->view);
}

void recipe_settle(Recipe *recipe, Version version) {
    const ParamTable table = recipe->kind->params;
    for (uint32_t index = 0; version == VERSION_0_1_0 && index < table.retired_count; index++)
        param_heed_retired(table, &table.retired[index], table.retired[index].when_absent,
                           &recipe->params);
}

void recipe_fit(Recipe *recipe) {
    const WorldKind *kind = recipe->kind;
    const double area = (double)recipe->size.width * recipe->size.height / kind->usual_size.width /
                        kind->usual_size.height;
    for (uint32_t row = 0; row < kind->params.count; row++) {
        const Param *param = &kind->params.rows[row];
        if (param->fit != FIT_NONE && !recipe->params.given[row])
            recipe->params.at[row] = param_nearest(
                param, param->initial * (param->fit == FIT_ANY_WORLD ? area : fmin(area, 1)));
    }
}

void recipe_scale(Recipe *recipe, double area) {
    const WorldKind *kind = recipe->kind;
    const Extent before = recipe->size;
    const double side = sqrt(area);
    recipe->size =
        (Extent){(uint32_t)clamp_d(before.width * side, kind->least_side, kind->most_side),
                 (uint32_t)clamp_d(before.height * side, kind->least_side, kind->most_side)};
    area = (double)recipe->size.width * recipe->size.height / before.width / before.height;
    for (uint32_t row = 0; row < kind->params.count; row++) {
        const Param *param = &kind->params.rows[row];
        if (param->per_area)
            param_give(&recipe->params, row,
                       clamp_d(ceil(recipe->params.at[row] * area), param->low, param->high));
    }
}

bool recipe_check_memory(const Recipe *recipe, Error *error) {
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    const double physical = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    const double available = fmin(physical > 0 ? physical : INFINITY, (double)limit.rlim_cur);
    const double needed = recipe->kind->bytes_needed(recipe->size, &recipe->params);
    return needed <= available ||
           error_usage(error, "this %s would need about %s MB of memory, and there is %s MB here",
                       recipe->kind->name, label_count((uint64_t)(needed / 1e6)).text,
                       label_count((uint64_t)(available / 1e6)).text);
}

uint64_t seed_fresh(void) {
    Rng rng = rng_fork((Rng){(uint64_t)(clock_now() * 1e9)}, (uint64_t)getpid());
    return rng_below(&rng, 1000000);
}

bool seed_parse(const char *text, uint64_t *seed, Error *error) {
    return text_to_u64(text, seed) ||
           error_usage(error, "a seed is a whole number from 0 to %" PRIu64 ", not '%s'",
                       UINT64_MAX, label_cut(text, 60).text);
}
