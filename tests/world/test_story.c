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
    assert_contains(told(world, MILESTONE_HUNTERS),
                    "The first hunters take hold: 14 creatures live by hunting");
    assert_int_equal(latest(world, MILESTONE_HUNTERS)->from, 3 * MINUTE + LOOK_INTERVAL);
    assert_int_equal(latest(world, MILESTONE_HUNTERS)->pictures, 1);
    assert_null(latest(world, MILESTONE_WAY_OF_LIFE));

    set_meals(world, 14, WAY_HUNTER, 0);
    apply_command(world, "set predation_power 0");
    step_world(world, MINUTE);
    assert_string_equal(
        told(world, MILESTONE_HUNTERS),
        "The hunters die out: they had lasted 2 min. You had set predation_power to 0");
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
                        label_format("%s take hold: 12 creatures", names[way]).text);
        set_meals(world, 12, way, 0);
        step_world(world, MINUTE);
        assert_contains(told(world, MILESTONE_WAY_OF_LIFE),
                        label_format("%s die out", names[way]).text);
        set_meals(world, CLONES, way, 1);
        step_world(world, 2 * MINUTE);
        assert_contains(whole_story(world), label_format("%s are back: 120", names[way]).text);
        assert_contains(whole_story(world), "The grazers die out");
        world_destroy(world);
    }
}

static void reshape(World *world, uint32_t count, Body body) {
    for (uint32_t index = 0; index < count; index++)
        give_body(world, index, body);
}

static float pictured(const Milestone *milestone, uint32_t picture, BodyGene gene) {
    assert_true(picture < milestone->pictures);
    return milestone->traits[picture][gene];
}

static bool shows_eyes(const World *world, const Milestone *milestone, uint32_t picture) {
    float genes[BODY_GENE_COUNT];
    assert_true(picture < milestone->pictures);
    genes_unpack(&garden_of(world)->genes, milestone->traits[picture], genes);
    return genes[GENE_POWER(ORGAN_EYE)] > 0;
}

TEST(an_organ_is_news_when_it_first_lasts_and_when_most_gain_or_lose_it) {
    World *world = still_garden(3);
    step_world(world, 4 * MINUTE);
    reshape(world, 11, CHAIN({ORGAN_MOUTH, 3}, {ORGAN_EYE, 2}));
    step_world(world, 4 * MINUTE);
    assert_contains(told(world, MILESTONE_BODY),
                    "The first eyes take hold: 11 creatures have them");
    assert_true(shows_eyes(world, latest(world, MILESTONE_BODY), 0));

    reshape(world, 100, CHAIN({ORGAN_MOUTH, 3}, {ORGAN_EYE, 2}));
    step_world(world, 8 * MINUTE);
    assert_contains(told(world, MILESTONE_BODY), "The grazers gain eyes: 100 of 120 now have them");
    assert_false(shows_eyes(world, latest(world, MILESTONE_BODY), 0));
    assert_true(shows_eyes(world, latest(world, MILESTONE_BODY), 1));

    reshape(world, CLONES, CHAIN({ORGAN_MOUTH, 3}));
    step_world(world, 2 * MINUTE);
    assert_contains(told(world, MILESTONE_BODY), "The grazers lose their eyes: 120 of 120");
    assert_true(shows_eyes(world, latest(world, MILESTONE_BODY), 0));
    assert_false(shows_eyes(world, latest(world, MILESTONE_BODY), 1));
    world_destroy(world);
}

TEST(a_way_of_life_is_pictured_by_a_typical_one_and_credited_only_to_a_majority) {
    World *world = still_garden(4);
    reshape(world, 29, CHAIN({ORGAN_JAW, 6}));
    set_meals(world, 30, WAY_HUNTER, 1);
    for (uint32_t first = 0; first < 30; first += 10)
        make_species(world, first, 10, NOBODY);
    step_world(world, 2 * MINUTE);
    const Milestone *news = latest(world, MILESTONE_HUNTERS);
    assert_string_equal(news->text, "The first hunters take hold: 30 creatures live by hunting");
    assert_between(pictured(news, 0, GENE_SIZE), 6, 6);
    world_destroy(world);
}

