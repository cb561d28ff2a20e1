#include "support/stage.h"
#include "support/support.h"

#include "termarium/store/saves/save.h"
#include "termarium/world/instruments/narration.h"
#include "ui/viewer_state.h"

/* A tank with no fish, whose only milestones are those given to it. */
static World *quiet_tank(void) {
    return make_world("aquarium", 1, "fish=0");
}

static void pass(World *world, uint32_t minutes, float weight, const char *text) {
    step_world(world, (uint32_t)(minutes * MINUTE));
    story_add(world, (News){MILESTONE_LIFE, weight, .ago = 100}, "%s", text);
}

static const char *come_back(Stage *stage, double seconds) {
    stage->viewer->ui.pace.paused = true;
    stage->now += seconds;
    stage_play(stage, 1);
    stage_type(stage, "l");
    return stage_play(stage, 1);
}

TEST(opening_a_run_shows_what_mattered_and_only_once) {
    World *world = quiet_tank();
    for (uint32_t number = 1; number <= 7; number++)
        pass(world, 1, number % 3 == 0 ? 10 : WEIGHT_GREAT, label_format("Thing %u", number).text);
    Stage *stage = stage_open(world, 120, 40);
    const char *text = stage_play(stage, 1);
    assert_contains(text, "The story so far");
    assert_contains(text, "1 min · tick 3,600");
    for (uint32_t number = 1; number <= 7; number++)
        check_contains(text, label_format("Thing %u", number).text, number % 3 != 0, __FILE__,
                       __LINE__);
    assert_lacks(stage_type(stage, "l"), "The story so far");
    World *seen = copy_through_save(world);
    World *later = copy_through_save(world);
    stage_close(stage);

    stage = stage_open(seen, 120, 40);
    assert_lacks(stage_play(stage, 1), "Enter go back");
    assert_null(stage->viewer->ui.page);
    stage_close(stage);

    pass(later, 6, WEIGHT_GREAT, "Something new");
    stage = stage_open(later, 120, 40);
    text = stage_play(stage, 1);
    assert_contains(text, "Since you last looked");
    assert_contains(text, "Something new");
    assert_lacks(text, "Thing 7");
    stage->now += 61;
    assert_lacks(stage_play(stage, 1), "Since you last looked");
    stage_close(stage);
}

TEST(only_a_long_absence_with_news_brings_the_page) {
    Stage *stage = stage_open(quiet_tank(), 120, 40);
    pass(stage_world(stage), 1, WEIGHT_SLIGHT, "A trifle");
    come_back(stage, 7200);
    assert_null(stage->viewer->ui.page);
    pass(stage_world(stage), 1, WEIGHT_GREAT, "A wonder");
    assert_contains(come_back(stage, 400), "A wonder");
    assert_null(stage->viewer->ui.page);
    pass(stage_world(stage), 1, WEIGHT_GREAT, "A marvel");
    const char *text = come_back(stage, 7200);
    assert_non_null(stage->viewer->ui.page);
    assert_contains(text, "A marvel");
    assert_lacks(text, "A wonder");
    stage_close(stage);
}

TEST(a_skip_ends_on_the_summary) {
    Stage *stage = stage_open(quiet_tank(), 80, 24);
    stage_type(stage, ":skip 100\r");
    for (double deadline = 0; stage->viewer->ui.page == NULL; patience(&deadline, "the skip"))
        stage_play(stage, 1);
    assert_contains(stage_play(stage, 1), "What you skipped");
    stage_close(stage);
}

TEST(enter_goes_back_to_the_chosen_milestone_at_any_size) {
    Stage *stage = stage_open(quiet_tank(), 80, 24);
    stage->viewer->ui.pace.paused = true;
    pass(stage_world(stage), 1, WEIGHT_GREAT, "Earlier \033[2J");
    pass(stage_world(stage), 1, WEIGHT_GREAT, "Later");
    const int32_t sizes[][2] = {{1, 1}, {12, 5}, {50, 40}, {160, 12}, {80, 24}};
    for (uint32_t row = 0; row < COUNT_OF(sizes); row++) {
        stage_resize(stage, sizes[row][0], sizes[row][1]);
        stage_type(stage, ":summary\rjjj");
        stage_type(stage, "\t");
    }
    const char *text = stage_type(stage, "k");
    assert_contains(text, "The empty tank");
    assert_contains(text, "Earlier ?[2J");
    assert_contains(text, "Enter goes back to 58 s (tick 3,500)");
    stage_type(stage, "\r");
    for (double deadline = 0; session_replaying(stage->session); patience(&deadline, "the replay"))
        stage_play(stage, 1);
    assert_int_equal(stage_world(stage)->tick, 3500);
    assert_null(stage->viewer->ui.page);
    stage_close(stage);
}

TEST(the_story_is_printed_as_text_and_as_json) {
    World *world = quiet_tank();
    pass(world, 2, WEIGHT_GREAT, "A \"name\" \033[2J");
    assert_true(save_world(scratch("tank.save").text, world, &(Error){0}));
    world_destroy(world);
    const Outcome *outcome = shell("$TERMARIUM story tank.save");
    assert_contains(outcome->out, "The empty tank, 0 s to 2 min\n");
    assert_contains(outcome->out, "2 min  7,200 * A \"name\" ?[2J.\n");
    cJSON *story = cJSON_Parse(shell("$TERMARIUM story tank.save --json")->out);
    const cJSON *last = cJSON_GetArrayItem(cJSON_GetObjectItem(story, "milestones"), 1);
    const cJSON *era = cJSON_GetArrayItem(cJSON_GetObjectItem(story, "eras"), 0);
    assert_int_equal(cJSON_GetObjectItem(last, "tick")->valueint, 7200);
    assert_string_equal(cJSON_GetObjectItem(last, "kind")->valuestring, "life");
    assert_contains(cJSON_GetObjectItem(last, "text")->valuestring, "A \"name\"");
    assert_int_equal(cJSON_GetObjectItem(era, "from")->valueint, 0);
    assert_int_equal(cJSON_GetObjectItem(era, "to")->valueint, 7200);
    assert_string_equal(cJSON_GetObjectItem(era, "name")->valuestring, "The empty tank");
    cJSON_Delete(story);
    assert_int_not_equal(shell("$TERMARIUM story absent")->status, 0);
}
