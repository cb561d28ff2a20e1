/* The page of charts: stats together, by species and one against another. */
#include "support/stage.h"
#include "support/support.h"

static Stage *open_charts(void) {
    World *world = make_garden(3, "size=400x300 warm_up=100");
    step_world(world, 3000);
    Stage *stage = stage_open(world, 80, 24);
    stage_type(stage, " g");
    return stage;
}

static const char *choose(Stage *stage, const char *name) {
    uint32_t stat = 0;
    assert_true(kind_find_stat(stage_world(stage)->kind, name, &stat));
    Sentence keys = {"\033[H"};
    while (stat-- > 0)
        text_append(keys.text, sizeof keys.text, "j");
    return stage_type(stage, keys.text);
}

TEST(kept_stats_share_a_scale_only_with_those_of_their_unit) {
    Stage *stage = open_charts();
    choose(stage, "hunters");
    stage_type(stage, "\r");
    choose(stage, "filters");
    assert_contains(stage_type(stage, "\r"), "1 Hunters  2 Filter feeders");
    const char *text = choose(stage, "fins_mean");
    assert_lacks(text, "feeders  3 Mean fins");
    assert_contains(text, "3 Mean fins");
    assert_contains(text, "organ power, 0 to 1");
    choose(stage, "hunters");
    assert_contains(stage_type(stage, "\r"), "1 Filter feeders  2 Hunters");
    stage_close(stage);
}

TEST(no_more_are_kept_than_can_be_drawn_and_a_tiny_screen_does_no_harm) {
    Stage *stage = open_charts();
    assert_contains(stage_type(stage, "\rj\rj\rj\rj\rj\rj\rj\r"), "No more can be kept");
    for (const char *key = "sxx"; *key != '\0'; key++) {
        for (int32_t rows = 4; rows < 24; rows += 3) {
            stage_resize(stage, 3 * rows + 8, rows);
            stage_play(stage, 1);
        }
        stage_type(stage, label_format("%c", *key).text);
    }
    stage_resize(stage, 80, 24);
    assert_contains(stage_play(stage, 1), "8 Predator share");
    stage_close(stage);
}

TEST(one_stat_runs_across_and_another_up) {
    Stage *stage = open_charts();
    choose(stage, "grazers");
    assert_contains(stage_type(stage, "x"), "Grazers runs across");
    const char *text = choose(stage, "population");
    assert_contains(text, "↑ Population");
    assert_contains(text, "Grazers →");
    assert_lacks(stage_type(stage, "x"), "Grazers →");
    stage_close(stage);
}

TEST(each_large_species_has_a_line_where_the_stat_is_kept_for_it) {
    Stage *stage = open_charts();
    const Lineage *lineage = &stage_world(stage)->lineage;
    const Species *largest = lineage->species;
    for (const Species *each = largest; each < lineage->species + lineage->count; each++)
        largest = each->members > largest->members ? each : largest;
    const Label name = species_name(largest);
    assert_lacks(choose(stage, "size_mean"), name.text);
    assert_contains(stage_type(stage, "s"), name.text);
    assert_contains(choose(stage, "births"), "not kept");
    stage_close(stage);
}
