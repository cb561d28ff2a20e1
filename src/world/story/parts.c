/* Parts of the body: the first to have one, and each way of life's gains and losses. */
#include "story_private.h"

#include <stdlib.h>

/* A way of life has a part from this share of its members, and lacks it below the rest. */
#define MOST 0.75

enum { LEAST_BEARERS = 10, LEAST_JUDGED = 12 };

static void watch_first(World *world, uint32_t part, uint32_t bearers) {
    const Narration *narration = world->kind->narration;
    const char *name = narration->part_names[part];
    /* Founders have their parts by chance, so nothing is known until they have been sorted out. */
    const bool holds = world->tick >= narration->settling && bearers >= LEAST_BEARERS;
    const Label memo = label_format("first %s", name);
    if (story_memo(world, memo.text)->holder != 0)
        return;
    const Turn turn = story_watch(world, memo.text, holds, !holds, 3 * MINUTE);
    const uint64_t from = world->tick - turn.ago;
    const bool watched_from_start = from - turn.lasted < LOOK_INTERVAL;
    if (!turn.turned || !watched_from_start || from <= narration->settling)
        return;
    const Members group = group_of(world, (Filter){.with = 1U << part});
    const Exemplar exemplar = group_exemplar(world, group);
    story_add(
        world,
        (News){MILESTONE_BODY, WEIGHT_GREAT, turn.ago, exemplar.species, .genes = exemplar.traits},
        "The first %s take hold: %s %s have them%s", name, label_count(bearers).text,
        narration->who, exemplar.chiefly.text);
    free(group.indexes);
}

/* The members of a way of life, and how many of them have one part. */
typedef struct {
    const Way *way;
    Members members;
    uint32_t part, bearers;
} Tally;

static Members those_who(const World *world, const Tally *tally, bool have_it) {
    const uint32_t bit = 1U << tally->part;
    return group_within(world, tally->members,
                        have_it ? (Filter){.with = bit} : (Filter){.without = bit});
}

static void tell_change(World *world, const Tally *tally, Turn turn, const Keepsake *before) {
    const Members changed = those_who(world, tally, turn.now);
    const Exemplar exemplar = group_exemplar(world, changed);
    /* What has never been is better news than what comes and goes. */
    const float weight = WEIGHT_NOTABLE - 5 + (turn.now ? 8.0f : 0) +
                         (turn.times == 1 ? 10.0f : 0) +
                         15 * (float)fmin((double)turn.lasted / (24 * HOUR), 1);
    story_add(world,
              (News){MILESTONE_BODY, weight, world->tick - before->tick, exemplar.species,
                     .before = before->traits, .genes = exemplar.traits, .routine = true},
              "The %s %s %s: %s of %s now %s them%s", tally->way->name,
              turn.now ? "gain" : "lose their", world->kind->narration->part_names[tally->part],
              label_count(changed.count).text, label_count(tally->members.count).text,
              turn.now ? "have" : "do without", exemplar.chiefly.text);
    free(changed.indexes);
}

static void watch_part(World *world, const Tally *tally) {
    const double share = (double)tally->bearers / tally->members.count;
    const Label name = label_format("%s with %s", tally->way->name,
                                    world->kind->narration->part_names[tally->part]);
    const Turn turn =
        story_watch(world, name.text, share >= MOST, share <= 1 - MOST, story_patience(world));
    Keepsake *keepsake = keepsake_claim(world, NOBODY, tally->way->livelihood, tally->part);
    if (keepsake == NULL)
        return;
    if (turn.turned && keepsake->tick > 0)
        tell_change(world, tally, turn, keepsake);
    const bool has_it = story_memo(world, name.text)->holder != 0;
    const bool plainly = has_it ? share >= MOST : share <= 1 - MOST;
    if (plainly && (turn.turned || keepsake_is_stale(world, keepsake))) {
        const Members typical = those_who(world, tally, has_it);
        keepsake_take(world, keepsake, typical);
        free(typical.indexes);
    }
}

void parts_watch(World *world) {
    const Narration *narration = world->kind->narration;
    uint32_t everyone[MOST_PARTS] = {0};
    for (const Way *way = narration->ways; way < narration->ways + narration->way_count; way++) {
        if (way->livelihood == NO_LIVELIHOOD)
            continue;
        const Members members = group_of(world, (Filter){.way = way});
        const bool judged = members.count >= LEAST_JUDGED && world->tick >= narration->settling &&
                            ways_has_hold(world, way);
        uint32_t bearers[MOST_PARTS] = {0};
        group_count_parts(world, members, bearers);
        for (uint32_t part = 0; part < MOST_PARTS && narration->part_names[part] != NULL; part++) {
            everyone[part] += bearers[part];
            if (judged)
                watch_part(world, &(Tally){way, members, part, bearers[part]});
        }
        free(members.indexes);
    }
    for (uint32_t part = 0; part < MOST_PARTS && narration->part_names[part] != NULL; part++)
        watch_first(world, part, everyone[part]);
}
