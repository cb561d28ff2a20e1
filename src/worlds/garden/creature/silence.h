#pragma once

/*
 * Senses and links that the user has silenced. Their weights are zero only while brains think, so
 * genomes, young and upkeep never know of it.
 */

#include "creatures.h"

enum { MAX_SILENCES = 64, EVERY_LISTENER = UINT16_MAX };

typedef struct {
    uint64_t id;
    uint32_t index;    /* where the creature was last found */
    uint16_t from, to; /* slots of signals; `to` may be EVERY_LISTENER */
    int16_t held[HIDDEN_UNITS + ACT_COUNT];
} Silence;

typedef struct {
    uint32_t count;
    Silence rows[MAX_SILENCES];
} Silences;

/* Forgets those of the dead, and zeroes the weights of the rest until silences_lift. */
void silences_impose(Silences *silences, const BrainShape *shape, const Creatures *creatures);
void silences_lift(const Silences *silences, const BrainShape *shape, const Creatures *creatures);
bool silences_touch(const Silences *silences, uint64_t id);
bool silences_cut(const Silences *silences, uint64_t id, Synapse link);
/* Reads "#ID NAME…", and silences them or ends their silence: all, or on failure none. */
bool silences_change(Silences *silences, const BrainShape *shape, const Creatures *creatures,
                     const char *text, bool silent, Error *error);
void silences_visit(Silences *silences, const BrainShape *shape, Archive *archive);
