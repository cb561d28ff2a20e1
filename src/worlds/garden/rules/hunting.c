#include "hunting.h"

#include "feeding.h"
#include "life.h"
#include "worlds/garden/creature/sifting.h"

#define MEAL_KEPT 0.9f
#define ALARM_KEPT 0.9995f
/* What a kill raises the alarm by, as a multiple of `kill_alarm`. */
#define ALARM_PER_MASS 1.2f
/* The energy that full stings take from a bare attacker, for each unit of the victim's mass. */
#define STING_HARM 0.03f
/* For each unit of a rider's mass, the most that it drains in a decision; and what a unit of that
 * alarms. */
#define DRAIN 0.05f
#define DRAINING_ALARM 0.15f
/* The chance in each decision that a rider loses its grip on a bare host. */
#define SLIP_CHANCE 0.002f

/* Ticks of rest after a miss, and after a meal as heavy as the hunter. */
enum { MISS_REST = 32, DIGESTION = 300 };
enum { PRACTICE_LASTS = 150 };

static float power(const Creatures *all, uint32_t index, Organ organ) {
    return all->gene[GENE_POWER(organ)][index];
}

/* Plates are proof against stings. */
static float stinging(const Creatures *all, uint32_t attacker, uint32_t victim) {
    return power(all, victim, ORGAN_STING) * (1 - power(all, attacker, ORGAN_PLATE));
}

static uint16_t *alarm_at(World *world, Weapon weapon, uint32_t index) {
    Garden *garden = garden_of(world);
    const Field *alarm = &garden->alarms[weapon];
    return &alarm->cells[garden_cell_of(world, alarm, creature_place(&garden->creatures, index))];
}

static float calm_of(uint16_t alarm) {
    const float calm = 1 - (float)alarm / FIELD_ONE;
    return calm * calm * calm;
}

/* Before the water's alarm is allowed for; it may well be over 1. */
static float catch_chance(const World *world, uint32_t hunter, uint32_t victim, Weapon weapon) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float rush = creature_speed(all, hunter);
    const float outrun = rush / (rush + creature_speed(all, victim) + 0.3f);
    /* A tight fit is hard to manage, and a speck slips between the teeth. */
    const float fit = all->girth[weapon][victim] / all->gape[weapon][hunter];
    const float grip = power(all, hunter, ORGAN_JAW + weapon) * (1 - fit) * min_f(2.5f * fit, 1);
    const float armour = weapon == WEAPON_JAW ? 0.6f * power(all, victim, ORGAN_PLATE) : 0;
    const float bloom =
        min_f((float)garden->water.nutrient.cells[all->cell[victim]] / (0.3f * FIELD_ONE), 1);
    const float foresight =
        (1 + 0.5f * power(all, hunter, ORGAN_EYE)) / (1 + 0.7f * power(all, victim, ORGAN_EYE));
    return 28.5f * world_param(world, P_PREDATION_POWER) * outrun * grip * (1 - armour) *
           (1 - 0.2f * bloom) * foresight;
}

/* A strike succeeds mostly dead ahead. */
static float aim_at(const World *world, uint32_t attacker, uint32_t victim) {
    const Creatures *all = &garden_of(world)->creatures;
    const Point towards = garden_sighting(world, attacker, victim).way;
    const Point ahead = point_heading(all->heading[attacker]);
    const float aim = max_f(ahead.x * towards.x + ahead.y * towards.y, 0);
    const float sharp_aim = aim * aim * (aim * aim);
    return 4 * (0.03f + sharp_aim * sharp_aim);
}

static void devour(World *world, uint32_t hunter, uint32_t victim, Weapon weapon) {
    Creatures *all = &garden_of(world)->creatures;
    const float stature = garden_stature(world, victim);
    const float share = all->mass[victim] / all->mass[hunter] * stature * stature;
    const float alarm = world_param(world, P_KILL_ALARM) * all->mass[victim] * ALARM_PER_MASS;
    feeding_gain(all, hunter, WAY_HUNTER + weapon,
                 (all->energy[victim] + FLESH_ENERGY) * share * MEAL_KEPT);
    field_add(alarm_at(world, weapon, victim), field_level(alarm));
    all->digesting[hunter] = (int32_t)(DIGESTION * share);
    all->kills[hunter]++;
    all->energy[victim] = 0;
    deaths_note_kill(world, victim, hunter);
}

/*
 * A hunter has the knack of catching one only if it has just struck at another of the same way of
 * life. So a way that has become rare is let alone, and can recover.
 */
static bool is_in_practice(const World *world, uint32_t hunter, uint32_t victim) {
    const Creatures *all = &garden_of(world)->creatures;
    const uint32_t now = (uint32_t)world->tick;
    const WayOfLife way = creature_way(all, victim);
    if (all->quarry[hunter] != all->id[victim])
        all->practised[hunter] =
            all->quarry_way[hunter] == way && now - all->struck_at[hunter] < PRACTICE_LASTS;
    all->quarry[hunter] = all->id[victim];
    all->quarry_way[hunter] = way;
    all->struck_at[hunter] = now;
    return all->practised[hunter];
}

