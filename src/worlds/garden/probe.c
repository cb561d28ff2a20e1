/* What a brain does, found by showing it made-up situations that differ in one respect. */
#include "garden.h"

#include <stdlib.h>

enum { TRIALS = 2 * MAX_LANES, SETTLING_THOUGHTS = 3, MOST_STIMULI = 3 };

typedef struct {
    Sense sense;
    float level;
} Stimulus;

/* Senses that it does not mention vary from trial to trial, alike for every situation. */
typedef struct {
    uint32_t count;
    Stimulus stimuli[MOST_STIMULI];
} Situation;

/* The habit shows if the output differs enough between the two; with no second one, from zero. */
typedef struct {
    Act act;
    float least;
    Situation first, second;
    const char *more, *less;
} Probe;

#define FOOD(left, ahead, right)                                                                   \
    {                                                                                              \
        3, {                                                                                       \
            {SENSE_FOOD_LEFT, left}, {SENSE_FOOD_AHEAD, ahead}, {                                  \
                SENSE_FOOD_RIGHT, right                                                            \
            }                                                                                      \
        }                                                                                          \
    }
#define BESIDE(side)                                                                               \
    {                                                                                              \
        3, {                                                                                       \
            {SENSE_NEAR, 0.6f}, {SENSE_BEARING_SIN, side}, {                                       \
                SENSE_BEARING_COS, 0                                                               \
            }                                                                                      \
        }                                                                                          \
    }
#define TOUCHING(sense, level)                                                                     \
    {                                                                                              \
        2, {                                                                                       \
            {SENSE_NEAR, 0.85f}, {                                                                 \
                sense, level                                                                       \
            }                                                                                      \
        }                                                                                          \
    }

static const Probe probes[] = {
    {ACT_TURN, 0.3f, FOOD(0, 0.4f, 0.9f), FOOD(0.9f, 0.4f, 0), "turns towards food",
     "turns away from food"},
    {ACT_TURN, 0.4f, BESIDE(1), BESIDE(-1), "turns towards others", "steers clear of others"},
    {ACT_HUNT, 0.5f, TOUCHING(SENSE_KIN, 0.3f), TOUCHING(SENSE_KIN, 1), "spares its kin",
     "bites mostly its kin"},
    {ACT_HUNT,
     0.9f,
     TOUCHING(SENSE_BEARING_COS, 0.7f),
     {0},
     "bites whatever it meets",
     "never bites"},
    {ACT_HUNT, 0.5f, TOUCHING(SENSE_ENERGY, 0.1f), TOUCHING(SENSE_ENERGY, 0.8f),
     "bites when hungry", "bites when well fed"},
    {ACT_MOVE, 0.3f, FOOD(0, 0, 0), FOOD(0.9f, 0.9f, 0.9f), "lingers near food",
     "hurries towards food"},
    {ACT_MOVE, 0.4f, FOOD(0, 0, 0), {0}, NULL, "swims backwards"},
    {ACT_TURN, 0.6f, FOOD(0, 0, 0), {0}, "circles in empty water", "circles in empty water"},
    {ACT_BREED, 0.9f, {1, {{SENSE_ENERGY, 0.9f}}}, {0}, NULL, "will not breed"},
    {ACT_SCENT, 0.6f, FOOD(0.9f, 0.9f, 0.9f), FOOD(0, 0, 0), "marks food with scent",
     "marks empty water"},
};

typedef struct {
    const World *world;
    Bank weights, signals;
} Bench;

static void stage(const Bench *bench, uint32_t trial, const Situation *situation) {
    const BrainShape *shape = &garden_seen(bench->world)->shape;
    Rng rng = {trial};
    float senses[SENSE_COUNT] = {0};
    const float bearing = TAU * rng_unit(&rng);
    for (Sense sense = SENSE_FOOD_LEFT; sense <= SENSE_ENERGY; sense++)
        senses[sense] = rng_unit(&rng) * 0.7f;
    senses[SENSE_BEARING_SIN] = sinf(bearing);
    senses[SENSE_BEARING_COS] = cosf(bearing);
    senses[SENSE_KIN] += 0.3f;
    senses[SENSE_CLOCK] = rng_between(&rng, -1, 1);
    for (const Stimulus *stimulus = situation->stimuli;
         stimulus < situation->stimuli + situation->count; stimulus++)
        senses[stimulus->sense] = stimulus->level;
    bank_clear_row(bench->signals, trial);
    for (uint32_t slot = 0; slot < shape->sense_count; slot++)
        *bank_at(bench->signals, trial, slot) = (int16_t)(senses[shape->senses[slot]] * SIGNAL_ONE);
}

/* The mean output, from -1 to 1. A gate counts as 1 when it acts and -1 when it does not. */
static float response(const Bench *bench, const Situation *situation, Act act) {
    const BrainShape *shape = &garden_seen(bench->world)->shape;
    if (situation->count == 0)
        return 0;
    for (uint32_t trial = 0; trial < TRIALS; trial++)
        stage(bench, trial, situation);
    for (uint32_t thought = 0; thought < SETTLING_THOUGHTS; thought++)
        KERNEL_FOR(brain_think, bench->world->engine.isa)
    (shape, bench->weights, bench->signals, (Part){0, 0, TRIALS / MAX_LANES});
    float total = 0;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const float level =
            (float)*bank_at(bench->signals, trial, shape->output.first_unit + act) / SIGNAL_ONE;
        total += act < (Act)FIRST_GATE ? level : level > gate_thresholds[act] ? 1.0f : -1.0f;
    }
    return total / TRIALS;
}

void garden_probe(const World *world, uint32_t index, Inspection *inspection) {
    const Creatures *all = &garden_seen(world)->creatures;
    Bench bench = {world, {NULL, all->weights.width}, {NULL, all->signals.width}};
    bank_resize(&bench.weights, 0, TRIALS);
    bank_resize(&bench.signals, 0, TRIALS);
    for (uint32_t trial = 0; trial < TRIALS; trial++)
        bank_copy_row(bench.weights, trial, all->weights, index);
    for (const Probe *probe = probes; probe < probes + COUNT_OF(probes); probe++) {
        if (probe->act == ACT_SCENT && !garden_switch(world, P_PHEROMONES))
            continue;
        const float effect = response(&bench, &probe->first, probe->act) -
                             response(&bench, &probe->second, probe->act);
        const char *habit = effect > probe->least    ? probe->more
                            : effect < -probe->least ? probe->less
                                                     : NULL;
        if (habit != NULL && inspection->habit_count < MAX_HABITS)
            inspection->habits[inspection->habit_count++] = habit;
    }
    free(bench.weights.values);
    free(bench.signals.values);
}
