#pragma once

/* For a world whose creatures have names and portraits, and are bred by the user. */

#include "termarium/base/error.h"
#include "termarium/base/text.h"
#include "termarium/gfx/figure.h"

typedef struct World World;

enum { MAX_TRAITS = 96, FOREBEARS = 6 };

/* Saves hold these numbers. */
typedef enum {
    ORIGIN_WILD,
    ORIGIN_FIRST_PARENT,
    ORIGIN_SECOND_PARENT,
    ORIGIN_BLENDED,
    ORIGIN_MUTATED,
    ORIGIN_COUNT
} Origin;

/* A creature's genes, and where they came from. */
typedef struct {
    float genes[MAX_TRAITS];
    uint8_t origins[MAX_TRAITS];
    /* The two parents, then the first one's parents, then the second's. Empty if unknown. */
    Label forebears[FOREBEARS];
    Label name;
    uint32_t generation;
} Pedigree;

typedef struct {
    /* Draws a creature at rest, in the world's own units. */
    void (*portray)(const float *genes, Figure *figure);
    Gradient backdrop; /* for portraits, from the top down */
    /* A few words, such as "14 cm, veil tail". */
    Label (*describe)(const float *genes);
    const Pedigree *(*pedigree)(const World *world, uint32_t index);
    /* Who would be added by a tool that `picks`, given this text. */
    bool (*preview)(const World *world, uint32_t tool, const char *text, Pedigree *young,
                    Error *error);
    /* Adds a creature from elsewhere under its own name, by a command. */
    bool (*adopt)(World *world, const Pedigree *creature, Error *error);
    uint32_t keep_tool; /* used on whoever is put in the zoo */
} Husbandry;

/* Builds a portrait with the detail that a frame can show, and returns how it fits there. */
Placement husbandry_frame(const Husbandry *husbandry, const float *genes, Bounds frame,
                          Figure *figure);
/* Paints a portrait within a frame of the canvas. */
void husbandry_paint(const Husbandry *husbandry, const float *genes, Bounds frame, Canvas *canvas);
