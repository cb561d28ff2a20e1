/* Each history here is arranged, so what should be told of it is known. */
#include "support/arena.h"

#include "termarium/store/import/load.h"
#include "termarium/world/instruments/narration.h"

#include <string.h>

enum { CLONES = 120 };

static void stand_still(World *world) {
    (void)world;
}

static Creatures *creatures(World *world) {
    return &garden_of(world)->creatures;
}

static void set_gene(World *world, uint32_t first, uint32_t count, BodyGene gene, float value) {
    for (uint32_t index = first; index < first + count; index++)
        creatures(world)->gene[gene][index] = value;
}

static void freeze(World *world) {
    static WorldKind still;
    still = *world->kind;
    still.step = stand_still;
    world->kind = &still;
}

/* One species of plain grazers, in which nothing happens but what a test does. */
static World *still_garden(uint64_t seed) {
    World *world = make_garden(seed, "size=320x200 founders=120 warm_up=0 habitats=off");
    freeze(world);
    garden_add_founders(world, CLONES - creatures(world)->count, &(Rng){seed});
    Creatures *all = creatures(world);
    for (uint32_t index = 0; index < CLONES; index++) {
        bank_copy_row(all->weights, index, all->weights, 0);
        all->species[index] = all->species[0];
        for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
            all->gene[gene][index] = all->gene[gene][0];
        give_body(world, index, CHAIN({ORGAN_MOUTH, 3}));
        all->diet[index] = 0;
    }
    set_gene(world, 0, CLONES, GENE_JAWS, 0.2f);
    set_gene(world, 0, CLONES, GENE_SENSE_DIST, 60);
    lineage_census(world);
    return world;
}

/* The last of its kind, or NULL. */
static const Milestone *latest(const World *world, MilestoneKind kind) {
    const Milestones all = story_milestones(world);
    for (uint32_t row = all.count; row-- > 0;) {
        if (all.items[row].kind == kind)
            return &all.items[row];
    }
    return NULL;
}

static const char *told(const World *world, MilestoneKind kind) {
    const Milestone *milestone = latest(world, kind);
    return milestone != NULL ? milestone->text : "";
}

/* Eras and milestones together. It lasts until the next call. */
static const char *whole_story(const World *world) {
    static char text[1 << 15];
    const Milestones all = story_milestones(world);
    const Eras eras = story_eras(world);
    text[0] = '\0';
    for (uint32_t row = 0; row < all.count; row++)
        text_append(text, sizeof text, "%s %s %g\n", label_count(all.items[row].from).text,
                    all.items[row].text,
                    all.items[row].pictures > 0 ? all.items[row].traits[0][1] : 0);
    for (uint32_t row = 0; row < eras.count; row++)
        text_append(text, sizeof text, "%s %s\n", label_count(eras.items[row].from).text,
                    eras.items[row].name.text);
    return text;
}

static void kill_last(World *world, uint32_t count, DeathCause cause) {
    for (; count > 0; count--) {
        const uint32_t index = creatures(world)->count - 1;
        if (cause == DEATH_EATEN)
            deaths_note_kill(world, index, 0);
        else
            deaths_note(world, index, cause);
        creatures(world)->count--;
    }
}

static uint64_t make_species(World *world, uint32_t first, uint32_t count, uint64_t parent) {
    const uint64_t id = lineage_found(world);
    lineage_find(&world->lineage, id)->parent = parent;
    /* Relatives that looked just the same would be one species. */
    for (uint32_t index = first; index < first + count; index++) {
        creatures(world)->species[index] = id;
        creatures(world)->gene[GENE_HUE][index] =
            wrap_f(creatures(world)->gene[GENE_HUE][index] + 100, 360);
    }
    return id;
}

static Label name_of(const World *world, uint64_t species) {
    return species_name(lineage_find(&world->lineage, species));
}

TEST(nothing_is_told_of_a_world_where_nothing_happens) {
    World *world = still_garden(1);
    step_world(world, 15 * MINUTE);
    assert_int_equal(story_milestones(world).count, 1);
    assert_string_equal(told(world, MILESTONE_BEGINNING), "It begins with 120 creatures");
    const Eras eras = story_eras(world);
    assert_int_equal(eras.count, 1);
    assert_int_equal(eras.items[0].from, 0);
    assert_int_equal(eras.items[0].to, 15 * MINUTE);
    world_destroy(world);
}

static void set_meals(World *world, uint32_t count, WayOfLife way, float energy) {
    for (uint32_t index = 0; index < count; index++)
        creatures(world)->eaten[way][index] = energy;
}

