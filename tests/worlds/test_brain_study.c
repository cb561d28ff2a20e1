/* What is said of a brain, against brains whose wiring is known. */
#include "support/wired.h"

#include "ui/subjects/mind.h"
#include "worlds/garden/explain/questions.h"
#include "worlds/garden/explain/situation.h"

#include <string.h>

static Study study;
static Inspection seen;

static void study_of(const World *world, uint32_t index) {
    seen = (Inspection){0};
    world->kind->genomes->inspect(world, index, &seen);
    world->kind->brains->study(world, index, &study);
}

static const char *links(const World *world) {
    static Sentence list;
    list = (Sentence){""};
    study_of(world, 0);
    for (const StudiedLink *link = study.links; link < study.links + study.link_count; link++)
        text_append(list.text, sizeof list.text, "%s.%s;", seen.network.names[link->to].text,
                    seen.network.names[link->from].text);
    return list.text;
}

static const char *motive(const World *world, uint32_t index) {
    static Sentence words;
    const Motive found = world->kind->brains->motive(world, index);
    words = motive_words(&found);
    return words.text;
}

TEST(every_sense_and_act_has_its_words) {
    World *world = make_garden(
        1, "size=200x200 warm_up=0 founders=0 pain_sense=on corpse_sense=on second_nutrient=on "
           "neighbours=3 lanterns=on pheromones=on trails=on childhood=10");
    const BrainShape shape = garden_of(world)->shape;
    world_destroy(world);
    assert_in_range(shape.sense_count, CORE_SENSE_COUNT + 1, MAX_SENSES);
    for (Sense sense = 0; sense < shape.sense_count; sense++) {
        const SenseRow *row = shape.senses[sense];
        assert_non_null(shape.senses[shape.topics[sense]]->noun);
        assert_int_equal(row->noun != NULL,
                         shape.topics[sense] == sense || row->reads == READS_QUALITY);
        assert_true(row->noun == NULL || (row->high && row->when && row->full != row->rest));
    }
    for (Act act = 0; act < ACT_COUNT; act++) {
        const ActRow *meaning = shape.acts[act];
        assert_true(meaning->deeds[0] && meaning->verbs[0] && meaning->verbs[1] &&
                    meaning->levels[0] && meaning->levels[1] && meaning->weight > 0);
        assert_true(act >= (Act)FIRST_GATE || meaning->deeds[1]);
    }
}

TEST(links_are_ranked_by_effect_and_never_for_what_is_switched_off) {
    World *world = wired_arena(2, "");
    wire(world, 0, "turn.threat_right -2 move.food_ahead 0.5 move.energy 0.01");
    assert_string_equal(links(world), "turn.threat_right;move.food_ahead;");
    /* The heaviest weights: from what it cannot sense, to what it cannot do, and to nowhere. */
    wire(world, 0, "turn.smell 4 turn.prey_right 4 scent.food_left 4 hunt.near -4 h1.near 4");
    assert_string_equal(links(world), "turn.threat_right;move.food_ahead;");
    apply_command(world, "set pheromones on");
    assert_contains(links(world), "turn.smell;");
    assert_contains(links(world), "scent.food_left;");
    garden_bury(world, 1, DEATH_STARVED);
    assert_lacks(links(world), "threat");
    world_destroy(world);
}

TEST(a_hidden_unit_is_labelled_by_what_it_answers_to) {
    static const char *const cases[][3] = {
        {"h1.food_left 1", "food on the left", "food←"},
        {"h1.food_left -1 h1.food_right 1 h1.near 0.3", "food on the right", "food→"},
        {"h1.threat_ahead -2 h1.food_here 0.2", "threat behind", "threat↓"},
        {"h1.energy -3 h1.bias 1.4", "hungry", "energy-"},
        {"h1.threat 2 h1.smell 4", "threat close", "threat"},
        {"h1.h2 2 h2.near_right 2", "peer on the right", "peer→"},
        {"h1.bias 1 h1.smell 4", "steady", "steady"}};
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        World *world = wired_arena(2, "");
        wire(world, 0, cases[row][0]);
        study_of(world, 0);
        assert_string_equal(study.units[seen.network.inputs].full.text, cases[row][1]);
        assert_string_equal(study.units[seen.network.inputs].brief.text, cases[row][2]);
        world_destroy(world);
    }
}

