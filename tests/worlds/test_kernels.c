/* Each vector kernel against the plain arithmetic that it stands for. */
#include "support/support.h"

#include "support/garden.h"

#include <stdlib.h>
#include <string.h>

#define EACH_ISA(isa) for (Isa isa = ISA_BASELINE; (isa) < ISA_COUNT && isa_available(isa); (isa)++)

static double level(const Field *field, int32_t x, int32_t y) {
    return field->cells[wrap_i32(y, field->height) * field->width + wrap_i32(x, field->width)] /
           65536.0;
}

static double laplacian(const Field *field, int32_t x, int32_t y) {
    return level(field, x - 1, y) + level(field, x + 1, y) + level(field, x, y - 1) +
           level(field, x, y + 1) - 4 * level(field, x, y);
}

static Water random_water(int32_t width, int32_t height) {
    Water water = water_create(width, height);
    Rng rng = {(uint64_t)width};
    for (size_t cell = 0; cell < field_area(&water.nutrient); cell++) {
        water.substrate.cells[cell] = (uint16_t)rng_next(&rng);
        water.nutrient.cells[cell] = (uint16_t)rng_next(&rng);
    }
    return water;
}

static void check_water(int32_t width, int32_t height, float step, bool mapped, Engine engine) {
    Water before = random_water(width, height);
    Water after = random_water(width, height);
    /* Patches of every width, so that vectors lie both inside one chemistry and across several. */
    Field map = mapped ? field_create(width, height, 0) : (Field){0};
    for (size_t cell = 0; cell < field_area(&map); cell++)
        map.cells[cell] = (uint16_t)(cell / (1 + cell / (size_t)width % 70) % 3);
    const Conditions conditions = {step, &map, 3, {{0.04f, 0.06f}, {0.02f, 0.05f}, {0.07f, 0.3f}}};
    water_react(&after, &conditions, engine);
    double worst = 0;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const double u = level(&before.substrate, x, y);
            const double v = level(&before.nutrient, x, y);
            const Chemistry own = conditions.chemistries[mapped ? map.cells[y * width + x] : 0];
            const double du =
                0.16 * laplacian(&before.substrate, x, y) - u * v * v + own.feed * (1 - u);
            const double dv =
                0.08 * laplacian(&before.nutrient, x, y) + u * v * v - (own.feed + own.decay) * v;
            worst = fmax(worst, fabs(clamp_d(u + step * du, 0, 1) - level(&after.substrate, x, y)));
            worst = fmax(worst, fabs(clamp_d(v + step * dv, 0, 1) - level(&after.nutrient, x, y)));
        }
    }
    assert_between(worst * 65536, 0, 7);
    field_free(&map);
    water_free(&before);
    water_free(&after);
}

TEST(water_follows_the_equations_at_odd_sizes) {
    EACH_ISA(isa) {
        for (uint32_t mapped = 0; mapped < 2; mapped++) {
            check_water(32, 32, 1, mapped, (Engine){isa, 1});
            check_water(33, 47, 0.5f, mapped, (Engine){isa, 1});
            check_water(95, 33, 0.1f, mapped, (Engine){isa, 1});
            check_water(641, 499, 1, mapped, (Engine){isa, 3});
        }
    }
}

TEST(scent_fades_to_nothing) {
    EACH_ISA(isa) {
        Field field = field_create(37, 35, 40000);
        field_fade(&field, 0.985f, (Engine){isa, 1});
        assert_between(field.cells[field_area(&field) - 1], 39399, 39401);
        for (uint32_t tick = 0; tick < 1000; tick++)
            field_fade(&field, 0.985f, (Engine){isa, 1});
        assert_true(field_summarise(&field, 0).mean == 0);
        field_free(&field);
    }
}

enum { MOST_POINTS = 3100 };

typedef struct {
    Point world;
    uint32_t count;
    float x[MOST_POINTS], y[MOST_POINTS], reach[MOST_POINTS];
    int32_t found[GRID_MAX_RANKS][MOST_POINTS];
} Scatter;

static float squared_gap(const Scatter *scatter, uint32_t a, uint32_t b) {
    const float dx = fabsf(scatter->x[a] - scatter->x[b]);
    const float dy = fabsf(scatter->y[a] - scatter->y[b]);
    const Point gap = {min_f(dx, scatter->world.x - dx), min_f(dy, scatter->world.y - dy)};
    return gap.x * gap.x + gap.y * gap.y;
}

