#pragma once

#include "termarium/world/instruments/narration.h"

enum { MOST_MEMOS = 64 };

/* What a watcher remembers from one look to the next. */
typedef struct {
    char name[40];
    double value;
    uint64_t holder, since, rival, rival_since;
    uint32_t lead, times;
} Memo;

typedef enum { BODY_FIRST, BODY_TOLD, BODY_NOW, BODY_ROLES } MeanBodyRole;

/* The mean traits of those who share a way of life, over a stretch of looks. */
typedef struct {
    uint64_t tick;
    uint32_t looks; /* 0 if there is none yet */
    float traits[MAX_TRAITS];
} MeanBody;

typedef struct {
    uint64_t from;
    Label name; /* as the world gave it */
} EraStart;

struct Story {
    Milestone milestones[MOST_MILESTONES];
    uint32_t count;
    uint64_t began; /* later than 0 in a run that is older than its story */
    uint64_t seen;
    EraStart eras[MOST_ERAS];
    uint32_t era_count;
    Memo memos[MOST_MEMOS];
    uint32_t memo_count;
    MeanBody bodies[MOST_FOLLOWED_WAYS][BODY_ROLES];
};

/* story_records.c and narrator.c, for the world's own life cycle. */
Story *story_create(void);
void story_visit(World *world, Archive *archive);
/* Call after each tick, once the other instruments have seen it. */
void story_observe(World *world);

/* memos.c: a new one is all zeros but for `since`, which is now. */
Memo *story_memo(World *world, const char *name);
/* How long a change must last to be more than a ripple, in a run of this age. */
uint64_t story_patience(const World *world);

/* crashes.c */
void crashes_watch(World *world);
bool crashes_under_way(World *world);
double crashes_usual_population(World *world);

/* dynasties.c */
void dynasties_mourn(World *world);
void dynasties_watch(World *world);
bool dynasties_scrambling(World *world);

/* ways.c */
void ways_watch(World *world);

/* trends.c */
void trends_watch(World *world);
/* The name of those whose mean bodies are in this slot, or NULL. */
const char *trends_subject(const World *world, uint32_t slot);

/* eras.c */
void eras_watch(World *world, const double *stats);
