/* Keeping the milestones that matter, and choosing among them. */
#include "story_private.h"

#include "termarium/world/genetics/genome.h"

#include <stdlib.h>
#include <string.h>

/* However much has gone before, the latest are kept long enough to be read. */
enum { LATEST_KEPT = 32 };
/* What a milestone loses for each weightier one of its kind, or about its species. */
#define SAMENESS 0.35f
#define LONGEST_STRETCH (4 * HOUR)

const char *const milestone_kinds[MILESTONE_KIND_COUNT] = {
    [MILESTONE_BEGINNING] = "beginning",
    [MILESTONE_HUNTERS] = "hunters",
    [MILESTONE_WAY_OF_LIFE] = "way_of_life",
    [MILESTONE_RECORD] = "record",
    [MILESTONE_INVASION] = "invasion",
    [MILESTONE_MASS_EXTINCTION] = "mass_extinction",
    [MILESTONE_RECOVERY] = "recovery",
    [MILESTONE_DYNASTY] = "dynasty",
    [MILESTONE_FALL] = "fall",
    [MILESTONE_TREND] = "trend",
    [MILESTONE_NAMED_LINE] = "named_line",
    [MILESTONE_NETWORK] = "network",
    [MILESTONE_LIFE] = "life",
    [MILESTONE_BEHAVIOUR] = "behaviour",
    [MILESTONE_RADIATION] = "radiation",
    [MILESTONE_BODY] = "body",
    [MILESTONE_SPECIES] = "species",
    [MILESTONE_DIET] = "diet",
    [MILESTONE_HABITAT] = "habitat",
    [MILESTONE_CYCLE] = "cycle",
    [MILESTONE_DEED] = "deed",
};

Milestones story_milestones(const World *world) {
    return (Milestones){world->story->milestones, world->story->count};
}

/* Some of a story's milestones, oldest first. */
typedef struct {
    const Milestone *items[MOST_MILESTONES];
    uint32_t count;
} Selection;

static Selection begun_since(const Story *story, uint64_t tick) {
    Selection some = {0};
    for (const Milestone *one = story->milestones; one < story->milestones + story->count; one++) {
        if (one->from >= tick && one->tick > tick)
            some.items[some.count++] = one;
    }
    return some;
}

static float worth_among(const Selection *some, const Milestone *one) {
    uint32_t betters = 0;
    for (uint32_t row = 0; row < some->count; row++) {
        const Milestone *other = some->items[row];
        betters += (other->kind == one->kind ||
                    (other->species == one->species && one->species != NOBODY)) &&
                   (other->weight > one->weight || (other->weight == one->weight && other > one));
    }
    return one->weight / (1 + SAMENESS * (float)betters);
}

static void drop(Story *story, uint32_t row) {
    memmove(story->milestones + row, story->milestones + row + 1,
            (--story->count - row) * sizeof(Milestone));
}

/* Routine news shares a topic for up to half the run's age, and never for more than this. */
static uint64_t routine_topic(uint64_t tick) {
    uint64_t stretch = LONGEST_STRETCH;
    while (stretch > MINUTE && 2 * stretch > tick)
        stretch /= 2;
    return UINT64_C(1) << 62 | (tick - tick % stretch);
}

/* A leader's rise and another's fall are one sort of news. */
static uint32_t sort_of(uint32_t kind) {
    return kind == MILESTONE_FALL ? MILESTONE_DYNASTY : kind;
}

/* Drops the one on the same topic. False if that should stay in place of this news. */
static bool make_way(Story *story, News news) {
    for (uint32_t row = story->count; news.topic != 0 && row-- > 0;) {
        const Milestone *old = &story->milestones[row];
        if (sort_of(old->kind) != sort_of(news.kind) || old->topic != news.topic)
            continue;
        if (news.routine && old->weight >= news.weight)
            return false;
        drop(story, row);
    }
    return true;
}

