#include "life.h"

#include "worlds/garden/brain/wiring.h"
#include "worlds/garden/creature/heredity.h"

#define CHILD_SHARE 0.45f
#define BIRTH_COST 0.06f
/* Energy locked in flesh, for each unit of radius; a starved corpse still has this to give. */
#define FLESH_ENERGY 0.01f
/* In its parent's radii. */
#define BIRTH_WAKE 2.2f

enum { BREEDING_REST = 40, RESEED_TO = 24, CORPSE_BLOOM_RADIUS = 2 };

float garden_stature(const World *world, uint32_t index) {
    float stature = 1;
    FOR_RULES(world, stature) {
        stature *= (*rule)->stature(world, index);
    }
    return stature;
}

static float usual_span(const Garden *garden, float least, uint32_t index) {
    return garden->fauna->ages_by_size ? least * (garden->creatures.gene[GENE_SIZE][index] + 0.5f)
                                       : least;
}

float garden_lifespan(const World *world, uint32_t index) {
    float span = usual_span(garden_of(world), world_param(world, P_LIFESPAN), index);
    FOR_RULES(world, lifespan) {
        span *= (*rule)->lifespan(world, index);
    }
    return span;
}

void garden_build_body(World *world, uint32_t index) {
    Garden *garden = garden_of(world);
    const BrainShape *shape = &garden->shape;
    Creatures *all = &garden->creatures;
    all->links[index] =
        shape->grows ? wiring_count_links(shape, all->weights, index) : shape->synapse_count;
    if (shape->grows)
        shortlist_survey(all->shortlists, shape, all->weights, index);
    garden->fauna->build(world, index, garden_stature(world, index));
}

void garden_inherit(World *world, uint32_t child, uint32_t parent, uint32_t mate, Rng *rng) {
    heredity_pass_on(world, child, parent, mate, rng);
    if (garden_of(world)->fauna->vary != NULL)
        garden_of(world)->fauna->vary(world, child, mate, rng);
    garden_build_body(world, child);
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
    Creatures *all = &garden_of(world)->creatures;
    const uint32_t meal = garden_of(world)->fauna->founders_meal;
    for (; count > 0 && garden_has_room(world); count--) {
        const uint32_t index = arrive(world, world_anywhere(world, rng), rng);
        heredity_invent(world, index, rng);
        if (garden_of(world)->fauna->invent != NULL)
            garden_of(world)->fauna->invent(world, index, rng);
        garden_build_body(world, index);
        if (meal > 0)
            all->digesting[index] = (int32_t)(meal + rng_below(rng, meal));
        all->species[index] = lineage_found(world);
    }
}

uint64_t garden_put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                           Rng *rng) {
    const uint64_t species = lineage_found(world);
    for (uint32_t copy = 0; copy < count && garden_has_room(world); copy++) {
        const uint32_t index = arrive(world, places[copy], rng);
        heredity_write(world, index, genes);
        garden_build_body(world, index);
        garden_of(world)->creatures.species[index] = species;
    }
    return species;
}

/* In the parent's wake, unless a rule says otherwise or that is rock. */
static Point birthplace(const World *world, uint32_t parent) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const Point from = creature_place(all, parent);
    const float speed = creature_speed(all, parent);
    float behind = BIRTH_WAKE;
    FOR_RULES(world, birth_lead) {
        behind = -(*rule)->birth_lead;
    }
    behind *= all->gene[GENE_SIZE][parent];
    const Point way =
        speed == 0 ? (Point){1, 0} : (Point){all->vx[parent] / speed, all->vy[parent] / speed};
    const Point place = {wrap_f(from.x - way.x * behind, world_span(world).x),
                         wrap_f(from.y - way.y * behind, world_span(world).y)};
    return terrain_at(&garden->terrain, garden_cell(world, place)) == HABITAT_ROCK ? from : place;
}

uint32_t garden_bear(World *world, uint32_t parent, uint32_t mate, float gift, Rng *pose,
                     Rng *genes) {
    Garden *garden = garden_of(world);
    garden->creatures.children[parent]++;
    garden->creatures.children[mate] += mate != parent;
    const uint32_t child = hatch(world, birthplace(world, parent), gift, pose);
    garden_inherit(world, child, parent, mate, genes);
    FOR_RULES(world, born) {
        (*rule)->born(world, child, parent, gift);
    }
    garden->births++;
    return child;
}

void garden_breed(World *world, uint32_t parent) {
    Creatures *all = &garden_of(world)->creatures;
    Rng rng = world_rng(world, PURPOSE_BIRTH, all->id[parent]);
    const float gift = all->energy[parent] * CHILD_SHARE;
    all->energy[parent] -= gift + BIRTH_COST;
    all->rest[parent] = BREEDING_REST;
    uint32_t mate = parent;
    FOR_RULES(world, mate) {
        mate = (*rule)->mate(world, parent);
    }
    garden_bear(world, parent, mate, gift, &rng, &rng);
}

void garden_reseed(World *world) {
    Garden *garden = garden_of(world);
    Rng rng = world_rng(world, PURPOSE_RESEED, 0);
    const uint32_t survivors = garden->creatures.count;
    if (garden->fauna->reseeds_afresh)
        garden_add_founders(world, (uint32_t)world->params.at[P_FOUNDERS], &rng);
    if (survivors == 0)
        garden_add_founders(world, RESEED_TO - min_u32(garden->creatures.count, RESEED_TO), &rng);
    while (garden->creatures.count < RESEED_TO && garden_has_room(world)) {
        const uint32_t child = arrive(world, world_anywhere(world, &rng), &rng);
        const uint32_t parent = rng_below(&rng, survivors);
        garden_inherit(world, child, parent, parent, &rng);
    }
    garden->reseeds += garden->creatures.count > survivors;
}

void garden_bury(World *world, uint32_t index, DeathCause cause) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t cell = garden_cell(world, creature_place(all, index));
    const float held = max_f(all->energy[index], 0) * all->mass[index] +
                       FLESH_ENERGY * all->gene[GENE_SIZE][index];
    deaths_note(world, index, cause);
    if (garden_switch(world, P_CORPSE_BLOOMS)) {
        water_bloom(&garden->water, cell, CORPSE_BLOOM_RADIUS);
    } else {
        water_enrich(&garden->water, cell,
                     held * world_param(world, P_CORPSE_RETURN) /
                         world_param(world, P_FOOD_ENERGY));
    }
    FOR_RULES(world, buried) {
        (*rule)->buried(world, index);
    }
    creatures_remove(all, index);
    garden->deaths++;
}

void garden_clear_the_dead(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float least = world_param(world, P_LIFESPAN);
    bool (*wears_out)(const World *, uint32_t) = NULL;
    FOR_RULES(world, wears_out) {
        wears_out = (*rule)->wears_out;
    }
    for (uint32_t index = all->count; index-- > 0;) {
        if (all->energy[index] <= 0)
            garden_bury(world, index, DEATH_STARVED);
        else if (wears_out != NULL
                     ? wears_out(world, index)
                     : (float)all->age[index] > usual_span(garden_of(world), least, index))
            garden_bury(world, index, DEATH_OLD_AGE);
    }
}
