/* Which species lead, which founders' lines last, and which great ones fall. */
#include "story_private.h"

#include <stdlib.h>

/* The leader has this share of all, and this many times as many as the next. */
#define LEADING_SHARE 0.15
#define LEADING_MARGIN 1.2
#define INVADING_SHARE 0.2

/* The founders scramble while more lines are left than this, and than one for so many alive. */
enum { FEW_LINES = 10, ALIVE_A_LINE = 80 };
enum { LEAST_MOURNED = 50 };

const Species *story_leader(const World *world) {
    const Species *leader = NULL;
    uint32_t most = 0;
    uint32_t next = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        next = max_u32(next, min_u32(most, species->members));
        leader = species->members > most ? species : leader;
        most = max_u32(most, species->members);
    }
    return most >= fmax(LEADING_SHARE * world->kind->population(world), LEADING_MARGIN * next)
               ? leader
               : NULL;
}

static const Species *founder_of(const World *world, const Species *species) {
    for (const Species *parent = NULL; (parent = lineage_find(&world->lineage, species->parent));)
        species = parent;
    return species;
}

static bool descends_from(const World *world, const Species *species, const Species *ancestor) {
    while (species != NULL && species->id > ancestor->id)
        species = lineage_find(&world->lineage, species->parent);
    return species == ancestor;
}

/* The most numerous living species of its line, or NULL. */
static const Species *heir_of(const World *world, const Species *ancestor) {
    const Species *heir = NULL;
    for (const Species *species = ancestor; species < world->lineage.species + world->lineage.count;
         species++) {
        if (species->members > (heir != NULL ? heir->members : 0) &&
            descends_from(world, species, ancestor))
            heir = species;
    }
    return heir;
}

static void mourn(World *world, const Species *species) {
    /* For how long it would have had the world to itself. */
    const double reign =
        species->sightings * CENSUS_INTERVAL / fmax(crashes_usual_population(world), 1);
    const bool splits = world_splits_species(world);
    const bool line_ends = heir_of(world, founder_of(world, species)) == NULL;
    const double great = clamp_d((double)world->tick / 25, MINUTE, 30 * MINUTE);
    const bool old_line = line_ends && species->peak >= LEAST_MOURNED &&
                          world->tick - founder_of(world, species)->branched > 15 * MINUTE;
    if (splits && reign < great && !old_line)
        return;
    const Species *heir = heir_of(world, species);
    const Sentence sequel =
        heir != NULL ? sentence_format(". Its line lives on in %s", species_told_name(heir).text)
                     : deaths_manner(world, species->id, ". Most of its last");
    const double weight = (splits ? WEIGHT_NOTABLE : WEIGHT_GREAT - 10) + (line_ends ? 5 : 0) +
                          5 * clamp_d(log2(reign / great), -4, 5);
    story_add(
        world, (News){MILESTONE_FALL, (float)weight, MINUTE / 6, species->id, .routine = splits},
        "%s dies out: it lasted %s, and once numbered %s%s%s", species_told_name(species).text,
        label_time(world->tick - species->born).text, label_count(species->peak).text, sequel.text,
        deeds_since(world, story_before(world->tick, 15 * MINUTE)).text);
}

void dynasties_mourn(World *world) {
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        /* The end of everything has been told already. */
        if (species->died == world->tick && world->kind->population(world) > 0)
            mourn(world, species);
    }
}

