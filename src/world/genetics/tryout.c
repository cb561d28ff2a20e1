#include "termarium/world/genetics/tryout.h"

#include "termarium/base/clock.h"
#include "termarium/base/ticks.h"
#include "termarium/world/guide/changes.h"

#include <stdlib.h>

#define SAY(sentence, ...) text_append((sentence).text, sizeof(sentence).text, __VA_ARGS__)

/* A loss is told of only if it is this share of a species, and more than a handful. */
#define TELLING_LOSS 0.25

/* A line thrives if it grows by this factor, and dwindles if it shrinks by it. */
enum { TELLING_FACTOR = 2, HANDFUL = 10 };
/* By so many ticks, those who can feed have. */
enum { FIRST_MEALS = TRYOUT_TICKS / 10 };

/* A species that was there before the design, with any that have split from it since. */
typedef struct {
    uint64_t id;
    Label name;
    uint32_t livelihood;
    uint32_t kills, killed;   /* of the design's line, and by it */
    bool hosts;               /* some of the line have ridden it */
    uint32_t beside, without; /* its members at the end: with the design, and in the control */
} Native;

struct Tryout {
    World *world, *control; /* the control runs only if the design lasts */
    Genome genome;
    uint64_t began, design, deaths_read;
    uint32_t released, alive, kills;
    uint32_t first_way, way; /* the commonest livelihood: once they have fed, and now */
    uint32_t deaths[DEATH_CAUSE_COUNT];
    Native *natives;
    uint32_t native_count;
    Sentence advice;
    bool ran, over;
};

static bool is_design(const Tryout *tryout, uint64_t id) {
    const Species *species = lineage_find(&tryout->world->lineage, id);
    return species != NULL && species->design == tryout->design;
}

static int compare_natives(const void *id, const void *native) {
    const uint64_t wanted = *(const uint64_t *)id;
    return (wanted > ((const Native *)native)->id) - (wanted < ((const Native *)native)->id);
}

/* NULL for the design's own line, and for any other newcomer. */
static Native *native_of(const Tryout *tryout, const World *world, uint64_t id) {
    for (const Species *species = lineage_find(&world->lineage, id);
         species != NULL && id >= tryout->design; species = lineage_find(&world->lineage, id))
        id = species->parent;
    return bsearch(&id, tryout->natives, tryout->native_count, sizeof(Native), compare_natives);
}

static void list_natives(Tryout *tryout) {
    const Lineage *lineage = &tryout->world->lineage;
    tryout->natives = memory_zeroed(lineage->count, sizeof(Native));
    for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++)
        tryout->natives[tryout->native_count++] =
            (Native){one->id, species_name(one), .livelihood = one->livelihood};
}

Tryout *tryout_start(World *copy, const Specimen *design, Error *error) {
    Tryout *tryout = memory_zeroed(1, sizeof *tryout);
    *tryout = (Tryout){copy,
                       world_copy(copy, error),
                       genome_fitted(copy, &design->genome),
                       .began = copy->tick,
                       .design = copy->lineage.last_id + 1,
                       .deaths_read = copy->deaths.reported};
    list_natives(tryout);
    Specimen marked = *design;
    marked.designed = true;
    Sentence unused;
    const uint32_t before = copy->kind->population(copy);
    const bool released =
        tryout->control != NULL && world_release(copy, &(Specimens){&marked, 1, 1}, DESIGN_RELEASE,
                                                 unused.text, sizeof unused.text, error);
    tryout->alive = tryout->released = copy->kind->population(copy) - before;
    if (released &&
        (tryout->released > 0 || error_usage(error, "This world is too full for any more")))
        return tryout;
    tryout_close(tryout);
    return NULL;
}

void tryout_close(Tryout *tryout) {
    if (tryout == NULL)
        return;
    world_destroy(tryout->world);
    world_destroy(tryout->control);
    genome_free(&tryout->genome);
    free(tryout->natives);
    free(tryout);
}

static void note_death(Tryout *tryout, const Death *death) {
    const bool ours = is_design(tryout, death->victim.species);
    Native *other =
        native_of(tryout, tryout->world, ours ? death->killer.species : death->victim.species);
    const bool by_ours = is_design(tryout, death->killer.species);
    tryout->deaths[death->cause] += ours;
    tryout->kills += by_ours;
    if (other != NULL) {
        other->kills += ours;
        other->killed += by_ours;
    }
}

