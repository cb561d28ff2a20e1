#pragma once

/* What the viewer knows of the selected brain. Its experiments are repeated only when they must be.
 */

#include "termarium/world/world.h"

enum { REMEMBERED_MOTIVES = 12 };

typedef struct {
    Motive motive;
    uint64_t tick; /* when it was first seen */
} SeenMotive;

typedef struct {
    uint64_t id, epoch, commands; /* for which the study holds */
    double studied, told;         /* when */
    Study study;
    SeenMotive motives[REMEMBERED_MOTIVES]; /* the present one first */
    uint32_t motive_count;
} Mind;

/* The state of the viewer that decides what is out of date. */
typedef struct {
    uint64_t epoch;
    double now;
    bool paused;
} Watching;

/* Fills a zeroed inspection of an individual, in a world that has brains. */
void mind_inspect(Mind *mind, const World *world, uint32_t index, Watching watching,
                  Inspection *inspection);
/* What most sets it apart, then its habits, as far as `most` phrases. */
Sentence mind_character(const Study *study, uint32_t most);
/* Such as "fleeing: threat on the left". */
Sentence motive_words(const Motive *motive);
