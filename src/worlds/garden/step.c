/*
 * One tick. Creatures sense the old state and move in parallel, recording intents; whatever two of
 * them could contend for (food, a victim, room under the cap) is then settled in index order.
 */
#include "body_kernel.h"

#define SPECKS_PER_CELL 0.0016f
#define SCENT_KEPT 0.985f
#define SCENT_DEPOSIT 0.25f
#define BITE_KEPT 0.75f
/* The diet is the share of prey in about this much energy lately eaten. */
#define DIET_MEMORY 4.0f

enum { CREATURES_PER_THREAD = 1500, CHANCE_BLOOM_RADIUS = 3, RESEED_BELOW = 10 };

void garden_flow(World *world, Rng *rng) {
    Water *water = &garden_of(world)->water;
    const Chemistry chemistry = {world_param(world, P_BLOOM_FEED),
                                 world_param(world, P_BLOOM_DECAY),
                                 world_param(world, P_WATER_PACE)};
    water_react(water, chemistry, world->engine);

    const float fertility = world_param(world, P_FERTILITY);
    const uint32_t cells = (uint32_t)field_area(&water->nutrient);
    const float specks = fertility * world_param(world, P_SPECKLE) * SPECKS_PER_CELL * (float)cells;
    for (uint32_t left = rng_round(rng, specks); left > 0; left--)
        water_speck(water, rng_below(rng, cells));
    const float blooms = fertility * world_param(world, P_BLOOM_RATE) * garden_roominess(world);
    for (uint32_t left = rng_round(rng, blooms); left > 0; left--)
        water_bloom(water, rng_below(rng, cells), CHANCE_BLOOM_RADIUS);
}

static void find_neighbours(World *world) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    grid_build(&garden->grid, world_span(world), all->x, all->y, all->count);
    NearestQuery query = {.grid = &garden->grid,
                          .reach = all->gene[GENE_SENSE_DIST],
                          .reach_scale = world_param(world, P_SIGHT_RANGE) * NOTICE_IN_REACHES,
                          .ranks = 1,
                          .nearest = {all->nearest}};
    grid_find_nearest(&query, world->engine);
}

typedef struct {
    Surroundings around;
    Isa isa;
} Shift;

static void sense_part(void *context, Part blocks) {
    const Shift *shift = context;
    KERNEL_FOR(body_sense, shift->isa)(&shift->around, blocks);
}

static void act_part(void *context, Part blocks) {
    const Shift *shift = context;
    const Creatures *all = shift->around.creatures;
    KERNEL_FOR(brain_think, shift->isa)(shift->around.shape, all->weights, all->signals, blocks);
    KERNEL_FOR(body_move, shift->isa)(&shift->around, blocks);
}

static void sense_and_act(World *world) {
    Garden *garden = garden_of(world);
    Shift shift = {{.creatures = &garden->creatures,
                    .shape = &garden->shape,
                    .nutrient = &garden->water.nutrient,
                    .scent = &garden->scent,
                    .world = world_span(world),
                    .sight = world_param(world, P_SIGHT_RANGE),
                    .metabolism = world_param(world, P_BASE_METABOLISM),
                    .movement_cost = world_param(world, P_MOVEMENT_COST),
                    .predation = world_param(world, P_PREDATION_POWER),
                    .breed_threshold = world_param(world, P_BREED_THRESHOLD)},
                   world->engine.isa};
    const uint32_t parts =
        engine_parts(world->engine, garden->creatures.count, CREATURES_PER_THREAD);
    /* Two rounds, since sensing reads where the others are. */
    engine_run(parts, creatures_blocks(&garden->creatures), sense_part, &shift);
    engine_run(parts, creatures_blocks(&garden->creatures), act_part, &shift);
}

/* `prey` is 1 for a bite and 0 for a mouthful of water. */
static inline void eat(Creatures *all, uint32_t index, float energy, float prey) {
    const float meals = all->meals[index] + energy;
    const float diet = lerp(all->diet[index], prey, energy / max_f(meals, 0.01f));
    all->diet[index] = diet > 1e-6f ? min_f(diet, 1) : 0;
    all->meals[index] = min_f(meals, DIET_MEMORY);
    all->energy[index] = min_f(all->energy[index] + energy, ENERGY_LIMIT);
}

static void graze(World *world) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    uint16_t *nutrient = garden->water.nutrient.cells;
    const float mouth =
        world_param(world, P_MOUTHFUL) * world_param(world, P_GRAZING_RATE) * FIELD_ONE;
    const float worth = world_param(world, P_FOOD_ENERGY) / FIELD_ONE;
    for (uint32_t index = 0; index < all->count; index++) {
        uint16_t *cell = &nutrient[all->cell[index]];
        const int32_t wanted = (int32_t)(mouth * (0.6f + 0.12f * all->gene[GENE_SIZE][index]));
        const int32_t taken = min_i32(*cell, wanted);
        *cell = (uint16_t)(*cell - taken);
        eat(all, index, (float)taken * worth, 0);
    }
}

static void lay_scent(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    field_fade(&garden->scent, SCENT_KEPT, world->engine);
    for (uint32_t index = 0; index < all->count; index++) {
        if (all->intents[index] & INTENT_SCENT)
            field_add(&garden->scent.cells[all->cell[index]],
                      field_level(SCENT_DEPOSIT / SCENT_LIMIT));
    }
}

static void bite(World *world, uint32_t hunter) {
    Creatures *all = &garden_of(world)->creatures;
    const uint32_t victim = (uint32_t)all->nearest[hunter];
    const float jaws = world_param(world, P_BITE_SIZE) * world_param(world, P_PREDATION_POWER) *
                       (0.5f + 0.14f * all->gene[GENE_SIZE][hunter]);
    if (all->energy[hunter] <= 0 || all->energy[victim] <= 0)
        return;
    const float taken = min_f(jaws, all->energy[victim]);
    all->energy[victim] -= taken;
    all->kills[hunter] += all->energy[victim] <= 0;
    eat(all, hunter, taken * BITE_KEPT, 1);
}

static void settle_intents(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float threshold = world_param(world, P_BREED_THRESHOLD);
    const uint32_t adults = all->count;
    for (uint32_t index = 0; index < adults; index++) {
        if (all->intents[index] & INTENT_BITE)
            bite(world, index);
        if (all->intents[index] & INTENT_BREED && all->energy[index] > threshold)
            garden_breed(world, index);
    }
}

static void clear_the_dead(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const int32_t lifespan = (int32_t)world->params.at[P_LIFESPAN];
    for (uint32_t index = all->count; index-- > 0;) {
        if (all->energy[index] <= 0 || all->age[index] > lifespan)
            garden_bury(world, index);
    }
}

void garden_step(World *world) {
    Rng rng = world_rng(world, PURPOSE_WATER, 0);
    garden_flow(world, &rng);
    find_neighbours(world);
    sense_and_act(world);
    graze(world);
    if (garden_switch(world, P_PHEROMONES))
        lay_scent(world);
    settle_intents(world);
    clear_the_dead(world);
    if (garden_switch(world, P_RESEED) && garden_of(world)->creatures.count < RESEED_BELOW)
        garden_reseed(world);
}