TEST(hunters_are_news_once_there_are_enough_of_them_for_long_enough) {
    World *world = still_garden(2);
    set_meals(world, 9, WAY_HUNTER, 1);
    step_world(world, 2 * MINUTE);
    set_meals(world, 30, WAY_HUNTER, 1);
    step_world(world, MINUTE / 4);
    set_meals(world, 30, WAY_HUNTER, 0);
    step_world(world, 3 * MINUTE / 4);
    assert_null(latest(world, MILESTONE_HUNTERS));

    set_meals(world, 14, WAY_HUNTER, 1);
    step_world(world, 2 * MINUTE);
    assert_contains(told(world, MILESTONE_HUNTERS), "The first hunters take hold: there are 14");
    assert_int_equal(latest(world, MILESTONE_HUNTERS)->from, 3 * MINUTE + LOOK_INTERVAL);
    assert_int_equal(latest(world, MILESTONE_HUNTERS)->pictures, 1);
    assert_null(latest(world, MILESTONE_WAY_OF_LIFE));

    set_meals(world, 14, WAY_HUNTER, 0);
    set_gene(world, 0, 25, GENE_SHELL, 0.8f);
    step_world(world, MINUTE);
    assert_string_equal(told(world, MILESTONE_HUNTERS), "The hunters are gone, after 2 min");
    assert_contains(told(world, MILESTONE_BODY), "armoured grazers: there are 25");
    world_destroy(world);
}

TEST(each_way_of_life_is_news_when_it_comes_goes_and_returns) {
    static const char *const names[WAY_COUNT] = {[WAY_FILTER] = "ilter feeders",
                                                 [WAY_PLANT] = "lants",
                                                 [WAY_CRUSHER] = "rushers",
                                                 [WAY_PARASITE] = "arasites"};
    for (WayOfLife way = 0; way < WAY_COUNT; way++) {
        if (names[way] == NULL)
            continue;
        World *world = still_garden(2);
        set_meals(world, 12, way, 1);
        step_world(world, 2 * MINUTE);
        assert_contains(told(world, MILESTONE_WAY_OF_LIFE),
                        label_format("%s: there are 12", names[way]).text);
        set_meals(world, 12, way, 0);
        step_world(world, MINUTE);
        assert_contains(told(world, MILESTONE_WAY_OF_LIFE),
                        label_format("%s are gone", names[way]).text);
        set_meals(world, CLONES, way, 1);
        step_world(world, MINUTE);
        assert_contains(whole_story(world), label_format("%s take hold, after", names[way]).text);
        assert_contains(whole_story(world), "The grazers are gone");
        world_destroy(world);
    }
}

static void reshape(World *world, uint32_t count, Body body) {
    for (uint32_t index = 0; index < count; index++)
        give_body(world, index, body);
}

TEST(a_body_plan_is_news_once_it_has_led_for_long) {
    World *world = still_garden(3);
    step_world(world, 30 * MINUTE);
    reshape(world, 70, CHAIN({ORGAN_MOUTH, 3}, {ORGAN_EYE, 2}));
    step_world(world, 10 * MINUTE);
    assert_contains(told(world, MILESTONE_BODY),
                    "A new kind of body, creatures with eyes: there are 70");
    assert_lacks(whole_story(world), "change shape");
    step_world(world, 11 * MINUTE);
    assert_string_equal(told(world, MILESTONE_BODY),
                        "The grazers change shape: the commonest body is now (mouth, eye), with 70 "
                        "members. For 28 min it had been (mouth)");
    world_destroy(world);
}

TEST(long_changes_are_told_with_their_figures_and_both_pictures) {
    World *world = still_garden(3);
    step_world(world, 4 * MINUTE);
    set_gene(world, 0, CLONES, GENE_ARMS, 8);
    set_gene(world, 0, CLONES, GENE_SENSE_DIST, 55);
    step_world(world, 4 * MINUTE);
    assert_null(latest(world, MILESTONE_TREND));
    while (world->tick < 24 * MINUTE - 2 * LOOK_INTERVAL &&
           latest(world, MILESTONE_TREND) == NULL) {
        set_gene(world, 0, CLONES, GENE_SENSE_DIST, 30);
        set_gene(world, 0, CLONES, GENE_JAWS, 0.8f);
        step_world(world, MINUTE);
    }
    assert_contains(told(world, MILESTONE_TREND), "jaws ");
    step_world(world, (uint32_t)(40 * MINUTE - world->tick));
    const Milestone *view = latest(world, MILESTONE_TREND);
    assert_contains(view->text, "The long view of the grazers");
    assert_contains(view->text, "jaws quadrupled (0.20 to 0.80) while antennae halved (60 to 30)");
    assert_int_equal(view->pictures, 2);
    assert_between(view->traits[0][GENE_SENSE_DIST], 59.9, 60.1);
    assert_between(view->traits[1][GENE_SENSE_DIST], 29.9, 30.1);
    world_destroy(world);
}

