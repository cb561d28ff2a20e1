/* Runs of similar times. */
#include "story_private.h"

#include <string.h>

/* The namesake of an era may fall to this share of the largest species before the era must end. */
#define OUTLIVED 0.34
#define RIVALRY "time of rivals"

/* The two that are shortest together, for how long ago they ended, become a group. */
static void make_room(Story *story, uint64_t now) {
    EraStart *eras = story->eras;
    uint32_t first = 1;
    double least = INFINITY;
    /* The opening era and the latest stay as they are. */
    for (uint32_t row = 1; row + 2 < story->era_count; row++) {
        const uint64_t end = eras[row + 2].from;
        const double length = (double)(end - eras[row].from) / (double)(now - end + HOUR);
        first = length < least ? row : first;
        least = fmin(least, length);
    }
    const EraStart *second = &eras[first + 1];
    eras[first].last = second->merged > 0 ? second->last : second->name;
    eras[first].merged += 1 + second->merged;
    memmove(eras + first + 1, eras + first + 2, (--story->era_count - first - 1) * sizeof *eras);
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

/* Whether an era's name ends in this species'. A made-up name comes round again in a long run. */
static bool is_named_after(const char *name, const Species *species, uint64_t from, uint64_t to) {
    const char *space = strrchr(name, ' ');
    return space != NULL && species->born <= to &&
           (species_alive(species) || species->died >= from) &&
           strcmp(species_made_up_name(species).text, space + 1) == 0;
}

/* Among the living, or NULL. */
static const Species *namesake(const World *world, const char *name) {
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        if (is_named_after(name, &world->lineage.species[row], world->tick, world->tick))
            return &world->lineage.species[row];
    }
    return NULL;
}

static bool is_outlived(const World *world, uint64_t id) {
    const Species *species = lineage_find(&world->lineage, id);
    bool outlived = species == NULL || species->members == 0;
    for (uint32_t row = 0; !outlived && row < world->lineage.count; row++)
        outlived = species->members < OUTLIVED * world->lineage.species[row].members;
    return outlived;
}

/* An opening or a gap between leaders that was over at once gives way to what followed. */
static bool gives_way(const World *world, uint64_t from, Label name) {
    const Story *story = world->story;
    const EraStart *latest = &story->eras[story->era_count - 1];
    const Species *species = namesake(world, name.text);
    if (strcmp(latest->name.text, RIVALRY) != 0)
        return story->era_count == 1 && from < latest->from + 2 * LOOK_INTERVAL;
    return from - latest->from < story_patience(world) / 4 && species != NULL &&
           species->born <= latest->from;
}

static void begin_era(World *world, uint64_t from, Label name) {
    Story *story = world->story;
    if (story->era_count > 0 && gives_way(world, from, name))
        from = story->eras[--story->era_count].from;
    if (story->era_count == MOST_ERAS)
        make_room(story, world->tick);
    story->eras[story->era_count++] = (EraStart){.from = from, .name = name};
}

void eras_watch(World *world, const double *stats) {
    /* Its value is the id of the species that the present era is named after, if any. */
    Memo *memo = story_memo(world, "era");
    const bool outlived = memo->value > 0 && is_outlived(world, (uint64_t)memo->value);
    Label name = name_the_times(world, stats);
    if (name.text[0] == '\0' && memo->value > 0 && !outlived)
        return;
    if (name.text[0] == '\0')
        name = (Label){RIVALRY};
    const uint64_t key = key_of(name.text);
    if (outlived && memo->rival != key)
        memo->lead = 0;
    const Turn turn = story_contest(world, "era", key, outlived ? 0 : story_patience(world));
    if (world->story->era_count == 0)
        begin_era(world, world->story->began, name);
    else if (turn.turned)
        begin_era(world, world->tick - turn.ago, name);
    if (turn.turned || (memo->holder == key && memo->value == 0)) {
        const Species *species = namesake(world, name.text);
        memo->value = species != NULL ? (double)species->id : 0;
    }
}

/* Names are put in only for reading, so that giving one does not start an era. */
static Label with_given_name(const World *world, Label name, const Era *era) {
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        if ((species_is_named(species) || species->design != NOBODY) &&
            is_named_after(name.text, species, era->from, era->to))
            return label_format("%.*s %s", (int)(strrchr(name.text, ' ') - name.text), name.text,
                                species_told_name(species).text);
    }
    return name;
}

/* "Velarix" for the age of Velarix, and "the web" for the web. */
static Label in_brief(const World *world, Label name, const Era *era) {
    const Label full = with_given_name(world, name, era);
    const char *of = strcmp(name.text, RIVALRY) != 0 ? strstr(full.text, " of ") : NULL;
    return of != NULL ? label_format("%s", of + strlen(" of ")) : label_format("the %s", full.text);
}

static Label name_group(const World *world, const EraStart *start, const Era *era) {
    const Label first = in_brief(world, start->name, era);
    const Label last = in_brief(world, start->last, era);
    const Label count = label_count(era->ages);
    return strcmp(first.text, last.text) == 0
               ? label_format("The %s ages from %s and back", count.text, first.text)
               : label_format("The %s ages from %s to %s", count.text, first.text, last.text);
}

static Label name_single(const World *world, const EraStart *start, const Era *era) {
    static const char *const ordinals[] = {"",       "second ", "third ",   "fourth ",
                                           "fifth ", "sixth ",  "seventh ", "eighth "};
    uint32_t earlier = 0;
    /* A group may hide any number of the same name. */
    for (const EraStart *other = world->story->eras; other < start; other++)
        earlier += other->merged > 0 ? COUNT_OF(ordinals)
                                     : strcmp(other->name.text, start->name.text) == 0;
    return label_format("The %s%s", earlier < COUNT_OF(ordinals) ? ordinals[earlier] : "",
                        with_given_name(world, start->name, era).text);
}

Eras story_eras(const World *world) {
    const Story *story = world->story;
    Eras eras = {{{story->began, world->tick, {"The beginning"}, 1}}, max_u32(story->era_count, 1)};
    for (uint32_t row = 0; row < story->era_count; row++) {
        const EraStart *start = &story->eras[row];
        Era *era = &eras.items[row];
        *era = (Era){.from = start->from,
                     .to = row + 1 < story->era_count ? start[1].from : world->tick,
                     .ages = 1 + start->merged};
        era->name = (start->merged > 0 ? name_group : name_single)(world, start, era);
    }
    return eras;
}
