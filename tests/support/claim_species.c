/* What the story says of species and of founders' lines. */
#include "claim.h"

#include <stdlib.h>
#include <string.h>

static const Account *account_of(const Claim *claim, uint64_t species) {
    return &claim->ledger->accounts[species];
}

static bool is_share_of_all(const Claim *claim, double percent, uint32_t members) {
    return rounds_to(percent, 100.0 * members / claim->world->kind->population(claim->world), 1);
}

/* The commonest species in a habitat or, for MAX_HABITATS, in all the world. */
static uint64_t leader_in(const Claim *claim, const Look *look, uint32_t habitat) {
    return habitat < MAX_HABITATS ? look->holders[habitat]
                                  : ledger_largest(claim->ledger, look, NOBODY).species;
}

static void check_lead(Claim *claim, uint64_t species, uint32_t habitat) {
    uint64_t rival = NOBODY;
    expect(claim, leader_in(claim, claim->now, habitat) == species, "another leads");
    expect(claim, leader_in(claim, claim->then, habitat) == species, "another led at its date");
    expect_pictured(claim, (Who){EVERYONE, .species = species});
    if (!reads(claim, ", and has overtaken %s", &rival))
        return;
    bool led = false;
    for (const Look *look = claim->then; !led && look >= claim->ledger->looks; look--)
        led = leader_in(claim, look, habitat) == rival;
    expect(claim, led && rival != species, "the overtaken one never led");
    expect(claim, account_of(claim, rival)->members > 0, "the overtaken one is dead");
}

static bool check_leader(Claim *claim) {
    uint64_t species = NOBODY;
    double percent = 0;
    if (!reads(claim, "%s takes the lead: it is %n%% of all alive", &species, &percent))
        return false;
    expect(claim, is_share_of_all(claim, percent, account_of(claim, species)->members),
           "its share is wrong");
    check_lead(claim, species, MAX_HABITATS);
    return true;
}

static bool check_habitat(Claim *claim) {
    const World *world = claim->world;
    const SpeciesAbility *ability = world->kind->species;
    uint64_t species = NOBODY;
    Label place;
    double percent = 0;
    if (!reads(claim, "%s takes over %q: it is %n%% of all that live there", &species, &place,
               &percent))
        return false;
    uint32_t habitat = 0;
    while (habitat < MAX_HABITATS && (ability->habitat_phrases[habitat] == NULL ||
                                      strcmp(ability->habitat_phrases[habitat], place.text) != 0))
        habitat++;
    double own = 0;
    double all = 0;
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const bool there = ability->habitat_at(world, one.place) == habitat;
        own += there && one.species == species;
        all += there;
    }
    expect(claim, rounds_to(percent, 100 * own / all, 1), "its share is wrong");
    check_lead(claim, species, habitat);
    return true;
}

/* Reads on from an opening such as ". Most of its last". */
static void check_manner(Claim *claim, const char *opening, uint64_t species) {
    static const char *const ways[DEATH_CAUSE_COUNT] = {
        " were eaten",          " starved",      " died old, with too few young",
        " died in a cataclysm", " were removed", " were swallowed",
        " were crushed",        " were drained", " died by lot"};
    if (!reads(claim, opening))
        return;
    const Account *account = account_of(claim, species);
    double all = 0;
    double so = 0;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        all += account->deaths[cause];
        so += reads(claim, ways[cause]) ? account->deaths[cause] : 0;
    }
    /* The story lets deaths fade in steps, and forgets the faintest. */
    expect(claim, so > 0.45 * all, "most died otherwise");
    uint64_t killer = NOBODY;
    if (!reads(claim, " by %s", &killer))
        return;
    double killed = 0;
    for (uint32_t row = 0; row < LEDGER_KILLERS; row++)
        killed += account->killers[row].species == killer ? account->killers[row].deaths : 0;
    expect(claim, killed > 0.45 * all, "another killed them");
}

static void expect_just_died(Claim *claim, uint64_t species) {
    const Account *account = account_of(claim, species);
    expect(claim, account->last + CENSUS_INTERVAL == claim->told->tick && !account->merged,
           "it did not die out then");
}

static void expect_age(Claim *claim, uint64_t species, Time age) {
    /* One that was released came between two censuses. */
    expect(claim,
           time_is(age, claim->told->tick - account_of(claim, species)->first, CENSUS_INTERVAL),
           "it lasted another time");
}

static void expect_heir(Claim *claim, uint64_t heir, uint64_t ancestor) {
    expect(claim,
           account_of(claim, heir)->members > 0 && ledger_descends(claim->ledger, heir, ancestor),
           "that is no living heir");
}

