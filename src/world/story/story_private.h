#pragma once

#include "termarium/world/command.h"
#include "termarium/world/instruments/narration.h"
#include "termarium/world/instruments/roll.h"

#define HOUR (60 * MINUTE)

enum { MOST_MEMOS = 128, MOST_KEEPSAKES = 96 };

/* What a watcher remembers from one look to the next. */
typedef struct {
    char name[40];
    double value;
    uint64_t holder, since, rival, rival_since;
    uint32_t lead, times;
} Memo;

/* A typical member of some group as it once was, to be the "before" of later news. */
typedef struct {
    uint64_t species; /* or NOBODY, for a way of life that had or lacked `part` */
    uint32_t livelihood, part;
    uint64_t tick;
    uint32_t parts;     /* that most of the group had */
    uint32_t inherited; /* 1 while it shows the parent of a species that has yet to be told of */
    float traits[MAX_TRAITS];
} Keepsake;

/* When the change before the last was told, when the last was, and now. */
typedef enum { BODY_EARLIER, BODY_TOLD, BODY_NOW, BODY_ROLES } MeanBodyRole;

/* The mean traits of those who share a way of life, over a stretch of looks. */
typedef struct {
    uint64_t tick;
    uint32_t looks; /* 0 if there is none yet */
    float traits[MAX_TRAITS];
} MeanBody;

typedef struct {
    uint64_t from;
    Label name;      /* as the world gave it */
    uint32_t merged; /* later eras that have been grouped with it */
    Label last;      /* the name of the last of those */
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
    Keepsake keepsakes[MOST_KEEPSAKES];
    uint32_t keepsake_count;
    MeanBody bodies[MOST_FOLLOWED_WAYS][BODY_ROLES];
};

/* story_records.c and narrator.c, for the world's own life cycle. */
Story *story_create(void);
void story_visit(World *world, Archive *archive);
/* Call after each tick, once the other instruments have seen it. */
void story_observe(World *world);

static inline uint64_t story_before(uint64_t tick, uint64_t ticks) {
    return tick > ticks ? tick - ticks : 0;
}

/* memos.c: a new one is all zeros but for `since`, which is now. */
Memo *story_memo(World *world, const char *name);
/* How long a change must last to be more than a ripple, in a run of this age. */
uint64_t story_patience(const World *world);

/* groups.c */

/* Those who meet all of these. Whatever is left at 0 lets anyone through. */
typedef struct {
    const Way *way;
    uint64_t species;
    uint32_t with, without; /* parts */
} Filter;

/* Each of these gives a list of its own, whose `indexes` the caller frees. */
Members group_of(const World *world, Filter filter);
Members group_within(const World *world, Members among, Filter filter);
/* Adds up how many have each part. */
void group_count_parts(const World *world, Members group, uint32_t bearers[MOST_PARTS]);
/* The parts that more than half of them have. */
uint32_t group_parts(const World *world, Members group);

typedef struct {
    uint64_t species;         /* that more than half of them belong to, or NOBODY */
    Sentence chiefly;         /* such as ", chiefly Velarix"; or empty */
    float traits[MAX_TRAITS]; /* of a typical one, with the parts that most have if any has */
} Exemplar;

/* The group must have a member. */
Exemplar group_exemplar(const World *world, Members group);
/* Such as "fins, eyes and shells". */
Label parts_listed(const World *world, uint32_t parts);
/* NULL for a number that no way of life has. */
const Way *way_numbered(const World *world, uint32_t livelihood);

/* keepsakes.c: each is known by its species, or else by its way of life and part. */
Keepsake *keepsake_find(World *world, uint64_t species, uint32_t livelihood, uint32_t part);
/* A new one is otherwise empty. NULL if there is no room. */
Keepsake *keepsake_claim(World *world, uint64_t species, uint32_t livelihood, uint32_t part);
/* Of anyone who lived in this way, or NULL. */
const Keepsake *keepsake_latest(const World *world, uint32_t livelihood);
/* Whether it is empty, or old enough to be taken again. */
bool keepsake_is_stale(const World *world, const Keepsake *keepsake);
void keepsake_take(const World *world, Keepsake *keepsake, Members group);
void keepsakes_forget_extinct(World *world);

/* deeds.c: call it once a command has been applied and logged. */
void deeds_note(World *world, const Command *command);
void deeds_note_release(World *world, const Species *species, const float *genes);
/* Such as ". You had set light to 0", for the controls changed since a tick; or empty. */
Sentence deeds_since(const World *world, uint64_t tick);

/* parts.c, novelties.c and habitats.c */
void parts_watch(World *world);
void novelties_watch(World *world);
void habitats_watch(World *world);

/* crashes.c */
void crashes_watch(World *world);
uint64_t crashes_reseeds(const World *world);
bool crashes_under_way(World *world);
double crashes_usual_population(World *world);

/* dynasties.c */
void dynasties_mourn(World *world);
void dynasties_watch(World *world);
bool dynasties_scrambling(World *world);

/* ways.c */
void ways_watch(World *world);
/* As far as the story has told. */
bool ways_has_hold(World *world, const Way *way);

/* trends.c */
void trends_watch(World *world);
/* The name of those whose mean bodies are in this slot, or NULL. */
const char *trends_subject(const World *world, uint32_t slot);

/* eras.c */
void eras_watch(World *world, const double *stats);
