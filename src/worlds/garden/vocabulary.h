#pragma once

/* What each sense and act means. All that is said of a brain is put together from these rows. */

#include "brain.h"
#include "tables.h"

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
    Sense of; /* the sense that leads its thing */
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
    GardenParam param; /* it reads nothing while this is zero; the first parameter never is */
    Salience salience;
    bool fades; /* with bodies, its bearing is scaled by its nearness squared */
} SenseMeaning;

/* Each pair is for more of the act, then less. Any of them but `verbs` may be NULL. */
typedef struct {
    const char *deeds[2];  /* now: "speeding up" */
    const char *verbs[2];  /* before a condition: "speeds up" */
    const char *always[2]; /* whatever it senses: "never bites" */
    const char *levels[2]; /* beside its gauge: "fast" */
    float weight;          /* how much it tells about a creature, up to 1 */
    Sense needs[2]; /* for a gate: the first of these that a brain has must be felt for it to act */
    bool is_conditional;
    GardenParam param;
} ActMeaning;

const SenseMeaning *sense_meaning(Sense sense);
const ActMeaning *act_meaning(const BrainShape *shape, Act act);

static inline bool sense_leads_topic(Sense sense) {
    return sense_meaning(sense)->noun != NULL;
}

static inline float topic_weight(Sense topic) {
    static const float weights[] = {
        [SALIENCE_PLAIN] = 1, [SALIENCE_DULL] = 0.3f, [SALIENCE_URGENT] = 2};
    return weights[sense_meaning(topic)->salience];
}

/* Two situations that differ in one topic; or, for CONTRAST_NONE, life in general. */
typedef enum {
    CONTRAST_NONE,
    CONTRAST_AMOUNT, /* plenty against none, or against its `low` */
    CONTRAST_SIDE,   /* on the right against the left */
    CONTRAST_FACING  /* ahead against behind */
} Contrast;

typedef struct {
    Sense topic;
    Contrast contrast;
} Question;

/* Such as "threat on the right" or, for the second situation, "threat on the left". */
Label question_cause(Question question, bool first);
/* The same in a few columns: "threat→". */
Label question_token(Question question, bool first);
/* Such as "flees hunters", for more or less of an act in the first situation. Empty if too dull. */
Label question_habit(const BrainShape *shape, Question question, Act act, bool more);