TEST(a_unit_is_led_by_the_sense_that_explains_its_label) {
    World *world = wired_arena(2, "");
    wire(world, 0, "h1.home_left 3 h1.bias -3 h1.threat_right 1 h1.threat 1.05 turn.h1 1");
    study_of(world, 0);
    const UnitLabel *label = &study.units[seen.network.inputs];
    assert_string_equal(label->full.text, "threat on the right");
    assert_string_equal(seen.network.names[label->lead].text, "threat_right");
    world_destroy(world);
}

TEST(the_motive_is_what_really_drives_the_act) {
    static const struct {
        const char *links;
        float ahead, right;
        const char *words;
    } cases[] = {
        {"turn.threat_right -2", 5, -30, "fleeing: threat on the left"},
        {"turn.threat_right -2", 5, 30, "fleeing: threat on the right"},
        {"h3.threat_right 1 turn.h3 -2", 5, 30, "fleeing: threat on the right"},
        {"turn.threat_right 2", 5, 30, "approaching: threat on the right"},
        {"move.threat_ahead -2", -30, 1, "hurrying: threat behind"},
        /* It turns away from a threat, but not because of it. */
        {"turn.bias 1", 5, -30, "turning right: of its own accord"},
        {"turn.bias 3 turn.threat_right 1.5", 5, -30, "turning right: of its own accord"},
        {"turn.threat_right -2", 150, 100, "cruising: of its own accord"},
        {"move.energy -4 move.bias 1.8", 5, -30, "hurrying: hungry"},
    };
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        World *world = wired_arena(2, "");
        wire(world, 0, cases[row].links);
        garden_of(world)->creatures.energy[0] = 0.4f;
        assert_contains(motive(world, 0), "nothing sensed");
        wired_meet(world, cases[row].ahead, cases[row].right);
        assert_string_equal(motive(world, 0), cases[row].words);
        world_destroy(world);
    }
}

TEST(a_situation_shows_a_threat_as_the_garden_does) {
    for (uint32_t distance = 20; distance <= 50; distance += 15) {
        World *world = wired_arena(2, "");
        const Garden *garden = garden_of(world);
        wired_meet(world, 0.6f * (float)distance, 0.8f * (float)distance);
        const Situation felt = situation_felt(garden, 0);
        const Presence threat = felt.of[SENSE_THREAT];
        assert_between(threat.cosine / threat.sine, 0.7, 0.8);
        for (uint32_t slot = 0; slot < garden->shape.sense_count; slot++) {
            if (garden->shape.topics[slot] == SENSE_THREAT)
                assert_between(situation_level(&felt, &garden->shape, slot) -
                                   creature_signal(&garden->creatures, 0, slot),
                               -0.01, 0.01);
        }
        world_destroy(world);
    }
}

TEST(a_hunter_chases_and_a_grazer_with_its_wiring_does_not) {
    World *world = wired_arena(2, "");
    wire(world, 0, "turn.prey_right 2");
    wire(world, 1, "turn.prey_right 2");
    wired_meet(world, 0, 30);
    garden_of(world)->creatures.heading[1] = 0;
    step_world(world, garden_stride(world));
    assert_string_equal(motive(world, 1), "chasing: prey on the left");
    study_of(world, 1);
    assert_string_equal(seen.habits[0], "chases prey");
    study_of(world, 0);
    assert_int_equal(seen.habit_count, 0);
    world_destroy(world);
}

TEST(only_one_that_could_swallow_its_young_spares_them) {
    World *world = wired_arena(2, "childhood=100");
    for (uint32_t index = 0; index < 2; index++)
        wire(world, index, "hunt.bias 2 hunt.prey_kin -4");
    study_of(world, 1);
    assert_string_equal(study.habits[0].text, "spares its own young");
    study_of(world, 0);
    assert_int_equal(study.habit_count, 0);
    world_destroy(world);
}

