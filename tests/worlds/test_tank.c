/* The aquarium through its files and its keys. */
#include "support/stage.h"
#include "support/support.h"

#include "worlds/aquarium/aquarium.h"

#include "termarium/store/saves/zoo.h"

#include <string.h>

#define AWKWARD "\"金魚\" <b>&'\033[31m"

static void save_busy_tank(void) {
    World *world = make_world("aquarium", 7, "broods=off background=sunset sand=off");
    static const char *const lines[] = {"breed #1 #2 5", "mutate #11 3 4",
                                        "place 123.456 470.25 castle", "remove #3",
                                        ("name #12 " AWKWARD)};
    for (uint32_t line = 0; line < COUNT_OF(lines); line++) {
        step_world(world, 50);
        apply_command(world, lines[line]);
    }
    Error error;
    assert_true(save_world(scratch("a.save").text, world, &error));
    world_destroy(world);
}

TEST(a_tank_survives_export_and_import_unchanged) {
    save_busy_tank();
    const Outcome *outcome = shell("$TERMARIUM export tank a.save -o a.json && "
                                   "$TERMARIUM run --load a.json --ticks 0 --save b.save >&2 && "
                                   "$TERMARIUM export tank b.save | cmp - a.json");
    assert_int_equal(outcome->status, 0);
    const char *text = buffer_text(read_whole(scratch("a.json").text));
    assert_contains(text, "\\\"金魚\\\" <b>&'\\u001b[31m");
    assert_contains(text, "\"background\":\"sunset\",\"sandVisible\":false");
}

TEST(a_bare_tank_file_takes_defaults_and_reports_what_is_unknown) {
    scratch_write("t.json",
                  "\xef\xbb\xbf{\"fishes\":[{\"name\":\"Nemo\",\"genome\":{\"id\":\"fish_1_a\",\r\n"
                  "\"genes\":{\"bodyHue\":380,\"wings\":2,\"schooling\":true}}}],\"generation\":4,"
                  "\"decorations\":[{\"type\":\"rock2\",\"left\":\"25%\",\"bottom\":\"20px\"}]}");
    const Outcome *outcome = shell("$TERMARIUM export tank t.json");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "wings");
    assert_contains(outcome->err, "given a default: bodyLength");
    assert_contains(outcome->out, "\"id\":\"fish_1_a\"},\"name\":\"Nemo\"");
    assert_contains(outcome->out, "\"type\":\"rock\",\"left\":\"200px\"");
    assert_string_equal(json_value(outcome->out, "bodyHue").text, "20");

    scratch_write("bad.json", "{\"fishes\":[\n{\"genome\":{\"genes\":{\"scale\":\"big\"}}}]}");
    outcome = shell("$TERMARIUM run --load bad.json --ticks 1");
    assert_int_not_equal(outcome->status, 0);
    assert_contains(outcome->err, "bad.json:2:");
    assert_contains(outcome->err, "scale takes a number");
}

TEST(a_blank_value_in_a_tank_takes_its_default_and_is_reported) {
    static const char tank[] = "{%s\"fishes\":[{%s\"genome\":{\"genes\":{%s\"scale\":1}}}],"
                               "\"decorations\":[{%s\"type\":\"kelp\"}]}";
    static const char *const blanks[] = {"\"\"", "\" \"", "null"};
    scratch_write("bare.json", sentence_format(tank, "", "", "", "").text);
    assert_int_equal(shell("$TERMARIUM export tank bare.json >bare.out")->status, 0);
    for (const char *const *blank = blanks; blank < blanks + COUNT_OF(blanks); blank++) {
        scratch_write(
            "blank.json",
            sentence_format(tank,
                            label_format("\"width\":%s,\"sandVisible\":%s,", *blank, *blank).text,
                            label_format("\"age\":%s,", *blank).text,
                            label_format("\"bodyHue\":%s,", *blank).text,
                            label_format("\"left\":\"auto\",\"bottom\":%s,", *blank).text)
                .text);
        const Outcome *outcome = shell("$TERMARIUM export tank blank.json | cmp - bare.out");
        assert_int_equal(outcome->status, 0);
        assert_contains(
            outcome->err,
            "Blank, so given a default: sandVisible, width, bodyHue, age, left, bottom.");
    }
}

TEST(portraits_are_well_formed_whatever_the_name) {
    save_busy_tank();
    const Outcome *outcome = shell("$TERMARIUM export svg a.save --who 12 -o f.svg && "
                                   "xmllint --xpath 'string(//*[local-name()=\"text\"])' f.svg");
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->out, "\"金魚\" <b>&'?[31m");
    outcome = shell("$TERMARIUM export tank a.save -o a.json && $TERMARIUM export svg a.json | "
                    "grep -c '<text'");
    assert_string_equal(outcome->out, "11\n");
    assert_string_equal(
        shell("$TERMARIUM export png a.save --who '#1' | head -c 4 | tail -c 3")->out, "PNG");
    assert_int_equal(shell("$TERMARIUM export svg a.save --who nobody")->status, 2);
    assert_contains(shell("$TERMARIUM export svg a.save -o f.png")->err, "would not open");
    assert_contains(shell("$TERMARIUM zoo import a.json")->err, "added 11");
}

TEST(a_tank_goes_on_alike_after_a_save_and_in_a_plain_build) {
    World *world = make_world("aquarium", 5, "fish=30 wild=on lifespan=1");
    apply_command(world, "feed");
    step_world(world, 1500);
    World *copy = copy_through_save(world);
    step_world(world, 3000);
    step_world(copy, 3000);
    assert_int_equal(world_hash(world), world_hash(copy));
    world_destroy(world);
    world_destroy(copy);

    static const char options[] = "run aquarium --seed 5 --preset wild --ticks 4000 --json";
    const Label hash = json_value(shell("$TERMARIUM %s", options)->out, "hash");
    assert_string_equal(json_value(shell("$TERMARIUM_PLAIN %s", options)->out, "hash").text,
                        hash.text);
}

