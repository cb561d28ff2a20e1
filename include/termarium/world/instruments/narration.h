#pragma once

/*
 * How a world tells its own story. Crashes, dynasties and newcomers are noticed in any world with
 * species. For the rest, `look` measures something, asks one of the functions below whether that is
 * news, and if so calls story_add. Each remembers by a name of the caller's, in saves too, and
 * takes the first thing that it is shown as no news: so call it at every look.
 */

#include "termarium/base/ticks.h"
#include "termarium/world/instruments/story.h"

/* In ticks. */
#define LOOK_INTERVAL UINT64_C(300)
#define MINUTE UINT64_C(3600)

enum { MOST_FOLLOWED_WAYS = 6, MOST_PARTS = 8 };

/* A way of life. Its coming and going are milestones. */
typedef struct {
    const char *name;  /* of those who live so, such as "plants" */
    const char *habit; /* what they do, such as "live on light" */
    bool (*includes)(const World *world, uint32_t index);
    MilestoneKind kind;
    float weight;        /* 0 if it is too common to remark on */
    bool followed;       /* their features are watched apart; with no such way, everyone's are */
    bool original;       /* it is how founders are taken to live, so its first coming is no news */
    uint32_t livelihood; /* its number, in a world that tells them apart */
} Way;

/* A trait that readers care about. A world may lack it. */
typedef struct {
    const char *trait;
    const char *rise, *fall; /* such as "grow larger"; NULL if its long changes are not told */
} Feature;

typedef struct Narration {
    const char *who; /* such as "creatures" */
    /* Called after the first tick, and then every LOOK_INTERVAL. */
    void (*look)(World *world, const double *stats);
    /*
     * What these times are, such as "age of giants". Empty while no species leads. If it ends in a
     * species' made-up name, readers get the user's name for that species.
     */
    Label (*era)(const World *world, const double *stats);
    const Way *ways;
    uint32_t way_count;
    const Feature *features;
    uint32_t feature_count;
    /* Optional: a bit for each part that a body plainly has, and their names, such as "shells". */
    uint32_t (*parts)(const World *world, uint32_t index);
    const char *part_names[MOST_PARTS];
    /* Optional: how many times life has been started again for want of survivors. */
    uint64_t (*reseeds)(const World *world);
    uint32_t settling; /* ticks in which chance founders are still being sorted out */
} Narration;

typedef struct {
    bool turned;       /* just now; the rest is set only then */
    uint64_t now, was; /* who holds it and who did; for a watch, 1 or 0 */
    uint32_t times;    /* that it has turned, counting this one */
    uint64_t ago;      /* since the change began */
    uint64_t lasted;   /* how long it had been as it was */
} Turn;

#define UNDECIDED UINT64_MAX

/* Who holds a title. It turns once a rival has been ahead for `patience` ticks more than not. */
Turn story_contest(World *world, const char *name, uint64_t ahead, uint64_t patience);
/* Whether something is so. Leave a gap between the two tests, so that it does not flicker. */
Turn story_watch(World *world, const char *name, bool is_so, bool is_not, uint64_t patience);

typedef struct {
    bool broken;
    double was;     /* when it was last broken by that much */
    uint64_t stood; /* ticks */
    uint64_t topic; /* shared by those broken in quick succession */
} Record;

/* It is broken by a value over `margin` times the last. */
Record story_record(World *world, const char *name, double value, double margin);

/* The species that is clearly the most numerous, or NULL. */
const Species *story_leader(const World *world);
/* Tells when hunters and their prey have risen and fallen in turn. Call it at every look. */
void story_watch_cycle(World *world, uint32_t hunters, uint32_t prey);
