#pragma once

#include "termarium/base/engine.h"
#include "termarium/base/maths.h"

/* Ways for one point to prey on another. Those attacked in the last see no threat in it. */
enum { GRID_WEAPONS = 3, GRID_THREATENING_WEAPONS = 2 };

/* Some of a grid's points, in its order. */
typedef struct {
    uint32_t *points;
    uint32_t *before; /* how many of them come before each point of the grid */
} GridSubset;

/* Points on a torus, sorted by the cell they fall in. Start from {0}. */
typedef struct {
    Point world;
    int32_t columns, rows;
    Point cells_per_unit;
    uint32_t *starts; /* where each cell's points begin, row by row, and one past the end */
    float *x, *y;     /* in sorted order */
    int32_t *origin;  /* each sorted point's index as it was given */
    uint32_t *cell_of;
    /* For a query that has them, in sorted order. */
    float *girth[GRID_WEAPONS], *gape[GRID_WEAPONS];
    GridSubset hunters, threats; /* those with any gape, and with a threatening one */
    uint32_t count, point_capacity, cell_capacity;
} Grid;

/* Coordinates must lie inside the world. Points in one cell keep their order. */
void grid_build(Grid *grid, Point world, const float *x, const float *y, uint32_t count);
/* The same on several threads, which pays only if the points are nearly in order already. */
void grid_rebuild(Grid *grid, Point world, const float *x, const float *y, uint32_t count,
                  uint32_t threads);
void grid_free(Grid *grid);

/* Only chooses the cells for this many points, which is all that grid_cell needs. */
void grid_lay_out(Grid *grid, Point world, uint32_t count);

static inline uint32_t grid_cell(const Grid *grid, float x, float y) {
    const int32_t column = min_i32((int32_t)(x * grid->cells_per_unit.x), grid->columns - 1);
    const int32_t row = min_i32((int32_t)(y * grid->cells_per_unit.y), grid->rows - 1);
    return (uint32_t)(row * grid->columns + column);
}

enum { GRID_MAX_RANKS = 3, GRID_NOBODY = -1 };

/* All arrays are indexed as the points were given. */
typedef struct {
    Grid *grid;
    const float *reach; /* each point sees others closer than this times `reach_scale` */
    float reach_scale;
    uint32_t ranks;
    int32_t *nearest[GRID_MAX_RANKS]; /* out: the nearest, second nearest... or GRID_NOBODY */
    /*
     * If these are given, a point preys on those whose girth is less than its gape, for any weapon.
     * The ranks then hold only peers, which are neither prey nor threat, and the nearest of the
     * rest are here.
     */
    const float *girth[GRID_WEAPONS], *gape[GRID_WEAPONS];
    const float *lookout; /* stands for `reach` where the other is a threat */
    float furthest_peer;  /* if above 0, it cuts the reach for peers short, which saves time */
    int32_t *threat, *prey;
} NearestQuery;

void grid_find_nearest(NearestQuery *query, Engine engine);

/* Sums over the others in reach of each point. One counts fully when touching, and not at the
 * reach. */
typedef struct {
    float *weight;
    float *x, *y; /* their offsets, in reaches */
    float *vx, *vy;
} CrowdSums;

typedef struct {
    const Grid *grid;
    float reach;
    const float *presence; /* how much each point counts for */
    const float *vx, *vy;
    CrowdSums sums; /* out */
} CrowdQuery;

void grid_sum_crowds(CrowdQuery *query, Engine engine);
