/* The six ways to live: what each gains, what stops it, and how riders keep to their hosts. */
#include "support/wired.h"

#include "worlds/garden/rules/feeding.h"

#include <string.h>

#define GRAZER CHAIN({ORGAN_MOUTH, 4})
#define PLANT CHAIN({ORGAN_LEAF, 4})
#define PLATED CHAIN({ORGAN_MOUTH, 3.2f}, {ORGAN_PLATE, 2.4f})
#define STINGING CHAIN({ORGAN_MOUTH, 3.2f}, {ORGAN_STING, 2.4f})
#define HUNTER CHAIN({ORGAN_JAW, 14})
#define CRUSHER CHAIN({ORGAN_CLAW, 8})
#define PARASITE CHAIN({ORGAN_SUCKER, 2})
#define HOST CHAIN({ORGAN_MOUTH, 10})

static Creatures *creatures_of(World *world) {
    return &garden_of(world)->creatures;
}

/* There is no room for more, so nobody breeds. */
static World *stage_for(uint32_t creatures, const char *settings) {
    return arena(creatures,
                 path_format("bodies=on population_cap=%u %s", creatures, settings).text);
}

static World *pair_of(Body attacker, Body victim, const char *settings) {
    World *world = stage_for(2, settings);
    give_body(world, 0, attacker);
    give_body(world, 1, victim);
    give_practice(world, 0, 1);
    return world;
}

/* The first creature rushes at the second from behind, in calm water. True if it kills or boards.
 */
static bool strike(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    for (uint32_t index = 0; index < 2; index++) {
        all->x[index] = 100 + (float)index * all->gene[GENE_SIZE][0];
        all->vx[index] = (float)(1 - index);
        all->energy[index] = 1;
        all->digesting[index] = all->host[index] = all->rider[index] = 0;
    }
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        field_fade(&garden->alarms[weapon], 0, world->engine);
    world->tick += garden_stride(world);
    garden_forage(world, (Point){0, 0});
    garden_settle_intents(world);
    return all->energy[1] <= 0 || all->host[0] != 0;
}

enum { STRIKES = 400 };

static uint32_t successes(Body attacker, Body victim) {
    World *world = pair_of(attacker, victim, "predation_power=0.1");
    uint32_t count = 0;
    for (uint32_t attempt = 0; attempt < STRIKES; attempt++) {
        /* Dead ahead, nearly every strike would succeed. */
        creatures_of(world)->heading[0] = 0.09f;
        creatures_of(world)->y[0] = creatures_of(world)->y[1];
        count += strike(world);
    }
    world_destroy(world);
    return count;
}

static void assert_clearly_fewer(uint32_t fewer, uint32_t usual) {
    assert_true(usual > STRIKES / 10);
    assert_between(fewer, 0, 0.85 * usual);
}

TEST(jaws_cannot_take_a_plant_and_claws_can) {
    assert_true(successes(HUNTER, GRAZER) > 0);
    assert_int_equal(successes(HUNTER, PLANT), 0);
    assert_true(successes(CRUSHER, PLANT) > 0);
}

TEST(plates_hinder_jaws_and_suckers_and_give_claws_a_grip) {
    assert_clearly_fewer(successes(HUNTER, PLATED), successes(HUNTER, GRAZER));
    assert_clearly_fewer(successes(PARASITE, CHAIN({ORGAN_MOUTH, 8}, {ORGAN_PLATE, 6})),
                         successes(PARASITE, HOST));
    assert_true(successes(CRUSHER, PLATED) > 0);
    assert_int_equal(successes(CRUSHER, CHAIN({ORGAN_MOUTH, 16}, {ORGAN_PLATE, 12})), 0);
    for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++) {
        if (organ != ORGAN_LEAF && organ != ORGAN_PLATE && organ != ORGAN_SPINE)
            assert_int_equal(successes(CRUSHER, CHAIN({organ, 3.2f}, {ORGAN_MOUTH, 2.4f})), 0);
    }
}

TEST(spines_hinder_only_jaws_and_give_claws_a_grip) {
    assert_clearly_fewer(successes(HUNTER, CHAIN({ORGAN_MOUTH, 3.2f}, {ORGAN_SPINE, 2.4f})),
                         successes(HUNTER, GRAZER));
    assert_true(successes(CRUSHER, CHAIN({ORGAN_MOUTH, 3.2f}, {ORGAN_SPINE, 2.4f})) > 0);
    assert_int_equal(successes(PARASITE, CHAIN({ORGAN_MOUTH, 8}, {ORGAN_SPINE, 6})),
                     successes(PARASITE, HOST));
}

