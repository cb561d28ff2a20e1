/* What the story says only of a soup, a mould or a tank. */
#include "claim.h"

#include "support.h"
#include "worlds/aquarium/aquarium.h"

#include <string.h>

static void expect_largest_yet(Claim *claim, double size, double step) {
    float before = 0;
    for (const Look *look = claim->ledger->looks; look < claim->now; look++)
        before = max_f(before, look->largest);
    expect(claim, rounds_to(size, claim->now->largest, step), "its size is wrong");
    expect(claim, claim->now->largest > before, "there has been a larger");
}

static bool check_soup(Claim *claim) {
    const World *world = claim->world;
    uint64_t species = NOBODY;
    double size = 0;
    if (reads(claim, "One species is left: %s has the soup to itself", &species)) {
        expect(claim, claim->ledger->accounts[species].members == world->kind->population(world),
               "there are others");
        return true;
    }
    if (!reads(claim, "The largest organism yet: one of %s measures %n", &species, &size))
        return false;
    bool found = false;
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        found |= one.species == species && 2 * one.radius == claim->now->largest;
    }
    expect(claim, found, "it is of another species");
    expect_largest_yet(claim, size, 0.1);
    return true;
}

static bool is_joined(const Look *look) {
    return look->crumbs >= 2 && look->joined == look->crumbs;
}

static void expect_percent(Claim *claim, double percent, const char *stat) {
    expect(claim, rounds_to(percent, 100 * stat_of(claim->world, stat), 1), "its share is wrong");
}

static bool check_joining(Claim *claim) {
    const Look *now = claim->now;
    double crumbs = 0;
    double figure = 0;
    Time apart;
    if (reads(claim, "Food is out of reach: the network joins only %n of %n crumbs", &figure,
              &crumbs)) {
        expect(claim, figure == now->joined && figure < crumbs, "the joined are miscounted");
    } else if (reads(claim, "The mould reaches all %n crumbs, with veins over %n%% of the plate",
                     &crumbs, &figure)) {
        expect(claim, is_joined(now), "they are not all joined");
        expect_percent(claim, figure, "vein_share");
    } else if (reads(claim, "All %n crumbs are joined, after %t apart", &crumbs, &apart)) {
        const uint64_t end = claim->told->from + LOOK_INTERVAL;
        expect(claim, is_joined(now), "they are not all joined");
        expect(claim,
               apart.least <= end && !is_joined(ledger_look(claim->ledger, end - apart.least)),
               "they were not apart so long");
    } else {
        return false;
    }
    expect(claim, crumbs == now->crumbs, "the crumbs are miscounted");
    return true;
}

static bool check_veins(Claim *claim) {
    const Look *now = claim->now;
    double crumbs = 0;
    double figure = 0;
    if (reads(claim,
              "The mould has pruned itself: its veins are %n times as long as the minimum spanning "
              "tree",
              &figure))
        expect(claim, rounds_to(figure, now->length, 0.01), "the length is wrong");
    else if (reads(claim,
                   "The mould beats the minimum spanning tree: it joins %n crumbs with %n%% less "
                   "vein",
                   &crumbs, &figure))
        expect(claim, crumbs == now->joined && rounds_to(figure, 100 * (1 - now->length), 1),
               "the length is wrong");
    else if (reads(claim, "The network keeps loops: along %n%% of it, one cut would strand nothing",
                   &figure))
        expect_percent(claim, figure, "fault_tolerance");
    else if (reads(claim, "The mould spreads: veins cover %n%% of the plate", &figure) ||
             reads(claim, "The mould withdraws: veins cover %n%% of the plate", &figure))
        expect_percent(claim, figure, "vein_share");
    else
        return false;
    return true;
}