static void count_line(Tryout *tryout) {
    const World *world = tryout->world;
    uint32_t ways[MAX_LIVELIHOODS] = {0};
    tryout->alive = 0;
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        if (!is_design(tryout, one.species))
            continue;
        Native *host = native_of(tryout, world, one.host);
        tryout->alive++;
        if (host != NULL)
            host->hosts = true;
        if (++ways[one.livelihood] > ways[tryout->way])
            tryout->way = one.livelihood;
    }
    if (world->tick - tryout->began <= FIRST_MEALS)
        tryout->first_way = tryout->way;
}

static void count_natives(Tryout *tryout, const World *world) {
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        Native *native = native_of(tryout, world, world->kind->individual(world, index).species);
        if (native != NULL)
            ++*(world == tryout->world ? &native->beside : &native->without);
    }
}

/* Those who die old with too few young have eaten too little, as the starved have. */
static DeathCause chief_cause(const Tryout *tryout) {
    DeathCause chief = DEATH_STARVED;
    uint32_t most = tryout->deaths[DEATH_STARVED] + tryout->deaths[DEATH_OLD_AGE];
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        if (death_violence(cause) != NULL && tryout->deaths[cause] > most) {
            chief = cause;
            most = tryout->deaths[cause];
        }
    }
    return chief;
}

static Fared how_it_fared(const Tryout *tryout) {
    if (!tryout->ran)
        return FARED_UNKNOWN;
    if (TELLING_FACTOR * tryout->alive <= tryout->released)
        return FARED_BADLY;
    return tryout->alive < TELLING_FACTOR * tryout->released ? FARED_FAIRLY : FARED_WELL;
}

static void end_run(Tryout *tryout) {
    const World *before = tryout->control;
    tryout->ran = true;
    tryout->over = how_it_fared(tryout) == FARED_BADLY;
    count_natives(tryout, tryout->world);
    /* Where deaths go by lot, nothing in the design accounts for them. */
    if (tryout->over && tryout->deaths[DEATH_BY_LOT] == 0)
        tryout->advice =
            before->kind->design->advise(before, tryout->genome.values, chief_cause(tryout));
}

static void step_with_design(Tryout *tryout) {
    World *world = tryout->world;
    world_step(world);
    const uint64_t reported = world->deaths.reported;
    if (reported - tryout->deaths_read > RECENT_DEATHS)
        tryout->deaths_read = reported - RECENT_DEATHS;
    while (tryout->deaths_read < reported)
        note_death(tryout, &world->deaths.recent[tryout->deaths_read++ % RECENT_DEATHS]);
    const uint64_t age = world->tick - tryout->began;
    if (age % (uint64_t)TICKS_PER_SECOND == 0)
        count_line(tryout);
    if (tryout->alive == 0 || age == TRYOUT_TICKS)
        end_run(tryout);
}

static void step_control(Tryout *tryout) {
    world_step(tryout->control);
    tryout->over = tryout->control->tick == tryout->world->tick;
    if (tryout->over)
        count_natives(tryout, tryout->control);
}

bool tryout_advance(Tryout *tryout, double seconds) {
    for (const double deadline = clock_now() + seconds; !tryout->over;) {
        (tryout->ran ? step_control : step_with_design)(tryout);
        if (clock_now() >= deadline)
            break;
    }
    return tryout->over;
}

/* Such as ", chiefly Velarix", or nothing unless one species accounts for over half. */
static Sentence chiefly(const Tryout *tryout, bool as_killer, uint32_t total, const char *joint) {
    for (const Native *one = tryout->natives; one < tryout->natives + tryout->native_count; one++) {
        const uint32_t count = as_killer ? one->kills : one->killed;
        if (2 * count > total)
            return sentence_format("%s %s%s",
                                   count < total ? ", chiefly"
                                   : as_killer   ? ""
                                                 : ", all",
                                   joint, one->name.text);
    }
    return (Sentence){{0}};
}

