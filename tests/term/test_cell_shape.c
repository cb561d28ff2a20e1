/* Cells that are not twice as tall as wide. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/picture/stretch.h"
#include "ui/subjects/crosshair.h"
#include "ui/subjects/selection.h"
#include "ui/viewer_state.h"

static const float shapes[] = {1.7f, 2, 2.2f, 2.8f};

static Stage *open_shaped(World *world, float shape) {
    Stage *stage = stage_open(world, 160, 48);
    viewer_set_cell_shape(stage->viewer, shape);
    stage_resize(stage, 160, 48);
    return stage;
}

/* The cells that hold the colour of the ring round the selection. */
static Rect ring_box(const Stage *stage) {
    const Ui *ui = &stage->viewer->ui;
    const Rect area = ui->layout.world;
    int32_t left = INT32_MAX;
    int32_t top = INT32_MAX;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = screen_cell(stage->frame, x, y);
            if (cell->flags & CELL_URGENT && cell->fore == ui->theme.colours[ROLE_MARKER]) {
                left = min_i32(left, x);
                top = min_i32(top, y);
                right = max_i32(right, x);
                bottom = max_i32(bottom, y);
            }
        }
    }
    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

TEST(a_ring_is_round_and_the_mouse_finds_its_middle) {
    for (uint32_t index = 0; index < COUNT_OF(shapes); index++) {
        Stage *stage = open_shaped(make_garden(1 + index, "warm_up=500"), shapes[index]);
        Ui *ui = &stage->viewer->ui;
        stage_type(stage, " :set mouse on\r:zoom fit\r");
        Individual chosen = {0};
        for (uint32_t one = 0; one < ui->world->kind->population(ui->world); one++) {
            const Individual other = ui->world->kind->individual(ui->world, one);
            chosen = fabsf(other.radius - 7) < fabsf(chosen.radius - 7) ? other : chosen;
        }
        selection_set(ui, chosen.id);
        ui->camera.zoom = 8;
        ui->camera.centre = chosen.place;
        camera_pan(&ui->camera, (Point){20, 36});
        stage_type(stage, "");
        const Rect ring = ring_box(stage);
        assert_true(ring.width > 12);
        assert_between((double)ring.height, (ring.width - 1.0) / shapes[index] - 0.5,
                       (double)ring.width / shapes[index] + 1.5);

        const int32_t x = ring.x + ring.width / 2;
        const int32_t y = ring.y + ring.height / 2;
        ui->crosshair =
            (Crosshair){true, x - ui->layout.world.x, y - ui->layout.world.y, .tool = TOOL_SELECT};
        const float down = ring_offset(crosshair_target(ui).y, chosen.place.y, ui->camera.world.y);
        assert_between(down * camera_scale(&ui->camera), -2 * shapes[index], 2 * shapes[index]);
        selection_set(ui, NOBODY);
        stage_type(stage, label_format("\033[<0;%d;%dM", x + 1, y + 1).text);
        assert_int_equal(ui->selection.id, chosen.id);
        stage_close(stage);
    }
}

TEST(every_world_fills_its_pane_whatever_the_shape) {
    for (uint32_t kind = 0; kind < catalogue.count; kind++) {
        for (uint32_t index = 0; index < COUNT_OF(shapes); index++) {
            Stage *stage =
                open_shaped(make_world(catalogue.kinds[kind]->name, 1, ""), shapes[index]);
            stage_play(stage, 2);
            stage_type(stage, "++0");
            const Canvas *canvas = &stage->viewer->canvas;
            const Rect area = stage->viewer->ui.layout.world;
            assert_between(canvas->height / (2.0 * shapes[index] * area.height), 0.98, 1.02);
            for (size_t cell = 0; cell < screen_area(stage->frame); cell++)
                assert_int_not_equal(stage->frame->cells[cell].glyph, 0);
            stage_resize(stage, 3, 1);
            stage_play(stage, 1);
            stage_close(stage);
        }
    }
}

TEST(no_speck_is_lost_and_no_colour_blended) {
    enum { WIDTH = 2, HEIGHT = 40, COLOUR = 0x40c0ff };
    Canvas from = {0};
    Canvas room = {0};
    canvas_resize(&room, WIDTH, HEIGHT);
    for (int32_t height = 30; height <= 60; height += 2) {
        canvas_resize(&from, WIDTH, height);
        for (int32_t y = 0; y < height; y++) {
            canvas_clear_ink(&from);
            canvas_dot(&from, (Point){0, (float)y}, COLOUR);
            const Canvas to = stretch_canvas(&from, &room);
            uint32_t specks = 0;
            for (int32_t dot = 0; dot < WIDTH * HEIGHT; dot++) {
                assert_true(to.ink[dot] == 0 || (to.ink[dot] & 0xffffff) == COLOUR);
                specks += to.ink[dot] != 0;
            }
            assert_between(specks, 1, 2);
        }
    }
    canvas_free(&from);
    canvas_free(&room);
}

TEST(a_shape_that_is_near_enough_unknown_or_absurd_is_left_alone) {
    static const float ignored[] = {0, 0.1f, 1, 1.95f, 2.05f, 9};
    for (uint32_t index = 0; index < COUNT_OF(ignored); index++)
        assert_true(stretch_for_cell(ignored[index]) == 1);
}
