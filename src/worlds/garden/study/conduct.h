#pragma once

/* What can be watched of a creature's conduct, and the habits that it may show. */

#include "worlds/garden/rules/experiment.h"

/* Each is a group of senses that is shuffled as one. */
typedef enum {
    CUE_FOOD, /* a trial relies on its being first */
    CUE_MEAL,
    CUE_THREAT,
    CUE_PREY,
    CUE_PEER,
    CUE_HOME,
    CUE_ALARM,
    CUE_CROWD,
    CUE_COUNT
} Cue;

extern const char *const cue_topics[CUE_COUNT];

typedef enum {
    GAUGE_FOOD,
    GAUGE_FACING_THREAT,
    GAUGE_SPEED_IN_DANGER,
    GAUGE_FACING_PREY,
    GAUGE_SPEED_WITHOUT_PREY,
    GAUGE_ROOM,
    GAUGE_AT_HOME,
    GAUGE_ALARM,
    GAUGE_COMPANY,
    GAUGE_COUNT
} Gauge;

extern const char *const gauge_words[GAUGE_COUNT];

typedef struct {
    float total, count;
} Tally;

/* Adds this moment to each gauge that applies to it. They read the world, and never the senses. */
void conduct_watch(const World *world, uint32_t index, Tally gauges[GAUGE_COUNT]);

typedef struct {
    const char *name, *phrase;
    Cue cue;
    Gauge gauge;
    float least_change; /* by which the cue must raise the gauge; or, if negative, lower it */
    uint32_t ways;      /* a bit for each way of life that it is said of */
} HabitRow;

extern const HabitRow habit_rows[];
extern const uint32_t habit_row_count;
