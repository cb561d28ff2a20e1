/* What the story says of the rise and fall of numbers. */
#include "claim.h"

#include <string.h>

enum { HUNTERS = 3, CRUSHERS = 4 };

static uint64_t span_of(const Claim *claim) {
    return claim->told->tick - claim->told->from;
}

static uint32_t alive_at(const Claim *claim, uint64_t tick) {
    return ledger_count(claim->ledger, tick)->population;
}

static bool check_beginning(Claim *claim) {
    double count = 0;
    if (!reads(claim, "It begins with %n ", &count))
        return false;
    expect(claim, count == claim->world->kind->population(claim->world), "their number is wrong");
    reads(claim, claim->world->kind->narration->who);
    return true;
}

/* Of those who died in the last so many ticks, in per cent. */
static double share_of_deaths(const Claim *claim, uint64_t ticks, DeathCause cause) {
    const uint64_t tick = claim->told->tick;
    const Count *now = ledger_count(claim->ledger, tick);
    const Count *then = ledger_count(claim->ledger, tick > ticks ? tick - ticks : 0);
    double all = 0;
    for (DeathCause each = 0; each < DEATH_CAUSE_COUNT; each++)
        all += now->deaths[each] - then->deaths[each];
    return 100 * (now->deaths[cause] - then->deaths[cause]) / all;
}

static void check_cause(Claim *claim) {
    enum { LONGEST_INQUEST = 3100 };
    static const char *const fates[DEATH_CAUSE_COUNT] = {
        "were eaten)",     "starved)",      "died old)",     "died in it)", "were taken out)",
        "were swallowed)", "were crushed)", "were drained)", "died by lot)"};
    Label guess;
    double percent = 0;
    if (reads(claim, ". No cause is known") ||
        !reads(claim, ". Likely cause: %q (%n%% of the dead ", &guess, &percent))
        return;
    const uint64_t ticks = span_of(claim) < LONGEST_INQUEST ? span_of(claim) : LONGEST_INQUEST;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        if (reads(claim, fates[cause]))
            expect(claim, rounds_to(percent, share_of_deaths(claim, ticks, cause), 1),
                   "the share of the dead is wrong");
    }
}

static void check_species_lost(Claim *claim) {
    double lost = 0;
    double of = 0;
    expect(claim, reads(claim, ", and %n of %n species died out", &lost, &of) && 2 * lost >= of,
           "it is no mass extinction");
    for (uint32_t id = 1; id < claim->ledger->account_count; id++) {
        const Account *account = &claim->ledger->accounts[id];
        const bool lived = account->peak_unsplit >= ESTABLISHED_MEMBERS && !account->merged &&
                           account->first <= claim->told->from &&
                           account->last >= claim->told->from;
        of -= lived;
        lost -= lived && account->members == 0;
    }
    expect(claim, lost == 0 && of == 0, "the species are miscounted");
}

static bool check_crash(Claim *claim) {
    Label headline;
    double before = 0;
    double left = 0;
    Time took;
    if (!reads(claim, "%q: numbers fell from %n to %n in %t", &headline, &before, &left, &took))
        return false;
    expect(claim, before == alive_at(claim, claim->told->from), "the number before is wrong");
    expect(claim, left == alive_at(claim, claim->told->tick) && 2 * left < before,
           "the number left is wrong");
    expect(claim, (left == 0) == (strcmp(headline.text, "Everything has died") == 0),
           "the headline is wrong");
    expect(claim, time_is(took, span_of(claim), 0), "it took another time");
    if (strcmp(headline.text, "A mass extinction") == 0 || *claim->rest == ',')
        check_species_lost(claim);
    check_cause(claim);
    check_settings(claim);
    return true;
}

typedef struct {
    uint32_t peak, trough;
    bool fallen;
} Swing;

/* True as it halves. It must rise by half before it can again. */
static bool swing_halves(Swing *swing, uint32_t count) {
    if (swing->fallen && count >= 3 * swing->trough / 2)
        *swing = (Swing){0};
    swing->peak = max_u32(swing->peak, count);
    const bool halves = !swing->fallen && 2 * count <= swing->peak;
    swing->trough = halves ? count : min_u32(swing->trough, count);
    swing->fallen |= halves;
    return halves;
}