void hunting_attack(World *world, uint32_t attacker) {
    Creatures *all = &garden_of(world)->creatures;
    const uint32_t victim = (uint32_t)all->prey[attacker];
    Weapon weapon = WEAPON_JAW;
    while (all->gape[weapon][attacker] == 0 && weapon + 1 < WEAPON_COUNT)
        weapon++;
    const bool boards = weapon == WEAPON_SUCKER;
    if (all->energy[attacker] <= 0 || all->energy[victim] <= 0 || all->host[attacker] != 0 ||
        (boards && (all->rider[victim] | all->host[victim] | all->rider[attacker]) != 0))
        return;
    const float sting = stinging(all, attacker, victim);
    float chance =
        boards ? power(all, attacker, ORGAN_SUCKER) * (1 - 0.8f * power(all, victim, ORGAN_PLATE))
               : calm_of(*alarm_at(world, weapon, victim)) *
                     catch_chance(world, attacker, victim, weapon);
    chance *= (1 - 0.7f * sting) * aim_at(world, attacker, victim);
    if (!boards && !is_in_practice(world, attacker, victim))
        chance = 0;
    Rng rng = world_rng(world, PURPOSE_STRIKE, all->id[attacker]);
    if (!rng_chance(&rng, chance)) {
        all->digesting[attacker] = MISS_REST;
        all->energy[attacker] -=
            STING_HARM * sting * min_f(all->mass[victim] / all->mass[attacker], 1);
        rules_hurt(world, victim);
    } else if (boards) {
        all->host[attacker] = (int32_t)victim + 1;
        all->rider[victim] = (int32_t)attacker + 1;
    } else {
        devour(world, attacker, victim, weapon);
    }
}

static void dismount(const Creatures *all, uint32_t rider) {
    all->rider[all->host[rider] - 1] = 0;
    all->host[rider] = 0;
    all->digesting[rider] = 4 * MISS_REST;
}

static bool holds_on(const World *world, uint32_t rider, uint32_t host) {
    const Creatures *all = &garden_of(world)->creatures;
    const BrainShape *shape = all->shape;
    Rng rng = world_rng(world, PURPOSE_GRIP, all->id[rider]);
    return creature_signal(all, rider, shape->output.first_unit + ACT_HUNT) >
               shape->thresholds[ACT_HUNT] &&
           !rng_chance(&rng, SLIP_CHANCE * (1 + 10 * stinging(all, rider, host)));
}

static void drain(World *world, uint32_t rider, uint32_t host) {
    Creatures *all = &garden_of(world)->creatures;
    uint16_t *alarm = alarm_at(world, WEAPON_SUCKER, host);
    const float flow = DRAIN * world_param(world, P_PARASITISM) * power(all, rider, ORGAN_SUCKER) *
                       calm_of(*alarm) * (1 - 0.6f * power(all, host, ORGAN_PLATE));
    const float taken = min_f(flow * all->mass[rider], all->energy[host] * all->mass[host]);
    all->energy[host] -= taken / all->mass[host];
    feeding_gain(all, rider, WAY_PARASITE, MEAL_KEPT * taken / all->mass[rider]);
    field_add(alarm, field_level(DRAINING_ALARM * taken));
    if (all->energy[host] <= 0) {
        all->kills[rider]++;
        deaths_note_kill(world, host, rider);
    }
}

void hunting_drain_hosts(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        rules_fade(world, &garden->alarms[weapon], ALARM_KEPT);
    for (Sifted riders = sift_ints(all->host, all->count); sift_next(&riders);) {
        const uint32_t rider = riders.row;
        const uint32_t host = (uint32_t)all->host[rider] - 1;
        if (all->energy[host] > 0 && holds_on(world, rider, host))
            drain(world, rider, host);
        else
            dismount(all, rider);
    }
}

void hunting_carry_riders(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const Point span = world_span(world);
    for (Sifted riders = sift_ints(all->host, all->count); sift_next(&riders);) {
        const uint32_t rider = riders.row;
        /* On one flank or the other, towards the back, and facing inwards. */
        const uint32_t host = (uint32_t)all->host[rider] - 1;
        const float side = all->heading[host] + (all->id[rider] % 2 ? 0.3f : -0.3f);
        const Point place =
            point_along(creature_place(all, host), point_heading(side), all->gene[GENE_SIZE][host]);
        all->x[rider] = wrap_f(place.x, span.x);
        all->y[rider] = wrap_f(place.y, span.y);
        all->heading[rider] = wrap_f(side + 0.5f, 1);
        all->vx[rider] = all->vy[rider] = 0;
    }
}

void hunting_forget(World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    const uint32_t last = all->count - 1;
    if (all->host[index] != 0)
        dismount(all, index);
    if (all->rider[index] != 0)
        dismount(all, (uint32_t)all->rider[index] - 1);
    if (all->host[last] != 0)
        all->rider[all->host[last] - 1] = (int32_t)index + 1;
    if (all->rider[last] != 0)
        all->host[all->rider[last] - 1] = (int32_t)index + 1;
}
