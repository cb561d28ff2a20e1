#pragma once

/*
 * The life that a watcher is following. At its end the next of kin takes over within the same tick,
 * so the thread holds however many ticks pass between frames. No save keeps it.
 */

#include "termarium/world/instruments/deaths.h"

/* What an heir is to the dead, the closest first. */
typedef enum {
    KIN_CHILD,
    KIN_GRANDCHILD,
    KIN_SIBLING,
    KIN_PARENT,
    KIN_RELATIVE,
    KIN_SPECIES, /* from here on it is another family */
    KIN_KILLER,
    KIN_STRANGER
} Kinship;

enum { REMEMBERED_KIN = 32 };

/* Ids, of which the latest are kept. */
typedef struct {
    uint64_t ids[REMEMBERED_KIN];
    uint32_t added;
} KinRing;

typedef struct {
    Death death;
    Label name;
    Kinship heir;
} Passing;

/* Start from {0}. */
typedef struct {
    uint64_t id;     /* or NOBODY */
    uint64_t parent; /* of that one */
    uint32_t lives;  /* of this family that have been followed, this one included */
    uint32_t first_generation;
    bool bereaved;     /* it has died, and has no heir yet */
    uint64_t passings; /* since the world was made or loaded */
    Passing last;
    KinRing lost_children, relatives;
} Family;

/* Starts afresh with this one, or stops for NOBODY. Does nothing if it is followed already. */
void family_follow(World *world, uint64_t id);
/* For the record of deaths, while the victim is still at this index. */
void family_note_death(World *world, const Death *death, uint32_t index);
/* Finds an heir if one is needed. Call once the dead are gone. */
void family_pass_on(World *world);

/* Such as "Pipo the Velarix was eaten by Marus the Orapod, aged 24 s, after 3 young". */
Sentence passing_describe(const World *world, const Passing *passing);
