#pragma once

/* What can be asked of a brain, and the words for its answers. */

#include "worlds/garden/brain/brain.h"

/* How readily a topic is named, where several have an effect. */
static inline float topic_weight(const SenseRow *topic) {
    static const float weights[] = {
        [SALIENCE_PLAIN] = 1, [SALIENCE_DULL] = 0.3f, [SALIENCE_URGENT] = 2};
    return weights[topic->salience];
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
Label question_cause(const BrainShape *shape, Question question, bool first);
/* The same in a few columns: "threat→". */
Label question_token(const BrainShape *shape, Question question, bool first);
/* Such as "flees hunters", for more or less of an act in the first situation. Empty if too dull. */
Label question_habit(const BrainShape *shape, Question question, Act act, bool more);