static void make_room(Story *story) {
    if (story->count < MOST_MILESTONES)
        return;
    const Selection all = begun_since(story, 0);
    uint32_t least = 0;
    float lowest = INFINITY;
    for (uint32_t row = 0; row < MOST_MILESTONES - LATEST_KEPT; row++) {
        const float worth = worth_among(&all, &story->milestones[row]);
        least = worth < lowest ? row : least;
        lowest = min_f(lowest, worth);
    }
    drop(story, least);
}

static void add_picture(const World *world, Milestone *milestone, const float *genes) {
    if (genes != NULL && world->kind->portraits != NULL)
        memcpy(milestone->traits[milestone->pictures++], genes,
               world_traits(world).count * sizeof *genes);
}

/* By a living member if there is one, and otherwise as it was before it dwindled. */
static void add_species_picture(const World *world, Milestone *milestone) {
    if (world->kind->species == NULL || world->kind->portraits == NULL)
        return;
    const Members members = group_of(world, (Filter){.species = milestone->species});
    if (members.count > 0) {
        const Exemplar exemplar = group_exemplar(world, members);
        add_picture(world, milestone, exemplar.traits);
    } else {
        add_picture(world, milestone, profile_form(world, milestone->species, FORM_LATEST));
    }
    free(members.indexes);
}

/* The log of events has its own words for some kinds. */
static void log_milestone(World *world, const Milestone *milestone) {
    static const bool has_own_words[MILESTONE_KIND_COUNT] = {
        [MILESTONE_BEGINNING] = true,  [MILESTONE_MASS_EXTINCTION] = true,
        [MILESTONE_RECOVERY] = true,   [MILESTONE_FALL] = true,
        [MILESTONE_NAMED_LINE] = true, [MILESTONE_DEED] = true};
    if (!has_own_words[milestone->kind])
        chronicle_add(world, EVENT_MILESTONE, milestone->species, "%s", milestone->text);
}

void story_add(World *world, News news, const char *format, ...) {
    Story *story = world->story;
    news.topic = news.routine ? routine_topic(world->tick) : news.topic;
    news.weight = clamp_f(news.weight, 0, WEIGHT_HISTORIC);
    Milestone milestone = {.tick = world->tick,
                           .from = story_before(world->tick, news.ago),
                           .species = news.species,
                           .topic = news.topic,
                           .kind = news.kind,
                           .weight = news.weight};
    TEXT_FORMAT_ARGUMENTS(milestone.text, format);
    log_milestone(world, &milestone);
    if (!make_way(story, news))
        return;
    add_picture(world, &milestone, news.before);
    add_picture(world, &milestone, news.genes);
    if (news.genes == NULL && news.species != NOBODY)
        add_species_picture(world, &milestone);
    make_room(story);
    story->milestones[story->count++] = milestone;
}

uint32_t story_highlights(const World *world, uint64_t since, const Milestone **picked,
                          uint32_t most) {
    const Selection all = begun_since(world->story, since);
    float worths[MOST_MILESTONES];
    for (uint32_t row = 0; row < all.count; row++)
        worths[row] = worth_among(&all, all.items[row]);
    uint32_t count = 0;
    for (uint32_t row = 0; row < all.count; row++) {
        uint32_t betters = 0;
        for (uint32_t other = 0; other < all.count; other++)
            betters += worths[other] > worths[row] || (worths[other] == worths[row] && other > row);
        if (betters < most)
            picked[count++] = all.items[row];
    }
    return count;
}

float *milestone_genes(const World *world, const Milestone *milestone, uint32_t picture) {
    const Traits traits = world_traits(world);
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    for (uint32_t trait = 0; trait < traits.count; trait++)
        genes[trait] = trait_settle(&traits.rows[trait], milestone->traits[picture][trait]);
    return genes;
}

uint64_t story_seen(const World *world) {
    return world->story->seen;
}

void story_mark_seen(World *world) {
    world->story->seen = world->tick;
}
