/* Founding, birth, inheritance and death. */
#include "garden.h"

#define FOUNDER_ENERGY 1.05f
#define CHILD_SHARE 0.45f
#define BIRTH_COST 0.06f
#define ARM_CHANGE_CHANCE 0.12f
/* Energy locked in flesh, for each unit of radius; a starved corpse still has this to give. */
#define FLESH_ENERGY 0.01f

enum { BREEDING_REST = 40, RESEED_TO = 24, CORPSE_BLOOM_RADIUS = 2 };

static const struct {
    float founder_low, founder_high, deviation;
} heredity[BODY_GENE_COUNT] = {
    [GENE_HUE] = {0, 360, 0},
    [GENE_SIZE] = {2.6f, 5.2f, 0.25f},
    [GENE_SENSE_DIST] = {26, 64, 3},
    [GENE_SENSE_SPREAD] = {0.25f, 0.95f, 0.06f},
    [GENE_MAX_SPEED] = {1, 2.2f, 0.1f},
    [GENE_FREQ] = {0.04f, 0.22f, 0.012f},
    [GENE_ARMS] = {3, 7, 0},
};

static bool has_room(const World *world) {
    return garden_seen(world)->creatures.count < world->params.at[P_POPULATION_CAP];
}

static Point anywhere(const World *world, Rng *rng) {
    const float x = rng_unit(rng) * world_span(world).x;
    return (Point){x, rng_unit(rng) * world_span(world).y};
}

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
    return index;
}

void garden_add_founders(World *world, uint32_t count, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (; count > 0 && has_room(world); count--) {
        const uint32_t index = hatch(world, anywhere(world, rng), FOUNDER_ENERGY, rng);
        for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
            all->gene[gene][index] =
                rng_between(rng, heredity[gene].founder_low, heredity[gene].founder_high);
        all->gene[GENE_ARMS][index] = (float)floor_i32(all->gene[GENE_ARMS][index]);
        brain_randomise(&garden->shape, all->weights, index, rng);
        all->species[index] = lineage_found(world);
    }
}

static float mutated(const World *world, BodyGene gene, float value, Rng *rng) {
    if (gene == GENE_HUE)
        return wrap_f(value + rng_normal(rng) * world_param(world, P_COLOUR_DRIFT), 360);
    if (gene != GENE_ARMS)
        value += rng_normal(rng) * heredity[gene].deviation;
    else if (rng_chance(rng, ARM_CHANGE_CHANCE))
        value += rng_chance(rng, 0.5f) ? 1.0f : -1.0f;
    return clamp_f(value, body_traits[gene].low, body_traits[gene].high);
}

static void inherit(World *world, uint32_t child, uint32_t parent, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    all->parent[0][child] = all->id[parent];
    all->species[child] = all->species[parent];
    all->generation[child] = all->generation[parent] + 1;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        all->gene[gene][child] = mutated(world, gene, all->gene[gene][parent], rng);
    bank_copy_row(all->weights, child, all->weights, parent);
    brain_mutate(&garden->shape, all->weights, child, world_param(world, P_MUTATION_RATE),
                 world_param(world, P_MUTATION_STRENGTH), rng);
}

/* In the parent's wake, clear of its body. */
static Point birthplace(const Creatures *all, uint32_t parent) {
    const float vx = all->vx[parent];
    const float vy = all->vy[parent];
    const float speed = sqrtf(vx * vx + vy * vy);
    const float behind = 2.2f * all->gene[GENE_SIZE][parent];
    if (speed == 0)
        return (Point){all->x[parent] - behind, all->y[parent]};
    return (Point){all->x[parent] - vx / speed * behind, all->y[parent] - vy / speed * behind};
}

void garden_breed(World *world, uint32_t parent) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    if (!has_room(world)) {
        garden->cap_refusals++;
        return;
    }
    Rng rng = world_rng(world, PURPOSE_BIRTH, all->id[parent]);
    const float gift = all->energy[parent] * CHILD_SHARE;
    all->energy[parent] -= gift + BIRTH_COST;
    all->rest[parent] = BREEDING_REST;
    all->children[parent]++;
    inherit(world, hatch(world, birthplace(all, parent), gift, &rng), parent, &rng);
    garden->births++;
}

void garden_reseed(World *world) {
    Garden *garden = garden_of(world);
    Rng rng = world_rng(world, PURPOSE_RESEED, 0);
    const uint32_t survivors = garden->creatures.count;
    if (survivors == 0)
        garden_add_founders(world, RESEED_TO, &rng);
    while (garden->creatures.count < RESEED_TO && has_room(world)) {
        const uint32_t child = hatch(world, anywhere(world, &rng), FOUNDER_ENERGY, &rng);
        inherit(world, child, rng_below(&rng, survivors), &rng);
    }
    garden->reseeds += garden->creatures.count > survivors;
}

void garden_bury(World *world, uint32_t index) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t cell = garden_cell(world, (Point){all->x[index], all->y[index]});
    const float held = max_f(all->energy[index], 0) + FLESH_ENERGY * all->gene[GENE_SIZE][index];
    if (garden_switch(world, P_CORPSE_BLOOMS)) {
        water_bloom(&garden->water, cell, CORPSE_BLOOM_RADIUS);
    } else {
        water_enrich(&garden->water, cell,
                     held * world_param(world, P_CORPSE_RETURN) /
                         world_param(world, P_FOOD_ENERGY));
    }
    creatures_remove(all, index);
    garden->deaths++;
}
