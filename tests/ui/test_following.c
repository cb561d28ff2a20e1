#include "support/arena.h"
#include "support/stage.h"

#include "ui/subjects/selection.h"
#include "ui/viewer_state.h"

#include <string.h>

/* Eight in a row. The fourth has kills, and the sixth has two young: the first and the second. */
static Stage *open_arena(void) {
    World *world = arena(8, "");
    Creatures *all = &garden_of(world)->creatures;
    all->kills[3] = 7;
    all->children[5] = 2;
    all->parent[0][0] = all->parent[0][1] = all->id[5];
    return stage_open(world, 140, 40);
}

static void starve_selection(Stage *stage) {
    World *world = stage_world(stage);
    uint32_t index = 0;
    assert_true(world_find(world, world->family.id, &index));
    garden_of(world)->creatures.energy[index] = 0;
    world_step(world);
}

TEST(n_picks_by_merit_says_why_and_goes_back) {
    Stage *stage = open_arena();
    const Ui *ui = &stage->viewer->ui;
    assert_contains(stage_type(stage, " n"), world_name_of(ui->world, 4).text);
    assert_contains(stage_play(stage, 1), "7 kills");
    stage_type(stage, "n");
    assert_int_equal(ui->selection.id, 6);
    assert_contains(stage_play(stage, 1), "2 young");
    stage_type(stage, "nNN");
    assert_int_equal(ui->selection.id, 4);
    uint32_t met = 0;
    for (uint32_t press = 0; press < 12; press++, stage_type(stage, "n"))
        met |= 1U << ui->selection.id;
    assert_int_equal(met, 0x1fe);
    stage_close(stage);
}

/* Carries the selection a quarter of the way round the world, and says if it is then in view. */
static bool is_seen_after_moving(Stage *stage) {
    const Ui *ui = &stage->viewer->ui;
    World *world = stage_world(stage);
    float *x = &garden_of(world)->creatures.x[ui->selection.index];
    *x = wrap_f(*x + world_span(world).x / 4, world_span(world).x);
    stage_play(stage, 32);
    const Lens lens = camera_lens(&ui->camera);
    return lens_sight(&lens, selection_individual(ui).place, 0).count > 0;
}

TEST(the_one_picked_is_kept_in_view_until_the_user_looks_elsewhere) {
    static const struct {
        const char *keys;
        bool seen;
    } cases[] = {{"n", true}, {"nf", true}, {"nff", false}, {"nj", false}, {"nx", false}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        Stage *stage = open_arena();
        stage_type(stage, " :zoom 8\r");
        stage_type(stage, cases[index].keys);
        assert_int_equal(is_seen_after_moving(stage), cases[index].seen);
        stage_close(stage);
    }
}

TEST(a_death_is_told_and_the_camera_goes_on_to_a_child) {
    Stage *stage = open_arena();
    const Ui *ui = &stage->viewer->ui;
    stage_type(stage, "nnz");
    starve_selection(stage);
    const char *text = stage_play(stage, 1);
    assert_contains(text, "starved after");
    assert_contains(text, label_format("† %s", world_name_of(ui->world, 6).text).text);
    assert_contains(text,
                    label_format("On to its child, %s", world_name_of(ui->world, 2).text).text);
    assert_contains(stage_play(stage, 1),
                    label_format("child of %s", world_name_of(ui->world, 6).text).text);
    assert_contains(stage_play(stage, 1), "life 2,");
    assert_true(ui->selection.following && ui->selection.id == 2);
    const float stayed = ui->camera.centre.x;
    stage_play(stage, 10);
    assert_true(ui->camera.centre.x == stayed);
    stage_play(stage, 90);
    assert_true(ui->camera.centre.x < stayed - 10);
    stage_close(stage);
}

TEST(the_family_is_kept_through_several_deaths_in_one_frame) {
    Stage *stage = open_arena();
    assert_lacks(stage_type(stage, "nn"), "child");
    assert_contains(stage_type(stage, "f"), "child");
    starve_selection(stage);
    starve_selection(stage);
    const char *text = stage_play(stage, 1);
    assert_contains(text, "2 lives later");
    assert_contains(text, "On to its sibling");
    assert_int_equal(stage->viewer->ui.selection.id, 1);
    stage_close(stage);
}

