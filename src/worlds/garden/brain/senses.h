#pragma once

/* Each sense and act has one row. All that is said of a brain is put together from these rows. */

#include "worlds/garden/params.h"

/* A sense is known by its slot in a brain. Optional rules add theirs after these core ones. */
typedef uint32_t Sense;

enum {
    SENSE_FOOD_LEFT,
    SENSE_FOOD_AHEAD,
    SENSE_FOOD_RIGHT,
    SENSE_NEAR,
    SENSE_BEARING_SIN,
    SENSE_BEARING_COS,
    SENSE_KIN,
    SENSE_ENERGY,
    SENSE_CLOCK,
    SENSE_SMELL,
    /* The meadow's creatures lack the rest. */
    SENSE_FOOD_HERE,
    SENSE_THREAT,
    SENSE_THREAT_SIN,
    SENSE_THREAT_COS,
    SENSE_PREY,
    SENSE_PREY_SIN,
    SENSE_PREY_COS,
    SENSE_NEAR_COURSE,
    SENSE_ALARM,
    SENSE_HOME_LEFT,
    SENSE_HOME_RIGHT,
    CORE_SENSE_COUNT,
    MEADOW_SENSE_COUNT = SENSE_FOOD_HERE,
    MAX_SENSES = 56
};

/* Only some brains have the last. */
typedef enum { ACT_TURN, ACT_MOVE, ACT_BREED, ACT_SCENT, ACT_HUNT, ACT_LIGHT, ACT_COUNT } Act;

typedef enum {
    RANGE_POSITIVE,
    RANGE_SIGNED,
    RANGE_BALANCED /* signed, and it averages to nothing, as a bearing does */
} SenseRange;

/* What a sense tells about the thing that it belongs to. */
typedef enum {
    READS_AMOUNT, /* how much of it there is, or how near it is */
    READS_LEFT,   /* its amount at one antenna */
    READS_RIGHT,
    READS_SINE, /* of its bearing, which is positive to the right */
    READS_COSINE,
    READS_QUALITY /* a topic of its own, but zero while the thing is absent */
} Reading;

/* How readily a topic is named, where several have an effect. */
typedef enum { SALIENCE_PLAIN, SALIENCE_DULL, SALIENCE_URGENT } Salience;

/* Senses of one thing, such as a threat's nearness and bearing, are a topic, led by one of them. */
typedef struct {
    const char *name;
    SenseRange range;
    const char *of; /* the name of the sense that leads its thing */
    Reading reads;

    /* The rest is for those that lead a topic. */
    const char *noun;
    const char *high; /* as a cause: "well fed" */
    const char *low;  /* only if it can also fall below `rest`: "hungry" */
    const char *when; /* as a condition: "when well fed" */
    float rest, full; /* the level without it, and with plenty */
    const char *many; /* optional: the noun in a habit, such as "hunters" */
    /* Optional: turning towards it and away from it, as a deed and as a habit. */
    const char *nearing, *leaving, *nears, *leaves;
    GardenParam needs; /* it reads nothing while this is zero; the first parameter never is */
    Salience salience;
    bool fades; /* where bearings fade, its own is scaled by its nearness squared */
    /* Optional: better words than a verb and a condition, for more of an act and for less. */
    const char *idioms[ACT_COUNT][2];
} SenseRow;

/* Each pair is for more of the act, then less. Any of them but `verbs` may be NULL. */
typedef struct {
    const char *name;
    const char *deeds[2];  /* now: "speeding up" */
    const char *verbs[2];  /* before a condition: "speeds up" */
    const char *always[2]; /* whatever it senses: "never bites" */
    const char *levels[2]; /* beside its gauge: "fast" */
    float weight;          /* how much it tells about a creature, up to 1 */
    Sense felt[2]; /* for a gate: the first of these that a brain has must be felt for it to act */
    bool is_conditional;
    GardenParam needs;
} ActRow;

extern const SenseRow core_senses[CORE_SENSE_COUNT];
extern const ActRow core_acts[ACT_LIGHT];
