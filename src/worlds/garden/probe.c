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
    enum { ANY_BODY, SIMPLE_BODY, BODY_WITH_PARTS } body;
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
/* The bearing's sine and cosine follow each sense of nearness. */
#define SIGHTING(sense, side)                                                                      \
    {                                                                                              \
        3, {                                                                                       \
            {sense, 0.6f}, {(sense) + 1, side}, {                                                  \
                (sense) + 2, 0                                                                     \
            }                                                                                      \
        }                                                                                          \
    }
#define HOME(left, right)                                                                          \
    {                                                                                              \
        2, {                                                                                       \
            {SENSE_HOME_LEFT, left}, {                                                             \
                SENSE_HOME_RIGHT, right                                                            \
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
    {BODY_WITH_PARTS, ACT_TURN, 0.3f, SIGHTING(SENSE_PREY, 1), SIGHTING(SENSE_PREY, -1),
     "chases prey", NULL},
    {BODY_WITH_PARTS, ACT_TURN, 0.3f, SIGHTING(SENSE_THREAT, 1), SIGHTING(SENSE_THREAT, -1),
     "turns towards danger", "flees hunters"},
    {ANY_BODY, ACT_TURN, 0.3f, FOOD(0, 0.4f, 0.9f), FOOD(0.9f, 0.4f, 0), "turns towards food",
     "turns away from food"},
    {ANY_BODY, ACT_TURN, 0.4f, SIGHTING(SENSE_NEAR, 1), SIGHTING(SENSE_NEAR, -1),
     "turns towards others", "steers clear of others"},
    {SIMPLE_BODY, ACT_HUNT, 0.5f, TOUCHING(SENSE_KIN, 0.3f), TOUCHING(SENSE_KIN, 1),
     "spares its kin", "bites mostly its kin"},
    {SIMPLE_BODY,
     ACT_HUNT,
     0.9f,
     TOUCHING(SENSE_BEARING_COS, 0.7f),
     {0},
     "bites whatever it meets",
     "never bites"},
    {SIMPLE_BODY, ACT_HUNT, 0.5f, TOUCHING(SENSE_ENERGY, 0.1f), TOUCHING(SENSE_ENERGY, 0.8f),
     "bites when hungry", "bites when well fed"},
    {ANY_BODY, ACT_MOVE, 0.3f, FOOD(0, 0, 0), FOOD(0.9f, 0.9f, 0.9f), "lingers near food",
     "hurries towards food"},
    {SIMPLE_BODY, ACT_MOVE, 0.4f, FOOD(0, 0, 0), {0}, NULL, "swims backwards"},
    {ANY_BODY,
     ACT_TURN,
     0.6f,
     FOOD(0, 0, 0),
     {0},
     "circles in empty water",
     "circles in empty water"},
    {BODY_WITH_PARTS, ACT_TURN, 0.4f, HOME(0, 1), HOME(1, 0), "keeps to its home water",
     "strays from home"},
    {ANY_BODY, ACT_BREED, 0.9f, {1, {{SENSE_ENERGY, 0.9f}}}, {0}, NULL, "will not breed"},
    {ANY_BODY, ACT_SCENT, 0.6f, FOOD(0.9f, 0.9f, 0.9f), FOOD(0, 0, 0), "marks food with scent",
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
    senses[SENSE_HOME_LEFT] = senses[SENSE_HOME_RIGHT] = 1;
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
        total += act < (Act)FIRST_GATE ? level : level > shape->thresholds[act] ? 1.0f : -1.0f;
    }
    return total / TRIALS;
}

/* A link for something that it can never meet or do is no habit. */
static bool applies(const World *world, uint32_t index, const Probe *probe) {
    const Garden *garden = garden_seen(world);
    const Sense about = probe->first.stimuli[0].sense;
    if (probe->body != ANY_BODY && (probe->body == BODY_WITH_PARTS) != garden->shape.plan.bodies)
        return false;
    if (about == SENSE_PREY || about == SENSE_THREAT)
        return (about == SENSE_PREY) ==
               (garden->creatures.gape[index] > garden->creatures.girth[index] / 3);
    return probe->act != ACT_SCENT || garden_switch(world, P_PHEROMONES);
}

void garden_probe(const World *world, uint32_t index, Inspection *inspection) {
    const Creatures *all = &garden_seen(world)->creatures;
    Bench bench = {world, {NULL, all->weights.width}, {NULL, all->signals.width}};
    bank_resize(&bench.weights, 0, TRIALS);
    bank_resize(&bench.signals, 0, TRIALS);
    for (uint32_t trial = 0; trial < TRIALS; trial++)
        bank_copy_row(bench.weights, trial, all->weights, index);
    for (const Probe *probe = probes; probe < probes + COUNT_OF(probes); probe++) {
        if (!applies(world, index, probe))
            continue;
        const float effect = response(&bench, &probe->first, probe->act) -
                             response(&bench, &probe->second, probe->act);
        const char *habit = effect > probe->least    ? probe->more
                            : effect < -probe->least ? probe->less
                                                     : NULL;
        if (habit != NULL)
            inspection_add_habit(inspection, habit);
    }
    free(bench.weights.values);
    free(bench.signals.values);
}
