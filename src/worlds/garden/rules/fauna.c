#include "fauna.h"

#include "life.h"
#include "worlds/garden/body/kernels.h"
#include "worlds/garden/body/physique.h"
#include "worlds/garden/creature/eating.h"

/* The energy that builds a unit of a body, and that a hunter gets back from it. */
#define FLESH_ENERGY 0.3f
#define SWALLOW_KEPT 0.9f
#define ALARM_KEPT 0.9995f
/* Ticks of rest after a miss, and after a meal as heavy as the hunter. */
enum { MISS_REST = 32, DIGESTION = 300 };
enum { ALARM_CELL_SIZE = 200 };

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_start(shape, CORE_SENSE_COUNT, true);
    shape->bearings_fade = true;
}

static int32_t alarm_cells_along(uint32_t side) {
    return max_i32((int32_t)(side / ALARM_CELL_SIZE), 1);
}

static void found(World *world, Rng *rng) {
    (void)rng;
    garden_of(world)->alarm = field_create(alarm_cells_along(world->size.width),
                                           alarm_cells_along(world->size.height), 0);
}

static void visit(World *world, Archive *archive) {
    if (archive_has(archive, "alarm"))
        field_visit(&garden_of(world)->alarm, alarm_cells_along(world->size.width),
                    alarm_cells_along(world->size.height), "alarm", archive);
    else
        found(world, NULL);
}

static void seek(const World *world, NearestQuery *query) {
    const Creatures *all = &garden_of(world)->creatures;
    query->girth = all->girth;
    query->gape = all->gape;
    query->lookout = all->lookout;
    query->threat = all->threat;
    query->prey = all->prey;
}

static void calm_down(World *world) {
    rules_fade(world, &garden_of(world)->alarm, ALARM_KEPT);
}

/* Before the water's alarm is allowed for; it may well be over 1. */
static float catch_chance(const World *world, uint32_t hunter, uint32_t victim) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float rush = creature_speed(all, hunter);
    const float outrun = rush / (rush + creature_speed(all, victim) + 0.3f);
    /* A tight fit is hard to swallow, and a speck slips between the teeth. */
    const float fit = all->girth[victim] / all->gape[hunter];
    const float grip = all->gene[GENE_JAWS][hunter] * (1 - fit) * min_f(4 * fit, 1);
    const float bloom =
        min_f((float)garden->water.nutrient.cells[all->cell[victim]] / (0.3f * FIELD_ONE), 1);
    return 28.5f * world_param(world, P_PREDATION_POWER) * outrun * grip *
           (1 - 0.6f * all->gene[GENE_SHELL][victim]) * (1 - 0.2f * bloom);
}

static void strike(World *world, uint32_t hunter) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t victim = (uint32_t)all->prey[hunter];
    if (all->energy[hunter] <= 0 || all->energy[victim] <= 0)
        return;
    /* Each kill makes the water round it warier, so hunters limit each other before their prey. */
    uint16_t *alarm =
        &garden->alarm.cells[garden_cell_of(world, &garden->alarm, creature_place(all, victim))];
    const float calm = 1 - (float)*alarm / FIELD_ONE;
    Rng rng = world_rng(world, PURPOSE_STRIKE, all->id[hunter]);
    float chance = calm * calm * calm * catch_chance(world, hunter, victim);
    FOR_RULES(world, focus) {
        chance *= (*rule)->focus(world, victim);
    }
    if (!rng_chance(&rng, chance)) {
        all->digesting[hunter] = MISS_REST;
        rules_hurt(world, victim);
        return;
    }
    const float stature = garden_stature(world, victim);
    const float share = all->mass[victim] / all->mass[hunter] * stature * stature;
    creature_eat(all, hunter, (all->energy[victim] + FLESH_ENERGY) * share * SWALLOW_KEPT, 1);
    field_add(alarm, field_level(world_param(world, P_KILL_ALARM) * all->mass[victim]));
    all->digesting[hunter] = (int32_t)(DIGESTION * share);
    all->kills[hunter]++;
    all->energy[victim] = 0;
    deaths_note_kill(world, victim, hunter);
}

/* The gift must also build its flesh. Its first food was its parent's, and so is its diet. */
static void endow(World *world, uint32_t child, uint32_t parent, float gift) {
    const Creatures *all = &garden_of(world)->creatures;
    all->energy[child] =
        min_f(gift * all->mass[parent] / all->mass[child] - FLESH_ENERGY, ENERGY_LIMIT);
    all->diet[child] = all->diet[parent];
    all->meals[child] = gift;
}

static float lifespan(const World *world, uint32_t index) {
    return garden_of(world)->creatures.gene[GENE_SIZE][index] + 0.5f;
}

const Fauna bodied_fauna = {
    .genes = body_genes,
    .gene_count = BODY_GENE_ROWS,
    .stride = BODY_STRIDE,
    /* Fins do not swim backwards. */
    .idle_effort = 0.5f,
    .water_lag = 8,
    /* Hungry all at once, the first hunters would eat the rest before any had bred. */
    .founders_meal = 1500,
    .feels_habitats = true,
    /* The last alive are mostly hunters, whose young would starve in their turn. */
    .reseeds_afresh = true,
    .build = physique_build,
    .sense = KERNELS(body_sense),
    .spend = KERNELS(body_spend),
    .pasture = KERNELS(body_pasture),
    .attack = strike,
    .own = {.shape_brain = shape_brain,
            .found = found,
            .visit = visit,
            .seek = seek,
            .mark_water = calm_down,
            .born = endow,
            .lifespan = lifespan},
};
