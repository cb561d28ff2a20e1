/* What the story says of ways of life and of bodies. */
#include "claim.h"

#include "garden.h"

#include <string.h>

/* Something has taken hold once ten have had it for this long on end. */
enum { HOLDING = 10, HOLDING_LOOKS = 6 * MINUTE / LOOK_INTERVAL };

static const char *const habits[LEDGER_WAYS] = {
    "graze the blooms", "sieve plankton",          "live on light",
    "live by hunting",  "crush plants and shells", "ride and drain larger animals"};

/* Of a way of life or, for EVERYONE, of the bearers of a part. */
static uint32_t number_in(const Look *look, uint32_t way, uint32_t part) {
    return way != EVERYONE ? look->members[way] : look->bearers[EVERYONE][part];
}

static void expect_first(Claim *claim, uint32_t way, uint32_t part) {
    uint32_t longest = 0;
    uint32_t run = 0;
    for (const Look *look = claim->ledger->looks; look < claim->then; look++) {
        run = number_in(look, way, part) >= HOLDING ? run + 1 : 0;
        longest = max_u32(longest, run);
    }
    expect(claim, longest < HOLDING_LOOKS, "they were not the first");
}

/* Reads any ", chiefly X", and checks the picture. Returns that species. */
static uint64_t check_chiefly(Claim *claim, Who who) {
    const uint32_t all = count_living(claim, who);
    if (reads(claim, ", chiefly %s", &who.species))
        expect(claim, 2 * count_living(claim, who) > all, "that species is not most of them");
    expect_pictured(claim, who);
    return who.species;
}

/* Whether most of this species, or of the one that it came from, then lived in this way. */
static bool line_lived_as(const Claim *claim, const Look *look, uint64_t species, uint32_t way) {
    for (; species != NOBODY; species = claim->ledger->accounts[species].parent) {
        const Sighting sighting = ledger_sighting(claim->ledger, look, species);
        if (sighting.members > 0)
            return sighting.way == way;
    }
    return false;
}

static bool has_lapsed(const Claim *claim, uint32_t way) {
    bool held = false;
    bool lapsed = false;
    for (const Look *look = claim->ledger->looks; look < claim->then; look++) {
        held |= look->members[way] >= HOLDING;
        lapsed |= held && look->members[way] == 0;
    }
    return lapsed;
}

static bool check_arrival(Claim *claim) {
    uint32_t way = 0;
    double count = 0;
    if (reads(claim, "The first %w take hold: %n creatures ", &way, &count))
        expect_first(claim, way, 0);
    else if (reads(claim, "%w are back: %n creatures ", &way, &count))
        expect(claim, has_lapsed(claim, way), "they had not been away");
    else if (!reads(claim, "%w take hold: %n creatures ", &way, &count))
        return false;
    expect(claim, way < LEDGER_WAYS && reads(claim, habits[way]), "they live otherwise");
    expect(claim, count == claim->now->members[way], "their number is wrong");
    expect(claim, claim->then->members[way] >= HOLDING, "they had not come by its date");
    const uint64_t species = check_chiefly(claim, (Who){.way = way});
    uint32_t former = 0;
    if (reads(claim, ". They come from %w", &former)) {
        bool did = false;
        for (const Look *look = claim->now; !did && look >= claim->ledger->looks; look--)
            did = line_lived_as(claim, look, species, former);
        expect(claim, did && former != way, "their line never lived so");
    }
    return true;
}

static bool check_end(Claim *claim) {
    uint32_t way = 0;
    Time lasted;
    if (!reads(claim, "The %w die out", &way))
        return false;
    expect(claim, claim->now->members[way] == 0, "some are alive");
    expect(claim,
           claim->told->pictures == 0 ||
               ledger_is_built_for(claim->world, claim->told->traits[0], way),
           "the picture lacks the organ of its way of life");
    expect(claim, claim->then[0].members[way] > 0 || claim->then[1].members[way] == 0,
           "they did not go at its date");
    if (reads(claim, ": they had lasted %t", &lasted)) {
        /* At that time they came: there were enough, and soon before there had not been. */
        bool came = false;
        const uint64_t end = claim->told->from + LOOK_INTERVAL;
        for (const Look *look = claim->ledger->looks + 1; look <= claim->then; look++) {
            const uint64_t tick = (uint64_t)(look - claim->ledger->looks) * LOOK_INTERVAL;
            came |= time_is(lasted, end - tick, 0) && look->members[way] >= HOLDING &&
                    (look[-1].members[way] < 2 * HOLDING || tick <= MINUTE);
        }
        expect(claim, came, "they did not last that long");
    }
    check_settings(claim);
    return true;
}

