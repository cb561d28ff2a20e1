/* What is worth telling of a garden. */
#include "events.h"

#include "field_notes.h"
#include "worlds/garden/body/body.h"
#include "worlds/garden/study/behaviours.h"
#include "worlds/garden/study/measure.h"

#include "termarium/world/genetics/genome.h"

#include <stdlib.h>

#define GIANT_SIZE 11.0f
#define SPINY 0.4f
#define LONG_FINNED 0.7f
#define PLAIN_ORGAN 0.4f
/* A habitat is held by a species with this share of its natives. */
#define HOLDING_SHARE 0.45

enum { SETTLING = 2 * MINUTE, LEAST_HOLDING = 20 };

static float gene_of(const World *world, uint32_t index, BodyGene gene) {
    return garden_of(world)->creatures.gene[gene][index];
}

static WayOfLife way_of(const World *world, uint32_t index) {
    return creature_way(&garden_of(world)->creatures, index);
}

static bool hunts(const World *world, uint32_t index) {
    return way_of(world, index) == WAY_HUNTER;
}

static bool grazes(const World *world, uint32_t index) {
    return way_of(world, index) == WAY_GRAZER;
}

/* In the meadow, grazing is too common to remark on. */
static bool grazes_by_choice(const World *world, uint32_t index) {
    return garden_switch(world, P_BODIES) && grazes(world, index);
}

static bool filters(const World *world, uint32_t index) {
    return way_of(world, index) == WAY_FILTER;
}

static bool basks(const World *world, uint32_t index) {
    return way_of(world, index) == WAY_PLANT;
}

static bool crushes(const World *world, uint32_t index) {
    return way_of(world, index) == WAY_CRUSHER;
}

static bool drains(const World *world, uint32_t index) {
    return way_of(world, index) == WAY_PARASITE;
}

static bool stings(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_POWER(ORGAN_STING)) >= PLAIN_ORGAN;
}

static bool has_eyes(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_POWER(ORGAN_EYE)) >= PLAIN_ORGAN;
}

static bool has_arms(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_SYMMETRY) > 1;
}

/* A hunter that has yet to catch much is no new kind of grazer. */
static bool is_built_to_graze(const World *world, uint32_t index) {
    return grazes(world, index) && gene_of(world, index, GENE_JAWS) < KNOWN_AS_JAWED;
}

static bool is_armoured(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_SHELL) >= KNOWN_AS_SHELLED && is_built_to_graze(world, index);
}

static bool is_spiny(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_SPINES) >= SPINY && is_built_to_graze(world, index);
}

static bool is_swift(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_FINS) >= LONG_FINNED && is_built_to_graze(world, index);
}

static bool is_giant_grazer(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_SIZE) >= GIANT_SIZE && is_built_to_graze(world, index);
}

static bool is_giant_hunter(const World *world, uint32_t index) {
    return gene_of(world, index, GENE_SIZE) >= GIANT_SIZE && hunts(world, index);
}

/* A save keeps the followed by their order. */
static const Way ways[] = {
    {"grazers", grazes, MILESTONE_WAY_OF_LIFE, 0, .followed = true},
    {"hunters", hunts, MILESTONE_HUNTERS, WEIGHT_GREAT + 15, .followed = true},
    {"grazers", grazes_by_choice, MILESTONE_WAY_OF_LIFE, WEIGHT_GREAT, .original = true},
    {"filter feeders", filters, MILESTONE_WAY_OF_LIFE, .weight = WEIGHT_GREAT + 10},
    {"plants", basks, MILESTONE_WAY_OF_LIFE, .weight = WEIGHT_GREAT + 10},
    {"crushers", crushes, MILESTONE_WAY_OF_LIFE, .weight = WEIGHT_GREAT + 15},
    {"parasites", drains, MILESTONE_WAY_OF_LIFE, .weight = WEIGHT_GREAT + 15},
    {"armoured grazers", is_armoured, MILESTONE_BODY, .weight = WEIGHT_GREAT - 10},
    {"spiny grazers", is_spiny, MILESTONE_BODY, .weight = WEIGHT_GREAT - 10},
    {"long-finned grazers", is_swift, MILESTONE_BODY, .weight = WEIGHT_GREAT - 10},
    {"stinging creatures", stings, MILESTONE_BODY, .weight = WEIGHT_GREAT - 10},
    {"creatures with eyes", has_eyes, MILESTONE_BODY, .weight = WEIGHT_GREAT - 10},
    {"creatures with arms", has_arms, MILESTONE_BODY, .weight = WEIGHT_GREAT - 10},
    {"giant grazers", is_giant_grazer, MILESTONE_BODY, .weight = WEIGHT_GREAT},
    {"giant hunters", is_giant_hunter, MILESTONE_BODY, .weight = WEIGHT_GREAT}};

