/* Where the view of a garden goes by itself, and which species the pane then pictures. */

#include "support/support.h"

#include "support/arena.h"
#include "support/stage.h"
#include "ui/subjects/director.h"
#include "ui/viewer_state.h"

/* All are moved to one spot, but for one of each of the four other species. */
static void gather_four_kinds(World *world, Point place) {
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        const bool chosen = index < 4;
        all->species[index] = world->lineage.species[chosen ? index + 1 : 0].id;
        all->x[index] = chosen ? place.x + 12 * (float)index : 20;
        all->y[index] = chosen ? place.y : 20;
        all->gene[GENE_SIZE][index] = 5;
    }
}

static Stage *open_paused(void) {
    World *world = make_garden(1, "");
    step_world(world, 3000);
    gather_four_kinds(world, (Point){1200, 700});
    Stage *stage = stage_open(world, 80, 24);
    stage_type(stage, " ");
    stage_play(stage, 1);
    return stage;
}

static bool shows(const Stage *stage, Point place) {
    const Lens lens = camera_lens(&stage->viewer->ui.camera);
    return lens_sight(&lens, place, 0).count > 0;
}

/* The world stands still while the viewer's clock goes on, as if it ran. */
static void let_time_pass(Stage *stage, double seconds) {
    Ui *ui = &stage->viewer->ui;
    ui->pace.paused = false;
    ui->now += seconds;
    director_update(ui);
    ui->pace.paused = true;
}

TEST(a_garden_opens_close_up_where_most_kinds_are) {
    Stage *stage = open_paused();
    assert_between(camera_scale(&stage->viewer->ui.camera), 0.55, 0.7);
    assert_true(shows(stage, (Point){1200, 700}) && shows(stage, (Point){1236, 700}));
    stage_close(stage);
}

TEST(the_view_cuts_to_a_better_place_after_a_while_unless_the_user_has_steered) {
    static const char *const keys[] = {"", "+", "l", "x", "n"};
    for (uint32_t trial = 0; trial < COUNT_OF(keys); trial++) {
        Stage *stage = open_paused();
        const Ui *ui = &stage->viewer->ui;
        stage_type(stage, keys[trial]);
        const Camera before = ui->camera;
        gather_four_kinds((World *)ui->world, (Point){500, 400});
        let_time_pass(stage, 1);
        assert_true(camera_same_view(&ui->camera, &before));
        let_time_pass(stage, 10);
        assert_int_equal(shows(stage, (Point){500, 400}), trial == 0);
        stage_close(stage);
    }
}

TEST(the_species_in_view_are_pictured_before_larger_ones) {
    World *world = make_garden(1, "");
    step_world(world, 3000);
    gather_four_kinds(world, (Point){1200, 700});
    Census census = {.count = 5};
    for (uint32_t place = 0; place < census.count; place++)
        census.largest[place].id = world->lineage.species[place].id;
    Camera camera = world_camera(world, (Point){100, 80});
    Featured featured = {0};
    featured_look(&featured, &census, world, &camera);
    assert_true(featured_holds(&featured, census.largest[0].id, 1));
    camera.zoom = 10;
    camera.centre = (Point){1200, 700};
    featured_look(&featured, &census, world, &camera);
    assert_false(featured_holds(&featured, census.largest[0].id, 4));
    /* One that leaves the view soon gives up its place. */
    garden_of(world)->creatures.x[0] = 20;
    assert_true(featured_holds(&featured, census.largest[1].id, 3));
    featured_look(&featured, &census, world, &camera);
    featured_look(&featured, &census, world, &camera);
    assert_false(featured_holds(&featured, census.largest[1].id, 3));
    world_destroy(world);
}
