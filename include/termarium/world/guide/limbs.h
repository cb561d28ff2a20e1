#pragma once

/* The tree of species laid out in lines, whole or folded down to the living and their ancestry. */

#include "termarium/world/instruments/lineage.h"

typedef struct {
    const Species *species;
    int32_t line;
    int32_t parent_line; /* -1 for a root, and its own where it carries on its parent's line */
    uint64_t end;        /* the tick at which it stops, or hands on its line */
    bool last;           /* its line ends with it, and bears its name */
} Limb;

/* A dead branch that is folded away, with all that came of it. */
typedef struct {
    int32_t line; /* that it grew from; -1 for a founder's whole line */
    uint64_t branched;
    uint32_t species;
} Twig;

typedef struct {
    Limb *limbs; /* by line, and along each line in time */
    Twig *twigs;
    uint32_t limb_count, twig_count;
    int32_t lines;
} Limbs;

/*
 * Folded, there is a line for each living species, and the extinct ancestors lie along those of
 * their heirs. A tree with nobody alive is never folded.
 */
Limbs limbs_lay_out(const World *world, bool folded);
/* How many species are folded into a line, or with -1 into none. */
uint32_t limbs_folded_into(const Limbs *limbs, int32_t line);
void limbs_free(Limbs *limbs);