static Sentence deaths_words(const Tryout *tryout) {
    uint32_t killed = 0;
    DeathCause violence = DEATH_EATEN;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        if (death_violence(cause) == NULL || tryout->deaths[cause] == 0)
            continue;
        violence = killed == 0 ? cause : DEATH_EATEN;
        killed += tryout->deaths[cause];
    }
    const struct {
        uint32_t count;
        Sentence words;
    } fates[] = {
        {tryout->deaths[DEATH_STARVED], {"starved"}},
        {tryout->deaths[DEATH_OLD_AGE], {"died old"}},
        {tryout->deaths[DEATH_CATACLYSM], {"died in a cataclysm"}},
        {tryout->deaths[DEATH_BY_LOT], {"died by lot"}},
        {killed, sentence_format("%s %s%s", killed == 1 ? "was" : "were", death_violence(violence),
                                 chiefly(tryout, true, killed, "by ").text)}};
    uint32_t count = 0;
    for (uint32_t row = 0; row < COUNT_OF(fates); row++)
        count += fates[row].count > 0;
    Sentence words = {{0}};
    for (uint32_t row = 0, told = 0; row < COUNT_OF(fates); row++) {
        if (fates[row].count > 0)
            SAY(words, "%s%s %s", list_joint(told++, count), label_count(fates[row].count).text,
                fates[row].words.text);
    }
    return count > 0 ? sentence_format(" %s.", words.text) : words;
}

/* NULL for one that has nothing to do with it. */
static const char *relation_of(const Tryout *tryout, const Native *native) {
    const Livelihood *way = world_livelihood(tryout->world, tryout->way);
    if (way != NULL && way->verb != NULL && (way->rides ? native->hosts : native->killed > HANDFUL))
        return way->rides ? "host" : "prey";
    return native->livelihood == tryout->way ? "rival" : NULL;
}

/* Among those that it ate or competed with. Any other difference from the control is left to
 * chance. */
static Sentence expense_words(const Tryout *tryout) {
    const Native *loser = NULL;
    int64_t greatest = HANDFUL;
    for (const Native *one = tryout->natives; one < tryout->natives + tryout->native_count; one++) {
        const int64_t loss = (int64_t)one->without - one->beside;
        if (relation_of(tryout, one) != NULL && loss > greatest &&
            (double)loss >= TELLING_LOSS * one->without) {
            loser = one;
            greatest = loss;
        }
    }
    if (loser == NULL)
        return sentence_format(" No prey or rival did much worse than in a copy without it.");
    return sentence_format(" Its %s %s ended with %s, against %s in a copy without it.",
                           relation_of(tryout, loser), loser->name.text,
                           label_count(loser->beside).text, label_count(loser->without).text);
}

TryoutReport tryout_report(const Tryout *tryout) {
    const Label time = label_time(tryout->world->tick - tryout->began);
    TryoutReport report = {how_it_fared(tryout), tryout->released, tryout->alive, {{0}}};
    static const char *const openings[] = {"So far", "It dwindled", "It held on", "It thrived"};
    if (tryout->alive == 0)
        SAY(report.text, "It died out: %u and their young lasted %s.", tryout->released, time.text);
    else
        SAY(report.text, "%s: %u became %s in %s.", openings[report.fared], tryout->released,
            label_count(tryout->alive).text, time.text);
    if (report.fared != FARED_WELL)
        SAY(report.text, "%s", deaths_words(tryout).text);
    const Livelihood *way = world_livelihood(tryout->world, tryout->way);
    const bool has_turned = report.fared > FARED_BADLY && tryout->way != tryout->first_way;
    if (way != NULL && has_turned)
        SAY(report.text, " Most have evolved into %ss.", way->noun);
    /* A few of any line's young are born with another gut. */
    if (way != NULL && way->verb != NULL && tryout->kills > 0)
        SAY(report.text, " They killed %s%s.", label_count(tryout->kills).text,
            chiefly(tryout, false, tryout->kills, "").text);
    if (report.fared == FARED_BADLY)
        SAY(report.text, " %s", tryout->advice.text);
    else if (tryout->over)
        SAY(report.text, "%s", expense_words(tryout).text);
    return report;
}