static const Fish *newest(const Stage *stage) {
    const Tank *tank = tank_of(stage_world(stage));
    return &tank->fish[tank->count - 1];
}

TEST(the_fish_taken_from_a_litter_is_the_one_that_was_shown) {
    Stage *stage = stage_open(make_world("aquarium", 1, ""), 160, 48);
    assert_contains(stage_type(stage, " B"), "Choose the first parent");
    assert_contains(stage_type(stage, "\rh\r"), "That is the first parent");
    assert_contains(stage_type(stage, "ll\rl"), "The litter");
    assert_contains(stage_type(stage, "y"), "Take it first");
    const char *card = strstr(stage_type(stage, "mj"), "▸") + strlen("▸");
    const Label shown = text_next_word(&card);
    assert_contains(stage_type(stage, "\r"), "is yours");
    assert_contains(stage_type(stage, "\r"), "already");
    const Fish *parents = tank_of(stage_world(stage))->fish;
    assert_true(newest(stage)->id == 11 && newest(stage)->pedigree.generation == 2);
    assert_string_equal(newest(stage)->pedigree.name.text, shown.text);
    assert_contains(stage_type(stage, "i"), parents[2].pedigree.name.text);
    stage_close(stage);
}

TEST(a_name_stays_text_on_the_screen_and_a_removal_can_be_undone) {
    Stage *stage = stage_open(make_world("aquarium", 1, "fish=1"), 80, 24);
    assert_contains(stage_type(stage, " r"), "Select a creature first");
    assert_contains(stage_type(stage, "nr金魚 <1>\r"), "is now called 金魚 <1>");
    apply_command(stage_world(stage), "name #1 " AWKWARD);
    assert_contains(stage_type(stage, "i"), "\"金魚\" <b>&'?[31m");
    assert_contains(stage_type(stage, "iD"), "Press D again");
    stage_type(stage, "D");
    assert_true(stat_of(stage_world(stage), "population") == 0);
    stage_type(stage, "c\r\033");
    assert_contains(stage_type(stage, "u"), "Undid 'remove'");
    assert_true(stat_of(stage_world(stage), "population") == 2);
    assert_string_equal(session_run_name(stage->session), "stage");
    assert_string_equal(newest(stage)->pedigree.name.text, AWKWARD);
    stage_close(stage);
}

TEST(the_zoo_lends_one_named_fish_and_overwrites_none) {
    Stage *stage = stage_open(make_world("aquarium", 1, "fish=1"), 80, 24);
    stage_type(stage, " nrNemo\ryy");
    assert_true(file_exists(zoo_path("Nemo").text) && file_exists(zoo_path("Nemo.2").text));
    const Pedigree kept = newest(stage)->pedigree;
    stage_type(stage, ":reset 2\r:release Nemo\r");
    assert_true(stat_of(stage_world(stage), "population") == 2 && newest(stage)->kept);
    assert_string_equal(newest(stage)->pedigree.name.text, "Nemo");
    assert_memory_equal(newest(stage)->pedigree.genes, kept.genes, sizeof kept.genes);
    stage_close(stage);
}

TEST(decorations_are_placed_moved_and_removed_by_keyboard) {
    Stage *stage = stage_open(make_world("aquarium", 1, "decorations=0"), 160, 48);
    const Tank *tank = tank_of(stage_world(stage));
    assert_contains(stage_type(stage, " ppp"), "place sword");
    stage_type(stage, "\r");
    assert_true(tank->decoration_count == 1 && tank->decorations[0].kind == DECOR_SWORD);
    const float x = tank->decorations[0].x;
    stage_type(stage, "vllll\r");
    assert_true(tank->decorations[0].x > x + 20);
    stage_type(stage, "V\r");
    assert_int_equal(tank->decoration_count, 0);
    stage_type(stage, "u");
    assert_true(tank->decoration_count == 1 && tank->decorations[0].kind == DECOR_SWORD);
    stage_type(stage, "u");
    assert_int_equal(tank->decoration_count, 0);
    stage_close(stage);
}

TEST(a_key_saves_a_picture_and_replaces_nothing_unasked) {
    Stage *stage = stage_open(make_world("aquarium", 1, ""), 80, 24);
    const FilePath line = path_format(":snapshot %s\r", scratch("a.png").text);
    stage_type(stage, "0");
    assert_contains(stage_type(stage, line.text), "Saved a picture");
    assert_memory_equal(read_whole(scratch("a.png").text)->bytes + 16, "\0\0\x06\x40\0\0\x03\xe8",
                        8);
    assert_contains(stage_type(stage, line.text), "exists");
    stage_close(stage);
}

TEST(the_default_tank_feeds_and_breeds_in_its_first_minute_and_only_its_young_age) {
    for (uint64_t seed = 1; seed <= how_many(2, 20); seed++) {
        World *world = make_world("aquarium", seed, "");
        World *still = make_world("aquarium", seed, "broods=off feeder=0");
        apply_command(world, "breed #1 #2 7");
        step_world(world, 3600);
        step_world(still, 3600);
        assert_true(stat_of(world, "meals") >= 10 && stat_of(world, "births") >= 2);
        assert_true(stat_of(still, "meals") == 0 && stat_of(still, "births") == 0);
        step_world(world, 15 * 3600);
        assert_true(stat_of(world, "deaths") > 0);
        for (uint32_t index = 0; index < 11; index++)
            assert_int_equal(world->kind->individual(world, index).id, index + 1);
        world_destroy(world);
        world_destroy(still);
    }
}
