/* Runs of similar times. */
#include "story_private.h"

#include <string.h>

static void drop(Story *story, uint32_t row) {
    memmove(story->eras + row, story->eras + row + 1,
            (--story->era_count - row) * sizeof(EraStart));
}

/* The shortest goes to the one before it. The first and the latest stay. */
static void make_room(Story *story) {
    const EraStart *eras = story->eras;
    uint32_t shortest = 1;
    for (uint32_t row = 2; row + 1 < story->era_count; row++) {
        if (eras[row + 1].from - eras[row].from < eras[shortest + 1].from - eras[shortest].from)
            shortest = row;
    }
    drop(story, shortest);
    if (strcmp(eras[shortest - 1].name.text, eras[shortest].name.text) == 0)
        drop(story, shortest);
}

static Label name_the_times(World *world, const double *stats) {
    if (world->kind->species != NULL) {
        if (world->kind->population(world) == 0)
            return (Label){"silence"};
        if (crashes_under_way(world))
            return (Label){"hard times"};
        if (dynasties_scrambling(world))
            return (Label){"scramble"};
    }
    return world->kind->narration->era(world, stats);
}

static uint64_t key_of(const char *name) {
    Rng hash = {0};
    for (; *name != '\0'; name++)
        hash = rng_fork(hash, (uint8_t)*name);
    return hash.state;
}

void eras_watch(World *world, const double *stats) {
    Story *story = world->story;
    const Label name = name_the_times(world, stats);
    if (name.text[0] == '\0')
        return;
    const Turn turn = story_contest(world, "era", key_of(name.text), story_patience(world));
    if (story->era_count == 0) {
        story->eras[story->era_count++] = (EraStart){story->began, name};
    } else if (turn.turned && turn.lasted < 2 * LOOK_INTERVAL) {
        story->eras[story->era_count - 1].name = name;
    } else if (turn.turned) {
        if (story->era_count == MOST_ERAS)
            make_room(story);
        story->eras[story->era_count++] = (EraStart){world->tick - turn.ago, name};
    }
}

/* Names are put in only for reading, so that giving one does not start an era. */
static Label with_given_name(const World *world, Label name, uint64_t from, uint64_t to) {
    const char *space = strrchr(name.text, ' ');
    for (uint32_t row = 0; space != NULL && row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        /* A made-up name comes round again in a long run. */
        if (species_is_named(species) && species->born <= to &&
            (species_alive(species) || species->died >= from) &&
            strcmp(species_made_up_name(species).text, space + 1) == 0)
            return label_format("%.*s %s", (int)(space - name.text), name.text,
                                species->given.text);
    }
    return name;
}

Eras story_eras(const World *world) {
    static const char *const ordinals[] = {"",       "second ", "third ",   "fourth ",
                                           "fifth ", "sixth ",  "seventh ", "eighth "};
    const Story *story = world->story;
    Eras eras = {{{story->began, world->tick, {"The beginning"}}}, max_u32(story->era_count, 1)};
    for (uint32_t row = 0; row < story->era_count; row++) {
        const EraStart *era = &story->eras[row];
        uint32_t earlier = 0;
        for (const EraStart *other = story->eras; other < era; other++)
            earlier += strcmp(other->name.text, era->name.text) == 0;
        const uint64_t to = row + 1 < story->era_count ? era[1].from : world->tick;
        eras.items[row] =
            (Era){era->from, to,
                  label_format("The %s%s", earlier < COUNT_OF(ordinals) ? ordinals[earlier] : "",
                               with_given_name(world, era->name, era->from, to).text)};
    }
    return eras;
}