static bool check_first_part(Claim *claim) {
    uint32_t part = 0;
    double count = 0;
    if (!reads(claim, "The first %p take hold: %n creatures have them", &part, &count))
        return false;
    expect_first(claim, EVERYONE, part);
    expect(claim, count == claim->now->bearers[EVERYONE][part], "their number is wrong");
    expect(claim, claim->then->bearers[EVERYONE][part] >= HOLDING, "they had not come by its date");
    check_chiefly(claim, (Who){EVERYONE, .with = 1U << part});
    return true;
}

/* That the first picture has a set of parts which someone who lived so then had. */
static uint32_t expect_before(Claim *claim, const Look *look, uint32_t way) {
    const uint32_t parts = ledger_parts_in(claim->world, claim->told->traits[0]);
    expect(claim,
           claim->told->pictures == 2 && (look->builds[way] >> parts & 1) != 0 &&
               ledger_is_built_for(claim->world, claim->told->traits[0], way),
           "nobody was like the first picture");
    return parts;
}

static bool check_part(Claim *claim) {
    uint32_t way = 0;
    uint32_t part = 0;
    double count = 0;
    double of = 0;
    const bool gained =
        reads(claim, "The %w gain %p: %n of %n now have them", &way, &part, &count, &of);
    if (!gained && !reads(claim, "The %w lose their %p: %n of %n now do without them", &way, &part,
                          &count, &of))
        return false;
    const Who who = {way, .with = (uint32_t)gained << part, .without = (uint32_t)!gained << part};
    expect(claim, of == claim->now->members[way], "the number of all is wrong");
    expect(claim, count == count_living(claim, who) && 2 * count > of, "their number is wrong");
    expect(claim, (2 * claim->then->bearers[way][part] < claim->then->members[way]) == gained,
           "most were already so at its date");
    expect(claim, (expect_before(claim, claim->then, way) >> part & 1) != gained,
           "the first picture is already so");
    check_chiefly(claim, who);
    return true;
}

static bool check_diet(Claim *claim) {
    uint32_t was = 0;
    Who who = {0};
    double count = 0;
    if (!reads(claim, "Some %w turn into %w: %n members of %s now ", &was, &who.way, &count,
               &who.species))
        return false;
    expect(claim, reads(claim, habits[who.way]), "they live otherwise");
    expect(claim, count == count_living(claim, who), "their number is wrong");
    expect(claim, was != who.way && line_lived_as(claim, claim->then, who.species, was),
           "its line did not live so at its date");
    expect_before(claim, claim->then, was);
    expect_pictured(claim, who);
    return true;
}

static bool check_new_species(Claim *claim) {
    Who who = {.way = EVERYONE};
    double count = 0;
    if (!reads(claim, "A new species, %s: %n %w", &who.species, &count, &who.way) &&
        !reads(claim, "A new species, %s: %n creatures", &who.species, &count))
        return false;
    const Account *account = &claim->ledger->accounts[who.species];
    expect(claim, count == count_living(claim, who), "its number is wrong");
    expect(claim, account->first == claim->told->from && account->parent != NOBODY,
           "it did not arise at its date");
    uint32_t part = 0;
    while (reads(claim, " with %p", &part) || reads(claim, ", %p", &part) ||
           reads(claim, " and %p", &part))
        expect(claim,
               2 * count_living(claim, (Who){who.way, who.species, .with = 1U << part}) > count,
               "most lack that part");
    uint64_t parent = NOBODY;
    if (reads(claim, ". It branched from %s", &parent))
        expect(claim, parent == account->parent, "it had another parent");
    expect_pictured(claim, who);
    return true;
}

/* Over the stretch that ends at a tick: half of the run so far, up to ten minutes. */
static double mean_up_to(const Ledger *ledger, uint64_t tick, uint32_t way, uint32_t feature) {
    const uint64_t stretch = (uint64_t)clamp_d((double)tick / 2, MINUTE / 2.0, 10 * MINUTE);
    double sum = 0;
    double looks = 0;
    for (uint64_t back = 0; back < stretch && back <= tick; back += LOOK_INTERVAL) {
        const Look *look = ledger_look(ledger, tick - back);
        sum += look->means[way][feature];
        looks += look->members[way] > 0;
    }
    return sum / fmax(looks, 1);
}

