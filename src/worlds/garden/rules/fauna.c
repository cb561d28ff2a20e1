#include "fauna.h"

#include "feeding.h"
#include "hunting.h"
#include "worlds/garden/body/genome.h"
#include "worlds/garden/body/kernels.h"
#include "worlds/garden/body/physique.h"
#include "worlds/garden/body/variation.h"
#include "worlds/garden/creature/eating.h"

enum { ALARM_CELL_SIZE = 200 };

/* In quite calm water, the first hunters would leave too little for the rest to breed from. */
#define FIRST_ALARM 0.6f

#define KEPT(member, name, type, high)                                                             \
    { {name, type, 0, high}, .offset = offsetof(Creatures, member) }
#define EATEN(way, name) KEPT(eaten[way], name, VALUE_F32, DIET_MEMORY)
#define WORKED_OUT(member, type) KEPT(member, NULL, type, 0)

static const Column kept_columns[] = {EATEN(WAY_GRAZER, "grazed"),
                                      EATEN(WAY_FILTER, "filtered"),
                                      EATEN(WAY_PLANT, "basked"),
                                      EATEN(WAY_HUNTER, "swallowed"),
                                      EATEN(WAY_CRUSHER, "crushed"),
                                      EATEN(WAY_PARASITE, "drained"),
                                      KEPT(quarry, "quarry", VALUE_U64, 0x1p62),
                                      KEPT(quarry_way, "quarry_way", VALUE_U32, WAY_COUNT),
                                      KEPT(struck_at, "struck_at", VALUE_U32, UINT32_MAX),
                                      KEPT(practised, "practised", VALUE_U32, 1),
                                      KEPT(host, "host", VALUE_U32, GARDEN_MAX_POPULATION),
                                      KEPT(rider, "rider", VALUE_U32, GARDEN_MAX_POPULATION)};

static const Column derived_columns[] = {WORKED_OUT(girth[WEAPON_CLAW], VALUE_F32),
                                         WORKED_OUT(girth[WEAPON_SUCKER], VALUE_F32),
                                         WORKED_OUT(gape[WEAPON_CLAW], VALUE_F32),
                                         WORKED_OUT(gape[WEAPON_SUCKER], VALUE_F32),
                                         WORKED_OUT(catchment[POOL_PLANKTON], VALUE_F32),
                                         WORKED_OUT(catchment[POOL_LIGHT], VALUE_F32),
                                         WORKED_OUT(plan, VALUE_U64),
                                         WORKED_OUT(pool, VALUE_U32),
                                         WORKED_OUT(pool_taste, VALUE_F32),
                                         WORKED_OUT(blind_side, VALUE_F32),
                                         WORKED_OUT(lunge, VALUE_F32),
                                         WORKED_OUT(digestion, VALUE_F32)};

static const Column scratch_columns[] = {
    WORKED_OUT(jostle, VALUE_F32), WORKED_OUT(unfitness, VALUE_F32),
    WORKED_OUT(exposed[WEAPON_JAW], VALUE_F32), WORKED_OUT(exposed[WEAPON_CLAW], VALUE_F32),
    WORKED_OUT(exposed[WEAPON_SUCKER], VALUE_F32)};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_start(shape, CORE_SENSE_COUNT, true);
    shape->bearings_fade = true;
}

static int32_t alarm_cells_along(uint32_t side) {
    return max_i32((int32_t)(side / ALARM_CELL_SIZE), 1);
}

/* Whichever of its fields a garden lacks. */
static void found(World *world, Rng *rng) {
    Garden *garden = garden_of(world);
    (void)rng;
    for (Field *alarm = garden->alarms; alarm < garden->alarms + WEAPON_COUNT; alarm++) {
        if (alarm->cells == NULL)
            *alarm = field_create(alarm_cells_along(world->size.width),
                                  alarm_cells_along(world->size.height), field_level(FIRST_ALARM));
    }
    if (garden->pools.cells == NULL) {
        garden->pools = pools_create(world->size);
        pools_refill(&garden->pools, &garden->terrain, &garden->climate, true);
    }
}

