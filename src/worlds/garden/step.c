/*
 * One tick. Creatures sense the old state and move in parallel, recording intents; whatever two of
 * them could contend for (food, a victim, room under the cap) is then settled in index order.
 */
#include "body_kernel.h"

#define SPECKS_PER_CELL 0.0016f
#define LEAST_FEED 0.005f
#define SCENT_KEPT 0.985f
#define SCENT_DEPOSIT 0.25f
/* A trail is wider, and is worn by many. */
#define TRAIL_KEPT 0.99933f
#define TRAIL_DEPOSIT 0.02f
#define CARRION_KEPT 0.99f
#define ALARM_KEPT 0.9995f
#define WATER_LAG 8.0f
/* A giant needs less of a lunge, for its size. */
#define LUNGE_OF_PARTS 0.15f

enum { CHANCE_BLOOM_RADIUS = 3, RESEED_BELOW = 10 };

static void flow(const World *world, Water *water, GardenParam feed, GardenParam decay,
                 float time_step, Rng *rng) {
    const Field *terrain = &garden_seen(world)->terrain;
    Conditions conditions = {time_step, terrain,
                             .count = terrain->cells != NULL ? HABITAT_COUNT : 1};
    for (Habitat habitat = 0; habitat < conditions.count; habitat++) {
        const Chemistry shift = garden_seen(world)->climate.in[habitat].shift;
        conditions.chemistries[habitat] =
            (Chemistry){max_f(world_param(world, feed) + shift.feed, LEAST_FEED),
                        world_param(world, decay) + shift.decay};
    }
    water_react(water, &conditions, world->engine);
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
    const float time_step = garden_switch(world, P_BODIES) ? 1 : world_param(world, P_WATER_PACE);
    flow(world, &garden->water, P_BLOOM_FEED, P_BLOOM_DECAY, time_step, rng);
    if (garden_switch(world, P_SECOND_NUTRIENT))
        flow(world, &garden->weed, P_WEED_FEED, P_WEED_DECAY, time_step, rng);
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
    const BrainShape *shape = call->around.shape;
    if (shape->plan.grows)
        KERNEL_FOR(shortlist_think, call->isa)
    (shape, all->shortlists, all->weights, all->signals, blocks);
    else KERNEL_FOR(brain_think, call->isa)(shape, all->weights, all->signals, blocks);
    KERNEL_FOR(body_move, call->isa)(&call->around, blocks);
}

static void coast_part(void *context, Part blocks) {
    const KernelCall *call = context;
    KERNEL_FOR(body_coast, call->isa)(&call->around, blocks);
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
        .alarm = &garden->alarm,
        .terrain = &garden->terrain,
        .stride = (int32_t)garden_stride(world),
        .world = world_span(world),
        .antenna_shift = antenna_shift,
        .sight = world_param(world, P_SIGHT_RANGE),
        .metabolism = world_param(world, P_BASE_METABOLISM) * world_param(world, P_UPKEEP),
        .movement_cost = world_param(world, P_MOVEMENT_COST),
        .predation = world_param(world, P_PREDATION_POWER),
        .breed_threshold = world_param(world, P_BREED_THRESHOLD),
        .antenna_cost = world_param(world, P_ANTENNA_COST) / (100 * 1000),
        .lunge = world_param(world, P_LUNGE) * world_param(world, P_PREDATION_POWER) *
                 (garden->shape.plan.bodies ? LUNGE_OF_PARTS : 1),
        .mouthful = world_param(world, P_MOUTHFUL) * world_param(world, P_GRAZING_RATE) * FIELD_ONE,
        .wide_mouths = garden_switch(world, P_WIDE_MOUTHS),
        .pays_for_longevity = garden_switch(world, P_EVOLVING_LIFESPAN)};
}

static bool decides(const World *world) {
    return world->tick % garden_stride(world) == 0;
}

