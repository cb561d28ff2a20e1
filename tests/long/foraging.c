/* How grazers steer and where they feed. The control is the same bodies with random brains. */
#include "support/survey.h"

enum { ASCENT, EDGE, CONTROL };
enum { RIM_CELLS = 2, LOOKS = 20 };

static bool in_bloom(const Field *field, int32_t x, int32_t y) {
    return field->cells[wrap_i32(y, field->height) * field->width + wrap_i32(x, field->width)] >
           field_level(0.1f);
}

typedef struct {
    double inside, on_rim;
} Tally;

static void tally_cell(Tally *tally, const Field *field, uint32_t cell) {
    const int32_t x = (int32_t)cell % field->width;
    const int32_t y = (int32_t)cell / field->width;
    if (!in_bloom(field, x, y))
        return;
    tally->inside++;
    tally->on_rim += !in_bloom(field, x - RIM_CELLS, y) || !in_bloom(field, x + RIM_CELLS, y) ||
                     !in_bloom(field, x, y - RIM_CELLS) || !in_bloom(field, x, y + RIM_CELLS);
}

static void watch(World *world, double *figures) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const Field *food = &garden->water.nutrient;
    Moments steering = {0};
    Tally creatures = {0};
    Tally cells = {0};
    for (uint32_t look = 0; look < LOOKS; look++) {
        step_world(world, 5);
        for (uint32_t index = 0; index < all->count; index++) {
            moments_add(&steering,
                        creature_signal(all, index, SENSE_FOOD_RIGHT) -
                            creature_signal(all, index, SENSE_FOOD_LEFT),
                        creature_signal(all, index, garden->shape.output.first_unit + ACT_TURN));
            tally_cell(&creatures, food, garden_cell(world, (Point){all->x[index], all->y[index]}));
        }
        for (uint32_t cell = 0; cell < field_area(food); cell++)
            tally_cell(&cells, food, cell);
    }
    figures[ASCENT] = moments_correlation(&steering);
    figures[EDGE] = creatures.on_rim / creatures.inside / (cells.on_rim / cells.inside);
}

static void observe(World *world, double *figures) {
    Garden *garden = garden_of(world);
    step_world(world, 15000);
    watch(world, figures);
    Rng rng = {world->seed};
    for (uint32_t index = 0; index < garden->creatures.count; index++)
        brain_randomise(&garden->shape, garden->creatures.weights, index, &rng);
    watch(world, figures + CONTROL);
}

TEST(grazers_climb_the_gradient_and_keep_off_the_rim) {
    const Survey runs = survey("", SEEDS, observe);
    const Finding ascent =
        finding_report("gradient ascent", 0.1, runs.figure[ASCENT], runs.figure[CONTROL + ASCENT]);
    const Finding edge =
        finding_report("edge grazing", 1.1, runs.figure[EDGE], runs.figure[CONTROL + EDGE]);
    assert_usual(ascent);
    assert_true(edge.seen <= SEEDS / 4);
}

TEST(edge_grazing_stays_rare_when_the_rim_is_edible) {
    const Survey runs = survey("root_reserve=0 food_energy=1", SEEDS, observe);
    const Finding edge = finding_report("edge grazing without roots", 1.1, runs.figure[EDGE],
                                        runs.figure[CONTROL + EDGE]);
    assert_true(edge.seen <= SEEDS / 4);
}
