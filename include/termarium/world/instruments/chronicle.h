#pragma once

#include "termarium/world/archive.h"

typedef struct World World;

/* Saves hold these numbers, so new kinds go at the end. */
typedef enum {
    EVENT_SPECIES_BORN,
    EVENT_SPECIES_LOST,
    EVENT_PREDATORS,
    EVENT_CRASH,
    EVENT_RECOVERY,
    EVENT_EXTINCTION,
    EVENT_INTERVENTION,
    EVENT_MILESTONE,
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    uint64_t tick;
    uint64_t species; /* whom it is about, if anyone */
    uint32_t kind;
    char text[240]; /* as long as a milestone's */
} Event;

enum { CHRONICLE_CAPACITY = 200 };

/* What has happened, in plain words: the latest events, and a count of them all. */
typedef struct {
    Event events[CHRONICLE_CAPACITY]; /* oldest first */
    uint32_t count;
    uint64_t totals[EVENT_KIND_COUNT];
    float usual_population; /* a fading memory of the recent peak */
    float before_crash;     /* 0 unless it is still in one */
} Chronicle;

void chronicle_add(World *world, EventKind kind, uint64_t species, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Records the use of a tool that acts on the whole world. */
void chronicle_note_tool(World *world, uint32_t tool);
/* Notices crashes and recoveries. Call at each census. */
void chronicle_watch_population(World *world);
void chronicle_visit(Chronicle *chronicle, uint64_t tick, Archive *archive);