static bool check_boom_and_bust(Claim *claim) {
    double times = 0;
    double before = 0;
    double left = 0;
    Time span;
    if (!reads(
            claim,
            "Boom and bust: numbers have crashed at least %n times in %t, this time from %n to %n",
            &times, &span, &before, &left))
        return false;
    Swing swing = {0};
    bool was_before = false;
    for (uint64_t tick = claim->told->from; tick <= claim->told->tick; tick += CENSUS_INTERVAL) {
        times -= swing_halves(&swing, alive_at(claim, tick));
        was_before |= alive_at(claim, tick) == before;
    }
    expect(claim, times <= 0, "there were fewer crashes");
    expect(claim, time_is(span, span_of(claim), 0), "it took another time");
    expect(claim, was_before && left == alive_at(claim, claim->told->tick),
           "the numbers are wrong");
    return true;
}

static bool check_recovery(Claim *claim) {
    double count = 0;
    Time since;
    if (!reads(claim, "Life recovers: %n are alive, %t after the fall began", &count, &since))
        return false;
    const uint64_t tick = claim->told->tick;
    /* The crash's own date has been checked. */
    const Milestones all = story_milestones(claim->world);
    uint64_t began = 0;
    for (const Milestone *one = all.items; one < all.items + all.count; one++)
        began = one->kind == MILESTONE_MASS_EXTINCTION ? one->from : began;
    expect(claim, count == alive_at(claim, tick) && 3 * count > 2 * alive_at(claim, began),
           "their number is wrong");
    expect(claim, time_is(since, tick - began, 0), "the fall began at another time");
    expect(claim,
           ledger_count(claim->ledger, began)->reseeds ==
               ledger_count(claim->ledger, tick)->reseeds,
           "it was reseeded");
    return true;
}

static bool check_reseeds(Claim *claim) {
    const uint32_t reseeds = ledger_count(claim->ledger, claim->told->tick)->reseeds -
                             ledger_count(claim->ledger, claim->told->from)->reseeds;
    double times = 1;
    Time span;
    if (reads(claim, "Life keeps failing: it has been reseeded %n times in %t", &times, &span))
        expect(claim, time_is(span, span_of(claim), 0), "it took another time");
    else if (!reads(claim, "Life all but ends, and is reseeded"))
        return false;
    expect(claim, times == reseeds, "the reseeds are miscounted");
    return true;
}

static uint32_t prey_in(const Look *look) {
    return look->members[EVERYONE] - look->members[HUNTERS] - look->members[CRUSHERS];
}

static bool check_cycle(Claim *claim) {
    double times = 0;
    Time span;
    if (!reads(claim,
               "Hunters and prey rise and fall in turn: %n times in %t the hunters have boomed, "
               "their prey has dwindled, and they have crashed",
               &times, &span))
        return false;
    Swing swing = {0};
    uint32_t most_prey = 0;
    for (const Look *look = claim->then; look <= claim->now; look++) {
        most_prey = max_u32(most_prey, prey_in(look));
        if (swing_halves(&swing, look->members[HUNTERS])) {
            times -= 5 * prey_in(look) <= 4 * most_prey;
            most_prey = 0;
        }
    }
    expect(claim, times <= 0, "there were fewer rounds");
    expect(claim, time_is(span, span_of(claim), 0), "it took another time");
    return true;
}

static bool check_hunting(Claim *claim) {
    double percent = 0;
    const bool rife = reads(claim, "Hunting takes over");
    if (!rife && !reads(claim, "The hunting dies down"))
        return false;
    expect(claim,
           reads(claim, ": %n%% of those who die now are eaten", &percent) &&
               rife == (percent > 50) &&
               rounds_to(percent, share_of_deaths(claim, MINUTE / 2, DEATH_EATEN), 1),
           "the share of the dead is wrong");
    return true;
}

bool check_numbers(Claim *claim) {
    return check_beginning(claim) || check_crash(claim) || check_boom_and_bust(claim) ||
           check_recovery(claim) || check_reseeds(claim) || check_cycle(claim) ||
           check_hunting(claim);
}