/* The living fish of this name, which must be the one pictured. */
static const Fish *expect_fish(Claim *claim, Label name) {
    static const Fish nobody;
    const Tank *tank = tank_seen(claim->world);
    const Fish *found = &nobody;
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        bool pictured = strcmp(fish->pedigree.name.text, name.text) == 0;
        for (uint32_t trait = 0; trait < world_traits(claim->world).count; trait++)
            pictured &= fish->pedigree.genes[trait] == claim->told->traits[0][trait];
        found = pictured ? fish : found;
    }
    expect(claim, found != &nobody, "no such fish is pictured");
    return found;
}

static bool check_young(Claim *claim) {
    Label name;
    Label looks;
    double generation = 1;
    const bool first = reads(claim, "The first young: %q (%q) is bred from ", &name, &looks);
    if (!first && !reads(claim, "Generation %n is reached by %q (%q)", &generation, &name, &looks))
        return false;
    const Pedigree *young = &expect_fish(claim, name)->pedigree;
    expect(claim, strcmp(looks.text, fish_describe(young->genes).text) == 0, "it looks otherwise");
    expect(claim, first ? young->generation > 0 : young->generation == generation,
           "it is of another generation");
    for (const Look *look = claim->ledger->looks; look < claim->now; look++)
        expect(claim, look->generation < generation, "it is not the first");
    if (first) {
        const Label *parents = young->forebears;
        const Sentence named = sentence_format("%s%s%s", parents[0].text,
                                               parents[1].text[0] ? " and " : "", parents[1].text);
        expect(claim, strcmp(claim->rest, named.text) == 0, "it has other parents");
        claim->rest = "";
    }
    return true;
}

static uint32_t shoal_round(const Tank *tank, const Fish *middle) {
    uint32_t near = 0;
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++)
        near += fish->pedigree.genes[G_SCHOOLING] != 0 &&
                hypotf(fish->x - middle->x, fish->y - middle->y) < 170;
    return near;
}

static bool check_tank(Claim *claim) {
    const Look *now = claim->now;
    Label name;
    double figure = 0;
    double all = 0;
    if (reads(claim, "The longest fish yet: %q is %n cm long when grown", &name, &figure)) {
        const float length = fish_length(expect_fish(claim, name)->pedigree.genes);
        expect(claim, length / UNITS_PER_CENTIMETRE == now->largest, "another is longer");
        expect_largest_yet(claim, figure, 1);
    } else if (reads(claim, "A rarity: %q shimmers, as no fish here did before it", &name)) {
        expect(claim, expect_fish(claim, name)->pedigree.genes[G_HAS_SHIMMER] != 0, "it does not");
        for (const Look *look = claim->ledger->looks; look < now; look++)
            expect(claim, look->shimmering == 0, "it is not the first");
    } else if (reads(claim, "The last wild-caught fish is gone: all %n were bred", &all)) {
        expect(claim, now->wild == 0 && now[-1].wild > 0 && all == now->members[EVERYONE],
               "the fish are miscounted");
    } else if (reads(claim, "The %q tail takes over: %n of %n fish have one", &name, &figure,
                     &all)) {
        expect(claim, strcmp(name.text, fish_traits[G_CAUDAL_SHAPE].choices[now->tail]) == 0,
               "another tail is commoner");
        expect(claim, figure == now->wearers && all == now->members[EVERYONE],
               "the fish are miscounted");
        expect(claim, claim->told->traits[0][G_CAUDAL_SHAPE] == (float)now->tail,
               "the picture has another tail");
    } else if (reads(claim, "A great shoal: %n fish school round %q", &figure, &name)) {
        expect(claim, figure == shoal_round(tank_seen(claim->world), expect_fish(claim, name)),
               "the fish are miscounted");
    } else {
        return false;
    }
    return true;
}

bool check_other_worlds(Claim *claim) {
    const WorldKind *kind = claim->world->kind;
    return kind->species != NULL   ? check_soup(claim)
           : kind->genomes != NULL ? check_young(claim) || check_tank(claim)
                                   : check_joining(claim) || check_veins(claim);
}
