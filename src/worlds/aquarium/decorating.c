#include "aquarium.h"

Decoration decoration_standing(const World *world, DecorKind kind, Point place, uint32_t look) {
    const float depth = clamp_f((floor_at(world, 0) - place.y) / (FLOOR_FAR - FLOOR_NEAR), 0, 1);
    return (Decoration){place.x, floor_at(world, depth), depth, kind, look};
}

/* Its look does not depend on the tick, so that what was shown is what is placed. */
bool decoration_proposed(const World *world, const ToolUse *use, Decoration *decoration,
                         Error *error) {
    uint32_t kind = DECOR_KELP;
    if (*use->text != '\0' &&
        !names_require(NAMES_OF(decor_names), "decoration", use->text, &kind, error))
        return false;
    Rng rng = rng_fork((Rng){world->seed}, tank_seen(world)->decoration_count);
    *decoration = decoration_standing(world, (DecorKind)kind, use->place, rng_below(&rng, 1000000));
    return true;
}

/* Height counts for little, since a plant may be pointed at anywhere up its stem. */
uint32_t decoration_nearest(const World *world, Point place) {
    const Tank *tank = tank_seen(world);
    uint32_t nearest = tank->decoration_count;
    float least = INFINITY;
    for (uint32_t index = 0; index < tank->decoration_count; index++) {
        const Decoration *one = &tank->decorations[index];
        const float above = one->y - max_f(place.y, floor_at(world, 1));
        const float distance = fabsf(one->x - place.x) + 0.7f * fabsf(above);
        nearest = distance < least ? index : nearest;
        least = min_f(least, distance);
    }
    return nearest;
}

/* Tall things go at the back and the sides, and low ones in front, leaving open water to watch. */
void tank_decorate(World *world, Rng *rng) {
    static const struct {
        DecorKind kinds[2];
        float across, depth;
    } plan[] = {{{DECOR_KELP, DECOR_KELP}, 0.06f, 0.8f},
                {{DECOR_CASTLE, DECOR_DRIFTWOOD}, 0.7f, 0.8f},
                {{DECOR_GRASS, DECOR_GRASS}, 0.93f, 0.1f},
                {{DECOR_CORAL, DECOR_CORAL}, 0.24f, 0.3f},
                {{DECOR_CHEST, DECOR_CHEST}, 0.55f, 0.2f},
                {{DECOR_SWORD, DECOR_SWORD}, 0.09f, 0.05f},
                {{DECOR_KELP, DECOR_FERN}, 0.87f, 0.95f},
                {{DECOR_ROCK, DECOR_ROCK}, 0.33f, 0.75f},
                {{DECOR_ANEMONE, DECOR_ANEMONE}, 0.79f, 0.1f},
                {{DECOR_FERN, DECOR_GRASS}, 0.17f, 0.95f},
                {{DECOR_SHELL, DECOR_SHELL}, 0.39f, 0.03f},
                {{DECOR_GRASS, DECOR_CORAL}, 0.46f, 1}};
    Tank *tank = tank_of(world);
    const bool mirrored = rng_chance(rng, 0.5f);
    for (uint32_t index = 0; index < world->params.at[P_DECORATIONS]; index++) {
        const uint32_t row = index % COUNT_OF(plan);
        const float across =
            index == row ? plan[row].across + rng_between(rng, -0.025f, 0.025f) : rng_unit(rng);
        const Point place = {(mirrored ? 1 - across : across) * world_span(world).x,
                             floor_at(world, plan[row].depth)};
        const DecorKind kind = plan[row].kinds[rng_below(rng, 2)];
        tank->decorations[tank->decoration_count++] =
            decoration_standing(world, kind, place, rng_below(rng, 1000000));
    }
}