static void watch_leader(World *world) {
    const Species *leader = story_leader(world);
    const Turn turn = story_contest(world, "leader", leader != NULL ? leader->id : UNDECIDED,
                                    MINUTE + story_patience(world));
    if (!turn.turned || leader == NULL)
        return;
    Memo *memo = story_memo(world, "leader");
    const bool only_back = memo->value == (double)leader->id;
    memo->value = (double)turn.was;
    /* Two that take turns are no news, and that only one is left is told otherwise. */
    if (only_back || leader->members == world->kind->population(world))
        return;
    const Species *former = lineage_find(&world->lineage, turn.was);
    const bool rival = former != NULL && species_alive(former);
    const double share = (double)leader->members / world->kind->population(world);
    const double weight = WEIGHT_SLIGHT + 10 + 20 * share +
                          (turn.was != NOBODY ? 25 * (double)turn.lasted / (double)world->tick : 0);
    story_add(world,
              (News){MILESTONE_DYNASTY, (float)weight, turn.ago, leader->id, .routine = true},
              "%s takes the lead: it is %.0f%% of all alive%s%s", species_told_name(leader).text,
              100 * share, rival ? ", and has overtaken " : "",
              rival ? species_told_name(former).text : "");
}

typedef struct {
    uint32_t lines;          /* founders with living descendants */
    const Species *newcomer; /* the latest to arrive among them whose line is large, if any */
    uint32_t newcomers;
} Lines;

static Lines count_lines(const World *world) {
    const Lineage *lineage = &world->lineage;
    uint32_t *members = memory_zeroed(lineage->count, sizeof *members);
    Lines found = {0};
    for (uint32_t row = lineage->count; row-- > 0;) {
        const Species *species = &lineage->species[row];
        const Species *parent = lineage_find(lineage, species->parent);
        members[row] += species->members;
        if (parent != NULL) {
            members[parent - lineage->species] += members[row];
            continue;
        }
        found.lines += members[row] > 0;
        if (found.newcomer == NULL && species->branched > 0 &&
            members[row] >=
                fmax(INVADING_SHARE * world->kind->population(world), ESTABLISHED_MEMBERS)) {
            found.newcomer = species;
            found.newcomers = members[row];
        }
    }
    free(members);
    return found;
}

/* They are known by when they came, which stays on record when their founder does not. */
static void watch_newcomers(World *world, Lines lines) {
    const uint64_t last = story_memo(world, "newcomers")->holder;
    const uint64_t came = lines.newcomer != NULL ? lines.newcomer->branched : 0;
    const Turn turn = story_contest(world, "newcomers", came > last ? came : last, MINUTE / 2);
    if (!turn.turned || lines.newcomer == NULL)
        return;
    story_add(world,
              (News){MILESTONE_INVASION, .weight = WEIGHT_GREAT, .ago = world->tick - came,
                     .species = heir_of(world, lines.newcomer)->id},
              "An invasion: the line of %s arrived only %s ago, and is now %.0f%% of all alive",
              species_told_name(lines.newcomer).text, label_time(world->tick - came).text,
              100.0 * lines.newcomers / world->kind->population(world));
}

bool dynasties_scrambling(World *world) {
    return story_memo(world, "scramble")->holder != 0;
}

static void watch_founders(World *world, uint32_t lines) {
    const uint32_t few = max_u32(FEW_LINES, world->kind->population(world) / ALIVE_A_LINE);
    const Record most = story_record(world, "most lines", lines, 1);
    const Turn scramble = story_watch(world, "scramble", lines > 3 * few, lines <= few, 0);
    /* After a reseed, the founders are no longer those whom it began with. */
    if (scramble.turned && !scramble.now && lines > 0 && scramble.times == 1 &&
        crashes_reseeds(world) == 0)
        story_add(world, (News){MILESTONE_DYNASTY, .weight = WEIGHT_SLIGHT + 10},
                  "The scramble is over: of %s founders, only %u have descendants alive",
                  label_count((uint64_t)most.was).text, lines);
    const Turn single = story_watch(world, "one line", lines == 1, lines > 1, MINUTE / 2);
    if (single.turned && single.now && single.times == 1)
        story_add(world,
                  (News){MILESTONE_DYNASTY, .weight = WEIGHT_NOTABLE + 10, .ago = single.ago},
                  "One line is left: everyone alive descends from a single founder");
}

void dynasties_watch(World *world) {
    const Lines lines = count_lines(world);
    if (world_splits_species(world))
        watch_founders(world, lines.lines);
    watch_newcomers(world, lines);
    watch_leader(world);
}