TEST(a_record_size_must_clearly_beat_the_last) {
    World *world = still_garden(4);
    step_world(world, 2 * MINUTE);
    set_gene(world, 7, 1, GENE_SIZE, 3.2f);
    step_world(world, MINUTE);
    assert_null(latest(world, MILESTONE_RECORD));
    set_gene(world, 7, 1, GENE_SIZE, 9);
    step_world(world, MINUTE);
    assert_contains(told(world, MILESTONE_RECORD), "measures 9.0, up from a record of 3.0");
    assert_between(latest(world, MILESTONE_RECORD)->traits[0][GENE_SIZE], 9, 9);
    world_destroy(world);
}

TEST(a_crash_is_put_down_to_the_way_of_dying_that_grew) {
    const struct {
        DeathCause cause;
        const char *words;
    } cases[] = {{DEATH_STARVED, "famine (100% of the dead starved)"},
                 {DEATH_EATEN, "hunters (100% of the dead were swallowed)"},
                 {DEATH_OLD_AGE, "old age"}};
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        World *world = still_garden(5 + row);
        step_world(world, MINUTE);
        kill_last(world, 50, cases[row].cause);
        step_world(world, LOOK_INTERVAL);
        assert_null(latest(world, MILESTONE_MASS_EXTINCTION));
        kill_last(world, 30, cases[row].cause);
        step_world(world, LOOK_INTERVAL);
        kill_last(world, 20, cases[row].cause);
        step_world(world, LOOK_INTERVAL);
        assert_int_equal(story_milestones(world).count, 2);
        assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "from 120 to 20 in 11 s");
        assert_contains(told(world, MILESTONE_MASS_EXTINCTION), cases[row].words);
        assert_lacks(told(world, MILESTONE_MASS_EXTINCTION), "was set");
        assert_int_equal(latest(world, MILESTONE_MASS_EXTINCTION)->from, MINUTE);
        step_world(world, MINUTE / 2);
        creatures(world)->count = CLONES;
        step_world(world, MINUTE / 2);
        assert_contains(told(world, MILESTONE_RECOVERY), "120 are alive");
        assert_contains(whole_story(world), "The hard times\n");
        assert_contains(story_eras(world).items[2].name.text, "The second ");
        world_destroy(world);
    }
}

/* Here hunters take far more than starve, but no more than they always did. */
TEST(the_commonest_death_is_not_blamed_for_being_common) {
    World *world = still_garden(13);
    for (uint32_t census = 0; census < 60; census++) {
        for (uint32_t kill = 0; kill < creatures(world)->count / 4; kill++)
            deaths_note_kill(world, 1, 0);
        kill_last(world, census >= 50 ? 8 : 0, DEATH_STARVED);
        step_world(world, CENSUS_INTERVAL);
    }
    /* 64 starved and 152 were eaten. */
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "famine (30% of the dead starved)");
    world_destroy(world);
}

TEST(a_living_soup_is_told_what_was_done_to_it) {
    const char *const commands[] = {"set swim_speed 0.8", "cataclysm", "set food_rate 0"};
    for (uint32_t row = 0; row < COUNT_OF(commands); row++) {
        World *world =
            make_world("soup", 1 + row, "size=400x320 organisms=200 food=100 food_rate=120");
        step_world(world, 2000);
        apply_command(world, commands[row]);
        step_world(world, 2500);
        const char *text = told(world, MILESTONE_MASS_EXTINCTION);
        if (row == 0)
            assert_string_equal(text, "");
        else
            assert_contains(text, row == 1 ? "Likely cause: a cataclysm"
                                           : "after food_rate was set to 0");
        world_destroy(world);
    }
}

TEST(naming_the_leader_renames_its_era_and_starts_none) {
    World *world = still_garden(8);
    step_world(world, MINUTE);
    assert_true(given_name_species(world, creatures(world)->species[0], "Old Fang", &(Error){0}));
    step_world(world, MINUTE);
    const Eras eras = story_eras(world);
    assert_int_equal(eras.count, 1);
    assert_string_equal(eras.items[0].name.text, "The peace of Old Fang");
    world_destroy(world);
}

