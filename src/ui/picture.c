/* The world's own drawing, with the viewer's marks on it. */
#include "picture.h"

#include "captions.h"
#include "crosshair.h"
#include "lives.h"
#include "selection.h"
#include "stretch.h"

static void draw_crosshair(const Ui *ui, Canvas *canvas) {
    const Point at = crosshair_dot(ui);
    static const Point arms[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Rgb colour = ui->theme.colours[ROLE_WARNING];
    for (const Point *arm = arms; arm < arms + COUNT_OF(arms); arm++) {
        canvas_glow(canvas, (Point){at.x + 5 * arm->x, at.y + 5 * arm->y}, 4, colour, 0.4f);
        canvas_line(canvas, (Point){at.x + 0.5f + 3 * arm->x, at.y + 0.5f + 3 * arm->y},
                    (Point){at.x + 0.5f + 7 * arm->x, at.y + 0.5f + 7 * arm->y}, colour);
    }
}

/* From square dots to the terminal's. */
static Point fit_point(const Viewer *viewer, Point at) {
    return (Point){at.x, at.y * (viewer->ui.camera.canvas.y / (float)viewer->canvas.height)};
}

static void mark_urgent(Viewer *viewer, Point at, Point reach) {
    const Ui *ui = &viewer->ui;
    const Rect area = ui->layout.world;
    for (int32_t y = floor_i32((at.y - reach.y) / 4); y <= floor_i32((at.y + reach.y) / 4); y++) {
        for (int32_t x = floor_i32((at.x - reach.x) / 2); x <= floor_i32((at.x + reach.x) / 2);
             x++) {
            if (rect_holds(area, area.x + x, area.y + y))
                screen_cell(&viewer->screen, area.x + x, area.y + y)->flags |= CELL_URGENT;
        }
    }
}

/* Also turns the canvas into cells, since the marks' cells must be flagged afterwards. */
static void draw_marks(Viewer *viewer) {
    const Ui *ui = &viewer->ui;
    Sightings ring = {.count = 0};
    float radius = 0;
    if (ui->selection.id != NOBODY && !ui->world->kind->marks_selection) {
        const Lens lens = camera_lens(&ui->camera);
        radius = selection_ring_radius(ui);
        ring = lens_sight(&lens, selection_individual(ui).place, radius);
    }
    for (uint32_t copy = 0; copy < ring.count; copy++)
        canvas_ring(&viewer->canvas, ring.at[copy], radius - 1, radius,
                    ui->theme.colours[ROLE_MARKER]);
    Canvas fitted = viewer->fitted.height > 0 ? stretch_canvas(&viewer->canvas, &viewer->fitted)
                                              : viewer->canvas;
    if (ui->crosshair.shown)
        draw_crosshair(ui, &fitted);

    screen_put_canvas(&viewer->screen, ui->layout.world.x, ui->layout.world.y, &fitted,
                      viewer->look, ui->theme.gradients[GRADIENT_FIELD].stops[0]);
    for (uint32_t copy = 0; copy < ring.count; copy++)
        mark_urgent(viewer, fit_point(viewer, ring.at[copy]),
                    fit_point(viewer, (Point){radius + 2, radius + 2}));
    if (ui->crosshair.shown)
        mark_urgent(viewer, crosshair_dot(ui), (Point){12, 12});
}

void picture_resize(Viewer *viewer) {
    const Point dots = viewer->ui.camera.canvas;
    const Point square = camera_squared(&viewer->ui.camera).canvas;
    canvas_resize(&viewer->canvas, (int32_t)square.x, (int32_t)square.y);
    canvas_free(&viewer->fitted);
    if (square.y != dots.y)
        canvas_resize(&viewer->fitted, (int32_t)dots.x, (int32_t)dots.y);
}

void picture_draw(Viewer *viewer) {
    const Ui *ui = &viewer->ui;
    const World *world = ui->world;
    Captions captions;
    captions.count = 0;
    ui_keep_camera_inside(&viewer->ui);
    const Camera camera = camera_squared(&ui->camera);
    canvas_clear_ink(&viewer->canvas);
    canvas_set_look(&viewer->canvas, viewer->look);
    viewer->canvas.see_through = ui_shows(ui, DISPLAY_TRANSPARENT);
    const Crosshair *crosshair = &ui->crosshair;
    const ToolUse pending = {.tool = (uint32_t)crosshair->tool,
                             .place = crosshair_target(ui),
                             .text = crosshair->text.text};
    lives_caption(ui, &captions);
    world->kind->draw(
        world,
        &(Scene){.canvas = &viewer->canvas,
                 .camera = &camera,
                 .theme = &ui->theme,
                 .view = &world->view,
                 .wakes = &viewer->ui.wakes,
                 .captions = &captions,
                 .pending = crosshair->shown && crosshair->tool != TOOL_SELECT ? &pending : NULL,
                 .selected = ui->selection.id,
                 .highlighted = ui->selection.species});
    draw_marks(viewer);
    for (Caption *caption = captions.items; caption < captions.items + captions.count; caption++)
        caption->at = fit_point(viewer, caption->at);
    captions_draw(viewer, &captions);
}
