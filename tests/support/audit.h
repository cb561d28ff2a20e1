#pragma once

/*
 * Tests every name, number, date and "first" of a story against a census of its own, as each is
 * told. A sentence that it cannot read counts as false. It only reads the world.
 * Causes of death, a mould's network and a behaviour's trial come from the program's own code.
 */

#include "termarium/world/instruments/story.h"
#include "termarium/world/world.h"

typedef struct Audit Audit;

/* The world must be at tick 0. */
Audit *audit_open(const World *world);
/* Call after every tick. */
void audit_look(Audit *audit, const World *world);
/* What is false in a milestone of this tick, or NULL. It is not counted in the verdict. */
const char *audit_try(const Audit *audit, const World *world, const Milestone *milestone);
/* The same for an era that has ended. */
const char *audit_try_era(const Audit *audit, const World *world, const Era *era);

typedef struct {
    uint32_t milestones, eras, faults;
    /* Of any one kind, on any whole day after the first. Leaders and falls are one kind. */
    double greatest_share;
    /* In hours, of species that reached 50 members. One that lives counts with its age so far. */
    double median_life;
    uint32_t large_species;
} Verdict;

/* Frees the audit. With `prints`, it reports its figures; it always prints what was false. */
Verdict audit_close(Audit *audit, const World *world, bool prints);
