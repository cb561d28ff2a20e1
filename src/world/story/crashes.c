/* Crashes and their likely causes, recoveries, and fresh starts. */
#include "story_private.h"

/* Shares of the usual population. */
#define HEALTHY 0.85
#define CRASHED 0.45
#define RECOVERED 0.75
/* One that goes on is told afresh each time that this share is left of the last figure. */
#define DEEPER 0.8

enum {
    LEAST_THAT_CAN_CRASH = 30,
    LEAST_SPECIES_LOST = 3, /* in a mass extinction, which also takes half of them */
    SHORTEST_CRASH = MINUTE / 4,
    USUAL_SPAN = 3 * MINUTE,
    FOUNDERS_DIE_OFF = MINUTE / 2,
    LONGEST_CRASH = 30 * MINUTE, /* after that, these are the usual numbers */
    INQUEST_SPAN = (COUNTED_CENSUSES / 2 - 1) * CENSUS_INTERVAL,
    LATELY_SET = 5 * MINUTE
};

double crashes_usual_population(World *world) {
    return story_memo(world, "usual population")->value;
}

/*
 * Its value is the population as last told, plus one, and its holder is how many there were before.
 * Its lead counts the censuses for which numbers have been low, and its times the species lost.
 */
static Memo *crash_memo(World *world) {
    return story_memo(world, "crash");
}

bool crashes_under_way(World *world) {
    return crash_memo(world)->value > 0;
}

uint64_t crashes_reseeds(const World *world) {
    const Narration *narration = world->kind->narration;
    return narration->reseeds != NULL ? narration->reseeds(world) : 0;
}

/*
 * Counts a repeat of something, in `times` since `since`. After a long enough pause, measured from
 * `rival_since`, it starts from 1 again.
 */
static Memo *count_repeat(World *world, const char *name, uint64_t began, uint32_t more) {
    Memo *series = story_memo(world, name);
    const double pause = clamp_d((double)world->tick / 4, 15 * MINUTE, 4 * HOUR);
    if (series->times == 0 || (double)(world->tick - series->rival_since) > pause) {
        series->times = 0;
        series->since = began;
    }
    series->times += more;
    series->rival_since = world->tick;
    return series;
}

/* The way of dying that has grown most beside the time before, if it explains much of the loss. */
static Sentence likely_cause(const World *world, uint64_t start, double before, double left) {
    static const char *const causes[DEATH_CAUSE_COUNT][2] = {
        [DEATH_EATEN] = {"hunters", "were eaten"},
        [DEATH_STARVED] = {"famine", "starved"},
        [DEATH_OLD_AGE] = {"old age", "died old"},
        [DEATH_CATACLYSM] = {"a cataclysm", "died in it"},
        [DEATH_REMOVED] = {"your hand", "were taken out"},
        [DEATH_SWALLOWED] = {"hunters", "were swallowed"},
        [DEATH_CRUSHED] = {"crushers", "were crushed"},
        [DEATH_DRAINED] = {"parasites", "were drained"},
        [DEATH_BY_LOT] = {"chance", "died by lot"}};
    const uint64_t span = (uint64_t)fmin((double)(world->tick - start), INQUEST_SPAN);
    const DeathCounts during = deaths_since(world, world->tick - span);
    const DeathCounts both = deaths_since(world, story_before(world->tick, 2 * span));
    /* There were fewer to die as it went on. */
    const double thinning = (before + left) / (2 * before);
    DeathCause grown = 0;
    DeathCause commonest = 0;
    double excess = 0;
    double dead = 0;
    for (DeathCause each = 0; each < DEATH_CAUSE_COUNT; each++) {
        const double more =
            (double)during.by[each] - thinning * (double)(both.by[each] - during.by[each]);
        grown = more > excess ? each : grown;
        excess = fmax(excess, more);
        commonest = during.by[each] > during.by[commonest] ? each : commonest;
        dead += (double)during.by[each];
    }
    if (dead == 0)
        return sentence_format("No cause is known");
    const bool explains = excess >= 0.2 * (before - left) && (double)during.by[grown] >= 0.2 * dead;
    const DeathCause cause = explains ? grown : commonest;
    /* Where most starve, hunger is also why few are born. */
    return sentence_format("Likely cause: %s (%.0f%% of the dead %s)",
                           explains || cause == DEATH_STARVED ? causes[cause][0] : "too few births",
                           100 * (double)during.by[cause] / dead, causes[cause][1]);
}

/* Of the species that were established when the fall began, those with this tick of death. */
static uint32_t count_species(const World *world, const Memo *crash, uint64_t died) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        count +=
            species_established(species) && species->born <= crash->since && species->died == died;
    }
    return count;
}

/* Empty unless enough are lost to make a mass extinction. */
static Label species_lost(const World *world, const Memo *crash) {
    const uint32_t lost = crash->times;
    const uint32_t then = lost + count_species(world, crash, 0);
    return lost >= LEAST_SPECIES_LOST && 2 * lost >= then
               ? label_format(", and %u of %u species died out", lost, then)
               : (Label){{0}};
}