/* Of strikes at two victims by turns, that come so many ticks apart. */
static uint32_t kills_by_turns(WayOfLife second, uint32_t ticks_apart) {
    World *world = stage_for(3, "kill_alarm=0");
    const Creatures *all = creatures_of(world);
    give_body(world, 0, HUNTER);
    field_fade(&garden_of(world)->alarms[WEAPON_JAW], 0, world->engine);
    all->eaten[second][2] = all->vx[0] = 1;
    world->tick = 1000;
    for (uint32_t attempt = 0; attempt < STRIKES; attempt++, world->tick += ticks_apart) {
        all->prey[0] = (int32_t)(1 + attempt % 2);
        all->cell[all->prey[0]] = 0;
        all->energy[0] = all->energy[all->prey[0]] = 1;
        garden_of(world)->fauna->attack(world, 0);
    }
    const uint32_t kills = all->kills[0];
    world_destroy(world);
    return kills;
}

TEST(a_hunter_catches_only_a_way_of_life_that_it_has_lately_struck_at) {
    assert_true(kills_by_turns(WAY_GRAZER, 100) > STRIKES / 2);
    assert_int_equal(kills_by_turns(WAY_FILTER, 100), 0);
    assert_int_equal(kills_by_turns(WAY_GRAZER, 1000), 0);
}

TEST(a_change_of_gape_reaches_the_living) {
    World *world = pair_of(HUNTER, CHAIN({ORGAN_MOUTH, 7}), "");
    apply_command(world, "set gape 0.3");
    for (uint32_t attempt = 0; attempt < STRIKES; attempt++)
        assert_false(strike(world));
    apply_command(world, "set gape 1");
    uint32_t kills = 0;
    for (uint32_t attempt = 0; attempt < STRIKES; attempt++)
        kills += strike(world);
    assert_true(kills > 0);
    world_destroy(world);
}

static uint32_t kills_at_an_angle(float heading) {
    World *world =
        pair_of(RADIAL(3, {ORGAN_JAW, 14}, {ORGAN_FIN, 1}), GRAZER, "predation_power=0.1");
    uint32_t count = 0;
    for (uint32_t attempt = 0; attempt < STRIKES; attempt++) {
        creatures_of(world)->heading[0] = heading;
        creatures_of(world)->y[0] = creatures_of(world)->y[1];
        count += strike(world);
    }
    world_destroy(world);
    return count;
}

TEST(a_strike_succeeds_mostly_dead_ahead) {
    assert_between(kills_at_an_angle(0.25f), 1, kills_at_an_angle(0) / 4.0);
}

static float threat_felt(float hunters_heading) {
    World *world = pair_of(HUNTER, GRAZER, "");
    creatures_of(world)->heading[0] = hunters_heading;
    garden_forage(world, (Point){0, 0});
    const float felt = arena_signal(world, 1, "threat");
    world_destroy(world);
    return felt;
}

TEST(a_threat_is_felt_only_while_it_is_coming) {
    assert_true(threat_felt(0) > 0.9f);
    assert_true(threat_felt(0.25f) < 0.01f && threat_felt(0.5f) == 0);
}

static float worth_of_grazing(float apart) {
    World *world = pair_of(GRAZER, GRAZER, "");
    creatures_of(world)->x[1] = creatures_of(world)->x[0] + apart;
    garden_forage(world, (Point){0, 0});
    const float worth = creatures_of(world)->benefit[0];
    world_destroy(world);
    return worth;
}

TEST(a_close_peer_spoils_grazing) {
    assert_true(worth_of_grazing(10) < 0.6f * worth_of_grazing(40));
    assert_true(worth_of_grazing(40) == worth_of_grazing(150));
}

/* What its first miss costs it. It can hardly catch anything. */
static float cost_of_a_miss(Body attacker, Body victim) {
    World *world = pair_of(attacker, victim, "predation_power=0.001");
    assert_false(strike(world));
    assert_true(creatures_of(world)->digesting[0] > 0);
    const float cost = 1 - creatures_of(world)->energy[0];
    world_destroy(world);
    return cost;
}