TEST(a_dynasty_is_overtaken_and_falls) {
    World *world = still_garden(8);
    const uint64_t old = creatures(world)->species[0];
    const Label old_name = name_of(world, old);
    step_world(world, 3 * MINUTE);
    const uint64_t heir = make_species(world, 0, 90, old);
    step_world(world, 2 * MINUTE);
    assert_contains(
        told(world, MILESTONE_DYNASTY),
        sentence_format(
            "is 75%% of all alive. It overtook its ancestor %s, which had led for 3 min",
            old_name.text)
            .text);
    assert_null(latest(world, MILESTONE_FALL));
    assert_null(latest(world, MILESTONE_INVASION));
    const Eras eras = story_eras(world);
    assert_int_equal(eras.count, 2);
    assert_contains(eras.items[0].name.text, old_name.text);
    assert_contains(eras.items[1].name.text, name_of(world, heir).text);
    assert_int_equal(eras.items[1].from, 3 * MINUTE + LOOK_INTERVAL);

    kill_last(world, 30, DEATH_STARVED);
    step_world(world, CENSUS_INTERVAL);
    assert_string_equal(told(world, MILESTONE_FALL),
                        sentence_format("A dynasty falls: %s dies out after 5 min 1 s, having "
                                        "numbered 120 at its height. Its line lives on in %s",
                                        old_name.text, name_of(world, heir).text)
                            .text);
    world_destroy(world);
}

TEST(newcomers_invade_only_if_they_spread) {
    World *world = still_garden(9);
    step_world(world, 2 * MINUTE);
    const uint64_t newcomers = make_species(world, 0, 15, NOBODY);
    step_world(world, 2 * MINUTE);
    assert_null(latest(world, MILESTONE_INVASION));
    for (uint32_t index = 0; index < 48; index++)
        creatures(world)->species[index] = newcomers;
    step_world(world, MINUTE);
    assert_contains(told(world, MILESTONE_INVASION), "is now 40% of all alive");
    assert_int_equal(latest(world, MILESTONE_INVASION)->from, 2 * MINUTE);

    kill_last(world, CLONES - 48, DEATH_EATEN);
    step_world(world, CENSUS_INTERVAL);
    assert_contains(told(world, MILESTONE_FALL), "A founder's line ends");
    assert_contains(told(world, MILESTONE_FALL),
                    sentence_format("were swallowed by %s", name_of(world, newcomers).text).text);
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "1 of 2 species died out");
    world_destroy(world);
}

TEST(a_habitat_is_invaded_by_another_line_and_not_by_kin) {
    World *world = still_garden(10);
    apply_command(world, "habitat 50 50 coral");
    const uint64_t rivals = make_species(world, 60, 60, NOBODY);
    for (uint32_t index = 0; index < CLONES; index++)
        creatures(world)->home[index] = index < 30 ? HABITAT_CORAL : HABITAT_PLAIN;
    step_world(world, 13 * MINUTE);
    make_species(world, 0, 30, creatures(world)->species[0]);
    step_world(world, 11 * MINUTE);
    assert_null(latest(world, MILESTONE_INVASION));
    for (uint32_t index = 0; index < 24; index++)
        creatures(world)->species[index] = rivals;
    step_world(world, 11 * MINUTE);
    assert_contains(told(world, MILESTONE_INVASION),
                    "takes the coral habitat, where it is now 80%");
    assert_int_equal(latest(world, MILESTONE_INVASION)->species, rivals);
    world_destroy(world);
}

TEST(the_weighty_outlast_any_flood_of_the_slight) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = make_world("aquarium", seed, "fish=0");
        Rng rng = {seed};
        for (uint32_t number = 1; number <= 600; number++) {
            const bool great = number % 100 == 1;
            world->tick++;
            story_add(world,
                      (News){great ? MILESTONE_FALL : rng_below(&rng, MILESTONE_FALL),
                             .weight = great ? WEIGHT_HISTORIC : 30 * rng_unit(&rng)},
                      "<%u>", number);
        }
        assert_int_equal(story_milestones(world).count, MOST_MILESTONES);
        for (uint32_t number = 1; number <= 600; number++) {
            if (number % 100 == 1 || number > 580)
                assert_contains(whole_story(world), label_format("<%u>", number).text);
        }
        const Milestone *picked[2];
        assert_int_equal(story_highlights(world, 400, picked, 2), 2);
        assert_string_equal(picked[0]->text, "<401>");
        assert_string_equal(picked[1]->text, "<501>");
        assert_int_equal(story_highlights(world, 600, picked, 2), 0);
        world_destroy(world);
    }
}