static const Feature features[] = {{"size", "bodies"},
                                   {"sense_dist", "antennae"},
                                   {"jaws", "jaws"},
                                   {"fins", "fins"},
                                   {"shell", "shells"},
                                   {"spines", "spines"},
                                   {"max_speed", "top speeds"},
                                   {"longevity", "lifespans"},
                                   {"mouth", "mouths"},
                                   {"sieves", "sieves"},
                                   {"leaves", "leaves"},
                                   {"claws", "claws"},
                                   {"suckers", "suckers"},
                                   {"stings", "stings"},
                                   {"eyes", "eyes"}};

static void watch_size(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float *sizes = all->gene[GENE_SIZE];
    uint32_t largest = 0;
    for (uint32_t index = 1; index < all->count; index++)
        largest = sizes[index] > sizes[largest] ? index : largest;
    const Record record = story_record(world, "size", all->count > 0 ? sizes[largest] : 0, 1.1);
    const Species *species =
        record.broken ? lineage_find(&world->lineage, all->species[largest]) : NULL;
    if (species == NULL || world->tick < SETTLING)
        return;
    float *genes = genes_of(world, largest);
    story_add(world,
              (News){MILESTONE_RECORD, WEIGHT_NOTABLE, .species = species->id,
                     .topic = record.topic, .genes = genes},
              "A record size: a %s of %s measures %.1f, up from a record of %.1f set %s ago",
              garden_livelihoods[1 + way_of(world, largest)].noun, species_name(species).text,
              sizes[largest], record.was, label_time(record.stood).text);
    free(genes);
}

/* The commonest body plan among those who live in one way. `members` has a count for each plan. */
static void watch_shape(World *world, WayOfLife way, const Plans *plans, const uint32_t *members) {
    const Creatures *all = &garden_of(world)->creatures;
    const char *noun = garden_livelihoods[1 + way].noun;
    uint32_t top = 0;
    for (uint32_t row = 1; row < plans->count; row++)
        top = members[row] > members[top] ? row : top;
    const bool held = world->tick >= SETTLING && members[top] >= PLAN_MEMBERS;
    const Turn turn = story_contest(world, label_format("shape of %s", noun).text,
                                    held ? plans->at[top].plan : UNDECIDED, 20 * MINUTE);
    if (!turn.turned || turn.was == 0)
        return;
    uint32_t one = 0;
    while (all->plan[one] != turn.now || way_of(world, one) != way)
        one++;
    float *genes = genes_of(world, one);
    story_add(world,
              (News){MILESTONE_BODY,
                     WEIGHT_NOTABLE + 25 * (float)fmin((double)turn.lasted / (180 * MINUTE), 1),
                     turn.ago, all->species[one], .genes = genes},
              "The %ss change shape: the commonest body is now (%s), with %s members. For %s it "
              "had been (%s)",
              noun, body_plan_words(turn.now).text, label_count(members[top]).text,
              label_time(turn.lasted).text, body_plan_words(turn.was).text);
    free(genes);
}

static void watch_shapes(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const Plans plans = garden_plans(world);
    uint32_t members[WAY_COUNT][MOST_PLANS] = {{0}};
    for (uint32_t index = 0; index < all->count; index++) {
        uint32_t row = 0;
        while (row < plans.count && plans.at[row].plan != all->plan[index])
            row++;
        if (row < plans.count)
            members[way_of(world, index)][row]++;
    }
    for (WayOfLife way = 0; way < WAY_COUNT; way++)
        watch_shape(world, way, &plans, members[way]);
}

static void watch_brains(World *world, double links) {
    const Record record = story_record(world, "links", links, 1.5);
    if (record.broken)
        story_add(world, (News){MILESTONE_RECORD, WEIGHT_NOTABLE + 5, .topic = record.topic},
                  "Brains grow: in %s, the average has gone from %.0f links to %.0f",
                  label_time(record.stood).text, record.was, links);
}

