#pragma once

#include "termarium/base/names.h"
#include "termarium/base/text.h"

typedef enum {
    TRAIT_PLAIN, /* continuous, with the middle of its range for a default */
    TRAIT_CONTINUOUS,
    TRAIT_HUE,
    TRAIT_WHOLE,
    TRAIT_CHOICE,
    TRAIT_SWITCH
} TraitShape;

/* A heritable quantity with a range, shown by name. */
typedef struct {
    const char *name;  /* in files and commands */
    const char *label; /* wherever it is shown; see trait_label */
    float low, high;
    bool is_marker; /* it drifts freely, and says nothing about genetic distance */
    TraitShape shape;
    float usual;
    const char *const *choices; /* the names of a choice's or a switch's values */
    const char *group;
    /* One of the numbers that together spell out a body. It has no mean, and is never listed. */
    bool is_blueprint;
    bool is_derived; /* it follows from the blueprint, and is read only in a genome that has none */
} Trait;

typedef struct {
    const Trait *rows;
    uint32_t count;
} Traits;

/* The one name by which a reader knows it. */
static inline Label trait_label(const Trait *trait) {
    return label_words(trait->label);
}

static inline bool trait_is_whole(const Trait *trait) {
    return trait->shape >= TRAIT_WHOLE;
}

static inline bool trait_is_bodily(const Trait *trait) {
    return trait->is_blueprint || trait->is_derived;
}

/* What a genome that lacks it is given. */
static inline float trait_usual(const Trait *trait) {
    return trait->shape == TRAIT_PLAIN ? (trait->low + trait->high) / 2 : trait->usual;
}

/* Hues wrap, counts are rounded down, and the rest stop at the ends of their range. */
float trait_settle(const Trait *trait, float value);