static void check_against_brute_force(const Scatter *scatter, uint32_t point, uint32_t ranks) {
    const float limit = scatter->reach[point] * scatter->reach[point];
    float best[GRID_MAX_RANKS + 1] = {limit, limit, limit, limit};
    for (uint32_t other = 0; other < scatter->count; other++) {
        float gap = other == point ? limit : squared_gap(scatter, point, other);
        for (uint32_t rank = 0; rank < ranks; rank++) {
            const float held = best[rank];
            best[rank] = min_f(held, gap);
            gap = max_f(held, gap);
        }
    }
    for (uint32_t rank = 0; rank < ranks; rank++) {
        const int32_t found = scatter->found[rank][point];
        assert_int_not_equal(found, point);
        assert_true(rank == 0 || found == GRID_NOBODY || found != scatter->found[rank - 1][point]);
        assert_true(best[rank] ==
                    (found == GRID_NOBODY ? limit : squared_gap(scatter, point, (uint32_t)found)));
    }
}

TEST(neighbours_match_brute_force_across_the_seams) {
    static Scatter scatter;
    static int32_t first_answers[GRID_MAX_RANKS][MOST_POINTS];
    Rng rng = {11};
    Grid grid = {0};
    for (uint32_t trial = 0; trial < 60; trial++) {
        scatter.world = (Point){rng_between(&rng, 160, 1700), rng_between(&rng, 160, 1100)};
        scatter.count = trial < 4 ? trial : trial == 4 ? MOST_POINTS : rng_below(&rng, 400);
        /* A third of the trials crowd the corner where all four seams meet, with many ties. */
        const float spread = trial % 3 == 0 ? 12 : 2000;
        for (uint32_t point = 0; point < scatter.count; point++) {
            scatter.x[point] = wrap_f(floorf(rng_between(&rng, -spread, spread)), scatter.world.x);
            scatter.y[point] = wrap_f(floorf(rng_between(&rng, -spread, spread)), scatter.world.y);
            scatter.reach[point] = rng_between(&rng, 1, 282);
        }
        grid_build(&grid, scatter.world, scatter.x, scatter.y, scatter.count);
        EACH_ISA(isa) {
            NearestQuery query = {
                &grid, scatter.reach, 1, trial % 2 ? GRID_MAX_RANKS : 1,
                .nearest = {scatter.found[0], scatter.found[1], scatter.found[2]}};
            grid_find_nearest(&query, (Engine){isa, 2});
            for (uint32_t point = 0; point < scatter.count; point++)
                check_against_brute_force(&scatter, point, query.ranks);
            if (isa == ISA_BASELINE)
                memcpy(first_answers, scatter.found, sizeof first_answers);
            assert_memory_equal(first_answers, scatter.found, sizeof first_answers);
        }
    }
    grid_free(&grid);
}

/* The nearest of one kind, and the first in the grid's order if several are as near. */
typedef enum { PEER, THREAT, PREY, RELATIONS } Relation;

static int32_t nearest_related(const Scatter *scatter, const NearestQuery *query, uint32_t point,
                               Relation relation) {
    const float limit =
        relation == PEER && query->furthest_peer > 0 ? query->furthest_peer : INFINITY;
    const float reach = min_f((relation == THREAT ? query->lookout : query->reach)[point], limit);
    float best = reach * reach;
    int32_t found = GRID_NOBODY;
    for (uint32_t place = 0; place < scatter->count; place++) {
        const uint32_t other = (uint32_t)query->grid->origin[place];
        bool threat = false;
        bool prey = false;
        for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++) {
            threat |= weapon < GRID_THREATENING_WEAPONS &&
                      query->girth[weapon][point] < query->gape[weapon][other];
            prey |= query->girth[weapon][other] < query->gape[weapon][point];
        }
        const bool related[RELATIONS] = {!threat && !prey, threat, prey};
        if (other != point && related[relation] && squared_gap(scatter, point, other) < best) {
            best = squared_gap(scatter, point, other);
            found = (int32_t)other;
        }
    }
    return found;
}