/* `natives` has a count for each row of the lineage. */
static void watch_habitat(World *world, Habitat habitat, const uint32_t *natives) {
    const Lineage *lineage = &world->lineage;
    uint32_t top = 0;
    uint32_t all = 0;
    for (uint32_t row = 0; row < lineage->count; row++) {
        top = natives[row] > natives[top] ? row : top;
        all += natives[row];
    }
    const Species *holder = &lineage->species[top];
    const bool held = world->tick >= SETTLING && all > 0 &&
                      natives[top] >= fmax(HOLDING_SHARE * all, LEAST_HOLDING);
    const Turn turn =
        story_contest(world, habitat_names[habitat],
                      held ? story_founder(world, holder)->id : UNDECIDED, 10 * MINUTE);
    const Species *ousted = turn.turned ? lineage_find(lineage, turn.was) : NULL;
    if (ousted != NULL)
        story_add(
            world,
            (News){MILESTONE_INVASION,
                   WEIGHT_NOTABLE + 30 * (float)fmin((double)turn.lasted / (120 * MINUTE), 1),
                   turn.ago, .species = holder->id},
            "An invasion: %s takes the %s habitat, where it is now %.0f%% of those born. The line "
            "of %s had held it for %s",
            story_introduce(world, holder, NULL).text, habitat_names[habitat],
            100.0 * natives[top] / all, species_name(ousted).text, label_time(turn.lasted).text);
}

static void watch_habitats(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const size_t rows = world->lineage.count;
    uint32_t *natives = memory_zeroed(HABITAT_COUNT * rows, sizeof *natives);
    for (uint32_t index = 0; index < all->count; index++) {
        const Species *species = lineage_find(&world->lineage, all->species[index]);
        if (species != NULL && grazes(world, index))
            natives[(size_t)all->home[index] * rows + (size_t)(species - world->lineage.species)]++;
    }
    for (Habitat habitat = HABITAT_PLAIN + 1; habitat < HABITAT_ROCK; habitat++)
        watch_habitat(world, habitat, natives + habitat * rows);
    free(natives);
}

/* A trial holds up the world for as long as its ticks take, so a vast garden goes without. */
static void watch_behaviours(World *world) {
    enum { INTERVAL = 10 * MINUTE, MOST_TRIED = 5000 };
    const bool founding = world->tick < LOOK_INTERVAL;
    if (!founding &&
        (world->tick % INTERVAL != 0 || garden_of(world)->creatures.count > MOST_TRIED))
        return;
    for (RuleNumber rule = 0; rule < RULE_COUNT; rule++) {
        const Behaviour *behaviour = behaviour_under(world, rule);
        if (behaviour == NULL)
            continue;
        const Observation found = founding ? (Observation){0} : behaviour_observe(world, behaviour);
        const char *title = behaviour->title;
        /* It takes two trials in a row to turn. */
        const Turn turn = story_watch(world, title, found.seen, !found.seen, LOOK_INTERVAL);
        const Species *leader = story_leader(world);
        if (turn.turned && turn.now)
            story_add(
                world,
                (News){MILESTONE_BEHAVIOUR, turn.times == 1 ? WEIGHT_HISTORIC : WEIGHT_NOTABLE,
                       .species = leader != NULL && !behaviour->of_hunters ? leader->id : NOBODY},
                "%s %s: %s", title, turn.times == 1 ? "has evolved" : "is back", found.evidence);
        else if (turn.turned)
            story_add(world, (News){MILESTONE_BEHAVIOUR, .weight = WEIGHT_NOTABLE},
                      "%s can no longer be told from chance", title);
    }
}

static void watch_radiation(World *world, double ecotypes) {
    const uint64_t impacts = (uint64_t)world->params.at[P_IMPACTS];
    if (impacts == 0)
        return;
    const Turn turn = story_watch(world, "radiation", ecotypes >= 3, ecotypes <= 1, 2 * MINUTE);
    const uint64_t since = world->tick % impacts;
    if (turn.turned && turn.now && world->tick > impacts)
        story_add(world, (News){MILESTONE_RADIATION, WEIGHT_GREAT + 10, .ago = since},
                  "A radiation: %s after the impact, its survivors have parted from one kind of "
                  "animal into %.0f",
                  label_time(since).text, ecotypes);
}

static void look(World *world, const double *stats) {
    watch_size(world);
    if (garden_switch(world, P_BODIES))
        watch_shapes(world);
    watch_behaviours(world);
    watch_radiation(world, stats[S_ECOTYPES]);
    watch_brains(world, stats[S_LINKS_MEAN]);
    if (garden_of(world)->terrain.cells != NULL)
        watch_habitats(world);
}

static Label era(const World *world, const double *stats) {
    const Species *leader = story_leader(world);
    if (leader == NULL)
        return (Label){{0}};
    return label_format("%s of %s", stats[S_HUNTERS] + stats[S_CRUSHERS] == 0 ? "peace" : "age",
                        species_made_up_name(leader).text);
}

const Narration garden_narration = {.who = "creatures",
                                    .look = look,
                                    .era = era,
                                    .ways = ways,
                                    .way_count = COUNT_OF(ways),
                                    .features = features,
                                    .feature_count = COUNT_OF(features),
                                    .settling = SETTLING};
