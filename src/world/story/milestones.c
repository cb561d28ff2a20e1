/* Keeping the milestones that matter, and choosing among them. */
#include "story_private.h"

#include "termarium/world/genetics/genome.h"

#include <stdlib.h>
#include <string.h>

/* However much has gone before, the latest are kept long enough to be read. */
enum { LATEST_KEPT = 32 };
/* What a milestone loses for each weightier one of its kind, or about its species. */
#define SAMENESS 0.35f

const char *const milestone_kinds[MILESTONE_KIND_COUNT] = {[MILESTONE_BEGINNING] = "beginning",
                                                           [MILESTONE_HUNTERS] = "hunters",
                                                           [MILESTONE_BEHAVIOUR] = "behaviour",
                                                           [MILESTONE_RADIATION] = "radiation",
                                                           [MILESTONE_WAY_OF_LIFE] = "way_of_life",
                                                           [MILESTONE_BODY] = "body",
                                                           [MILESTONE_RECORD] = "record",
                                                           [MILESTONE_INVASION] = "invasion",
                                                           [MILESTONE_MASS_EXTINCTION] =
                                                               "mass_extinction",
                                                           [MILESTONE_RECOVERY] = "recovery",
                                                           [MILESTONE_DYNASTY] = "dynasty",
                                                           [MILESTONE_FALL] = "fall",
                                                           [MILESTONE_TREND] = "trend",
                                                           [MILESTONE_NAMED_LINE] = "named_line",
                                                           [MILESTONE_NETWORK] = "network",
                                                           [MILESTONE_LIFE] = "life"};

Milestones story_milestones(const World *world) {
    return (Milestones){world->story->milestones, world->story->count};
}

static float worth_among(Milestones all, const Milestone *one) {
    uint32_t betters = 0;
    for (const Milestone *other = all.items; other < all.items + all.count; other++)
        betters += (other->kind == one->kind ||
                    (other->species == one->species && one->species != NOBODY)) &&
                   (other->weight > one->weight || (other->weight == one->weight && other > one));
    return one->weight / (1 + SAMENESS * (float)betters);
}

static void drop(Story *story, uint32_t row) {
    memmove(story->milestones + row, story->milestones + row + 1,
            (--story->count - row) * sizeof(Milestone));
}

static void make_room(Story *story, News news) {
    for (uint32_t row = story->count; news.topic != 0 && row-- > 0;) {
        if (story->milestones[row].kind == news.kind && story->milestones[row].topic == news.topic)
            drop(story, row);
    }
    if (story->count < MOST_MILESTONES)
        return;
    uint32_t least = 0;
    float lowest = INFINITY;
    for (uint32_t row = 0; row < MOST_MILESTONES - LATEST_KEPT; row++) {
        const float worth =
            worth_among((Milestones){story->milestones, story->count}, &story->milestones[row]);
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

/* A species too small to have a form on record is shown by a member. */
static void add_species_picture(const World *world, Milestone *milestone) {
    const float *form = profile_form(world, milestone->species, FORM_LATEST);
    uint32_t index = 0;
    if (form != NULL) {
        add_picture(world, milestone, form);
    } else if (world_find(world,
                          world_most_famous(world, FAME_LATEST_GENERATION, milestone->species),
                          &index)) {
        float *genes = genes_of(world, index);
        add_picture(world, milestone, genes);
        free(genes);
    }
}

/* The log of events has its own words for some kinds. */
static void log_milestone(World *world, const Milestone *milestone) {
    if (milestone->kind == MILESTONE_MASS_EXTINCTION || milestone->kind == MILESTONE_RECOVERY ||
        milestone->kind == MILESTONE_BEGINNING || milestone->kind == MILESTONE_FALL ||
        milestone->kind == MILESTONE_NAMED_LINE)
        return;
    chronicle_add(world, EVENT_MILESTONE, milestone->species, "%s", milestone->text);
}

void story_add(World *world, News news, const char *format, ...) {
    Story *story = world->story;
    make_room(story, news);
    Milestone *milestone = &story->milestones[story->count++];
    *milestone = (Milestone){.tick = world->tick,
                             .from = news.ago < world->tick ? world->tick - news.ago : 0,
                             .species = news.species,
                             .topic = news.topic,
                             .kind = news.kind,
                             .weight = clamp_f(news.weight, 0, WEIGHT_HISTORIC)};
    TEXT_FORMAT_ARGUMENTS(milestone->text, format);
    add_picture(world, milestone, news.before);
    add_picture(world, milestone, news.genes);
    if (news.genes == NULL && news.species != NOBODY)
        add_species_picture(world, milestone);
    log_milestone(world, milestone);
}

uint32_t story_highlights(const World *world, uint64_t since, const Milestone **picked,
                          uint32_t most) {
    Milestones all = story_milestones(world);
    for (; all.count > 0 && all.items->tick <= since; all.count--)
        all.items++;
    float worths[MOST_MILESTONES];
    for (uint32_t row = 0; row < all.count; row++)
        worths[row] = worth_among(all, &all.items[row]);
    uint32_t count = 0;
    for (uint32_t row = 0; row < all.count; row++) {
        uint32_t betters = 0;
        for (uint32_t other = 0; other < all.count; other++)
            betters += worths[other] > worths[row] || (worths[other] == worths[row] && other > row);
        if (betters < most)
            picked[count++] = &all.items[row];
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
