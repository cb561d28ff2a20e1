/* Founding, birth and death. */
#include "garden.h"

#define CHILD_SHARE 0.45f
#define BIRTH_COST 0.06f
/* Energy locked in flesh, for each unit of radius; a starved corpse still has this to give. */
#define FLESH_ENERGY 0.01f
#define CARRION_DEPOSIT 0.5f

enum {
    FOUNDERS_MEAL = 1500,
    BREEDING_REST = 40,
    RESEED_TO = 24,
    CORPSE_BLOOM_RADIUS = 2,
    CARRION_RADIUS = 4
};

/* A creature with no genome yet. */
static uint32_t hatch(World *world, Point place, float energy, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t index = creatures_add(all);
    all->id[index] = ++garden->last_id;
    all->x[index] = wrap_f(place.x, world_span(world).x);
    all->y[index] = wrap_f(place.y, world_span(world).y);
    all->heading[index] = rng_unit(rng);
    all->phase[index] = rng_unit(rng);
    all->energy[index] = energy;
    all->home[index] =
        (int32_t)terrain_at(&garden->terrain, garden_cell(world, creature_place(all, index)));
    return index;
}

/* One that arrives with energy enough to breed rests first, as a parent does. */
static uint32_t arrive(World *world, Point place, Rng *rng) {
    const float energy = world_param(world, P_FOUNDER_ENERGY);
    const uint32_t index = hatch(world, place, energy, rng);
    if (energy > world_param(world, P_BREED_THRESHOLD))
        garden_of(world)->creatures.rest[index] = BREEDING_REST;
    return index;
}

void garden_add_founders(World *world, uint32_t count, Rng *rng) {
    for (; count > 0 && garden_has_room(world); count--) {
        const uint32_t index = arrive(world, world_anywhere(world, rng), rng);
        garden_invent_genome(world, index, rng);
        /* Hungry all at once, the first hunters would eat the rest before any had bred. */
        if (garden_of(world)->shape.plan.bodies)
            garden_of(world)->creatures.digesting[index] =
                FOUNDERS_MEAL + (int32_t)rng_below(rng, FOUNDERS_MEAL);
        garden_of(world)->creatures.species[index] = lineage_found(world);
    }
}

/* In a small world the usual number would be a glut, on which hunters breed until all starve. */
void garden_populate(World *world, Rng *rng) {
    const double asked = world->params.at[P_FOUNDERS];
    const bool usual =
        asked == garden_params[P_FOUNDERS].initial && garden_switch(world, P_FOUNDERS_FIT_WORLD);
    const double room = usual ? fmin(world_roominess(world), 1) : 1;
    garden_add_founders(world, (uint32_t)ceil(asked * room), rng);
}

uint64_t garden_put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                           Rng *rng) {
    const uint64_t species = lineage_found(world);
    for (uint32_t copy = 0; copy < count && garden_has_room(world); copy++) {
        const uint32_t index = arrive(world, places[copy], rng);
        garden_write_genome(world, index, genes);
        garden_of(world)->creatures.species[index] = species;
    }
    return species;
}

/* Its nearest neighbour if that will do, or else itself. */
static uint32_t mate_of(const World *world, uint32_t parent) {
    const Creatures *all = &garden_seen(world)->creatures;
    const int32_t nearest = all->nearest[0][parent];
    if (!garden_switch(world, P_SEX) || nearest == GRID_NOBODY || all->energy[nearest] <= 0)
        return parent;
    const float *hue = all->gene[GENE_HUE];
    const float kinship = 1 - fabsf(ring_offset(hue[parent], hue[nearest], 360)) / 180;
    return kinship >= world_param(world, P_KIN_BARRIER) ? (uint32_t)nearest : parent;
}

/* In the parent's wake or, where there is a childhood, before its jaws; unless that is rock. */
static Point birthplace(const World *world, uint32_t parent) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const Point from = creature_place(all, parent);
    const float speed = creature_speed(all, parent);
    const float behind =
        (garden->shape.plan.prey_kin ? -1.5f : 2.2f) * all->gene[GENE_SIZE][parent];
    const Point way =
        speed == 0 ? (Point){1, 0} : (Point){all->vx[parent] / speed, all->vy[parent] / speed};
    const Point place = {wrap_f(from.x - way.x * behind, world_span(world).x),
                         wrap_f(from.y - way.y * behind, world_span(world).y)};
    return terrain_at(&garden->terrain, garden_cell(world, place)) == HABITAT_ROCK ? from : place;
}