TEST(stings_foil_and_hurt_an_attacker_unless_it_is_plated) {
    const Body armoured = CHAIN({ORGAN_JAW, 11}, {ORGAN_PLATE, 9});
    assert_clearly_fewer(successes(HUNTER, STINGING), successes(HUNTER, GRAZER));
    assert_between(successes(armoured, STINGING), 0.9 * successes(armoured, GRAZER), STRIKES);
    const float harm = cost_of_a_miss(HUNTER, STINGING) - cost_of_a_miss(HUNTER, GRAZER);
    assert_true(harm > 0);
    assert_true(cost_of_a_miss(armoured, STINGING) - cost_of_a_miss(armoured, GRAZER) < harm / 4);
}

TEST(a_sucker_boards_only_a_larger_body) {
    const Body sucker = CHAIN({ORGAN_SUCKER, 4});
    assert_int_equal(successes(sucker, CHAIN({ORGAN_MOUTH, 2})), 0);
    assert_int_equal(successes(sucker, GRAZER), 0);
    assert_true(successes(sucker, CHAIN({ORGAN_MOUTH, 14})) > 0);
    assert_int_equal(successes(GRAZER, CHAIN({ORGAN_MOUTH, 14})), 0);
}

static void succeed(World *world) {
    for (uint32_t attempt = 0; !strike(world); attempt++)
        assert_true(attempt < STRIKES);
}

static World *ride(const char *settings) {
    World *world = pair_of(PARASITE, HOST, settings);
    succeed(world);
    return world;
}

static float distance_between(World *world, uint32_t one, uint32_t other) {
    const Creatures *all = creatures_of(world);
    return hypotf(ring_offset(all->x[one], all->x[other], world_span(world).x),
                  ring_offset(all->y[one], all->y[other], world_span(world).y));
}

TEST(a_rider_gains_no_more_than_its_host_loses_and_nothing_without_parasitism) {
    World *worlds[] = {ride(""), ride("parasitism=0")};
    const Creatures *drained = creatures_of(worlds[0]);
    const Creatures *spared = creatures_of(worlds[1]);
    step_world(worlds[0], 40);
    step_world(worlds[1], 40);
    const float gained = (drained->energy[0] - spared->energy[0]) * drained->mass[0];
    const float lost = (spared->energy[1] - drained->energy[1]) * drained->mass[1];
    assert_true(gained > 0 && gained <= 1.001f * lost);
    assert_int_equal(creature_way(drained, 0), WAY_PARASITE);
    assert_true(spared->energy[0] < 1 && spared->eaten[WAY_PARASITE][0] == 0);
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}

TEST(a_rider_is_carried_over_the_seam_until_its_brain_lets_go) {
    World *world = ride("");
    const Creatures *all = creatures_of(world);
    all->x[1] = world_span(world).x - 5;
    arena_urge(world, 1, ACT_MOVE);
    garden_build_body(world, 1);
    for (uint32_t tick = 0; tick < 60; tick++) {
        world_step(world);
        assert_between(distance_between(world, 0, 1), 0,
                       all->gene[GENE_SIZE][0] + all->gene[GENE_SIZE][1]);
    }
    assert_between(all->x[0], 0, 100);
    wire(world, 0, "hunt.bias -4");
    step_world(world, garden_stride(world));
    assert_true(all->host[0] == 0 && all->rider[1] == 0);
    world_destroy(world);
}

TEST(a_host_has_room_for_one_rider_which_no_hunter_can_reach) {
    World *world = stage_for(4, "");
    const Creatures *all = creatures_of(world);
    give_body(world, 0, PARASITE);
    give_body(world, 1, HOST);
    give_body(world, 2, PARASITE);
    give_body(world, 3, CHAIN({ORGAN_JAW, 6}));
    all->x[2] = 135;
    all->x[3] = 90;
    garden_find_neighbours(world);
    assert_true(all->prey[3] == 0 && all->prey[2] == 1);
    all->host[0] = 2;
    all->rider[1] = 1;
    garden_find_neighbours(world);
    assert_true(all->prey[3] != 0 && all->prey[2] != 1);
    /* Two may choose one host in the same decision. */
    all->prey[2] = 1;
    garden_of(world)->fauna->attack(world, 2);
    assert_true(all->host[2] == 0 && all->rider[1] == 1);
    world_destroy(world);
}