TEST(peers_threats_and_prey_match_brute_force) {
    enum { MOST = 250 };
    static Scatter scatter;
    float girth[GRID_WEAPONS][MOST];
    float gape[GRID_WEAPONS][MOST];
    float lookout[MOST];
    Rng rng = {12};
    Grid grid = {0};
    for (uint32_t trial = 0; trial < 40; trial++) {
        scatter.world = (Point){rng_between(&rng, 160, 1200), rng_between(&rng, 160, 900)};
        scatter.count = trial < 3 ? trial : rng_below(&rng, MOST);
        /* Round numbers make ties, and some hunters could swallow themselves or each other. */
        for (uint32_t point = 0; point < scatter.count; point++) {
            scatter.x[point] = 10 * (float)rng_below(&rng, (uint32_t)(scatter.world.x / 10));
            scatter.y[point] = 10 * (float)rng_below(&rng, (uint32_t)(scatter.world.y / 10));
            scatter.reach[point] = rng_between(&rng, 1, 120);
            lookout[point] = rng_between(&rng, 1, 250);
            for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++) {
                girth[weapon][point] =
                    rng_chance(&rng, 0.2f) ? INFINITY : 2 + (float)rng_below(&rng, 5);
                gape[weapon][point] =
                    rng_chance(&rng, (float)(trial % 4) / 10) ? (float)rng_below(&rng, 8) : 0;
            }
        }
        grid_build(&grid, scatter.world, scatter.x, scatter.y, scatter.count);
        EACH_ISA(isa) {
            NearestQuery query = {&grid,
                                  scatter.reach,
                                  1,
                                  1,
                                  {scatter.found[PEER]},
                                  {girth[0], girth[1], girth[2]},
                                  {gape[0], gape[1], gape[2]},
                                  lookout,
                                  trial % 3 == 0 ? 0 : 45,
                                  scatter.found[THREAT],
                                  scatter.found[PREY]};
            grid_find_nearest(&query, (Engine){isa, 1});
            for (uint32_t point = 0; point < scatter.count; point++) {
                for (Relation relation = 0; relation < RELATIONS; relation++)
                    assert_int_equal(scatter.found[relation][point],
                                     nearest_related(&scatter, &query, point, relation));
            }
        }
    }
    grid_free(&grid);
}

static Bank copy_of(Bank bank, uint32_t rows) {
    Bank copy = {NULL, bank.width};
    bank_resize(&copy, 0, rows);
    memcpy(copy.values, bank.values, (size_t)rows * bank.width * sizeof *bank.values);
    return copy;
}

static void check_shortlists(const Garden *garden, Isa isa) {
    const Creatures *all = &garden->creatures;
    const Part blocks = {0, 0, creatures_blocks(all)};
    const Bank dense = copy_of(all->signals, all->capacity);
    const Bank sparse = copy_of(all->signals, all->capacity);
    KERNEL_FOR(brain_think, isa)(&garden->shape, all->weights, dense, blocks);
    KERNEL_FOR(shortlist_think, isa)(&garden->shape, all->shortlists, all->weights, sparse, blocks);
    for (uint32_t index = 0; index < all->count; index++) {
        for (uint32_t slot = 0; slot < dense.width; slot++)
            assert_int_equal(*bank_at(sparse, index, slot), *bank_at(dense, index, slot));
    }
    free(dense.values);
    free(sparse.values);
}

TEST(shortlists_think_as_whole_brains_do_through_births_and_deaths) {
    static const char *const senses[] = {"size=400x300", "size=400x300 lanterns=on neighbours=3"};
    for (uint32_t seed = 0; seed < 4; seed++) {
        World *world = make_world("garden", seed, senses[seed % 2]);
        Garden *garden = garden_of(world);
        Creatures *all = &garden->creatures;
        Rng rng = {seed};
        for (uint32_t round = 0; round < 30; round++) {
            step_world(world, garden_stride(world));
            const uint32_t changed = rng_below(&rng, all->count);
            for (uint32_t change = 0; change < 40; change++)
                wiring_mutate(&garden->shape, all->weights, changed, 0.05f, 2, 19, &rng);
            /* Every link at once fills a shortlist. */
            if (round == 25)
                brain_randomise(&garden->shape, all->weights, changed, &rng);
            garden_build_body(world, changed);
            garden_breed(world, changed);
            garden_bury(world, rng_below(&rng, all->count), DEATH_STARVED);
            EACH_ISA(isa)
            check_shortlists(garden, isa);
        }
        world_destroy(world);
    }
}

static const Network *brain_of(const World *world, uint32_t index) {
    static Inspection inspection;
    inspection = (Inspection){0};
    world->kind->genomes->inspect(world, index, &inspection);
    return &inspection.network;
}

