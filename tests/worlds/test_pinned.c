/*
 * If one of these changes, so does what somebody's script or sweep row gives. Put the change behind
 * a parameter that is `added`, or raise the world's rules_version and pin again.
 */
#include "support/support.h"

#include <inttypes.h>

#define SMALL "size=640x400 warm_up=500 "
#define MEADOW "preset=meadow " SMALL
#define SOUP "size=640x400 organisms=600"

static const struct {
    const char *world, *settings;
    uint32_t rules, ticks;
    uint64_t hash;
} pins[] = {
    {"garden", "warm_up=500", 2, 3000, 0x8285a5879a88d90b},
    {"garden", SMALL, 2, 3000, 0xfab08a348ffc0668},
    {"garden", SMALL "sex=on pheromones=on pain_sense=on corpse_sense=on neighbours=3", 2, 3000,
     0x117a79ccdbb06f9c},
    {"garden", SMALL "second_nutrient=on evolving_lifespan=on", 2, 3000, 0x1750241952a1cb20},
    {"garden", SMALL "bodies=off", 2, 300, 0xd6822bda9017eb4b},
    {"garden", SMALL "habitats=off", 2, 3000, 0x52850e80190f41eb},
    {"garden", "preset=schooling size=640x400 warm_up=500 founders=300", 2, 1200,
     0x7ceeaf574b4b8e94},
    {"garden", "preset=lanterns size=640x400 warm_up=500 founders=300", 2, 1200,
     0x6a1a40010d4f3dc4},
    {"garden", "preset=highways size=640x400 warm_up=500 oases=8", 2, 1200, 0x3966247250fcff24},
    {"garden", "preset=kin size=640x400 warm_up=500 founders=300", 2, 1200, 0x5fd89a3394365f71},
    {"garden", "preset=edges size=640x400 warm_up=500 oases=3 founders=200", 2, 1200,
     0xbf441e38bee64332},
    {"garden", "preset=radiation size=640x400 warm_up=500 impacts=500", 2, 1200,
     0xac6110bd368efd19},
    {"garden", "preset=learning size=640x400 warm_up=500 poison_swap=500", 2, 1200,
     0xdca1ae81019ae9ec},
    {"garden", MEADOW, 2, 1600, 0x1a9f18118395fe37},
    {"garden", MEADOW "pheromones=on", 2, 1600, 0x3f912b8356ed69f8},
    {"garden", MEADOW "sex=on", 2, 1600, 0xe55a38058dd3cc93},
    {"garden", MEADOW "sex=on kin_barrier=0.8", 2, 1600, 0x69ad71f48b54508b},
    {"garden", MEADOW "pain_sense=on", 2, 1600, 0x31bb584b304497fc},
    {"garden", MEADOW "corpse_sense=on", 2, 1600, 0xe928e40cac0495f6},
    {"garden", MEADOW "neighbours=3", 2, 1600, 0x898a168028a4b86d},
    {"garden", MEADOW "memory=on", 2, 1600, 0x391bf46792b74681},
    {"garden", MEADOW "evolving_lifespan=on", 2, 1600, 0xa4db9dbb5f77b65e},
    {"garden", MEADOW "second_nutrient=on", 2, 1600, 0x953277a9b3f6e070},
    {"garden", "preset=classic size=640x400", 2, 1600, 0xf775b9c2d33e6435},
    {"soup", SOUP, 1, 300, 0x33b55936bcd8db7e},
    {"soup", "preset=food-chain " SOUP, 1, 300, 0x4ba6a689ead130c8},
    {"soup", "version=0.1.0 " SOUP, 1, 300, 0x49b2bb75accb8954},
    {"soup", "preset=classic " SOUP, 1, 300, 0x2c36129dbca735df},
    {"soup", "version=0.1.0 preset=food-chain " SOUP, 1, 300, 0xb1257e2016ca4f24},
    {"slime", "", 2, 200, 0xdf33174ae09ea408},
    {"slime", "preset=classic", 2, 200, 0x1d9ebc8b7a050c4e},
    {"slime", "preset=maze", 2, 200, 0x0b4719df7887f8d8},
    {"slime", "preset=tokyo", 2, 200, 0x55a261b942cc7185},
    {"aquarium", "", 1, 5000, 0x8ba5d4befb2fee29},
    {"aquarium", "version=0.2.0", 1, 5000, 0xe654912806073a3e},
    {"aquarium", "preset=wild", 1, 5000, 0x26f6cd08204a3f0f},
    {"aquarium", "version=0.1.0", 1, 5000, 0x9b9c303ef72a9bc1},
    {"aquarium", "preset=wild room=0", 1, 5000, 0x8e8a934e7989ec27},
};

TEST(each_world_and_extension_reaches_its_pinned_hash) {
    uint32_t misses = 0;
    for (uint32_t pin = 0; pin < COUNT_OF(pins); pin++) {
        World *world = make_world(pins[pin].world, 5, pins[pin].settings);
        step_world(world, pins[pin].ticks);
        const uint64_t hash = world_hash(world);
        if (hash != pins[pin].hash || world->kind->rules_version != pins[pin].rules) {
            print_error("%s %s reaches 0x%016" PRIx64 "\n", pins[pin].world, pins[pin].settings,
                        hash);
            misses++;
        }
        world_destroy(world);
    }
    assert_int_equal(misses, 0);
}

TEST(how_species_are_clustered_does_not_reach_the_hash) {
    World *fine = make_meadow(5, "warm_up=500 species_distance=0.2");
    World *coarse = make_meadow(5, "warm_up=500 species_distance=2");
    /* When the first species splits depends on what evolves. */
    while (fine->lineage.last_id == coarse->lineage.last_id && fine->tick < 100000) {
        step_world(fine, 4000);
        step_world(coarse, 4000);
    }
    assert_true(fine->lineage.last_id > coarse->lineage.last_id);
    assert_int_equal(world_hash(fine), world_hash(coarse));
    World *copy = copy_through_save(fine);
    assert_int_equal(copy->kind->individual(copy, 0).species,
                     fine->kind->individual(fine, 0).species);
    world_destroy(copy);
    world_destroy(fine);
    world_destroy(coarse);
}

TEST(a_slime_has_the_count_that_was_given_and_scales_only_its_default) {
    static const char run[] = "$TERMARIUM run slime --size 640x400 --ticks 0 --json";
    assert_contains(shell("%s", run)->out, "\"population\":40000,");
    assert_contains(shell("%s --set agents=10000", run)->out, "\"population\":10000,");
    scratch_write("p.json", "{\"params\":{\"agents\":10000}}");
    assert_contains(shell("%s --preset p.json", run)->out, "\"population\":10000,");
    scratch_write("s", "0 set agents 10000\n");
    assert_contains(shell("%s --script s --save w", run)->out, "\"population\":10000,");
    assert_contains(shell("$TERMARIUM export script w >t && $TERMARIUM run --script t --json")->out,
                    "\"population\":10000,");
    assert_contains(
        shell("$TERMARIUM sweep slime --size 640x400 --vary agents=10000 --ticks 0")->out,
        ",10000,3,");
}

TEST(a_small_garden_thins_its_founders_unless_their_number_is_given) {
    const char *run = "$TERMARIUM run --size 640x400 --set warm_up=0 --ticks 0 --json";
    assert_contains(shell("%s", run)->out, "\"population\":128,");
    assert_contains(shell("%s --set founders=800", run)->out, "\"population\":800,");
    assert_contains(shell("%s --preset meadow", run)->out, "\"population\":90,");
}
