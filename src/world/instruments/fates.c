/* What becomes of a named species and of those that descend from it. */
#include "fates.h"

#include "termarium/base/ticks.h"
#include "termarium/world/instruments/story.h"

#include <stdlib.h>

/* A line flourishes each time it has grown this many times over, once it is more than a handful. */
enum { FLOURISHING = 3, HANDFUL = 10 };
/* A line has one milestone for each of these, which later news replaces. */
typedef enum { TOPIC_GROWTH, TOPIC_SPLIT, TOPIC_LIVES_ON, TOPIC_END, TOPIC_COUNT } Topic;

typedef struct {
    uint32_t members;
    uint32_t offshoots;      /* living species that descend from it */
    const Species *heir;     /* the largest of those */
    const Species *youngest; /* and the latest */
    const Species *last;     /* to die out, of the whole line */
} Line;

Species *given_name_bearer(const Lineage *lineage, const GivenName *name) {
    Species *species = lineage_find(lineage, name->species);
    return species != NULL && given_name_is_for(name, species) ? species : NULL;
}

static Line trace_line(const Lineage *lineage, const Species *root) {
    Line line = {.members = root->members, .last = root};
    bool *belongs = memory_zeroed(lineage->count, sizeof *belongs);
    belongs[root - lineage->species] = true;
    for (const Species *species = root + 1; species < lineage->species + lineage->count;
         species++) {
        const Species *parent = lineage_find(lineage, species->parent);
        if (parent == NULL || !belongs[parent - lineage->species])
            continue;
        belongs[species - lineage->species] = true;
        line.last = species->died > line.last->died ? species : line.last;
        if (!species_alive(species))
            continue;
        line.members += species->members;
        line.offshoots++;
        line.youngest = species;
        if (line.heir == NULL || species->members > line.heir->members)
            line.heir = species;
    }
    free(belongs);
    return line;
}

static Fate fate_of(const Species *root, const Line *line) {
    if (species_alive(root))
        return FATE_ALIVE;
    return line->offshoots > 0 ? FATE_LIVES_ON : FATE_ENDED;
}

void fate_begin(const World *world, GivenName *name) {
    const Species *root = given_name_bearer(&world->lineage, name);
    if (root == NULL)
        return;
    const Line line = trace_line(&world->lineage, root);
    /* The last census may have been before it arrived. */
    name->first_members = line.members - root->members;
    for (uint32_t index = world_creatures(world); index-- > 0;)
        name->first_members += world->kind->individual(world, index).species == root->id;
    name->told_members = name->first_members;
    name->told_offshoots = line.offshoots;
    name->told_fate = fate_of(root, &line);
}

static void tell(World *world, const GivenName *name, Topic topic, const Species *pictured,
                 Sentence text) {
    story_add(world,
              (News){.kind = MILESTONE_NAMED_LINE,
                     .weight = topic == TOPIC_SPLIT ? WEIGHT_NOTABLE : WEIGHT_GREAT,
                     .species = pictured->id,
                     .topic = name->species * TOPIC_COUNT + topic},
              "%s", text.text);
    world->given_names.news = text;
    world->given_names.told++;
}

static void tell_ending(World *world, const GivenName *name, const Species *root,
                        const Line *line) {
    static const char closing[] = "; towards the end most";
    const Label age = label_time(world->tick - root->born);
    if (line->offshoots > 0) {
        const Label others = label_format(" and %u other species", line->offshoots - 1);
        tell(world, name, TOPIC_LIVES_ON, line->heir,
             sentence_format("%s dies out after %s, but its line lives on in %s%s",
                             species_told_name(root).text, age.text,
                             species_told_name(line->heir).text,
                             line->offshoots > 1 ? others.text : ""));
    } else if (line->last == root) {
        tell(world, name, TOPIC_END, root,
             sentence_format("%s dies out after %s, and its line with it%s",
                             species_told_name(root).text, age.text,
                             deaths_manner(world, root->id, closing).text));
    } else {
        tell(world, name, TOPIC_END, line->last,
             sentence_format("The line of %s ends with %s, after %s%s",
                             species_told_name(root).text, species_told_name(line->last).text,
                             age.text, deaths_manner(world, line->last->id, closing).text));
    }
}

static void watch_line(World *world, GivenName *name, const Species *root) {
    const Line line = trace_line(&world->lineage, root);
    const Species *largest =
        line.heir != NULL && line.heir->members > root->members ? line.heir : root;
    /* One that waited for its species starts from here. */
    if (name->first_members == 0)
        name->first_members = name->told_members = line.members;
    if (line.members / FLOURISHING >= max_u32(name->told_members, HANDFUL)) {
        name->told_members = line.members;
        tell(world, name, TOPIC_GROWTH, largest,
             sentence_format("The line of %s flourishes: from %s to %s, %.0f%% of all alive",
                             species_told_name(root).text, label_count(name->first_members).text,
                             label_count(line.members).text,
                             100.0 * line.members / world_creatures(world)));
    }
    if (line.offshoots > name->told_offshoots) {
        name->told_offshoots = line.offshoots;
        tell(world, name, TOPIC_SPLIT, line.youngest,
             sentence_format("The line of %s splits: with %s it has %u living species",
                             species_told_name(root).text, species_told_name(line.youngest).text,
                             line.offshoots + species_alive(root)));
    }
    if (fate_of(root, &line) != name->told_fate) {
        name->told_fate = fate_of(root, &line);
        tell_ending(world, name, root, &line);
    }
}

void fates_watch(World *world) {
    GivenNames *names = &world->given_names;
    for (GivenName *name = names->items; name < names->items + names->count; name++) {
        const Species *root = given_name_bearer(&world->lineage, name);
        if (root != NULL && name->told_fate != FATE_ENDED)
            watch_line(world, name, root);
    }
}
