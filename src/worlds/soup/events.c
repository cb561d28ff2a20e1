/* What is worth telling of a soup. */
#include "soup.h"

#include "termarium/world/instruments/narration.h"

/* Of all alive, for a species to give its name to the times. */
#define REIGNING_SHARE 0.5

static const Feature features[] = {{"speed", "grow faster", "grow slower"},
                                   {"aggression", "grow fiercer", "grow gentler"},
                                   {"efficiency", "grow more efficient", "grow less efficient"},
                                   {"perception", "see further", "see less far"}};

static void watch_hunting(World *world) {
    const DeathCounts lately =
        deaths_since(world, world->tick > MINUTE / 2 ? world->tick - MINUTE / 2 : 0);
    double dead = 0;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
        dead += (double)lately.by[cause];
    const double eaten = (double)lately.by[DEATH_EATEN] / fmax(dead, 1);
    const bool enough = dead >= 50;
    const Turn turn =
        story_watch(world, "hunting", enough && eaten > 0.7, enough && eaten < 0.3, MINUTE / 2);
    if (turn.turned)
        story_add(world,
                  (News){MILESTONE_HUNTERS, turn.times == 1 ? WEIGHT_GREAT : WEIGHT_NOTABLE,
                         .ago = turn.ago},
                  "%s: %.0f%% of those who die now are eaten",
                  turn.now ? "Hunting takes over" : "The hunting dies down", 100 * eaten);
}

static void watch_size(World *world) {
    const Organisms *all = &soup_seen(world)->organisms;
    uint32_t largest = 0;
    for (uint32_t index = 1; index < all->count; index++)
        largest = all->size[index] > all->size[largest] ? index : largest;
    const Record record =
        story_record(world, "size", all->count > 0 ? all->size[largest] : 0, 1.25);
    const Species *species =
        record.broken ? lineage_find(&world->lineage, soup_individual(world, largest).species)
                      : NULL;
    if (species != NULL && world->tick >= MINUTE)
        story_add(world,
                  (News){MILESTONE_RECORD, WEIGHT_SLIGHT + 10, .species = species->id,
                         .topic = record.topic},
                  "The largest organism yet: one of %s measures %.1f", species_name(species).text,
                  all->size[largest]);
}

static void watch_survivors(World *world, double species) {
    const Turn turn = story_watch(world, "one species", species == 1, species > 1, 0);
    const Species *last = story_leader(world);
    if (turn.turned && turn.now && last != NULL)
        story_add(world, (News){MILESTONE_DYNASTY, WEIGHT_GREAT + 10, .species = last->id},
                  "One species is left: %s has the soup to itself", species_name(last).text);
}

static void look(World *world, const double *stats) {
    watch_hunting(world);
    watch_size(world);
    watch_survivors(world, stats[S_SPECIES]);
}

static Label era(const World *world, const double *stats) {
    const Species *leader = story_leader(world);
    if (leader != NULL && stats[S_SPECIES] != 2 &&
        leader->members > REIGNING_SHARE * stats[S_POPULATION])
        return label_format("reign of %s", species_made_up_name(leader).text);
    static const char *const counts[SOUP_MAX_SPECIES + 1] = {
        "none",  "one",   "two",  "three", "four",   "five",  "six",
        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return stats[S_SPECIES] == 2
               ? (Label){"duel"}
               : label_format("age of the %s species", counts[(uint32_t)stats[S_SPECIES]]);
}

const Narration soup_narration = {.who = "organisms",
                                  .look = look,
                                  .era = era,
                                  .features = features,
                                  .feature_count = COUNT_OF(features)};
