#pragma once

/* The veins as a graph. Nothing here acts on the mould: it only measures it. */

#include "termarium/world/field.h"

/* A crumb touches any vein within this many cells of its own. */
enum { CRUMB_RADIUS = 2 };

typedef struct {
    const Field *trail;
    uint16_t vein_level; /* a cell with this much trail is part of a vein */
    const Point *crumbs;
    uint32_t crumb_count;
    bool walled; /* distances are not taken across the seam */
} Specimen;

/* hypotf differs between C libraries. */
static inline float length_of(Point offset) {
    return sqrtf(offset.x * offset.x + offset.y * offset.y);
}

static inline uint32_t cell_under(const Field *field, Point place) {
    return (uint32_t)((int32_t)place.y * field->width + (int32_t)place.x);
}

static inline Point cell_centre(const Field *field, uint32_t cell) {
    const uint32_t row = cell / (uint32_t)field->width;
    return (Point){(float)(cell % (uint32_t)field->width) + 0.5f, (float)row + 0.5f};
}

typedef struct {
    uint32_t ends[2];           /* nodes */
    uint32_t first_bend, bends; /* its course, both ends included; it may run off the plate */
    float length;
} Vein;

typedef struct {
    Point *nodes; /* crumbs, junctions and tips */
    Vein *veins;
    Point *bends;
    uint32_t node_count, vein_count;
    uint32_t *crumb_nodes;
    double cover;        /* the share of the plate under veins */
    double sheet_length; /* the length of vein that the insides of sheets and blobs would make */
} Network;

/* trace.c */
Network network_trace(const Specimen *specimen);
void network_free(Network *network);

/* spanning.c: the minimum spanning tree of the crumbs, each link after that of its parent. */
typedef struct {
    uint32_t crumb, parent; /* the first is its own parent */
    float length;
} Span;

/* The caller frees it. */
Span *spanning_tree(const Specimen *specimen);
/* The shortest straight way between two places. */
Point specimen_offset(const Specimen *specimen, Point from, Point to);

/* score.c. A figure is 0 where it has no meaning. */
typedef struct {
    uint32_t connected; /* the most crumbs that one piece of the network joins */
    double length, length_over_mst, distance_over_mst, fault_tolerance;
} Score;

Score network_score(const Network *network, const Specimen *specimen);