static bool is_struck(const World *world, uint64_t since) {
    const DeathCounts dead = deaths_since(world, since);
    return dead.by[DEATH_CATACLYSM] + dead.by[DEATH_REMOVED] > 0;
}

static void tell_crash(World *world, Memo *crash, uint32_t left) {
    const Memo *series = count_repeat(world, "crashes", crash->since, crash->value == 0);
    const uint64_t took = world->tick - crash->since;
    const Label lost = species_lost(world, crash);
    const bool mass = lost.text[0] != '\0';
    const double severity = 1 - left / (double)crash->holder + (mass ? 0.2 : 0);
    const Label fall =
        label_format("from %s to %s", label_count(crash->holder).text, label_count(left).text);
    crash->value = left + 1;
    if (series->times > 1 && left > 0 && !mass && !is_struck(world, crash->since)) {
        const uint64_t span = world->tick - series->since;
        story_add(world,
                  (News){MILESTONE_MASS_EXTINCTION, WEIGHT_NOTABLE + 5, span,
                         .topic = UINT64_C(1) << 60 | series->since},
                  "Boom and bust: numbers have crashed at least %u times in %s, this time %s",
                  series->times, label_time(span).text, fall.text);
        return;
    }
    story_add(world,
              (News){MILESTONE_MASS_EXTINCTION, (float)(WEIGHT_HISTORIC * severity), took,
                     .topic = crash->since + 1},
              "%s: numbers fell %s in %s%s. %s%s",
              left == 0 ? "Everything has died"
              : mass    ? "A mass extinction"
                        : "A crash",
              fall.text, label_time(took).text, lost.text,
              likely_cause(world, crash->since, (double)crash->holder, left).text,
              deeds_since(world, story_before(crash->since, LATELY_SET)).text);
}

static void follow_crash(World *world, Memo *crash, uint32_t count) {
    const uint64_t lasted = world->tick - crash->since;
    const bool recovered = count >= RECOVERED * (double)crash->holder;
    if (count < DEEPER * (crash->value - 1))
        tell_crash(world, crash, count);
    else if (recovered && story_memo(world, "crashes")->times <= 1)
        story_add(world, (News){MILESTONE_RECOVERY, .weight = WEIGHT_SLIGHT + 10},
                  "Life recovers: %s are alive, %s after the fall began", label_count(count).text,
                  label_time(lasted).text);
    if (recovered || lasted > LONGEST_CRASH) {
        crash->value = 0;
        crash->lead = 0;
    }
}

/* Returns the tick of the last, or 0. */
static uint64_t watch_reseeds(World *world) {
    Memo *known = story_memo(world, "reseeds");
    const uint64_t reseeds = crashes_reseeds(world);
    /* Those before the first census are part of the beginning, or of an older story. */
    if (reseeds > known->holder && known->since != world->tick) {
        const Memo *series = count_repeat(world, "fresh starts", world->tick - CENSUS_INTERVAL,
                                          (uint32_t)(reseeds - known->holder));
        const uint64_t span = world->tick - series->since;
        const News news = {MILESTONE_MASS_EXTINCTION, WEIGHT_GREAT, span,
                           .topic = UINT64_C(1) << 61 | series->since};
        if (series->times == 1)
            story_add(world, news, "Life all but ends, and is reseeded");
        else
            story_add(world, news, "Life keeps failing: it has been reseeded %s times in %s",
                      label_count(series->times).text, label_time(span).text);
        known->rival_since = world->tick;
    }
    known->holder = reseeds;
    return known->rival_since;
}

void crashes_watch(World *world) {
    const uint32_t count = world->kind->population(world);
    const uint64_t founded = watch_reseeds(world);
    Memo *usual = story_memo(world, "usual population");
    Memo *crash = crash_memo(world);
    const bool struck = is_struck(world, world->tick - CENSUS_INTERVAL);
    /* Most founders are unfit, and their dying is no crash. */
    const bool settling =
        world->tick - founded <= max_u32(world->kind->narration->settling, FOUNDERS_DIE_OFF);
    if (founded == world->tick)
        crash->value = 0;
    if (usual->value == 0 || founded == world->tick ||
        (settling && !struck && count > 0 && crash->value == 0))
        usual->value = count;
    crash->times += count_species(world, crash, world->tick);
    if (crash->value > 0) {
        follow_crash(world, crash, count);
    } else if (count >= HEALTHY * usual->value) {
        crash->holder = count;
        crash->since = world->tick;
        crash->lead = crash->times = 0;
    } else if (count >= CRASHED * fmin(usual->value, (double)crash->holder)) {
        crash->lead = 0;
    } else if (count == 0 || (crash->holder >= LEAST_THAT_CAN_CRASH &&
                              (struck || crash->lead++ * CENSUS_INTERVAL >= SHORTEST_CRASH))) {
        tell_crash(world, crash, count);
    }
    usual->value += (count - usual->value) * CENSUS_INTERVAL / USUAL_SPAN;
}
