#include "conduct.h"

#include "worlds/garden/rules/optional/crowds.h"

/* A threat is pressing within this distance, and a peer beyond it leaves full room. */
#define CLOSE 60.0f

const char *const cue_topics[CUE_COUNT] = {" food_left ", " food_here ", " threat ", " prey ",
                                           " near ",      " home_left ", " alarm ",  " crowd "};

const char *const gauge_words[GAUGE_COUNT] = {
    [GAUGE_FOOD] = "level of its own food where it is",
    [GAUGE_FACING_THREAT] = "cosine of its bearing to a threat that is close and facing it",
    [GAUGE_SPEED_IN_DANGER] = "share of top speed near a threat that is facing it",
    [GAUGE_FACING_PREY] = "cosine of its bearing to the nearest prey",
    [GAUGE_SPEED_WITHOUT_PREY] = "share of top speed with no prey in sight",
    [GAUGE_ROOM] = "distance to the nearest peer, as a share of 60",
    [GAUGE_AT_HOME] = "share of time in the habitat of its birth",
    [GAUGE_ALARM] = "alarm of the water where it is",
    [GAUGE_COMPANY] = "weight of the crowd round it"};

#define OF(way) (1u << (way))
#define ANY_WAY (OF(WAY_COUNT) - 1)
#define KILLERS (OF(WAY_HUNTER) | OF(WAY_CRUSHER))

const HabitRow habit_rows[] = {
    {"foraging", "follows the blooms", CUE_FOOD, GAUGE_FOOD, 0.01f, OF(WAY_GRAZER)},
    {"seeking_plankton", "seeks out thick plankton", CUE_FOOD, GAUGE_FOOD, 0.001f, OF(WAY_FILTER)},
    {"basking", "keeps to the light", CUE_FOOD, GAUGE_FOOD, 0.001f, OF(WAY_PLANT)},
    {"prowling", "hunts along the blooms", CUE_FOOD, GAUGE_FOOD, 0.01f, KILLERS | OF(WAY_PARASITE)},
    {"lingering", "stays on food once it is over it", CUE_MEAL, GAUGE_FOOD, 0.002f, ANY_WAY},
    {"fleeing", "turns away from hunters", CUE_THREAT, GAUGE_FACING_THREAT, -0.05f, ANY_WAY},
    {"bolting", "bolts when a hunter is near", CUE_THREAT, GAUGE_SPEED_IN_DANGER, 0.05f, ANY_WAY},
    {"freezing", "freezes when a hunter is near", CUE_THREAT, GAUGE_SPEED_IN_DANGER, -0.05f,
     ANY_WAY},
    {"chasing", "chases its prey", CUE_PREY, GAUGE_FACING_PREY, 0.05f, KILLERS},
    {"boarding", "swims after a host", CUE_PREY, GAUGE_FACING_PREY, 0.05f, OF(WAY_PARASITE)},
    {"lurking", "lies in wait", CUE_PREY, GAUGE_SPEED_WITHOUT_PREY, -0.05f, ANY_WAY},
    {"spacing", "keeps its distance from others", CUE_PEER, GAUGE_ROOM, 0.02f, ANY_WAY},
    {"following", "keeps close to another", CUE_PEER, GAUGE_ROOM, -0.02f, ANY_WAY},
    {"homing", "keeps to its home water", CUE_HOME, GAUGE_AT_HOME, 0.02f, ANY_WAY},
    {"moving_on", "leaves water where there has been a kill", CUE_ALARM, GAUGE_ALARM, -0.005f,
     ANY_WAY},
    {"shoaling", "swims in shoals", CUE_CROWD, GAUGE_COMPANY, 0.2f, ANY_WAY},
    {"scattering", "keeps out of crowds", CUE_CROWD, GAUGE_COMPANY, -0.02f, ANY_WAY},
};
const uint32_t habit_row_count = COUNT_OF(habit_rows);

static void add(Tally *tally, float value) {
    tally->total += value;
    tally->count++;
}

static float level_under(const World *world, Field field, uint32_t index) {
    const Point place = creature_place(&garden_of(world)->creatures, index);
    return (float)field.cells[garden_cell_of(world, &field, place)] / FIELD_ONE;
}

static float distance_to(const World *world, uint32_t index, int32_t other) {
    return other == GRID_NOBODY ? INFINITY
                                : garden_sighting(world, index, (uint32_t)other).distance;
}

/* The cosine of the other's bearing. */
static float facing(const World *world, uint32_t index, uint32_t other) {
    const Point way = garden_sighting(world, index, other).way;
    const Point ahead = point_heading(garden_of(world)->creatures.heading[index]);
    return way.x * ahead.x + way.y * ahead.y;
}

void conduct_watch(const World *world, uint32_t index, Tally gauges[GAUGE_COUNT]) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float pace = creature_speed(all, index) / all->top_speed[index];
    const float bloom = (float)garden->water.nutrient.cells[all->cell[index]] / FIELD_ONE;
    const bool has_body = garden_switch(world, P_BODIES);
    const float food =
        has_body && all->pool_taste[index] > 0.5f
            ? level_under(world, pool_of(&garden->pools, (Pool)all->pool[index]), index)
            : bloom;
    add(&gauges[GAUGE_FOOD], food);
    add(&gauges[GAUGE_ROOM], min_f(distance_to(world, index, all->nearest[0][index]) / CLOSE, 1));
    if (rule_is_in_force(world, RULE_CROWDS))
        add(&gauges[GAUGE_COMPANY], crowd_sums(world, RULE_CROWDS).weight[index]);
    /* The meadow's creatures lack the other senses, and a rider goes where it is taken. */
    if (!has_body || all->host[index] != 0)
        return;
    const uint32_t threat = (uint32_t)all->threat[index];
    if (distance_to(world, index, all->threat[index]) < CLOSE &&
        facing(world, threat, index) > 0.5f) {
        add(&gauges[GAUGE_FACING_THREAT], facing(world, index, threat));
        add(&gauges[GAUGE_SPEED_IN_DANGER], pace);
    }
    if (all->prey[index] != GRID_NOBODY)
        add(&gauges[GAUGE_FACING_PREY], facing(world, index, (uint32_t)all->prey[index]));
    else
        add(&gauges[GAUGE_SPEED_WITHOUT_PREY], pace);
    const Habitat here = terrain_at(&garden->terrain, (size_t)all->cell[index]);
    add(&gauges[GAUGE_AT_HOME], (int32_t)here == all->home[index] ? 1.0f : 0);
    add(&gauges[GAUGE_ALARM], level_under(world, garden->alarms[WEAPON_JAW], index));
}
