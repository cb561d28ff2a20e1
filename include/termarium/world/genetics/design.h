#pragma once

/* For a world whose creatures can be made by hand. `genes` are all of its own, in its order. */

#include "termarium/world/genetics/genome.h"

typedef enum {
    DIAL_VALUE,
    DIAL_HUE,
    DIAL_PART, /* it has a kind and a size, and can be added and removed */
    DIAL_HABIT /* a few ordinary links, there or not */
} DialShape;

/* One thing about a creature that can be changed. */
typedef struct {
    DialShape shape;
    Label name, value;
    float amount; /* a hue, a part's size, or 1 for a habit that it has */
    char help[96];
} Dial;

enum { MOST_DIALS = 24 };

/* The habits come last. */
typedef struct {
    Dial items[MOST_DIALS];
    uint32_t count, first_habit;
} Dials;

typedef enum { EDIT_BACK, EDIT_ON, EDIT_SHRINK, EDIT_GROW, EDIT_ADD, EDIT_REMOVE } Edit;

enum { APPRAISAL_LINES = 4 };

/* What a design would come to in a world as it is now. */
typedef struct {
    float pace, bulk; /* from 0 to 1, for its picture */
    struct {
        const char *heading;
        Sentence text;
    } lines[APPRAISAL_LINES];
} Appraisal;

struct DesignAbility {
    /* False, with the reason, under rules that leave nothing to design. */
    bool (*check)(const World *world, Error *error);
    /* Given zeros, makes the plainest creature that could live. */
    void (*blank)(const World *world, float *genes);
    void (*read_dials)(const World *world, const float *genes, Dials *dials);
    /*
     * Gives only what evolution could, or refuses and changes nothing. `dial` follows a part that
     * is added.
     */
    bool (*edit)(const World *world, float *genes, uint32_t *dial, Edit edit, Error *error);
    void (*appraise)(const World *world, const float *genes, Appraisal *appraisal);
    /* A sentence or two on what in the design may account for such deaths. */
    Sentence (*advise)(const World *world, const float *genes, DeathCause cause);
    /* As its portrait is built, but swimming to the right. `beat` counts strokes. */
    void (*build)(const World *world, const Theme *theme, const float *genes, float beat,
                  Figure *figure);
};
