#include "termarium/run/sizing.h"

#include "termarium/base/clock.h"
#include "termarium/run/pace.h"

/* Of one core, for stepping at the usual speed. */
#define EASY_SHARE 0.04

enum { TRIAL_TICKS = 6 };

void recipe_size_to_machine(Recipe *recipe, Engine engine) {
    const WorldKind *kind = recipe->kind;
    if (kind->sizing == NULL ||
        recipe->params.at[kind->sizing->param] != kind->params.rows[kind->sizing->param].initial)
        return;
    World *trial = world_create(recipe, (Engine){engine.isa, 1});
    double least = INFINITY;
    for (uint32_t tick = 0; tick < TRIAL_TICKS; tick++) {
        const double count = fmax(kind->population(trial), 1);
        const double start = clock_now();
        world_step(trial);
        least = fmin(least, (clock_now() - start) / count);
    }
    world_destroy(trial);
    kind->sizing->fit(&recipe->params, EASY_SHARE / TICKS_PER_SECOND / fmax(least, 1e-12));
}
