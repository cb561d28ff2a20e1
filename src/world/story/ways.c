/* Ways of life that take hold, that end, and that are taken up again. */
#include "story_private.h"

#include <stdlib.h>
#include <string.h>

/* Fewer than this are strays. */
enum { LEAST_FOLLOWING = 10, LEAST_RETURNING = 20 };

/*
 * Such as ". They come from grazers", if the species that has taken it up has changed its diet.
 * That change is then no more news.
 */
static Sentence take_origin(World *world, const Way *way, uint64_t species) {
    Keepsake *past = species != NOBODY ? keepsake_find(world, species, 0, 0) : NULL;
    const Way *former =
        past != NULL && past->tick > 0 ? way_numbered(world, past->livelihood) : NULL;
    if (former == NULL || strcmp(former->name, way->name) == 0)
        return (Sentence){{0}};
    *past = (Keepsake){.species = species};
    return sentence_format(". They come from %s", former->name);
}

static void tell_arrival(World *world, const Way *way, Turn turn, Members members) {
    const Exemplar exemplar = group_exemplar(world, members);
    /* In a run that is older than its story, nothing is known to be the first. */
    const bool first = turn.times == 1 && world->story->began == 0;
    const Sentence name = text_capitalised(way->name);
    const Sentence headline = first ? sentence_format("The first %s take hold", way->name)
                              : turn.times == 1 ? sentence_format("%s take hold", name.text)
                                                : sentence_format("%s are back", name.text);
    const float rarity = first ? 1 : (float)clamp_d((double)turn.lasted / HOUR, 0.5, 0.9);
    story_add(world,
              (News){way->kind, way->weight * rarity, turn.ago, exemplar.species,
                     .genes = exemplar.traits},
              "%s: %s %s %s%s%s", headline.text, label_count(members.count).text,
              world->kind->narration->who, way->habit, exemplar.chiefly.text,
              take_origin(world, way, exemplar.species).text);
    story_memo(world, "last arrival")->value = (double)world->tick;
}

static void tell_end(World *world, const Way *way, Turn turn) {
    const Label span = label_format(": they had lasted %s", label_time(turn.lasted).text);
    const float rarity = (float)clamp_d((double)turn.lasted / HOUR, 0.5, 1);
    const Keepsake *last = keepsake_latest(world, way->livelihood);
    story_add(world,
              (News){way->kind, way->weight * rarity, turn.ago + LOOK_INTERVAL,
                     .genes = last != NULL ? last->traits : NULL},
              "The %s die out%s%s", way->name, turn.times > 1 ? span.text : "",
              deeds_since(world, story_before(world->tick - turn.ago, 30 * MINUTE)).text);
}

/* One that keeps coming and going must last ever longer to be news. */
static uint64_t patience_for(World *world, const Memo *memo) {
    const double last = story_memo(world, "last arrival")->value;
    /* The founders bring several at once, which are easier to take in one by one. */
    if (memo->holder == 0 && last > 0 && (double)world->tick < last + MINUTE)
        return UINT64_MAX;
    const uint64_t usual = MINUTE / 2 + story_patience(world) / 2;
    return memo->holder == 0 ? usual * (1 + min_u32(memo->times / 2, 5)) : usual;
}

static void watch(World *world, const Way *way) {
    const Members members = group_of(world, (Filter){.way = way});
    const Memo *memo = story_memo(world, way->name);
    const bool settled = way->original || world->tick >= world->kind->narration->settling / 4;
    const uint32_t least = memo->times > 0 ? LEAST_RETURNING : LEAST_FOLLOWING;
    const Turn turn = story_watch(world, way->name, settled && members.count >= least,
                                  members.count == 0, patience_for(world, memo));
    if (turn.turned && turn.now)
        tell_arrival(world, way, turn, members);
    else if (turn.turned && world->kind->population(world) > 0)
        tell_end(world, way, turn);
    free(members.indexes);
}

bool ways_has_hold(World *world, const Way *way) {
    return story_memo(world, way->name)->holder != 0;
}

void ways_watch(World *world) {
    const Narration *narration = world->kind->narration;
    for (uint32_t row = 0; row < narration->way_count; row++) {
        if (narration->ways[row].weight > 0)
            watch(world, &narration->ways[row]);
    }
}