/* Returns how many ride. */
static uint32_t assert_links_mutual(const Creatures *all) {
    uint32_t riders = 0;
    for (int32_t index = 0; index < (int32_t)all->count; index++) {
        const int32_t host = all->host[index];
        const int32_t rider = all->rider[index];
        assert_in_range(host, 0, all->count);
        assert_in_range(rider, 0, all->count);
        assert_true(host == 0 || rider == 0);
        assert_true(rider == 0 || all->host[rider - 1] == index + 1);
        if (host == 0)
            continue;
        assert_int_equal(all->rider[host - 1], index + 1);
        assert_true(all->gene[GENE_SIZE][host - 1] > all->gene[GENE_SIZE][index]);
        riders++;
    }
    return riders;
}

TEST(whoever_dies_the_other_riders_keep_their_own_hosts) {
    enum { COUNT = 7 };
    Rng rng = {1};
    for (uint32_t trial = 0; trial < 60; trial++) {
        World *world = stage_for(COUNT, "");
        const Creatures *all = creatures_of(world);
        uint64_t host_of[COUNT + 1] = {0}; /* by id */
        for (uint32_t attempt = 0; attempt < 8; attempt++) {
            const uint32_t rider = rng_below(&rng, COUNT);
            const uint32_t host = rng_below(&rng, COUNT);
            if (rider == host ||
                (all->host[rider] | all->rider[rider] | all->host[host] | all->rider[host]) != 0)
                continue;
            give_body(world, rider, PARASITE);
            all->host[rider] = (int32_t)host + 1;
            all->rider[host] = (int32_t)rider + 1;
            host_of[all->id[rider]] = all->id[host];
        }
        while (all->count > 0) {
            const uint32_t dying = rng_below(&rng, all->count);
            for (uint32_t id = 1; id <= COUNT; id++)
                host_of[id] = host_of[id] == all->id[dying] ? NOBODY : host_of[id];
            garden_bury(world, dying, DEATH_STARVED);
            assert_links_mutual(all);
            for (uint32_t index = 0; index < all->count; index++)
                assert_int_equal(all->host[index] != 0 ? all->id[all->host[index] - 1] : NOBODY,
                                 host_of[all->id[index]]);
        }
        world_destroy(world);
    }
}

static World *infested_garden(uint64_t seed, const char *settings) {
    World *world = make_garden(seed, settings);
    infest(world, 0);
    return world;
}

TEST(riders_and_hosts_stay_paired_through_lives_tools_and_saves) {
    static const char *const lines[] = {"spawn", "release 400 anywhere size 9", "cataclysm", "rain",
                                        "clear"};
    static const char *const settings[] = {"", "sex=on", "impacts=200"};
    for (uint32_t seed = 0; seed < COUNT_OF(settings); seed++) {
        World *world = infested_garden(
            seed, path_format("size=500x400 founders=150 warm_up=300 %s", settings[seed]).text);
        for (uint32_t line = 0; line < COUNT_OF(lines); line++) {
            uint32_t ridden = 0;
            for (uint32_t tick = 0; tick < (line == 0 ? 301 : 23); tick++) {
                world_step(world);
                ridden += assert_links_mutual(creatures_of(world));
            }
            assert_true(ridden > 0 || line > 0);
            apply_command(world, lines[line]);
            const uint32_t riders = assert_links_mutual(creatures_of(world));
            World *loaded = copy_through_save(world);
            assert_int_equal(assert_links_mutual(creatures_of(loaded)), riders);
            world_destroy(world);
            world = loaded;
        }
        assert_true(garden_of(world)->births > 0);
        /* These take the rows of the cleared. */
        apply_command(world, "spawn");
        assert_int_equal(assert_links_mutual(creatures_of(world)), 0);
        world_destroy(world);
    }
}