static bool check_fall(Claim *claim) {
    uint64_t species = NOBODY;
    uint64_t heir = NOBODY;
    Time lasted;
    double peak = 0;
    if (!reads(claim, "%s dies out: it lasted %t, and once numbered %n", &species, &lasted, &peak))
        return false;
    const Account *account = account_of(claim, species);
    expect_just_died(claim, species);
    expect_age(claim, species, lasted);
    expect(claim, peak >= account->peak && peak <= account->peak_unsplit, "its peak is wrong");
    if (reads(claim, ". Its line lives on in %s", &heir))
        expect_heir(claim, heir, species);
    check_manner(claim, ". Most of its last", species);
    check_settings(claim);
    return true;
}

typedef struct {
    uint32_t members, species;
} Line;

static Line line_of(const Claim *claim, uint64_t ancestor) {
    Line line = {0};
    for (uint32_t id = 1; id < claim->ledger->account_count; id++) {
        const uint32_t members =
            ledger_descends(claim->ledger, id, ancestor) ? account_of(claim, id)->members : 0;
        line = (Line){line.members + members, line.species + (members > 0)};
    }
    return line;
}

static bool check_named_growth(Claim *claim) {
    uint64_t root = NOBODY;
    uint64_t other = NOBODY;
    double figures[3] = {0};
    if (reads(claim, "The line of %s flourishes: from %n to %n, %n%% of all alive", &root,
              &figures[0], &figures[1], &figures[2])) {
        const uint32_t members = line_of(claim, root).members;
        expect(claim, figures[1] == members && figures[0] < members, "its number is wrong");
        expect(claim, is_share_of_all(claim, figures[2], members), "its share is wrong");
    } else if (reads(claim, "The line of %s splits: with %s it has %n living species", &root,
                     &other, &figures[0])) {
        expect_heir(claim, other, root);
        expect(claim, figures[0] == line_of(claim, root).species, "its species are miscounted");
    } else {
        return false;
    }
    return true;
}

static bool check_named_end(Claim *claim) {
    uint64_t root = NOBODY;
    uint64_t other = NOBODY;
    double more = 0;
    Time age;
    if (reads(claim, "%s dies out after %t, but its line lives on in %s", &root, &age, &other)) {
        reads(claim, " and %n other species", &more);
        expect_just_died(claim, root);
        expect_heir(claim, other, root);
        expect(claim, 1 + more == line_of(claim, root).species, "its species are miscounted");
    } else if (reads(claim, "%s dies out after %t, and its line with it", &root, &age) ||
               reads(claim, "The line of %s ends with %s, after %t", &root, &other, &age)) {
        const uint64_t last = other != NOBODY ? other : root;
        expect_just_died(claim, last);
        expect(claim, line_of(claim, root).members == 0, "its line lives");
        check_manner(claim, "; towards the end most", last);
    } else {
        return false;
    }
    expect_age(claim, root, age);
    return true;
}

static bool check_invasion(Claim *claim) {
    uint64_t species = NOBODY;
    Time ago;
    double percent = 0;
    if (!reads(claim,
               "An invasion: the line of %s arrived only %t ago, and is now %n%% of all alive",
               &species, &ago, &percent))
        return false;
    while (account_of(claim, species)->parent != NOBODY)
        species = account_of(claim, species)->parent;
    expect_age(claim, species, ago);
    expect(claim, is_share_of_all(claim, percent, line_of(claim, species).members),
           "its share is wrong");
    return true;
}

static bool check_founders(Claim *claim) {
    double founders = 0;
    double lines = 1;
    if (reads(claim, "The scramble is over: of %n founders, only %n have descendants alive",
              &founders, &lines))
        expect(claim, founders == claim->ledger->counts[0].population,
               "the founders are miscounted");
    else if (!reads(claim, "One line is left: everyone alive descends from a single founder"))
        return false;
    expect(claim, lines == claim->now->lines, "the lines are miscounted");
    return true;
}

/* A census cannot tell what serves an animal, so the trial is run again. */
static bool check_habit(Claim *claim) {
    uint64_t species = NOBODY;
    if (!reads(claim, "A new habit: %s ", &species))
        return false;
    Habits *found = memory_zeroed(1, sizeof *found);
    claim->world->kind->species->try_habits(claim->world, found);
    bool is_shown = false;
    for (const Habit *habit = found->items; habit < found->items + found->count; habit++) {
        if (is_shown || habit->species != species || !reads(claim, habit->phrase))
            continue;
        is_shown =
            reads(claim, ", and eats less when it cannot")
                ? habit->feeds_it
                : reads(claim, ", and is killed more often when it cannot") && habit->saves_it;
    }
    free(found);
    expect(claim, is_shown, "a trial shows no such habit");
    expect(claim, account_of(claim, species)->members >= ESTABLISHED_MEMBERS, "too few have it");
    return true;
}

bool check_species(Claim *claim) {
    return check_habit(claim) || check_leader(claim) || check_habitat(claim) || check_fall(claim) ||
           check_named_growth(claim) || check_named_end(claim) || check_invasion(claim) ||
           check_founders(claim);
}