TEST(eras_stay_few_and_cover_the_whole_run) {
    World *world = still_garden(11);
    for (uint32_t turn = 0; turn < 2 * MOST_ERAS; turn++) {
        make_species(world, 0, CLONES, creatures(world)->species[0]);
        step_world(world, (uint32_t)(world->tick / 16 + 5 * LOOK_INTERVAL));
    }
    const Eras eras = story_eras(world);
    assert_int_equal(eras.count, MOST_ERAS);
    for (uint32_t row = 0; row < eras.count; row++) {
        assert_int_equal(eras.items[row].from, row > 0 ? eras.items[row - 1].to : 0);
        assert_true(eras.items[row].from < eras.items[row].to);
    }
    assert_int_equal(eras.items[eras.count - 1].to, world->tick);
    world_destroy(world);
}

TEST(a_save_changes_nothing_in_the_story_and_the_story_nothing_in_the_hash) {
    World *world = still_garden(12);
    set_meals(world, 20, WAY_HUNTER, 1);
    step_world(world, 3 * MINUTE + 17);
    set_meals(world, 20, WAY_HUNTER, 0);
    reshape(world, CLONES, CHAIN({ORGAN_MOUTH, 3}, {ORGAN_FIN, 2}));
    step_world(world, LOOK_INTERVAL);
    const uint64_t hash = world_hash(world);
    story_add(world, (News){MILESTONE_LIFE, .weight = 1}, "Some \033[31m<news>");
    assert_int_equal(world_hash(world), hash);
    World *copy = copy_through_save(world);
    copy->kind = world->kind;
    step_world(world, 6 * MINUTE);
    step_world(copy, 6 * MINUTE);
    static char expected[1 << 15];
    text_format(expected, sizeof expected, "%s", whole_story(world));
    assert_contains(expected, "fins ");
    assert_string_equal(whole_story(copy), expected);
    world_destroy(copy);
    world_destroy(world);
}

TEST(a_run_from_the_first_release_gains_a_story_with_no_false_firsts) {
    const char *const kinds[] = {"garden", "soup", "slime", "aquarium"};
    for (uint32_t row = 0; row < COUNT_OF(kinds); row++) {
        Error error;
        World *world = load_file(path_format("tests/samples/0.1.0/%s.save", kinds[row]).text,
                                 engine_best(), &error);
        assert_non_null(world);
        const uint64_t opened = world->tick;
        assert_int_equal(story_milestones(world).count, 0);
        freeze(world);
        step_world(world, MINUTE / 2);
        assert_int_equal(story_milestones(world).count, 1);
        assert_contains(told(world, MILESTONE_BEGINNING), "The story is kept from here on");
        assert_int_equal(story_eras(world).items[0].from, opened);
        world_destroy(world);
    }
}

TEST(the_mould_tells_of_its_network_only_if_it_has_one) {
    for (uint32_t crumbs = 0; crumbs <= 3; crumbs += 3) {
        World *world =
            make_world("slime", 2, label_format("size=128x80 agents=1600 crumbs=%u", crumbs).text);
        step_world(world, crumbs > 0 ? MINUTE : MINUTE / 3);
        const char *text = whole_story(world);
        assert_int_equal(strstr(text, "ll 3 crumbs") != NULL, crumbs > 0);
        assert_int_equal(strstr(text, "has pruned itself") != NULL, crumbs > 0);
        assert_int_equal(strstr(text, "The wandering") != NULL, crumbs == 0);
        assert_true(crumbs == 0 || world->chronicle.count > 0);
        world_destroy(world);
    }
}

TEST(a_tank_tells_of_its_first_young_and_not_of_a_catch) {
    World *world = make_world("aquarium", 1, "fish=2 broods=off");
    step_world(world, LOOK_INTERVAL);
    apply_command(world, "catch");
    step_world(world, LOOK_INTERVAL);
    assert_null(latest(world, MILESTONE_LIFE));
    apply_command(world, "breed #1 #2");
    step_world(world, LOOK_INTERVAL);
    assert_contains(
        told(world, MILESTONE_LIFE),
        sentence_format("The first young: %s", world->kind->names->of(world, 3).text).text);
    assert_int_equal(latest(world, MILESTONE_LIFE)->pictures, 1);
    world_destroy(world);
}