TEST(a_branch_is_a_new_species_or_a_change_of_diet_once_it_has_lasted) {
    for (uint32_t turns = 0; turns < 2; turns++) {
        World *world = still_garden(4);
        const uint64_t parent = creatures(world)->species[0];
        set_meals(world, 12, WAY_PLANT, 1);
        make_species(world, 0, 12, NOBODY);
        step_world(world, 6 * MINUTE + 1);
        set_meals(world, 12, WAY_PLANT, 0);
        reshape(world, 40, RADIAL(5, {turns ? ORGAN_LEAF : ORGAN_MOUTH, 5}, {ORGAN_PLATE, 3}));
        set_meals(world, 40, turns ? WAY_PLANT : WAY_GRAZER, 1);
        const Label child = name_of(world, make_species(world, 0, 40, parent));
        step_world(world, MINUTE / 2);
        assert_null(latest(world, turns ? MILESTONE_DIET : MILESTONE_SPECIES));
        step_world(world, MINUTE);
        const Sentence expected =
            turns ? sentence_format(
                        "Some grazers turn into plants: 40 members of %s now live on light",
                        child.text)
                  : sentence_format(
                        "A new species, %s: 40 grazers with shells and arms. It branched from %s",
                        child.text, name_of(world, parent).text);
        const Milestone *news = latest(world, turns ? MILESTONE_DIET : MILESTONE_SPECIES);
        assert_non_null(news);
        assert_string_equal(news->text, expected.text);
        assert_between(pictured(news, 0, GENE_SIZE), 3, 3);
        assert_between(pictured(news, 1, GENE_SIZE), 5, 7);
        assert_null(latest(world, turns ? MILESTONE_SPECIES : MILESTONE_DIET));
        world_destroy(world);
    }
}

TEST(a_long_change_is_told_with_its_size_and_both_pictures) {
    World *world = still_garden(3);
    step_world(world, 4 * MINUTE);
    set_gene(world, 0, CLONES, GENE_ARMS, 8);
    set_gene(world, 0, CLONES, GENE_SENSE_DIST, 55);
    step_world(world, 4 * MINUTE);
    assert_null(latest(world, MILESTONE_TREND));
    set_gene(world, 0, CLONES, GENE_SENSE_DIST, 30);
    step_world(world, 8 * MINUTE);
    const Milestone *news = latest(world, MILESTONE_TREND);
    assert_contains(news->text, "The grazers grow shorter antennae: by 4");
    assert_between(pictured(news, 0, GENE_SENSE_DIST), 59.9, 60.1);
    assert_between(pictured(news, 1, GENE_SENSE_DIST), 29.9, 35);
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
        step_world(world, 3 * MINUTE);
        kill_last(world, 50, cases[row].cause);
        step_world(world, LOOK_INTERVAL);
        assert_null(latest(world, MILESTONE_MASS_EXTINCTION));
        kill_last(world, 30, cases[row].cause);
        step_world(world, LOOK_INTERVAL);
        kill_last(world, 20, cases[row].cause);
        step_world(world, 3 * LOOK_INTERVAL);
        assert_int_equal(story_milestones(world).count, 2);
        assert_contains(told(world, MILESTONE_MASS_EXTINCTION),
                        "A crash: numbers fell from 120 to 20 in 21 s");
        assert_contains(told(world, MILESTONE_MASS_EXTINCTION), cases[row].words);
        assert_lacks(told(world, MILESTONE_MASS_EXTINCTION), "You had");
        assert_int_equal(latest(world, MILESTONE_MASS_EXTINCTION)->from, 3 * MINUTE);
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
    step_world(world, 2 * MINUTE);
    for (uint32_t census = 0; census < 76; census++) {
        for (uint32_t kill = 0; kill < creatures(world)->count / 4; kill++)
            deaths_note_kill(world, 1, 0);
        kill_last(world, census < 50 ? 0 : census < 60 ? 8 : 2, DEATH_STARVED);
        step_world(world, CENSUS_INTERVAL);
    }
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "Likely cause: famine (2");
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
            assert_contains(text,
                            row == 1 ? "Likely cause: a cataclysm" : "You had set food_rate to 0");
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
        sentence_format("is 75%% of all alive, and has overtaken %s", old_name.text).text);
    assert_null(latest(world, MILESTONE_FALL));
    assert_null(latest(world, MILESTONE_INVASION));
    const Eras eras = story_eras(world);
    assert_int_equal(eras.count, 2);
    assert_contains(eras.items[0].name.text, old_name.text);
    assert_contains(eras.items[1].name.text, name_of(world, heir).text);
    assert_int_equal(eras.items[1].from, 3 * MINUTE + LOOK_INTERVAL);

    step_world(world, MINUTE);
    kill_last(world, 30, DEATH_STARVED);
    step_world(world, CENSUS_INTERVAL);
    assert_string_equal(
        told(world, MILESTONE_FALL),
        sentence_format(
            "%s dies out: it lasted 6 min 1 s, and once numbered 120. Its line lives on in %s",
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
    assert_contains(told(world, MILESTONE_FALL),
                    sentence_format("were swallowed by %s", name_of(world, newcomers).text).text);
    step_world(world, MINUTE / 2);
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "A crash: ");
    world_destroy(world);
}

