/* Mass extinctions, their likely causes, and recoveries. */
#include "story_private.h"

#include <stdlib.h>
#include <string.h>

/* Shares of the usual population. */
#define HEALTHY 0.85
#define CRASHED 0.45
#define RECOVERED 0.75
/* One that goes on is told afresh each time that this share is left of the last figure. */
#define DEEPER 0.8

enum {
    LEAST_THAT_CAN_CRASH = 30,
    USUAL_SPAN = 3 * MINUTE,
    FOUNDERS_DIE_OFF = MINUTE / 2,
    LONGEST_CRASH = 30 * MINUTE, /* after that, these are the usual numbers */
    INQUEST_SPAN = (COUNTED_CENSUSES / 2 - 1) * CENSUS_INTERVAL,
    LATELY_SET = 5 * MINUTE
};

double crashes_usual_population(World *world) {
    return story_memo(world, "usual population")->value;
}

/* Its value is the population as last told, plus one; its holder is how many there were before. */
static Memo *crash_memo(World *world) {
    return story_memo(world, "crash");
}

bool crashes_under_way(World *world) {
    return crash_memo(world)->value > 0;
}

static uint64_t before_by(uint64_t tick, uint64_t ticks) {
    return tick > ticks ? tick - ticks : 0;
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
        [DEATH_DRAINED] = {"parasites", "were drained"}};
    const uint64_t span = (uint64_t)fmin((double)(world->tick - start), INQUEST_SPAN);
    const DeathCounts during = deaths_since(world, world->tick - span);
    const DeathCounts both = deaths_since(world, before_by(world->tick, 2 * span));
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
    const bool explains = excess >= 0.2 * (before - left);
    const DeathCause cause = explains ? grown : commonest;
    /* Where most starve, hunger is also why few are born. */
    return sentence_format("Likely cause: %s (%.0f%% of the dead %s)",
                           explains || cause == DEATH_STARVED ? causes[cause][0] : "too few births",
                           100 * (double)during.by[cause] / dead, causes[cause][1]);
}

/* The last control that was changed shortly before, from the log. */
static Sentence recent_setting(const World *world, uint64_t start) {
    const char *log = buffer_text(&world->log);
    for (const char *line = log + world->log.length; line > log;) {
        for (line--; line > log && line[-1] != '\n';)
            line--;
        char *rest = NULL;
        const uint64_t tick = strtoull(line, &rest, 10);
        if (tick == 0 || tick < before_by(start, LATELY_SET))
            break;
        if (strncmp(rest, " set ", strlen(" set ")) == 0) {
            const char *words = rest + strlen(" set ");
            const Label name = text_next_word(&words);
            words = text_skip_spaces(words);
            return sentence_format(", after %s was set to %.*s", name.text,
                                   (int)strcspn(words, "\n"), words);
        }
    }
    return (Sentence){{0}};
}

static Label species_lost(const World *world, uint64_t start) {
    uint32_t then = 0;
    uint32_t lost = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        const bool counts = species_established(species) && species->born <= start;
        then += counts && (species_alive(species) || species->died > start);
        lost += counts && species->died > start;
    }
    return lost > 0 ? label_format(", and %u of %u species died out", lost, then) : (Label){{0}};
}

static void tell_crash(World *world, Memo *crash, uint32_t left) {
    const double lost = (double)crash->holder - left;
    const uint64_t took = world->tick - crash->since;
    const Label lost_species = species_lost(world, crash->since);
    const double severity = lost / (double)crash->holder + (lost_species.text[0] ? 0.2 : 0);
    crash->value = left + 1;
    story_add(world,
              (News){MILESTONE_MASS_EXTINCTION, .weight = (float)(WEIGHT_HISTORIC * severity),
                     .ago = took, .topic = crash->since + 1},
              "%s: numbers fell from %s to %s in %s%s. %s%s",
              left == 0              ? "Everything has died"
              : lost_species.text[0] ? "A mass extinction"
                                     : "A great dying",
              label_count(crash->holder).text, label_count(left).text, label_time(took).text,
              lost_species.text,
              likely_cause(world, crash->since, (double)crash->holder, left).text,
              recent_setting(world, crash->since).text);
}

static void follow_crash(World *world, Memo *crash, uint32_t count) {
    const uint64_t lasted = world->tick - crash->since;
    if (count < DEEPER * (crash->value - 1)) {
        tell_crash(world, crash, count);
    } else if (count >= RECOVERED * (double)crash->holder) {
        story_add(world, (News){MILESTONE_RECOVERY, .weight = WEIGHT_SLIGHT + 10},
                  "Life recovers: %s are alive, %s after the fall began", label_count(count).text,
                  label_time(lasted).text);
        crash->value = 0;
    } else if (lasted > LONGEST_CRASH) {
        crash->value = 0;
    }
}

void crashes_watch(World *world) {
    const uint32_t count = world->kind->population(world);
    Memo *usual = story_memo(world, "usual population");
    Memo *crash = crash_memo(world);
    const bool struck = deaths_since(world, world->tick - CENSUS_INTERVAL).by[DEATH_CATACLYSM] > 0;
    if (usual->value == 0 ||
        (world->tick <= FOUNDERS_DIE_OFF && !struck && count > 0 && crash->value == 0))
        usual->value = count;
    if (crash->value > 0) {
        follow_crash(world, crash, count);
    } else if (count >= HEALTHY * usual->value) {
        crash->holder = count;
        crash->since = world->tick;
    } else if (count < CRASHED * fmin(usual->value, (double)crash->holder) &&
               (crash->holder >= LEAST_THAT_CAN_CRASH || count == 0)) {
        tell_crash(world, crash, count);
    }
    usual->value += (count - usual->value) * CENSUS_INTERVAL / USUAL_SPAN;
}