/* The gift must also build its flesh. Its first food was its parent's, and so is its diet. */
static void endow(Creatures *all, uint32_t child, uint32_t parent, float gift) {
    all->energy[child] =
        min_f(gift * all->mass[parent] / all->mass[child] - FLESH_OF_PARTS, ENERGY_LIMIT);
    all->diet[child] = all->diet[parent];
    all->meals[child] = gift;
}

void garden_breed(World *world, uint32_t parent) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    Rng rng = world_rng(world, PURPOSE_BIRTH, all->id[parent]);
    const float gift = all->energy[parent] * CHILD_SHARE;
    all->energy[parent] -= gift + BIRTH_COST;
    all->rest[parent] = BREEDING_REST;
    all->children[parent]++;
    const uint32_t mate = mate_of(world, parent);
    all->children[mate] += mate != parent;
    const uint32_t child = hatch(world, birthplace(world, parent), gift, &rng);
    garden_inherit(world, child, parent, mate, &rng);
    if (garden->shape.plan.bodies)
        endow(all, child, parent, gift);
    /* A birth leaves the parent hungry. */
    if (garden->shape.plan.prey_kin)
        all->digesting[parent] = 0;
    /* A child is made of what its parent ate, and lacks the same. What was learnt is not passed on.
     */
    for (Food food = 0; garden_switch(world, P_BALANCED_DIET) && food < FOOD_COUNT; food++)
        all->aversion[food][child] = all->aversion[food][parent];
    garden->births++;
}

void garden_reseed(World *world) {
    Garden *garden = garden_of(world);
    Rng rng = world_rng(world, PURPOSE_RESEED, 0);
    const uint32_t survivors = garden->creatures.count;
    /* The last with bodies are mostly hunters, whose young would starve in their turn. */
    if (garden_switch(world, P_BODIES))
        garden_populate(world, &rng);
    if (survivors == 0)
        garden_add_founders(world, RESEED_TO - min_u32(garden->creatures.count, RESEED_TO), &rng);
    while (garden->creatures.count < RESEED_TO && garden_has_room(world)) {
        const uint32_t child = arrive(world, world_anywhere(world, &rng), &rng);
        const uint32_t parent = rng_below(&rng, survivors);
        garden_inherit(world, child, parent, parent, &rng);
    }
    garden->reseeds += garden->creatures.count > survivors;
}

void garden_bury(World *world, uint32_t index) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t cell = garden_cell(world, creature_place(all, index));
    const float held = max_f(all->energy[index], 0) * all->mass[index] +
                       FLESH_ENERGY * all->gene[GENE_SIZE][index];
    if (garden_switch(world, P_CORPSE_BLOOMS)) {
        water_bloom(&garden->water, cell, CORPSE_BLOOM_RADIUS);
    } else {
        water_enrich(&garden->water, cell,
                     held * world_param(world, P_CORPSE_RETURN) /
                         world_param(world, P_FOOD_ENERGY));
    }
    if (garden->carrion.cells != NULL) {
        for (Disc disc = field_disc(&garden->carrion, cell, CARRION_RADIUS); disc_next(&disc);)
            field_add(&garden->carrion.cells[disc.cell], field_level(CARRION_DEPOSIT));
    }
    creatures_remove(all, index);
    garden->deaths++;
}

/* The risk grows with age squared, so that 1 in e outlives its span. */
static bool fails_by_chance(const World *world, uint32_t index) {
    const Creatures *all = &garden_seen(world)->creatures;
    const float span = garden_lifespan(world, index);
    const float worn = (float)all->age[index] / span;
    Rng rng = world_rng(world, PURPOSE_AGEING, all->id[index]);
    return rng_chance(&rng, 3 * worn * worn / span * (float)garden_stride(world));
}

void garden_clear_the_dead(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const bool by_chance = garden_switch(world, P_EVOLVING_LIFESPAN);
    const int32_t shortest_life = (int32_t)world->params.at[P_LIFESPAN];
    for (uint32_t index = all->count; index-- > 0;) {
        if (all->energy[index] <= 0 ||
            (by_chance ? fails_by_chance(world, index)
                       : all->age[index] > shortest_life &&
                             (float)all->age[index] > garden_lifespan(world, index))) {
            deaths_note(world, index, all->energy[index] <= 0 ? DEATH_STARVED : DEATH_OLD_AGE);
            garden_bury(world, index);
        }
    }
}
