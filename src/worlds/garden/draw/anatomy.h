#pragma once

/* Lays a body of segments out. Lengths are in units of its size, and it faces right. */

#include "likeness.h"

/* See likeness_simplify. Returns a hash of its form. */
uint64_t anatomy_simplify(Likeness *likeness, float detail);
void anatomy_build(const Likeness *likeness, Figure *figure);

typedef struct {
    Point flank; /* where a rider holds on, on its right side */
    Point tail;
} Landmarks;

Landmarks anatomy_landmarks(const Likeness *likeness);