static uint64_t hash_with_riders(const char *settings, Engine engine, uint32_t ticks,
                                 bool through_save) {
    World *world = infested_garden(1, settings);
    world->engine = engine;
    /* Between two decisions. */
    step_world(world, ticks / 2 | 1);
    assert_true(assert_links_mutual(creatures_of(world)) > 5);
    if (through_save) {
        World *loaded = copy_through_save(world);
        world_destroy(world);
        world = loaded;
    }
    step_world(world, ticks / 2);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(a_garden_with_riders_has_one_hash_on_any_engine_and_through_a_save) {
    static const char small[] = "size=803x511 founders=301 warm_up=300";
    const uint64_t hash = hash_with_riders(small, (Engine){ISA_BASELINE, 1}, 400, false);
    for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++)
        assert_int_equal(hash_with_riders(small, (Engine){isa, 1}, 400, true), hash);
    static const char large[] = "size=4005x3005 founders=9500 population_cap=12000 warm_up=0";
    assert_int_equal(hash_with_riders(large, (Engine){engine_best().isa, 3}, 24, false),
                     hash_with_riders(large, (Engine){engine_best().isa, 1}, 24, false));
}

static World *restored(World *world, Error *error) {
    Buffer records = {0};
    world_snapshot(world, &records);
    World *copy = world_restore(records.bytes, records.length, catalogue, world->engine, error);
    buffer_free(&records);
    return copy;
}

TEST(a_save_is_refused_unless_its_riders_and_hosts_make_pairs) {
    static const struct {
        int32_t host[3], rider[3];
    } damaged[] = {{{2, 0, 0}, {0, 0, 0}}, {{0, 0, 0}, {0, 1, 0}},     {{2, 0, 2}, {0, 1, 0}},
                   {{4, 0, 0}, {0, 0, 0}}, {{0, 0, 0}, {0, 0, 99999}}, {{-1, 0, 0}, {0, 0, 0}},
                   {{0, 0, 3}, {0, 0, 3}}, {{2, 1, 0}, {2, 1, 0}},     {{2, 3, 0}, {0, 1, 2}}};
    World *world = stage_for(3, "");
    const Creatures *all = creatures_of(world);
    for (uint32_t row = 0; row < COUNT_OF(damaged); row++) {
        memcpy(all->host, damaged[row].host, sizeof damaged[row].host);
        memcpy(all->rider, damaged[row].rider, sizeof damaged[row].rider);
        Error error;
        assert_null(restored(world, &error));
        assert_true(strstr(error.message, "creature.host") != NULL ||
                    strstr(error.message, "creature.rider") != NULL);
    }
    world_destroy(world);
}

TEST(a_save_with_a_bad_body_is_refused_or_mended) {
    static const struct {
        BodyGene gene;
        float value;
        bool mended;
    } damaged[] = {{GENE_FIRST_ORGAN, ORGAN_END, false},
                   {GENE_FIRST_ORGAN, -1, false},
                   {GENE_FIRST_ORGAN, NAN, false},
                   {GENE_FIRST_RADIUS, -1, false},
                   {GENE_FIRST_RADIUS, INFINITY, false},
                   {GENE_FIRST_RADIUS, NAN, false},
                   {GENE_SYMMETRY, 0, false},
                   {GENE_SYMMETRY, MOST_ARMS + 1, false},
                   {GENE_SEGMENTS, MOST_SEGMENTS + 1, false},
                   {GENE_FIRST_ORGAN, ORGAN_NONE, true},
                   {GENE_FIRST_ORGAN, 2.5f, true},
                   {GENE_FIRST_ORGAN + MOST_SEGMENTS - 1, ORGAN_JAW, true},
                   {GENE_FIRST_RADIUS, 0, true},
                   {GENE_FIRST_RADIUS, 0.01f, true},
                   {GENE_SYMMETRY, 2, true},
                   {GENE_SYMMETRY, 5, true},
                   {GENE_SEGMENTS, MOST_SEGMENTS, true},
                   {GENE_SIZE, LARGEST_SIZE, true}};
    World *world = stage_for(1, "");
    for (uint32_t row = 0; row < COUNT_OF(damaged); row++) {
        give_body(world, 0, GRAZER);
        creatures_of(world)->gene[damaged[row].gene][0] = damaged[row].value;
        Error error;
        World *copy = restored(world, &error);
        assert_int_equal(copy != NULL, damaged[row].mended);
        if (copy == NULL) {
            assert_contains(error.message, "creature.s");
            continue;
        }
        step_world(copy, 20);
        float *const *gene = creatures_of(copy)->gene;
        assert_true(gene[GENE_SEGMENTS][0] == 1 && gene[GENE_SYMMETRY][0] == 1);
        assert_between(gene[GENE_SIZE][0], LEAST_SIZE, 4.01);
        world_destroy(copy_through_save(copy));
        world_destroy(copy);
    }
    world_destroy(world);
}

