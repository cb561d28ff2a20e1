/*
 * One tick. Creatures sense the old state and move in parallel, recording intents; whatever two of
 * them could contend for (food, a victim, room under the cap) is then settled in index order.
 */
#include "body_kernel.h"

#define SPECKS_PER_CELL 0.0016f
#define SCENT_KEPT 0.985f
#define SCENT_DEPOSIT 0.25f
#define CARRION_KEPT 0.99f

enum { CREATURES_PER_THREAD = 3000, CHANCE_BLOOM_RADIUS = 3, RESEED_BELOW = 10 };

static void flow(const World *world, Water *water, GardenParam feed, GardenParam decay, Rng *rng) {
    const Chemistry chemistry = {world_param(world, feed), world_param(world, decay),
                                 world_param(world, P_WATER_PACE)};
    water_react(water, chemistry, world->engine);

    const float fertility = world_param(world, P_FERTILITY);
    const uint32_t cells = (uint32_t)field_area(&water->nutrient);
    const float specks = fertility * world_param(world, P_SPECKLE) * SPECKS_PER_CELL * (float)cells;
    for (uint32_t left = rng_round(rng, specks); left > 0; left--)
        water_speck(water, rng_below(rng, cells));
    const float blooms = fertility * world_param(world, P_BLOOM_RATE) * world_roominess(world);
    for (uint32_t left = rng_round(rng, blooms); left > 0; left--)
        water_bloom(water, rng_below(rng, cells), CHANCE_BLOOM_RADIUS);
}

void garden_flow(World *world, Rng *rng) {
    Garden *garden = garden_of(world);
    flow(world, &garden->water, P_BLOOM_FEED, P_BLOOM_DECAY, rng);
    if (garden_switch(world, P_SECOND_NUTRIENT))
        flow(world, &garden->weed, P_WEED_FEED, P_WEED_DECAY, rng);
}

static void find_neighbours(World *world) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    grid_build(&garden->grid, world_span(world), all->x, all->y, all->count);
    NearestQuery query = {.grid = &garden->grid,
                          .reach = all->gene[GENE_SENSE_DIST],
                          .reach_scale = world_param(world, P_SIGHT_RANGE) * NOTICE_IN_REACHES,
                          .ranks = garden->shape.plan.neighbours,
                          .nearest = {all->nearest[0], all->nearest[1], all->nearest[2]}};
    grid_find_nearest(&query, world->engine);
}

typedef struct {
    Surroundings around;
    Isa isa;
} KernelCall;

static void sense_part(void *context, Part blocks) {
    const KernelCall *call = context;
    KERNEL_FOR(body_sense, call->isa)(&call->around, blocks);
}

static void act_part(void *context, Part blocks) {
    const KernelCall *call = context;
    const Creatures *all = call->around.creatures;
    KERNEL_FOR(brain_think, call->isa)(call->around.shape, all->weights, all->signals, blocks);
    KERNEL_FOR(body_move, call->isa)(&call->around, blocks);
}

static Surroundings surroundings(World *world, Point antenna_shift) {
    Garden *garden = garden_of(world);
    return (Surroundings){
        .creatures = &garden->creatures,
        .shape = &garden->shape,
        .nutrient = &garden->water.nutrient,
        .weed = &garden->weed.nutrient,
        .scent = &garden->scent,
        .carrion = &garden->carrion,
        .world = world_span(world),
        .antenna_shift = antenna_shift,
        .sight = world_param(world, P_SIGHT_RANGE),
        .metabolism = world_param(world, P_BASE_METABOLISM) * world_param(world, P_UPKEEP),
        .movement_cost = world_param(world, P_MOVEMENT_COST),
        .predation = world_param(world, P_PREDATION_POWER),
        .breed_threshold = world_param(world, P_BREED_THRESHOLD),
        .antenna_cost = world_param(world, P_ANTENNA_COST) / (100 * 1000),
        .lunge = world_param(world, P_LUNGE) * world_param(world, P_PREDATION_POWER),
        .mouthful = world_param(world, P_MOUTHFUL) * world_param(world, P_GRAZING_RATE) * FIELD_ONE,
        .wide_mouths = garden_switch(world, P_WIDE_MOUTHS),
        .pays_for_longevity = garden_switch(world, P_EVOLVING_LIFESPAN)};
}

static void sense_and_act(World *world, Point antenna_shift) {
    Garden *garden = garden_of(world);
    KernelCall call = {surroundings(world, antenna_shift), world->engine.isa};
    const uint32_t parts =
        engine_parts(world->engine, garden->creatures.count, CREATURES_PER_THREAD);
    /* Two rounds, since sensing reads where the others are. */
    engine_run(parts, creatures_blocks(&garden->creatures), sense_part, &call);
    engine_run(parts, creatures_blocks(&garden->creatures), act_part, &call);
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

static void settle_intents(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float threshold = world_param(world, P_BREED_THRESHOLD);
    const uint32_t adults = all->count;
    for (uint32_t index = 0; index < adults; index++) {
        if (all->intents[index] & INTENT_BITE)
            garden_bite(world, index);
        if (all->intents[index] & INTENT_BREED && all->energy[index] > threshold)
            garden_breed(world, index);
    }
}

uint64_t garden_forage(World *world, Point antenna_shift) {
    Rng rng = world_rng(world, PURPOSE_WATER, 0);
    garden_flow(world, &rng);
    find_neighbours(world);
    sense_and_act(world, antenna_shift);
    const uint64_t grazed = garden_graze(world);
    if (garden_switch(world, P_PHEROMONES))
        lay_scent(world);
    if (garden_switch(world, P_CORPSE_SENSE))
        field_fade(&garden_of(world)->carrion, CARRION_KEPT, world->engine);
    return grazed;
}

void garden_step(World *world) {
    garden_forage(world, (Point){0, 0});
    settle_intents(world);
    garden_clear_the_dead(world);
    if (garden_switch(world, P_RESEED) && garden_of(world)->creatures.count < RESEED_BELOW)
        garden_reseed(world);
}
