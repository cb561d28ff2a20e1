#pragma once

/* Everyone alive, sorted by species. It holds until the world next changes. */

#include "termarium/base/common.h"

typedef struct World World;

typedef struct {
    uint32_t *indexes; /* rising */
    uint32_t count;
} Members;

typedef struct {
    Members *species; /* for each row of the lineage */
    uint32_t *indexes;
} Roll;

Roll roll_call(const World *world);
void roll_free(Roll *roll);

/*
 * Hues and markers are averaged round their circle, a choice is that of the last member, and a
 * blueprint is that of a typical one.
 */
void members_mean_traits(const World *world, Members members, float *means);
/* Reads the traits of a member whose body is near these means. There must be a member. */
void members_read_nearest(const World *world, Members members, const float *means, float *nearest);
/* The index of the one whose body is least unlike the others', in a sample. There must be one. */
uint32_t members_typical(const World *world, Members members);
/* Gives these means the blueprint of a typical member, if bodies have one. */
void members_lend_blueprint(const World *world, Members members, float *means);
