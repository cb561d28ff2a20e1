/* Ways of life that take hold, and that end. */
#include "story_private.h"

#include "termarium/world/genetics/genome.h"

#include <stdlib.h>

/* Fewer than this are strays. */
enum { LEAST_FOLLOWING = 10, LEAST_RETURNING = 25 };

/* One of them, from the species that has most of them. */
static uint32_t typical_of(const World *world, const Way *way) {
    const Lineage *lineage = &world->lineage;
    uint32_t *counts = memory_zeroed(lineage->count + 1, sizeof *counts);
    uint32_t typical = 0;
    for (uint32_t index = 0, most = 0; index < world->kind->population(world); index++) {
        if (!way->includes(world, index))
            continue;
        const Species *species =
            lineage_find(lineage, world->kind->individual(world, index).species);
        if (++counts[species != NULL ? species - lineage->species + 1 : 0] > most) {
            most++;
            typical = index;
        }
    }
    free(counts);
    return typical;
}

static void tell_arrival(World *world, const Way *way, Turn turn, uint32_t count) {
    const uint32_t index = typical_of(world, way);
    const uint64_t id = world->kind->individual(world, index).species;
    const Species *species = lineage_find(&world->lineage, id);
    float *genes = genes_of(world, index);
    /* In a run that is older than its story, nothing is known to be the first. */
    const bool first = turn.times == 1 && world->story->began == 0;
    const Sentence headline =
        !first ? sentence_format("%s take hold, after %s with few or none",
                                 text_capitalised(way->name).text, label_time(turn.lasted).text)
        : way->kind == MILESTONE_HUNTERS ? sentence_format("The first %s take hold", way->name)
        : way->kind == MILESTONE_BODY    ? sentence_format("A new kind of body, %s", way->name)
                                         : sentence_format("A new way of life, %s", way->name);
    const float weight =
        first ? way->weight
              : way->weight * (float)clamp_d((double)turn.lasted / (60 * MINUTE), 0.4, 0.7);
    Sentence who = {{0}};
    if (species != NULL)
        who = sentence_format(", chiefly %s", story_introduce(world, species, genes).text);
    story_add(world, (News){way->kind, weight, turn.ago, id, .genes = genes}, "%s: there are %s%s",
              headline.text, label_count(count).text, who.text);
    free(genes);
}

static void watch(World *world, const Way *way) {
    uint32_t count = 0;
    for (uint32_t index = world->kind->population(world); index-- > 0;)
        count += way->includes(world, index);
    const bool settled = way->original || world->tick >= world->kind->narration->settling / 4;
    /* One that comes and goes is not news each time. */
    const uint32_t least =
        story_memo(world, way->name)->times > 0 ? LEAST_RETURNING : LEAST_FOLLOWING;
    const Turn turn = story_watch(world, way->name, settled && count >= least, count == 0,
                                  MINUTE / 2 + story_patience(world) / 2);
    if (turn.turned && turn.now)
        tell_arrival(world, way, turn, count);
    else if (turn.turned && world->kind->population(world) > 0)
        story_add(world,
                  (News){way->kind,
                         way->weight * (float)clamp_d((double)turn.lasted / (60 * MINUTE), 0.4, 1),
                         .ago = turn.ago + LOOK_INTERVAL},
                  "The %s are gone, after %s%s", way->name, turn.times == 1 ? "at least " : "",
                  label_time(turn.lasted).text);
}

void ways_watch(World *world) {
    const Narration *narration = world->kind->narration;
    for (uint32_t row = 0; row < narration->way_count; row++) {
        /* The bodies that founders happen to have are no news. */
        const bool early =
            narration->ways[row].kind == MILESTONE_BODY && world->tick < narration->settling;
        if (narration->ways[row].weight > 0 && !early)
            watch(world, &narration->ways[row]);
    }
}
