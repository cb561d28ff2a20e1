#pragma once

/* Who is worth watching. */

#include "termarium/world/world.h"

typedef enum {
    CLAIM_NONE,
    CLAIM_NAMED,
    CLAIM_HUNTER,
    CLAIM_PARENT,
    CLAIM_GIANT,
    CLAIM_NEW_SPECIES,
    CLAIM_COUNT
} Claim;

typedef struct {
    uint64_t id;
    Claim claim;
} Pick;

enum { REMEMBERED_PICKS = 32 };

/* The latest picks, oldest first. */
typedef struct {
    Pick items[REMEMBERED_PICKS];
    uint32_t count;
} Picks;

/*
 * Someone not lately picked, for another claim than the last, and in view if possible. They are of
 * `species` unless that is NOBODY. The id is NOBODY if no one else has any claim.
 */
Pick notable_pick(const World *world, const Camera *camera, uint64_t species, const Picks *lately);
bool picks_hold(const Picks *picks, uint64_t id);
void picks_add(Picks *picks, Pick pick);
/* Such as "picked for 7 kills"; empty for no claim. */
Label notable_reason(const World *world, Claim claim, const Individual *one);
