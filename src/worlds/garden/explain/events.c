/* What is worth telling of a garden. */
#include "events.h"

#include "field_notes.h"
#include "worlds/garden/study/behaviours.h"
#include "worlds/garden/study/measure.h"

enum { SETTLING = 2 * MINUTE };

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

#define LIVED(way) .followed = true, .livelihood = 1 + (way)

/* A save keeps the followed by their order. */
static const Way ways[] = {
    {"grazers", "graze the blooms", grazes, MILESTONE_WAY_OF_LIFE, 0, LIVED(WAY_GRAZER)},
    {"hunters", "live by hunting", hunts, MILESTONE_HUNTERS, WEIGHT_GREAT + 15, LIVED(WAY_HUNTER)},
    {"grazers", "graze the blooms", grazes_by_choice, MILESTONE_WAY_OF_LIFE, WEIGHT_GREAT,
     .original = true},
    {"plants", "live on light", basks, MILESTONE_WAY_OF_LIFE, WEIGHT_GREAT + 10, LIVED(WAY_PLANT)},
    {"filter feeders", "sieve plankton", filters, MILESTONE_WAY_OF_LIFE, WEIGHT_GREAT + 10,
     LIVED(WAY_FILTER)},
    {"crushers", "crush plants and shells", crushes, MILESTONE_WAY_OF_LIFE, WEIGHT_GREAT + 15,
     LIVED(WAY_CRUSHER)},
    {"parasites", "ride and drain larger animals", drains, MILESTONE_WAY_OF_LIFE, WEIGHT_GREAT + 15,
     LIVED(WAY_PARASITE)}};

static const Feature features[] = {{"size", "grow larger", "grow smaller"},
                                   {"sense_dist", "grow longer antennae", "grow shorter antennae"},
                                   {"jaws", "grow stronger jaws", "grow weaker jaws"},
                                   {"max_speed", "grow faster", "grow slower"},
                                   {"longevity", "live longer", "live less long"},
                                   /* These are told of as they come and go. */
                                   {.trait = "fins"},
                                   {.trait = "shell"},
                                   {.trait = "spines"},
                                   {.trait = "stings"},
                                   {.trait = "eyes"},
                                   {.trait = "mouth"},
                                   {.trait = "sieves"},
                                   {.trait = "leaves"},
                                   {.trait = "claws"},
                                   {.trait = "suckers"}};

_Static_assert(ORGAN_END - ORGAN_FIN == 5, "the parts are the five helping organs, and then arms");

static uint32_t parts(const World *world, uint32_t index) {
    const uint64_t form = garden_form(world, index);
    return (uint32_t)(form >> ORGAN_FIN | (form & 1) << (ORGAN_END - ORGAN_FIN));
}

static uint64_t reseeds(const World *world) {
    return garden_of(world)->reseeds;
}

static void watch_brains(World *world, double links) {
    const Record record = story_record(world, "links", links, 1.5);
    if (record.broken)
        story_add(world,
                  (News){MILESTONE_RECORD, WEIGHT_NOTABLE + 5, record.stood, .topic = record.topic},
                  "Brains grow: in %s, the average has gone from %.0f links to %.0f",
                  label_time(record.stood).text, record.was, links);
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
    const double killers = stats[S_HUNTERS] + stats[S_CRUSHERS];
    story_watch_cycle(world, (uint32_t)stats[S_HUNTERS], (uint32_t)(stats[S_POPULATION] - killers));
    watch_behaviours(world);
    watch_radiation(world, stats[S_ECOTYPES]);
    watch_brains(world, stats[S_LINKS_MEAN]);
}

static Label era(const World *world, const double *stats) {
    const Species *leader = story_leader(world);
    if (leader == NULL)
        return (Label){{0}};
    return label_format("%s of %s", stats[S_HUNTERS] + stats[S_CRUSHERS] == 0 ? "peace" : "age",
                        species_made_up_name(leader).text);
}

const Narration garden_narration = {
    .who = "creatures",
    .look = look,
    .era = era,
    .ways = ways,
    .way_count = COUNT_OF(ways),
    .features = features,
    .feature_count = COUNT_OF(features),
    .parts = parts,
    .part_names = {"fins", "shells", "spines", "stings", "eyes", "arms"},
    .reseeds = reseeds,
    .settling = SETTLING};