TEST(brains_match_plain_arithmetic) {
    EACH_ISA(isa) {
        World *world = make_meadow(3, "size=400x300 founders=37 warm_up=500");
        world->engine.isa = isa;
        step_world(world, 3);
        assert_int_equal(world->kind->genomes->gene_count(world) - world_traits(world).count, 229);
        for (uint32_t index = 0; index < world->kind->population(world); index++) {
            const Network *network = brain_of(world, index);
            const uint32_t first_output = network->inputs + network->hidden;
            for (uint32_t to = network->inputs; to < first_output + network->outputs; to++) {
                double drive = network->bias[to];
                for (uint32_t from = 0; from < first_output; from++)
                    drive += network->weight[to][from] * network->activation[from];
                const double expected =
                    to < first_output + FIRST_GATE ? tanh(drive) : 1 / (1 + exp(-drive));
                assert_between(network->activation[to] - expected, -0.003, 0.003);
            }
        }
        world_destroy(world);
    }
}

static double taste(const World *world, Point at, double angle, double reach) {
    const Point span = world_span(world);
    const Point tip = {wrap_f((float)(at.x + cos(angle) * reach), span.x),
                       wrap_f((float)(at.y + sin(angle) * reach), span.y)};
    return fmin(3 * garden_of(world)->water.nutrient.cells[garden_cell(world, tip)] / 65536.0, 1.5);
}

/* Two creatures face each other across the corner of the world. */
static World *encounter(Isa isa) {
    World *world = make_meadow(5, "preset=classic size=333x217 founders=2 reseed=off warm_up=500 "
                                  "grazing_rate=0.2 predation_power=0");
    world->engine.isa = isa;
    Creatures *all = &garden_of(world)->creatures;
    all->x[0] = 2;
    all->y[0] = 3;
    all->x[1] = 323;
    all->y[1] = 211;
    return world;
}

TEST(senses_match_plain_arithmetic) {
    EACH_ISA(isa) {
        World *world = encounter(isa);
        const Creatures *all = &garden_of(world)->creatures;
        const double heading = all->heading[0] * TAU;
        const double clock = sin((double)(all->phase[0] * TAU));
        const double reach = all->gene[GENE_SENSE_DIST][0];
        const double spread = all->gene[GENE_SENSE_SPREAD][0];
        step_world(world, 1);
        const double bearing = atan2(-9, -12) - heading;
        const double hue_gap =
            fabsf(ring_offset(all->gene[GENE_HUE][0], all->gene[GENE_HUE][1], 360));
        const Point at = {2, 3};
        const double expected[] = {taste(world, at, heading - spread, reach),
                                   taste(world, at, heading, reach),
                                   taste(world, at, heading + spread, reach),
                                   1 - 15 / (1.6 * reach),
                                   sin(bearing),
                                   cos(bearing),
                                   1 - hue_gap / 180,
                                   1.05 / 2.6,
                                   clock,
                                   0};
        assert_true(expected[0] + expected[1] + expected[2] > 0.1);
        for (uint32_t sense = 0; sense < COUNT_OF(expected); sense++)
            assert_between(brain_of(world, 0)->activation[sense] - expected[sense], -0.002, 0.002);
        world_destroy(world);
    }
}

TEST(motion_and_upkeep_match_plain_arithmetic) {
    EACH_ISA(isa) {
        World *world = encounter(isa);
        Garden *garden = garden_of(world);
        Creatures *all = &garden->creatures;
        apply_command(world, "set fertility 0");
        memset(garden->water.nutrient.cells, 0,
               field_area(&garden->water.nutrient) * sizeof(uint16_t));
        all->vx[0] = -2.8f;
        const double facing = all->heading[0] * TAU;
        step_world(world, 1);

        const Network *network = brain_of(world, 0);
        const float *acts = network->activation + network->inputs + network->hidden;
        const double top = all->gene[GENE_MAX_SPEED][0];
        const double size = all->gene[GENE_SIZE][0];
        const double heading = facing + 0.19 * acts[ACT_TURN];
        const double push = acts[ACT_MOVE] * 0.13 * (0.7 + 0.3 * top);
        const double vx = (-2.8 + cos(heading) * push) * 0.86;
        const double vy = sin(heading) * push * 0.86;
        const double speed = fmin(hypot(vx, vy), top);
        const double upkeep =
            0.0011 + 0.00075 * size + 0.0045 * speed * speed * (0.4 + 0.16 * size);
        assert_between(all->x[0] - fmod(333 + 2 + vx * speed / hypot(vx, vy), 333), -1e-3, 1e-3);
        assert_between(all->y[0] - (3 + vy * speed / hypot(vx, vy)), -1e-3, 1e-3);
        assert_between(all->energy[0] - (1.05 - upkeep), -1e-5, 1e-5);
        world_destroy(world);
    }
}