static void travel(Stage *stage, const char *keys) {
    stage_type(stage, keys);
    while (session_replaying(stage->session))
        stage_play(stage, 1);
}

TEST(going_back_after_a_death_selects_the_dead) {
    Stage *stage = stage_open(make_garden(3, "size=640x400 preset=classic founders=30"), 140, 40);
    const Ui *ui = &stage->viewer->ui;
    step_world(stage_world(stage), 20);
    stage_type(stage, " nf");
    const uint64_t id = ui->selection.id;
    while (ui->selection.id == id)
        stage_type(stage, ":cataclysm\r");
    assert_contains(ui->notice.text, "u undoes it");
    stage->now += 10;
    assert_contains(stage_play(stage, 1), "died in the cataclysm");
    travel(stage, ":rewind 10\r");
    assert_int_equal(ui->selection.id, id);
    stage_close(stage);
}

static bool has_species(const World *world, const char *name) {
    bool found = false;
    for (uint32_t row = 0; row < world->lineage.count; row++)
        found |= strcmp(species_name(&world->lineage.species[row]).text, name) == 0;
    return found;
}

TEST(names_outlast_rewinding_undoing_and_quitting) {
    Stage *stage = stage_open(make_garden(2, "size=640x400 preset=classic founders=30"), 140, 40);
    assert_contains(stage_type(stage, " V"), "Select a creature first");
    step_world(stage_world(stage), 20);
    stage_type(stage, "n:keep Fang\r:release Fang\r");
    step_world(stage_world(stage), 20);
    stage_type(stage, ":save\r");
    const uint64_t hash = world_hash(stage_world(stage));
    assert_contains(stage_type(stage, "VÉmile <1>\r"), "is now called Émile <1>");
    assert_int_equal(world_hash(stage_world(stage)), hash);

    travel(stage, ":rewind 30\r");
    assert_true(has_species(stage_world(stage), "Fang"));
    assert_true(has_species(stage_world(stage), "Émile <1>"));
    assert_contains(stage_type(stage, ":name Late\r"), "Names are given in the present");
    travel(stage, ":present\r");
    assert_true(has_species(stage_world(stage), "Émile <1>"));

    stage_type(stage, ":cataclysm\r:find oldest\r:name Later\r");
    travel(stage, "u");
    assert_int_equal(world_hash(stage_world(stage)), hash);
    assert_true(has_species(stage_world(stage), "Later"));

    /* Going on from before the release, its ids and species go to others. */
    travel(stage, ":rewind 10\r");
    stage_type(stage, ".");
    stage_play(stage, 1);
    step_world(stage_world(stage), 9);
    apply_command(stage_world(stage), "spawn");
    assert_false(has_species(stage_world(stage), "Fang"));
    stage_close(stage);
}

TEST(the_fate_of_a_named_line_comes_on_screen) {
    Stage *stage = open_arena();
    stage_type(stage, "nVFang\r");
    starve_selection(stage);
    step_world(stage_world(stage), CENSUS_INTERVAL);
    stage->now += 10;
    assert_contains(stage_play(stage, 1),
                    "Fang dies out after 1 s, and its line with it; towards the end most starved");
    stage_close(stage);
}

TEST(an_unknown_command_gets_its_nearest_match_alone) {
    Stage *stage = open_arena();
    static const char *const cases[][2] = {
        {"tere", "tree"}, {"qiut", "quit"}, {"relase", "release"}, {"nmae", "name"}};
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        stage_type(stage, label_format(":%s\r", cases[row][0]).text);
        assert_string_equal(stage->viewer->ui.notice.text,
                            sentence_format("unknown command '%s'; the nearest is '%s'",
                                            cases[row][0], cases[row][1])
                                .text);
    }
    stage_close(stage);
}