/* The energy of each of these bodies after a while in one spot, over that with empty pools. */
static float gain_from_pools(Body body, uint32_t count, const char *settings, const char *brain) {
    float energy[2];
    for (uint32_t empty = 0; empty < 2; empty++) {
        World *world = stage_for(
            count, path_format("%s %s", settings, empty ? "plankton=0 light=0" : "").text);
        const Creatures *all = creatures_of(world);
        for (uint32_t index = 0; index < count; index++) {
            give_body(world, index, body);
            wire(world, index, brain);
            all->x[index] = 101;
        }
        step_world(world, 60);
        energy[empty] = all->energy[0];
        assert_true(!empty || (all->energy[0] < 1 && all->meals[0] == 0));
        world_destroy(world);
    }
    return energy[0] - energy[1];
}

TEST(a_sieve_gains_only_from_plankton_and_a_leaf_only_from_light) {
    const Body sieve = CHAIN({ORGAN_SIEVE, 4});
    assert_true(gain_from_pools(sieve, 1, "light=0", "") > 0);
    assert_true(gain_from_pools(sieve, 1, "plankton=0", "") == 0);
    assert_true(gain_from_pools(PLANT, 1, "plankton=0", "") > 0);
    assert_true(gain_from_pools(PLANT, 1, "light=0", "") == 0);
    assert_true(gain_from_pools(GRAZER, 1, "", "") == 0);
}

TEST(a_sieve_must_swim_a_leaf_must_keep_still_and_only_sieves_gain_by_company) {
    static const Organ organs[] = {ORGAN_SIEVE, ORGAN_LEAF};
    for (uint32_t index = 0; index < COUNT_OF(organs); index++) {
        const Body body = CHAIN({organs[index], 5}, {ORGAN_FIN, 3});
        const float still = gain_from_pools(body, 1, "", "move.bias -4");
        assert_int_equal(gain_from_pools(body, 1, "", "move.bias 4") > still,
                         organs[index] == ORGAN_SIEVE);
        assert_int_equal(gain_from_pools(body, 20, "", "move.bias -4") > still,
                         organs[index] == ORGAN_SIEVE);
    }
}

TEST(a_way_of_life_follows_the_latest_meals_and_not_the_body) {
    World *world = pair_of(HUNTER, GRAZER, "");
    Creatures *all = creatures_of(world);
    succeed(world);
    assert_int_equal(creature_way(all, 0), WAY_HUNTER);
    give_body(world, 0, CRUSHER);
    give_body(world, 1, PLANT);
    assert_int_equal(creature_way(all, 0), WAY_HUNTER);
    for (uint32_t meal = 0; meal < 10; meal++)
        succeed(world);
    assert_int_equal(creature_way(all, 0), WAY_CRUSHER);
    assert_int_equal(creature_way(all, 1), WAY_PLANT);
    /* However long it has lived in one way, a few meals in another decide. */
    for (WayOfLife way = 0; way < WAY_COUNT; way++) {
        for (uint32_t meal = 0; meal < 1000; meal++) {
            feeding_gain(all, 0, way, 0.5f);
            assert_true(meal < 20 || creature_way(all, 0) == way);
        }
    }
    world_destroy(world);
}

TEST(one_body_is_a_grazer_or_a_filter_as_its_water_feeds_it_and_its_young_start_so) {
    for (uint32_t blooms = 0; blooms < 2; blooms++) {
        World *world = stage_for(1, blooms ? "plankton=0.1" : "");
        const Field *water = &garden_of(world)->water.nutrient;
        for (size_t cell = 0; blooms && cell < field_area(water); cell++)
            water->cells[cell] = field_level(0.5f);
        give_body(world, 0, CHAIN({ORGAN_MOUTH, 3}, {ORGAN_SIEVE, 3}));
        step_world(world, 20);
        apply_command(world, "set population_cap 2");
        garden_breed(world, 0);
        assert_int_equal(creature_way(creatures_of(world), 0), blooms ? WAY_GRAZER : WAY_FILTER);
        assert_int_equal(creature_way(creatures_of(world), 1), blooms ? WAY_GRAZER : WAY_FILTER);
        world_destroy(world);
    }
}
