/* What is worth telling of a tank. */
#include "aquarium.h"

#include "termarium/world/instruments/narration.h"

/* In a shoal, each is this near to the one in the middle. */
#define SHOAL_RADIUS 170.0f

enum { LEAST_SHOAL = 4, LEAST_FOR_A_FASHION = 6 };

static const Feature features[] = {
    {"scale", "grow larger", "grow smaller"},
    {"caudalFinSize", "grow larger tails", "grow smaller tails"},
    {"dorsalFinSize", "grow larger dorsal fins", "grow smaller dorsal fins"},
    {"eyeSize", "grow larger eyes", "grow smaller eyes"},
    {"speed", "grow faster", "grow slower"}};

static void tell_of(World *world, const Fish *fish, News news, Sentence text) {
    news.genes = fish->pedigree.genes;
    story_add(world, news, "%s", text.text);
}

static void watch_records(World *world) {
    const Tank *tank = tank_seen(world);
    const Fish *longest = tank->fish;
    const Fish *latest = tank->fish;
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        if (fish_length(fish->pedigree.genes) > fish_length(longest->pedigree.genes))
            longest = fish;
        latest = fish->pedigree.generation > latest->pedigree.generation ? fish : latest;
    }
    const double length = fish_length(longest->pedigree.genes) / UNITS_PER_CENTIMETRE;
    const Record size = story_record(world, "length", length, 1.08);
    if (size.broken)
        tell_of(world, longest, (News){MILESTONE_RECORD, WEIGHT_NOTABLE + 5, .topic = size.topic},
                sentence_format("The longest fish yet: %s is %.0f cm long when grown",
                                longest->pedigree.name.text, length));
    const Pedigree *young = &latest->pedigree;
    const Record depth = story_record(world, "generation", young->generation + 0.1, 3);
    if (depth.broken && depth.was < 1)
        tell_of(world, latest, (News){MILESTONE_LIFE, .weight = WEIGHT_GREAT - 10},
                sentence_format("The first young: %s (%s) is bred from %s%s%s", young->name.text,
                                fish_describe(young->genes).text, young->forebears[0].text,
                                young->forebears[1].text[0] ? " and " : "",
                                young->forebears[1].text));
    else if (depth.broken)
        tell_of(world, latest, (News){MILESTONE_LIFE, .weight = WEIGHT_SLIGHT + 10},
                sentence_format("Generation %u is reached by %s (%s)", young->generation,
                                young->name.text, fish_describe(young->genes).text));
}

static void watch_kinds(World *world) {
    const Tank *tank = tank_seen(world);
    const Fish *shimmering = NULL;
    uint32_t caught = 0;
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        shimmering = fish->pedigree.genes[G_HAS_SHIMMER] != 0 ? fish : shimmering;
        caught += fish->pedigree.generation == 0;
    }
    const Turn shimmer = story_watch(world, "shimmer", shimmering != NULL, shimmering == NULL, 0);
    if (shimmer.turned && shimmering != NULL && shimmer.times == 1)
        tell_of(world, shimmering, (News){MILESTONE_WAY_OF_LIFE, .weight = WEIGHT_NOTABLE + 10},
                sentence_format("A rarity: %s shimmers, as no fish here did before it",
                                shimmering->pedigree.name.text));
    const Turn bred = story_watch(world, "all bred", caught == 0, caught > 0, 0);
    if (bred.turned && bred.now)
        story_add(world, (News){MILESTONE_FALL, .weight = WEIGHT_NOTABLE},
                  "The last wild-caught fish is gone: all %u were bred", tank->count);
}

typedef struct {
    const Fish *wearer; /* NULL unless two in three have the same tail */
    uint32_t count;
} Fashion;

static uint32_t tail_of(const Fish *fish) {
    return (uint32_t)fish->pedigree.genes[G_CAUDAL_SHAPE];
}

static const char *tail_name(const Fish *fish) {
    return fish_traits[G_CAUDAL_SHAPE].choices[tail_of(fish)];
}

static Fashion fashion_in_tails(const Tank *tank) {
    for (uint32_t tail = 0; (float)tail <= fish_traits[G_CAUDAL_SHAPE].high; tail++) {
        Fashion fashion = {0};
        for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
            if (tail_of(fish) == tail)
                fashion = (Fashion){fish, fashion.count + 1};
        }
        if (fashion.count >= LEAST_FOR_A_FASHION && 3 * fashion.count >= 2 * tank->count)
            return fashion;
    }
    return (Fashion){0};
}

static void watch_tails(World *world) {
    const Tank *tank = tank_seen(world);
    const Fashion fashion = fashion_in_tails(tank);
    const Turn turn =
        story_contest(world, "tails",
                      fashion.wearer != NULL ? tail_of(fashion.wearer) + 1 : UNDECIDED, 3 * MINUTE);
    if (turn.turned && fashion.wearer != NULL)
        tell_of(world, fashion.wearer,
                (News){MILESTONE_DYNASTY, WEIGHT_NOTABLE + 5, .ago = turn.ago},
                sentence_format("The %s tail takes over: %u of %u fish have one",
                                tail_name(fashion.wearer), fashion.count, tank->count));
}

/* The middle is sought among a few, so that a full tank costs no more than a look at each. */
static void watch_shoal(World *world) {
    const Tank *tank = tank_seen(world);
    const Fish *middle = tank->fish;
    uint32_t most = 0;
    for (const Fish *fish = tank->fish; fish < tank->fish + min_u32(tank->count, 16); fish++) {
        uint32_t near = 0;
        for (const Fish *other = tank->fish; other < tank->fish + tank->count; other++)
            near += other->pedigree.genes[G_SCHOOLING] != 0 &&
                    hypotf(fish->x - other->x, fish->y - other->y) < SHOAL_RADIUS;
        middle = near > most ? fish : middle;
        most = max_u32(most, near);
    }
    const Turn turn = story_watch(world, "shoal", most >= LEAST_SHOAL, most < LEAST_SHOAL - 1, 0);
    const Record record = story_record(world, "largest shoal", max_u32(most, LEAST_SHOAL - 1), 1.2);
    const Sentence text =
        sentence_format("%u fish school round %s", most, middle->pedigree.name.text);
    if (record.broken)
        tell_of(world, middle, (News){MILESTONE_RECORD, WEIGHT_SLIGHT, .topic = 1},
                sentence_format("A great shoal: %s", text.text));
    else if (turn.turned && turn.now)
        chronicle_add(world, EVENT_SPECIES_BORN, NOBODY, "%s", text.text);
}

static void look(World *world, const double *stats) {
    if (stats[S_POPULATION] == 0)
        return;
    watch_records(world);
    watch_kinds(world);
    watch_tails(world);
    watch_shoal(world);
}

static Label era(const World *world, const double *stats) {
    const Fish *wearer = fashion_in_tails(tank_seen(world)).wearer;
    if (stats[S_POPULATION] == 0)
        return (Label){"empty tank"};
    if (stats[S_GENERATION_MEAN] < 0.5)
        return (Label){"age of the wild-caught"};
    if (wearer != NULL)
        return label_format("age of %s tails", tail_name(wearer));
    return (Label){"age of mixed tails"};
}

const Narration tank_narration = {.who = "fish",
                                  .look = look,
                                  .era = era,
                                  .features = features,
                                  .feature_count = COUNT_OF(features)};
