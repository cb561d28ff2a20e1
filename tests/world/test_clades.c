/* Great clades, over made-up histories in which hundreds of species come and go. */
#include "support/support.h"

#include "termarium/world/instruments/clades.h"
#include "world/instruments/speciation.h"

#include <stdlib.h>

enum { POPULATION = 800, SPLIT_EVERY = 10, CENSUSES = 6000 };

/* Numbers drift by chance, and now and then part of a species becomes another. */
static void drift(World *world, Rng *rng) {
    Lineage *lineage = &world->lineage;
    uint32_t rows[POPULATION];
    uint32_t count = 0;
    for (uint32_t row = 0; row < lineage->count; row++) {
        for (; lineage->species[row].members > 0; lineage->species[row].members--)
            rows[count++] = row;
    }
    for (uint32_t birth = 0; birth < POPULATION; birth += 8)
        lineage->species[rows[rng_below(rng, POPULATION)]].members += 8;
    world->tick += CENSUS_INTERVAL;
    const uint32_t parent = rows[rng_below(rng, POPULATION)];
    if (world->tick / CENSUS_INTERVAL % SPLIT_EVERY == 0) {
        Species *child = lineage_add(world, lineage->species[parent].id);
        child->hue = lineage->species[parent].hue;
        child->members = lineage->species[parent].members / 3;
        lineage->species[parent].members -= child->members;
    }
    abundance_add(&world->abundance, world->tick, lineage);
}

/* A number for the colour in which a species is shown, or -1 for grey. */
static float colour_of(const Clades *clades, uint32_t clade) {
    return clade < clades->count ? clades->all[clade].hue + 360 * (float)clades->all[clade].shade
                                 : -1;
}

/* The share of the plot's area that would change colour. */
static double repainted(const World *world, const Clades *before, const Clades *after) {
    const Abundance *abundance = &world->abundance;
    uint32_t *was = clades_of_species(before, &world->lineage);
    uint32_t *is = clades_of_species(after, &world->lineage);
    double area = 0;
    for (uint32_t sample = 1; sample < abundance->count; sample++) {
        const Headcount *count = &abundance->counts[sample];
        for (uint32_t slot = 0; slot < ABUNDANCE_SLOTS; slot++) {
            const uint32_t row = (uint32_t)count->species[slot] - 1;
            if (count->members[slot] > 0 &&
                colour_of(before, was[row]) != colour_of(after, is[row]))
                area += count->members[slot] *
                        (double)(abundance->ticks[sample] - abundance->ticks[sample - 1]);
        }
    }
    free(was);
    free(is);
    return area / POPULATION / (double)world->tick;
}

static void assert_few_and_unlike(const World *world, const Clades *clades) {
    assert_between(clades->count, 3, 7);
    assert_between(repainted(world, &(Clades){0}, clades), 0.95, 1);
    for (uint32_t one = 0; one < clades->count; one++) {
        for (uint32_t other = 0; other < one; other++) {
            const float gap = fabsf(ring_offset(clades->all[one].hue, clades->all[other].hue, 360));
            assert_true(gap + 25 * (float)abs(clades->all[one].shade - clades->all[other].shade) >
                        49);
        }
    }
}

TEST(a_long_history_has_a_few_clades_whose_colours_hold) {
    for (uint64_t seed = 1; seed <= 5; seed++) {
        World *world = make_garden(seed, "size=400x300 warm_up=0 founders=0");
        Rng rng = world_rng(world, 0, 0);
        lineage_add(world, NOBODY)->members = POPULATION;
        Clades clades = {0};
        double changed = 0;
        for (uint32_t census = 1; census <= CENSUSES; census++) {
            const Clades before = clades;
            drift(world, &rng);
            clades_keep_up(&clades, world);
            if (census > CENSUSES / 2 && clades.reviewed != before.reviewed) {
                assert_few_and_unlike(world, &clades);
                changed += repainted(world, &before, &clades);
            }
        }
        assert_true(world->lineage.count > 500);
        /* In all, while the run doubles: old clades must merge, and new ones start unseen. */
        assert_between(changed, 0, 1);
        world_destroy(world);
    }
}
