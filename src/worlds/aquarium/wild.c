/* Wild mode, and broods in a tame tank. Any two grown fish may pair; nothing scores them. */
#include "aquarium.h"

#define SPAWNING_DISTANCE 60.0f
/* Courting stops when the fish that can die are this many times the `fish` parameter. */
#define CROWDED 1.4f
/* The same in a tame tank, where they are only those that were spawned in it. */
#define CROWDED_BY_BROODS 0.4f

enum { INTERVAL = 30, SUITORS = 6, LEAST_ROOM = 4, MOST_FRY = 3, BROOD_MINUTES = 10 };

static bool is_wild(const World *world) {
    return world->params.at[P_WILD] != 0;
}

static uint32_t lifespan(const World *world) {
    return (is_wild(world) ? (uint32_t)world->params.at[P_LIFESPAN] : BROOD_MINUTES) *
           TICKS_PER_MINUTE;
}

/* A fish that the user caught or picked from a litter has no parent in the tank. */
bool fish_ages(const World *world, const Fish *fish) {
    return is_wild(world) || (world->params.at[P_BROODS] != 0 && fish->parent != NOBODY);
}

static bool is_mortal(const World *world, const Fish *fish) {
    return !fish->kept && fish_ages(world, fish);
}

/* From three quarters of the lifespan to a quarter over. */
static bool is_old(const World *world, const Fish *fish) {
    const uint32_t own =
        lifespan(world) / 1024 * (768 + (uint32_t)(rng_mix(world->seed ^ fish->id) % 512));
    return is_mortal(world, fish) && fish->age > own;
}

static bool is_free(const Fish *fish) {
    return fish->mate == NOBODY && fish->rest == 0 && fish->fry == 0;
}

static float distance_between(const Fish *a, const Fish *b) {
    return sqrtf((a->x - b->x) * (a->x - b->x) + (a->y - b->y) * (a->y - b->y));
}

/* With the nearest free fish among a few that it notices. */
static void court(Tank *tank, Fish *fish, Rng *rng) {
    Fish *chosen = NULL;
    for (uint32_t tries = 0; tries < SUITORS; tries++) {
        Fish *other = &tank->fish[rng_below(rng, tank->count)];
        if (other != fish && is_free(other) &&
            (chosen == NULL || distance_between(fish, other) < distance_between(fish, chosen)))
            chosen = other;
    }
    if (chosen != NULL) {
        fish->mate = chosen->id;
        chosen->mate = fish->id;
    }
}

static void part(const World *world, Fish *fish, uint32_t young) {
    fish->mate = NOBODY;
    fish->children += young;
    fish->rest = young > 0 ? lifespan(world) / 6 : 0;
}

static void spawn(World *world, uint32_t first, uint32_t second, uint32_t count, Rng *rng) {
    Tank *tank = tank_of(world);
    for (uint32_t born = 0; born < count; born++) {
        Pedigree young;
        breed_young(world, &tank->fish[first], &tank->fish[second], &young, rng);
        Fish *fry = tank_add_fish(world, &young, rng);
        fry->parent = tank->fish[first].id;
        fry->x = tank->fish[first].x;
        fry->y = tank->fish[first].y;
        fry->depth = tank->fish[first].depth;
        fry->fry = min_u32(TICKS_PER_MINUTE, lifespan(world) / 6);
        tank->births++;
    }
    part(world, &tank->fish[first], count);
    part(world, &tank->fish[second], count);
    if (count > 0)
        chronicle_add(world, EVENT_SPECIES_BORN, NOBODY, "%s and %s have %u young",
                      tank->fish[first].pedigree.name.text, tank->fish[second].pedigree.name.text,
                      count);
}

/* The last pair lives on, so that an unattended tank is never left empty. */
static uint32_t bury_the_old(World *world) {
    Tank *tank = tank_of(world);
    uint32_t living = 0;
    uint32_t mortals = 0;
    for (uint32_t index = 0; index < tank->count; index++) {
        const Fish *fish = &tank->fish[index];
        if (is_old(world, fish) && tank->count - (index - living) > 2) {
            chronicle_add(world, EVENT_SPECIES_LOST, NOBODY, "%s dies of old age",
                          fish->pedigree.name.text);
            deaths_note(world, index, DEATH_OLD_AGE);
            tank->deaths++;
            continue;
        }
        mortals += is_mortal(world, fish);
        if (living++ != index)
            tank->fish[living - 1] = *fish;
    }
    tank->count = living;
    return mortals;
}

void tank_live_wild(World *world) {
    Tank *tank = tank_of(world);
    if (world->tick % INTERVAL != 0)
        return;
    const uint32_t mortals = bury_the_old(world);
    const float share = is_wild(world) ? CROWDED : CROWDED_BY_BROODS;
    const uint32_t crowd = max_u32((uint32_t)(share * world_param(world, P_FISH)), LEAST_ROOM);
    uint32_t room = min_u32(crowd - min_u32(mortals, crowd), MOST_FISH - tank->count);
    for (uint32_t index = 0, grown = tank->count; index < grown; index++) {
        Fish *fish = &tank->fish[index];
        Rng rng = world_rng(world, PURPOSE_COURTING, fish->id);
        const Fish *mate = tank_find_fish(world, fish->mate);
        fish->age += fish_ages(world, fish) ? min_u32(INTERVAL, UINT32_MAX - fish->age) : 0;
        fish->rest -= min_u32(INTERVAL, fish->rest);
        if (mate == NULL || room == 0) {
            fish->mate = NOBODY;
            if (room > 0 && is_free(fish) && rng_chance(&rng, 0.02f))
                court(tank, fish, &rng);
        } else if (distance_between(fish, mate) < SPAWNING_DISTANCE && rng_chance(&rng, 0.1f)) {
            const uint32_t count = min_u32(1 + rng_below(&rng, MOST_FRY), room);
            spawn(world, index, (uint32_t)(mate - tank->fish), count, &rng);
            room -= count;
        }
    }
}