/* Older saves have only the first alarm, or none. */
static void visit(World *world, Archive *archive) {
    static const char *const alarms[WEAPON_COUNT] = {"alarm", "crushing_alarm", "draining_alarm"};
    Garden *garden = garden_of(world);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (archive_has(archive, alarms[weapon]))
            field_visit(&garden->alarms[weapon], alarm_cells_along(world->size.width),
                        alarm_cells_along(world->size.height), alarms[weapon], archive);
    }
    if (archive_has(archive, "pools"))
        pools_visit(&garden->pools, world->size, archive);
    if (!archive->failed)
        found(world, NULL);
}

static void invent(World *world, uint32_t index, Rng *rng) {
    const Body body = body_invent(rng);
    body_store(&body, &garden_of(world)->creatures, index);
}

static void vary(World *world, uint32_t child, uint32_t mate, Rng *rng) {
    const Creatures *all = &garden_of(world)->creatures;
    Body body = body_of(all, child);
    if (all->parent[1][child] != NOBODY) {
        const Body other = body_of(all, mate);
        body = body_cross(&body, &other, rng);
    }
    body_mutate(&body, world_param(world, P_MUTATION_RATE), rng);
    body_store(&body, all, child);
}

/* Nothing can get at a rider, and a host has room for only one. */
static void seek(const World *world, NearestQuery *query) {
    const Creatures *all = &garden_of(world)->creatures;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        const int32_t *restrict host = all->host;
        const int32_t *restrict taken = weapon == WEAPON_SUCKER ? all->rider : all->host;
        const float *restrict girth = all->girth[weapon];
        float *restrict exposed = all->exposed[weapon];
        for (size_t index = 0, count = all->count; index < count; index++)
            exposed[index] = girth[index] + ((host[index] | taken[index]) != 0 ? INFINITY : 0);
        query->girth[weapon] = exposed;
        query->gape[weapon] = all->gape[weapon];
    }
    query->furthest_peer = FURTHEST_PEER * world_param(world, P_SIGHT_RANGE);
    query->lookout = all->lookout;
    query->threat = all->threat;
    query->prey = all->prey;
}

static void feed(World *world) {
    feeding_graze_pools(world);
    hunting_drain_hosts(world);
}

/* The gift must also build its flesh. Its first food was its parent's, and so is its diet. */
static void endow(World *world, uint32_t child, uint32_t parent, float gift) {
    const Creatures *all = &garden_of(world)->creatures;
    all->energy[child] =
        min_f(gift * all->mass[parent] / all->mass[child] - FLESH_ENERGY, ENERGY_LIMIT);
    all->diet[child] = all->diet[parent];
    all->meals[child] = gift;
    /* Only just, so that its own first meals decide. */
    all->eaten[creature_way(all, parent)][child] = 0.05f * gift;
}

const Fauna bodied_fauna = {
    .genes = body_genes,
    .gene_count = BODY_GENE_ROWS,
    .stride = BODY_STRIDE,
    /* Fins do not swim backwards. */
    .idle_effort = 0.5f,
    .water_lag = 8,
    .mean_life = 2.5f,
    /* Hungry all at once, the first hunters would eat the rest before any had bred. */
    .founders_meal = 1500,
    .feels_habitats = true,
    .ages_by_size = true,
    /* The last alive are mostly hunters, whose young would starve in their turn. */
    .reseeds_afresh = true,
    .columns = {RULE_ROWS(kept_columns), RULE_ROWS(derived_columns), RULE_ROWS(scratch_columns)},
    .invent = invent,
    .vary = vary,
    .build = physique_build,
    .sense = KERNELS(body_sense),
    .spend = KERNELS(body_spend),
    .pasture = KERNELS(body_pasture),
    .attack = hunting_attack,
    .own = {.shape_brain = shape_brain,
            .found = found,
            .visit = visit,
            .seek = seek,
            .mark_water = feed,
            .swum = hunting_carry_riders,
            .buried = hunting_forget,
            .born = endow},
};
