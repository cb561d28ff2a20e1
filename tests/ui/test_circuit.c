/* The circuit and the words about a brain, on the screen. */
#include "support/stage.h"
#include "support/wired.h"

#include "ui/subjects/selection.h"
#include "ui/viewer_state.h"
#include "ui/widgets/circuit.h"

#include <string.h>

static Stage *fleeing(int32_t columns, int32_t rows) {
    World *world = wired_arena(2, "");
    wire(world, 0,
         "turn.threat_right -2 h1.food_left 2 turn.h1 -0.5 move.food_here -1 turn.smell 4");
    wired_meet(world, 5, -30);
    Stage *stage = stage_open(world, columns, rows);
    selection_set(&stage->viewer->ui, 1);
    stage_type(stage, " ");
    return stage;
}

static Sentence line_with(const char *text, const char *part) {
    assert_contains(text, part);
    const char *start = strstr(text, part);
    return sentence_format("%.*s", (int)strcspn(start, "\n"), start);
}

TEST(a_firing_link_is_lit_even_in_ascii_without_colour) {
    Stage *stage = fleeing(90, 24);
    viewer_set_look(stage->viewer, (Look){COLOURS_NONE, GLYPHS_ASCII});
    for (uint32_t page = 0; page < 2; page++) {
        const char *text = stage_type(stage, page ? "W" : "");
        assert_contains(strstr(text, "fleeing: "), "threat on the left");
        assert_contains(line_with(text, "threat right").text, "==");
        assert_contains(line_with(text, "threat right").text, "turn");
        assert_lacks(line_with(text, "food here").text, "==");
        assert_contains(line_with(text, "food left").text, page ? "food on the left)" : "food<");
        assert_lacks(text, "smell");
        assert_lacks(line_with(text, "threat right").text, "?");
    }
    stage_close(stage);
}

TEST(keys_silence_and_undo_and_the_page_tells_the_effect) {
    Stage *stage = fleeing(80, 24);
    const World *world = stage_world(stage);
    const char *text = stage_type(stage, "W\r....");
    assert_contains(line_with(text, "threat right").text, "off");
    assert_contains(text, "hardly flees hunters, unlike before");
    assert_lacks(text, "fleeing");
    text = stage_type(stage, "u....");
    assert_contains(text, "fleeing");
    assert_lacks(text, "Silenced");
    stage_type(stage, "jh\r\rls:silence food_here\r");
    assert_string_equal(buffer_text(&world->log),
                        "4 silence #1 turn.threat_right\n8 unsilence #1 turn.threat_right\n"
                        "12 silence #1 h1.food_left\n12 unsilence #1 h1.food_left\n"
                        "12 silence #1 h1\n12 silence #1 food_here\n");
    stage_resize(stage, 160, 48);
    assert_contains(stage_type(stage, "\033"), "silenced: food_here, h1");
    stage_close(stage);
}

static uint32_t studies;

static void counted_study(const World *world, uint32_t index, Study *study) {
    studies++;
    garden_study(world, index, study);
}

TEST(the_motive_stays_long_enough_to_read_and_the_brain_is_studied_once) {
    enum { FRAMES = 32 * 6 };
    static WorldKind kind;
    static BrainAbility brains;
    World *world = wired_arena(2, "");
    wire(world, 0, "turn.clock 2");
    garden_of(world)->creatures.gene[GENE_FREQ][0] = 0.3f;
    kind = *world->kind;
    brains = *kind.brains;
    brains.study = counted_study;
    kind.brains = &brains;
    world->kind = &kind;
    garden_bury(world, 1, DEATH_STARVED);
    Stage *stage = stage_open(world, 80, 24);
    stage_type(stage, "W");
    uint32_t changes[2] = {0};
    Sentence last[2] = {0};
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        const Sentence shown = line_with(stage_play(stage, 1), "Now ");
        const Motive real = garden_motive(world, 0);
        const Sentence now[] = {shown, motive_words(&real)};
        for (uint32_t which = 0; which < 2; which++) {
            changes[which] += strcmp(now[which].text, last[which].text) != 0;
            last[which] = now[which];
        }
    }
    assert_between(changes[0], 2, 5);
    assert_between(changes[1], 20, FRAMES);
    assert_int_equal(studies, 1);
    stage_close(stage);
}

static void check_circuit(const Circuit *circuit) {
    for (int32_t y = 0; y < circuit->count; y++) {
        const CircuitRow row = circuit->rows[y];
        assert_true(network_is_output(circuit->network, row.outer->to));
        assert_true(row.inner == NULL || row.inner->to == row.outer->from);
        assert_true(y == 0 || circuit->rows[y - 1].outer->to <= row.outer->to);
    }
}

TEST(any_brain_fits_any_room_and_any_screen) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        static const char *const kinds[] = {"", "preset=meadow",
                                            "preset=meadow memory=on neighbours=3"};
        World *world =
            make_garden(seed, sentence_format("%s size=400x300 warm_up=0", kinds[seed - 1]).text);
        step_world(world, 8);
        Stage *stage = stage_open(world, 80, 24);
        const Readout *readout = &stage->viewer->ui.readout;
        Rng rng = {seed};
        stage_type(stage, "W");
        for (int32_t round = 0; round < 30; round++) {
            static const char keys[] = "jjkhlasn\r\ruW";
            stage_resize(stage, 1 + (int32_t)rng_below(&rng, 150),
                         1 + (int32_t)rng_below(&rng, 40));
            stage_type(stage, (const char[]){keys[rng_below(&rng, sizeof keys - 1)], '\0'});
            oracle_assert_shows(&stage->oracle, &stage->encoder.shown);
            const Circuit circuit =
                circuit_plan(&readout->inspection.network, &readout->mind.study, round);
            assert_between(circuit.count, 0, round);
            check_circuit(&circuit);
        }
        stage_close(stage);
    }
}