static void sense_and_act(World *world, Point antenna_shift) {
    Garden *garden = garden_of(world);
    KernelCall call = {surroundings(world, antenna_shift), world->engine.isa};
    const uint32_t parts =
        engine_parts(world->engine, garden->creatures.count, CREATURES_PER_THREAD);
    if (!decides(world)) {
        engine_run(parts, creatures_blocks(&garden->creatures), coast_part, &call);
        return;
    }
    garden_find_neighbours(world);
    /* Two rounds, since sensing reads where the others are. */
    engine_run(parts, creatures_blocks(&garden->creatures), sense_part, &call);
    shuffle_senses(garden->shuffle, &garden->shape, &garden->creatures);
    silences_impose(&garden->silences, &garden->shape, &garden->creatures);
    engine_run(parts, creatures_blocks(&garden->creatures), act_part, &call);
    silences_lift(&garden->silences, &garden->shape, &garden->creatures);
}

/* For the ticks since the last decision. */
static void fade(const World *world, Field *field, float kept_each_tick) {
    float kept = kept_each_tick;
    for (uint32_t tick = 1; tick < garden_stride(world); tick++)
        kept *= kept_each_tick;
    field_fade(field, kept, world->engine);
}

static void lay_scent(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const bool trails = garden->shape.plan.trails;
    const uint16_t deposit = field_level((trails ? TRAIL_DEPOSIT : SCENT_DEPOSIT) / SCENT_LIMIT);
    fade(world, &garden->scent, trails ? TRAIL_KEPT : SCENT_KEPT);
    for (uint32_t index = 0; index < all->count; index++) {
        if (!(all->intents[index] & INTENT_SCENT))
            continue;
        for (Disc disc = field_disc(&garden->scent, (uint32_t)all->cell[index], trails ? 1 : 0);
             disc_next(&disc);)
            field_add(&garden->scent.cells[disc.cell], deposit);
    }
}

static bool would_breed(const Creatures *all, uint32_t index, float threshold) {
    return ((all->intents[index] & INTENT_BREED) != 0) & (all->energy[index] > threshold);
}

void garden_settle_intents(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float threshold = world_param(world, P_BREED_THRESHOLD);
    const uint32_t adults = all->count;
    bool room = garden_has_room(world);
    for (uint32_t index = 0; index < adults; index++) {
        if (all->intents[index] & INTENT_BITE)
            (garden->shape.plan.bodies ? garden_strike : garden_bite)(world, index);
        if (!room) {
            garden->cap_refusals += would_breed(all, index, threshold);
        } else if (would_breed(all, index, threshold)) {
            garden_breed(world, index);
            room = garden_has_room(world);
        }
    }
}

/* With parts the water takes whole steps, seldom, in place of a small one every tick. */
static uint32_t water_stride(const World *world) {
    return garden_switch(world, P_BODIES)
               ? (uint32_t)(WATER_LAG / world_param(world, P_WATER_PACE) + 0.5f)
               : 1;
}

uint64_t garden_forage(World *world, Point antenna_shift) {
    Rng rng = world_rng(world, PURPOSE_WATER, 0);
    if (world->tick % water_stride(world) == 0)
        garden_flow(world, &rng);
    sense_and_act(world, antenna_shift);
    if (!decides(world))
        return 0;
    const uint64_t grazed = garden_graze(world);
    if (garden_switch(world, P_PHEROMONES))
        lay_scent(world);
    if (garden_switch(world, P_BODIES))
        fade(world, &garden_of(world)->alarm, ALARM_KEPT);
    if (garden_switch(world, P_CORPSE_SENSE))
        fade(world, &garden_of(world)->carrion, CARRION_KEPT);
    return grazed;
}

void garden_live_and_die(World *world) {
    garden_settle_intents(world);
    garden_clear_the_dead(world);
    if (garden_of(world)->shape.plan.prey_kin)
        garden_grow_up(world);
}

void garden_step(World *world) {
    if (world->tick % CLIMATE_INTERVAL == 0)
        garden_of(world)->climate = climate_now(world);
    garden_forage(world, (Point){0, 0});
    if (!decides(world))
        return;
    garden_live_and_die(world);
    const uint64_t impacts = (uint64_t)world->params.at[P_IMPACTS];
    if (impacts > 0 && world->tick >= impacts && world->tick % impacts < garden_stride(world))
        garden_suffer_impact(world);
    if (garden_switch(world, P_RESEED) && garden_of(world)->creatures.count < RESEED_BELOW)
        garden_reseed(world);
}