static void check_amount(Claim *claim, bool rose, double ratio) {
    double figure = 0;
    expect(claim, rose == (ratio > 1), "it changed the other way");
    if (reads(claim, "by %n%%", &figure))
        figure = 1 + (rose ? figure : -figure) / 100;
    else if (reads(claim, "from almost nothing"))
        figure = fmax(ratio, 9.5);
    else if (reads(claim, "to almost nothing"))
        figure = fmin(ratio, 0.1);
    else
        reads(claim, "%n-fold", &figure);
    /* The story averages a sample at every other look. */
    expect(claim, fabs(log(figure / ratio)) < 0.08, "it did not change by that much");
}

static bool check_trend(Claim *claim) {
    const Narration *narration = claim->world->kind->narration;
    const Milestone *told = claim->told;
    uint32_t way = EVERYONE;
    if (told->kind != MILESTONE_TREND ||
        (!reads(claim, "The %w ", &way) &&
         !reads(claim, label_format("The %s ", narration->who).text)))
        return false;
    for (uint32_t row = 0, trait = 0; row < min_u32(narration->feature_count, LEDGER_FEATURES);
         row++) {
        const bool rose = reads(claim, label_format("%s: ", narration->features[row].rise).text);
        if (!rose && !reads(claim, label_format("%s: ", narration->features[row].fall).text))
            continue;
        Time span;
        check_amount(claim, rose,
                     mean_up_to(claim->ledger, told->tick, way, row) /
                         fmax(mean_up_to(claim->ledger, told->from, way, row), 1e-6));
        expect(claim, reads(claim, " in %t", &span) && time_is(span, told->tick - told->from, 0),
               "it took another time");
        expect(
            claim,
            ledger_feature(claim->world, row, &trait) &&
                (told->pictures == 0 || (told->traits[1][trait] > told->traits[0][trait]) == rose),
            "the pictures do not show it");
    }
    return true;
}

static bool check_brains(Claim *claim) {
    Time span;
    double was = 0;
    double now = 0;
    if (!reads(claim, "Brains grow: in %t, the average has gone from %n links to %n", &span, &was,
               &now))
        return false;
    expect(claim, time_is(span, claim->told->tick - claim->told->from, 0), "it took another time");
    expect(claim, rounds_to(was, claim->then->links, 1) && rounds_to(now, claim->now->links, 1),
           "the links are wrong");
    return true;
}

/* No count can show a behaviour, so its trial is made again. */
static bool check_behaviour(Claim *claim) {
    for (RuleNumber rule = 0; is_garden(claim->world) && rule < RULE_COUNT; rule++) {
        const Behaviour *behaviour = behaviour_under(claim->world, rule);
        if (behaviour == NULL || !reads(claim, behaviour->title))
            continue;
        const Observation found = behaviour_observe(claim->world, behaviour);
        const bool seen = reads(claim, " has evolved: ") || reads(claim, " is back: ");
        const char *evidence = seen ? found.evidence : " can no longer be told from chance";
        expect(claim, seen == found.seen && strcmp(claim->rest, evidence) == 0,
               "its trial finds otherwise");
        claim->rest = "";
        return true;
    }
    return false;
}

static bool check_radiation(Claim *claim) {
    Time since;
    double kinds = 0;
    if (!reads(
            claim,
            "A radiation: %t after the impact, its survivors have parted from one kind of animal "
            "into %n",
            &since, &kinds))
        return false;
    const uint64_t impacts = (uint64_t)claim->world->params.at[P_IMPACTS];
    expect(claim, impacts > 0 && time_is(since, claim->told->tick % impacts, 0),
           "the impact was at another time");
    expect(claim, kinds == garden_ecotypes(claim->world).count, "their number is wrong");
    return true;
}

bool check_bodies(Claim *claim) {
    return check_arrival(claim) || check_end(claim) || check_first_part(claim) ||
           check_part(claim) || check_diet(claim) || check_new_species(claim) ||
           check_trend(claim) || check_brains(claim) || check_behaviour(claim) ||
           check_radiation(claim);
}