static const char *difference(const World *world, Baseline baseline) {
    study_of(world, 0);
    return study.compared[baseline].count > 0 ? study.compared[baseline].differences[0] : "";
}

TEST(what_is_unusual_is_measured_against_its_own_species) {
    static const char *const cases[][2] = {
        {"turn.threat_right -0.5", ""},
        {"turn.threat_right -0.52 turn.smell 4", ""},
        {"turn.threat_right -2", "flees hunters more than its kind"},
        {"turn.threat_right -0.2", "flees hunters less than its kind"},
        {"turn.threat_right 0", "hardly flees hunters, unlike its kind"},
        {"turn.threat_right 1", "turns towards danger, unlike its kind"},
        {"turn.threat_right -0.5 move.food_ahead -2", "lingers near food, unlike its kind"}};
    World *world = wired_arena(24, "");
    for (uint32_t index = 1; index < 23; index++)
        wire(world, index, index == 5 ? "turn.threat_right 4" : "turn.threat_right -0.5");
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        wire(world, 0, cases[row][0]);
        assert_string_equal(difference(world, BASELINE_KIN), cases[row][1]);
    }
    /* Once half of them share a habit, it is no longer unusual. */
    for (uint32_t index = 1; index < 23; index += 2)
        wire(world, index, "move.food_ahead -2");
    assert_string_equal(difference(world, BASELINE_KIN), "");
    study_of(world, 23);
    assert_int_equal(study.compared[BASELINE_KIN].others, 0);
    world_destroy(world);
}

TEST(forebears_are_the_oldest_kept_brains_of_its_own_line) {
    static const char *const eras[] = {"move.near 3",
                                       "move.near 0 turn.food_left -2 turn.food_right 2",
                                       "move.threat 1", "move.threat 1.5"};
    World *world = wired_arena(2, "");
    for (uint32_t era = 0; era < COUNT_OF(eras); era++) {
        wire(world, 0, eras[era]);
        ancestors_sample(world);
        world->tick += 36000;
    }
    assert_string_equal(difference(world, BASELINE_FOREBEARS), "");
    garden_of(world)->creatures.generation[0] = 9;
    assert_string_equal(difference(world, BASELINE_FOREBEARS),
                        "speeds up near hunters, unlike its line 30 min ago");
    world_destroy(world);
}

static uint32_t distinct_openings(const World *world) {
    NameList openings = {0};
    for (uint32_t sample = 0; sample < 30; sample++) {
        world->kind->brains->study(world, sample * world_creatures(world) / 30, &study);
        name_list_add(&openings, mind_character(&study, 1).text);
    }
    const uint32_t count = openings.count;
    name_list_free(&openings);
    return count;
}

TEST(different_brains_get_different_openings_and_clones_the_same) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        World *world =
            (seed == 1 ? make_garden : make_meadow)(seed, "size=600x400 warm_up=500 founders=90");
        step_world(world, 400);
        const uint64_t hash = world_hash(world);
        assert_between(distinct_openings(world), 10, 30);
        assert_true(world_hash(world) == hash);
        world_destroy(world);
    }
    World *world = wired_arena(31, "");
    for (uint32_t index = 0; index < 31; index++)
        wire(world, index, "turn.food_left -1");
    assert_int_equal(distinct_openings(world), 1);
    world_destroy(world);
}

/* In evolved worlds: the sides that a motive names are those of the real senses and the real turn.
 */
TEST(a_motive_never_contradicts_the_creature) {
    uint32_t checked = 0;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        World *world = make_garden(seed, "size=600x400 warm_up=500 founders=200");
        step_world(world, 200);
        for (uint32_t index = 0; index < world_creatures(world); index++) {
            const char *words = motive(world, index);
            const bool flees = strstr(words, "fleeing") != NULL;
            if (!flees && strstr(words, "chasing") == NULL)
                continue;
            const float side = arena_signal(world, index, flees ? "threat_right" : "prey_right");
            assert_contains(words, side > 0 ? "on the right" : "on the left");
            assert_int_equal(arena_signal(world, index, "turn") * side < 0, flees);
            checked++;
        }
        world_destroy(world);
    }
    assert_between(checked, 5, 600);
}