TEST(nobody_overtakes_the_dead_or_names_an_age_after_dying) {
    World *world = still_garden(8);
    const Label dead = name_of(world, creatures(world)->species[0]);
    step_world(world, 3 * MINUTE);
    const uint64_t heir = make_species(world, 0, 60, NOBODY);
    make_species(world, 60, 60, NOBODY);
    step_world(world, 3 * MINUTE);
    for (uint32_t index = 60; index < 100; index++)
        creatures(world)->species[index] = heir;
    step_world(world, 2 * MINUTE);
    assert_contains(told(world, MILESTONE_DYNASTY), "takes the lead: it is 83% of all alive");
    assert_lacks(told(world, MILESTONE_DYNASTY), dead.text);
    const Eras eras = story_eras(world);
    assert_int_equal(eras.items[0].to, 3 * MINUTE + LOOK_INTERVAL);
    assert_string_equal(eras.items[1].name.text, "The time of rivals");
    world_destroy(world);
}

TEST(a_habitat_is_taken_by_whoever_comes_to_fill_it) {
    World *world = still_garden(10);
    apply_command(world, "habitat 50 50 coral");
    const Label holder = name_of(world, creatures(world)->species[0]);
    const uint64_t rivals = make_species(world, 60, 60, NOBODY);
    for (uint32_t index = 0; index < CLONES; index++)
        creatures(world)->x[index] = creatures(world)->y[index] = index < 30 ? 50 : 180;
    step_world(world, 3 * MINUTE);
    for (uint32_t index = 0; index < 24; index++)
        creatures(world)->species[index] = rivals;
    step_world(world, 9 * MINUTE);
    assert_null(latest(world, MILESTONE_HABITAT));
    step_world(world, 2 * MINUTE);
    assert_string_equal(
        told(world, MILESTONE_HABITAT),
        sentence_format(
            "%s takes over in the coral: it is 80%% of all that live there, and has overtaken %s",
            name_of(world, rivals).text, holder.text)
            .text);
    world_destroy(world);
}

static void dip(World *world, uint32_t ticks) {
    kill_last(world, 80, DEATH_STARVED);
    step_world(world, ticks);
    creatures(world)->count = CLONES;
    step_world(world, MINUTE);
}

TEST(a_brief_dip_is_no_crash_and_many_crashes_are_one_milestone) {
    World *world = still_garden(14);
    step_world(world, 3 * MINUTE);
    dip(world, 2 * LOOK_INTERVAL);
    assert_int_equal(story_milestones(world).count, 1);
    for (uint32_t crash = 0; crash < 6; crash++)
        dip(world, 4 * LOOK_INTERVAL);
    /* The beginning, the first crash, its recovery, and the rest. */
    assert_int_equal(story_milestones(world).count, 4);
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "have crashed at least 6 times");
    world_destroy(world);
}

TEST(a_mass_extinction_takes_half_of_the_species_and_three_at_least) {
    World *world = still_garden(15);
    for (uint32_t first = 20; first < CLONES; first += 20)
        make_species(world, first, 20, NOBODY);
    step_world(world, 3 * MINUTE);
    kill_last(world, 80, DEATH_STARVED);
    step_world(world, MINUTE / 2);
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "A mass extinction: ");
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "4 of 6 species died out");
    world_destroy(world);
}

TEST(a_reseed_is_not_called_a_recovery) {
    World *world = make_garden(1, "size=320x200 founders=60");
    step_world(world, LOOK_INTERVAL);
    for (uint32_t time = 0; time < 3; time++) {
        apply_command(world, "clear");
        step_world(world, LOOK_INTERVAL);
    }
    assert_contains(told(world, MILESTONE_MASS_EXTINCTION), "it has been reseeded 3 times in");
    assert_null(latest(world, MILESTONE_RECOVERY));
    world_destroy(world);
}

