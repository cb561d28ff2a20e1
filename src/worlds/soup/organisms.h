#pragma once

#include "tables.h"

#include "termarium/base/engine.h"

/* A structure of arrays, padded for the widest vector, and kept in the order of the grid. */
typedef struct {
    uint32_t count, capacity;

    uint64_t *id;
    int32_t *kind; /* which of the soup's species */
    int32_t *age;
    uint32_t *generation, *children, *kills;
    uint32_t *after_parent; /* its id less its parent's, or 0; half the size of an id to sort */
    float *x, *y, *vx, *vy;
    float *whim; /* the way that it wanders, in turns */
    float *energy, *size;
    float *gene[SOUP_GENE_COUNT];

    /* Good only within a tick. */
    float *ax, *ay;
    float *kin;             /* neighbours of its own kind */
    int32_t *prey, *pellet; /* what it is touching and could eat, or GRID_NOBODY */
    int32_t *diners;        /* lists of those that have either */
    uint16_t *due;          /* for each MAX_LANES of them, a bit for each that is to die or breed */
    uint64_t *spare_ids;
} Organisms;

/* Memory for each organism, with the grid and a snapshot for saving. */
enum { ORGANISM_BYTES = 360 };

void organisms_free(Organisms *all);
/* A new row of zeros. Arrays may move. */
uint32_t organisms_add(Organisms *all);
/* The last organism moves into the freed row. */
void organisms_remove(Organisms *all, uint32_t index);
/* Row i becomes what row order[i] was. */
void organisms_reorder(Organisms *all, const int32_t *order, uint32_t threads);
void organisms_visit(Organisms *all, Point world, uint32_t species, Archive *archive);
