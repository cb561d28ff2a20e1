#pragma once

/*
 * A brain as a circuit. Each act is the root of a tree, with the senses that drive it as leaves, so
 * no wires cross; a sense that drives two acts is drawn twice.
 */

#include "widgets.h"

#include "termarium/world/brains.h"

/* A row runs from a sense to an act, through a hidden unit if it has an `inner` link. */
typedef struct {
    const StudiedLink *inner; /* into the unit, or NULL */
    const StudiedLink *outer; /* into the act; the rows of one unit share it */
} CircuitRow;

typedef struct {
    const Network *network;
    const Study *study;
    CircuitRow rows[MAX_STUDIED_LINKS];
    int32_t count;
    uint32_t links; /* how many different ones it shows */
} Circuit;

/* The links that matter most, as far as they fit. It points into the network and the study. */
Circuit circuit_plan(const Network *network, const Study *study, int32_t most_rows);
/* Every link of the study that lies on a way to an act. */
Circuit circuit_plan_all(const Network *network, const Study *study);
/* False for a further input of the unit in the row above. */
bool circuit_starts_branch(const Circuit *circuit, int32_t row);

/* A link of one row, for a cursor. */
typedef struct {
    int32_t row;
    const StudiedLink *link; /* NULL for none */
} CircuitChoice;

void circuit_draw(Pane pane, const Circuit *circuit, CircuitChoice choice);
/* One row of titles for its columns. */
void circuit_draw_titles(Pane pane, const Circuit *circuit);