TEST(hunters_cycle_with_their_prey_only_if_the_prey_falls_too) {
    for (uint32_t prey_falls = 0; prey_falls < 2; prey_falls++) {
        World *world = still_garden(16);
        step_world(world, 3 * MINUTE);
        for (uint32_t round = 0; round < 3; round++) {
            creatures(world)->count = CLONES;
            set_meals(world, 20, WAY_HUNTER, 1);
            step_world(world, MINUTE / 2);
            set_meals(world, 20, WAY_HUNTER, 0);
            creatures(world)->count = prey_falls ? 70 : CLONES;
            step_world(world, MINUTE / 2);
        }
        check_contains(told(world, MILESTONE_CYCLE), "3 times in 2 min 30 s", prey_falls, __FILE__,
                       __LINE__);
        world_destroy(world);
    }
}

TEST(what_the_user_did_is_told_once_for_each_sitting) {
    World *world = still_garden(17);
    apply_command(world, "set light 0.5");
    step_world(world, MINUTE);
    assert_null(latest(world, MILESTONE_DEED));
    static const char *const commands[] = {"set light 0.25", "paint 9 9", "set lunge 3",
                                           "paint 30 9", "set light 0"};
    for (uint32_t row = 0; row < COUNT_OF(commands); row++) {
        apply_command(world, commands[row]);
        step_world(world, 10);
    }
    const Milestones all = story_milestones(world);
    assert_int_equal(all.count, 3);
    assert_string_equal(all.items[1].text, "You paint food");
    assert_string_equal(all.items[2].text, "You set light to 0 and lunge to 3");
    step_world(world, 5 * MINUTE);
    apply_command(world, "set light 1");
    assert_string_equal(told(world, MILESTONE_DEED), "You set light to 1");
    assert_int_equal(story_milestones(world).count, 4);
    world_destroy(world);
}

TEST(a_stretch_keeps_its_weightiest_routine_news_and_a_summary_only_what_began_in_it) {
    World *world = make_world("aquarium", 1, "fish=0");
    const uint64_t hour = 60 * MINUTE;
    static const float weights[] = {30, 50, 40, 20, 10};
    for (uint32_t row = 0; row < COUNT_OF(weights); row++) {
        world->tick = (24 + row) * hour;
        story_add(world,
                  (News){row % 2 ? MILESTONE_FALL : MILESTONE_DYNASTY, weights[row], hour,
                         .routine = true},
                  "<%u>", row);
    }
    const Milestones all = story_milestones(world);
    assert_int_equal(all.count, 2);
    assert_string_equal(all.items[0].text, "<1>");
    assert_string_equal(all.items[1].text, "<4>");
    const Milestone *picked[2];
    assert_int_equal(story_highlights(world, 24 * hour, picked, 2), 2);
    assert_int_equal(story_highlights(world, 24 * hour + 1, picked, 2), 1);
    assert_string_equal(picked[0]->text, "<4>");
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

/* Each of ninety species has the garden to itself for eight hours, most of which are leapt over. */
TEST(a_month_of_eras_is_grouped_under_names_that_span_it) {
    enum { AGES = 90, AGE = MINUTE * 60 * 8 };
    World *world = still_garden(11);
    Label names[AGES];
    for (uint32_t age = 0; age < AGES; age++) {
        world->tick = (uint64_t)age * AGE;
        names[age] = name_of(world, make_species(world, 0, CLONES, NOBODY));
        step_world(world, 2 * LOOK_INTERVAL);
    }
    World *copy = copy_through_save(world);
    const Eras eras = story_eras(copy);
    assert_int_equal(eras.count, MOST_ERAS);
    uint32_t age = 0;
    for (const Era *era = eras.items; era < eras.items + eras.count; age += era++->ages) {
        const Label expected = era->ages == 1
                                   ? label_format("The peace of %s", names[age].text)
                                   : label_format("The %u ages from %s to %s", era->ages,
                                                  names[age].text, names[age + era->ages - 1].text);
        assert_string_equal(era->name.text, expected.text);
        assert_int_equal(era->from, age > 0 ? (uint64_t)age * AGE + LOOK_INTERVAL : 0);
    }
    assert_int_equal(age, AGES);
    assert_int_equal(eras.items[0].ages, 1);
    /* The recent past is kept in more detail. */
    assert_true(eras.items[1].ages > 4 * eras.items[MOST_ERAS - 2].ages);
    world_destroy(copy);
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
    assert_contains(expected, "The grazers gain fins");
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
