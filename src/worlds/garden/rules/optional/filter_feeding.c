/* Mouths strain what drifts from the water far around, and more of it at speed. */
#include "worlds/garden/rules/grazing.h"

/* How far off, along each axis, a filter feeder's food may come from. */
#define FILTER_REACH 200.0f

static const Param params[] = {
    {"filter_feeding", "Extensions", PARAM_ON_OFF(false),
     .help = "Mouths strain what drifts from the water far around, and more of it at speed",
     .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
};

static size_t drifting_cell(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    const Point span = world_span(world);
    const float reach = min_f(FILTER_REACH, min_f(span.x, span.y) / 2);
    Rng rng = world_rng(world, PURPOSE_FILTER, all->id[index]);
    const float x = all->x[index] + rng_between(&rng, -reach, reach);
    const float y = all->y[index] + rng_between(&rng, -reach, reach);
    return garden_cell(world, (Point){wrap_f(x, span.x), wrap_f(y, span.y)});
}

static Mouthful filter(const World *world, const Field *field, uint32_t index, Mouthful usual) {
    const Creatures *all = &garden_of(world)->creatures;
    usual = mouthful_at(all, field, index, drifting_cell(world, index));
    usual.taken =
        (int32_t)((float)usual.taken * min_f(0.15f + 0.6f * creature_speed(all, index), 1));
    return usual;
}

const Rule filter_feeding_rule = {RULE_ROWS(params), .mouthful = filter};
