#pragma once

/*
 * The story of a run: the milestones that mattered most, and its eras. It is kept for the life of
 * the run in bounded memory. Every world has one, as `world->story`.
 */

#include "termarium/world/world.h"

/* Saves hold these numbers, so new kinds go at the end. */
typedef enum {
    MILESTONE_BEGINNING,
    MILESTONE_HUNTERS,
    MILESTONE_WAY_OF_LIFE,
    MILESTONE_RECORD,
    MILESTONE_INVASION,
    MILESTONE_MASS_EXTINCTION,
    MILESTONE_RECOVERY,
    MILESTONE_DYNASTY,
    MILESTONE_FALL,
    MILESTONE_TREND,
    MILESTONE_NAMED_LINE,
    MILESTONE_NETWORK,
    MILESTONE_LIFE,
    MILESTONE_BEHAVIOUR,
    MILESTONE_RADIATION,
    MILESTONE_BODY,
    MILESTONE_SPECIES,
    MILESTONE_DIET,
    MILESTONE_HABITAT,
    MILESTONE_CYCLE,
    MILESTONE_DEED,
    MILESTONE_KIND_COUNT
} MilestoneKind;

/* As JSON has them, such as "mass_extinction". */
extern const char *const milestone_kinds[MILESTONE_KIND_COUNT];

/* A guide to weights. Any value up to the last will do. */
enum { WEIGHT_SLIGHT = 20, WEIGHT_NOTABLE = 45, WEIGHT_GREAT = 70, WEIGHT_HISTORIC = 100 };

enum { MOST_MILESTONES = 128, MOST_PICTURES = 2, MOST_ERAS = 16 };

typedef struct {
    uint64_t tick;    /* when it was certain */
    uint64_t from;    /* when it began, which is where to go to see it happen */
    uint64_t species; /* whom it is about, if anyone; the lineage may have forgotten them */
    uint64_t topic;   /* see News */
    uint32_t kind;
    float weight;
    uint32_t pictures; /* one of its subject, or two: before and after */
    float traits[MOST_PICTURES][MAX_TRAITS];
    char text[240]; /* one line, with no full stop at its end; it may hold users' names */
} Milestone;

/* All but the kind and the weight may be left out. */
typedef struct {
    MilestoneKind kind;
    float weight;
    uint64_t ago;                /* ticks since it began */
    uint64_t species;            /* one of them is pictured, if any lives and no genes are given */
    uint64_t topic;              /* if not 0, it replaces the last of its kind with this topic */
    const float *before, *genes; /* to picture; only the traits are read */
    bool routine; /* such things happen all the time, so a stretch keeps only its weightiest */
} News;

void story_add(World *world, News news, const char *format, ...) PRINTF_LIKE(3, 4);

typedef struct {
    const Milestone *items; /* oldest first; they hold until the world next changes */
    uint32_t count;
} Milestones;

Milestones story_milestones(const World *world);
/*
 * Of those that began after a tick, the ones that mattered most, with few of any one kind and the
 * oldest first. Returns how many.
 */
uint32_t story_highlights(const World *world, uint64_t since, const Milestone **picked,
                          uint32_t most);
/* The tick at which someone last looked at this run. Saves keep it. */
uint64_t story_seen(const World *world);
void story_mark_seen(World *world);
/* A whole genome to draw one of its pictures from, for the caller to free. */
float *milestone_genes(const World *world, const Milestone *milestone, uint32_t picture);

typedef struct {
    uint64_t from, to; /* each starts where the last ends, and the latest ends now */
    Label name;
    uint32_t ages; /* more than 1 for a group of old eras */
} Era;

typedef struct {
    Era items[MOST_ERAS];
    uint32_t count; /* at least one */
} Eras;

Eras story_eras(const World *world);

/* For going through both in order: whether a tick comes before the next era, if there is one. */
static inline bool era_holds(const Eras *eras, const Era *era, uint64_t tick) {
    return tick < era->to || era == &eras->items[eras->count - 1];
}
