#pragma once

/* The veins as a graph. Nothing here acts on the mould: it only measures it. */

#include "worlds/slime/plate/plate.h"

typedef struct {
    const Field *trail;
    uint16_t vein_level; /* a cell with this much trail is part of a vein */
    Point *crumbs;
    uint32_t crumb_count;
    bool walled; /* distances are not taken across the seam */
} Culture;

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
    double sheet_length; /* the length of vein that the insides of sheets and blobs would make */
} VeinGraph;

/* trace.c */
VeinGraph network_trace(const Culture *culture);
void network_free(VeinGraph *network);

/* spanning.c: the minimum spanning tree of the crumbs, each link after that of its parent. */
typedef struct {
    uint32_t crumb, parent; /* the first is its own parent */
    float length;
} Span;

/* The caller frees it. */
Span *spanning_tree(const Culture *culture);
/* The shortest straight way between two places. */
Point culture_offset(const Culture *culture, Point from, Point to);

/* score.c. A figure is 0 where it has no meaning. */
typedef struct {
    uint32_t connected; /* the most crumbs that one piece of the network joins */
    double length, length_over_mst, distance_over_mst, fault_tolerance;
} Score;

Score network_score(const VeinGraph *network, const Culture *culture);
