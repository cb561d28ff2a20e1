#pragma once

#include "likeness.h"

/* See likeness_simplify. Returns a number for its form. */
uint64_t minnow_simplify(Likeness *likeness);
void minnow_build(const Likeness *likeness, Figure *figure);
