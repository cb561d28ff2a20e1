/* The world's own drawing, with the viewer's marks on it. */
#include "picture.h"

#include "stretch.h"
#include "ui/subjects/crosshair.h"
#include "ui/subjects/lives.h"
#include "ui/subjects/selection.h"

#include "termarium/gfx/figure.h"

static const Point arms[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static void draw_crosshair(const Ui *ui, Canvas *canvas) {
    const Point at = crosshair_dot(ui);
    const Rgb colour = ui->theme.colours[ROLE_WARNING];
    for (const Point *arm = arms; arm < arms + COUNT_OF(arms); arm++) {
        canvas_glow(canvas, (Point){at.x + 5 * arm->x, at.y + 5 * arm->y}, 4, colour, 0.4f);
        canvas_line(canvas, (Point){at.x + 0.5f + 3 * arm->x, at.y + 0.5f + 3 * arm->y},
                    (Point){at.x + 0.5f + 7 * arm->x, at.y + 0.5f + 7 * arm->y}, colour);
    }
}

/* The camera that the world draws through. */
static Camera drawing_camera(const Viewer *viewer) {
    const Rect area = viewer->ui.layout.world;
    const CellSize cell = viewer->graphics.cell;
    Camera camera = camera_squared(&viewer->ui.camera);
    if (viewer_shows_pixels(viewer))
        camera.canvas = (Point){(float)round_up((uint32_t)(area.width * cell.width), 2),
                                (float)round_up((uint32_t)(area.height * cell.height), 2)};
    return camera;
}

/* From the dots of a canvas of this size to the terminal's. */
static Point fit_point(const Ui *ui, Point size, Point at) {
    return (Point){at.x * (ui->camera.canvas.x / size.x), at.y * (ui->camera.canvas.y / size.y)};
}

static void fit_caption(const Ui *ui, Point size, Caption *caption) {
    caption->at = fit_point(ui, size, caption->at);
    caption->clearance = fit_point(ui, size, (Point){caption->clearance, 0}).x;
}

static void draw_fine_crosshair(const Ui *ui, CellSize cell, Canvas *canvas) {
    const Point at = {((float)ui->crosshair.x + 0.5f) * (float)cell.width,
                      ((float)ui->crosshair.y + 0.5f) * (float)cell.height};
    const float dot = (float)cell.width / 2;
    Figure figure = {0};
    figure_restart(&figure, 1);
    for (const Point *arm = arms; arm < arms + COUNT_OF(arms); arm++) {
        const Curve line = {point_along(at, *arm, 1.5f * dot), point_along(at, *arm, 3 * dot),
                            point_along(at, *arm, 5 * dot)};
        figure_stroke(&figure, paint_flat(ui->theme.colours[ROLE_WARNING], 1), line,
                      (Girth){dot / 4, dot / 4, dot / 4});
    }
    figure_paint(&figure, (Placement){.right = {1, 0}, .down = {0, 1}}, canvas);
    figure_free(&figure);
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

typedef struct {
    Sightings seen;
    float radius;
} Ring;

static Ring draw_ring(Viewer *viewer, const Camera *camera) {
    const Ui *ui = &viewer->ui;
    if (ui->selection.id == NOBODY || ui->world->kind->marks_selection)
        return (Ring){.seen.count = 0};
    const Lens lens = camera_lens(camera);
    const float dot = camera->canvas.x / max_f(ui->camera.canvas.x, 1);
    const float radius = selection_ring_radius(ui) * dot;
    const Sightings seen = lens_sight(&lens, selection_individual(ui).place, radius);
    for (uint32_t copy = 0; copy < seen.count; copy++)
        canvas_ring(&viewer->canvas, seen.at[copy], radius - max_f(0.4f * dot, 1), radius,
                    ui->theme.colours[ROLE_MARKER]);
    return (Ring){seen, radius};
}

static void put_pixels(Viewer *viewer, const Canvas *canvas, Rect area) {
    const Ui *ui = &viewer->ui;
    const Rgb ground = ui->theme.gradients[GRADIENT_FIELD].stops[0];
    Cell blank = {.glyph = ' ', .fore = ground, .back = ground};
    cell_fit_text(&blank, viewer->look, ground);
    if (rect_empty(ui->layout.other))
        screen_put_image(&viewer->screen, area, canvas, viewer->graphics, ui->world->engine.isa,
                         blank);
    else
        screen_put_image_part(&viewer->screen, layout_pictures(&ui->layout), area, canvas,
                              viewer->graphics, ui->world->engine.isa, blank);
}

static void show_as_pixels(Viewer *viewer) {
    const Ui *ui = &viewer->ui;
    if (ui->crosshair.shown)
        draw_fine_crosshair(ui, viewer->graphics.cell, &viewer->canvas);
    put_pixels(viewer, &viewer->canvas, ui->layout.world);
}

static Canvas fit_canvas(Viewer *viewer, const Canvas *canvas) {
    return viewer->fitted.height > 0 ? stretch_canvas(canvas, &viewer->fitted) : *canvas;
}

static void put_cells(Viewer *viewer, const Canvas *fitted, Rect area) {
    screen_put_canvas(&viewer->screen, area.x, area.y, fitted, viewer->look,
                      viewer->ui.theme.gradients[GRADIENT_FIELD].stops[0]);
}

static void show_as_cells(Viewer *viewer, const Ring *ring) {
    const Ui *ui = &viewer->ui;
    Canvas fitted = fit_canvas(viewer, &viewer->canvas);
    if (ui->crosshair.shown)
        draw_crosshair(ui, &fitted);
    put_cells(viewer, &fitted, ui->layout.world);
    const Point size = camera_squared(&ui->camera).canvas;
    for (uint32_t copy = 0; copy < ring->seen.count; copy++)
        mark_urgent(viewer, fit_point(ui, size, ring->seen.at[copy]),
                    fit_point(ui, size, (Point){ring->radius + 2, ring->radius + 2}));
    if (ui->crosshair.shown)
        mark_urgent(viewer, crosshair_dot(ui), (Point){12, 12});
}

/* At the crosshair, or else on the selected creature if it is in view. */
static Caret caret_in_picture(const Ui *ui) {
    const Rect area = ui->layout.world;
    if (ui->crosshair.shown)
        return (Caret){!rect_empty(area), area.x + ui->crosshair.x, area.y + ui->crosshair.y};
    if (ui->selection.id == NOBODY)
        return (Caret){0};
    const Camera camera = camera_squared(&ui->camera);
    const Lens lens = camera_lens(&camera);
    const Sightings seen = lens_sight(&lens, selection_individual(ui).place, 0);
    for (uint32_t copy = 0; copy < seen.count; copy++) {
        const Point dot = fit_point(ui, camera.canvas, seen.at[copy]);
        const Caret caret = {true, area.x + floor_i32(dot.x / 2), area.y + floor_i32(dot.y / 4)};
        if (rect_holds(area, caret.x, caret.y))
            return caret;
    }
    return (Caret){0};
}

void picture_resize(Viewer *viewer) {
    const Point dots = viewer->ui.camera.canvas;
    const Point square = drawing_camera(viewer).canvas;
    viewer->canvas.smooth = viewer_shows_pixels(viewer);
    canvas_resize(&viewer->canvas, (int32_t)square.x, (int32_t)square.y);
    canvas_free(&viewer->other_canvas);
    viewer->other_canvas.smooth = viewer->canvas.smooth;
    if (!rect_empty(viewer->ui.layout.other))
        canvas_resize(&viewer->other_canvas, (int32_t)square.x, (int32_t)square.y);
    canvas_free(&viewer->fitted);
    if (square.y != dots.y && !viewer_shows_pixels(viewer))
        canvas_resize(&viewer->fitted, (int32_t)dots.x, (int32_t)dots.y);
}

static void prepare_canvas(const Viewer *viewer, Canvas *canvas) {
    canvas_clear_ink(canvas);
    if (viewer_shows_pixels(viewer)) {
        canvas->live = !viewer->ui.pace.paused;
    } else {
        canvas_set_look(canvas, viewer->look);
        canvas->see_through = ui_shows(&viewer->ui, DISPLAY_TRANSPARENT);
    }
}

/* The world of a fork that is not faced, through the same camera and with no marks. */
static void draw_other(Viewer *viewer, const Camera *camera) {
    Ui *ui = &viewer->ui;
    const ForkState fork = session_fork_state(ui->session);
    const World *world = fork.worlds[fork.faced == FORK_TWIN ? FORK_ORIGINAL : FORK_TWIN];
    Canvas *canvas = &viewer->other_canvas;
    Captions captions;
    captions.count = 0;
    prepare_canvas(viewer, canvas);
    const uint64_t species = ui->selection.species;
    world->kind->draw(
        world, &(Scene){.canvas = canvas,
                        .camera = camera,
                        .theme = &ui->theme,
                        .view = &session_world(ui->session)->view,
                        .wakes = &ui->twins.wakes,
                        .captions = &captions,
                        .highlighted = species <= fork.point.last_species ? species : NOBODY});
    if (viewer_shows_pixels(viewer)) {
        put_pixels(viewer, canvas, ui->layout.other);
    } else {
        const Canvas fitted = fit_canvas(viewer, canvas);
        put_cells(viewer, &fitted, ui->layout.other);
    }
    for (uint32_t index = 0; index < captions.count; index++)
        fit_caption(ui, camera->canvas, &captions.items[index]);
    captions_draw(viewer, &captions, ui->layout.other);
}

void picture_draw(Viewer *viewer) {
    const Ui *ui = &viewer->ui;
    const World *world = ui->world;
    Captions captions;
    captions.count = 0;
    ui_keep_camera_inside(&viewer->ui);
    const Camera camera = drawing_camera(viewer);
    if (!rect_empty(ui->layout.other))
        draw_other(viewer, &camera);
    prepare_canvas(viewer, &viewer->canvas);
    const Crosshair *crosshair = &ui->crosshair;
    const ToolUse pending = {.tool = (uint32_t)crosshair->tool,
                             .place = crosshair_target(ui),
                             .text = crosshair->text.text};
    lives_caption(ui, &captions);
    const uint32_t own_captions = captions.count;
    world->kind->draw(
        world,
        &(Scene){.canvas = &viewer->canvas,
                 .camera = &camera,
                 .theme = &ui->theme,
                 .view = &session_world(ui->session)->view,
                 .wakes = &viewer->ui.wakes,
                 .captions = &captions,
                 .pending = crosshair->shown && crosshair->tool != TOOL_SELECT ? &pending : NULL,
                 .selected = ui->selection.id,
                 .highlighted = ui->selection.species});
    const Ring ring = draw_ring(viewer, &camera);
    if (viewer_shows_pixels(viewer))
        show_as_pixels(viewer);
    else
        show_as_cells(viewer, &ring);
    for (uint32_t index = 0; index < captions.count; index++)
        fit_caption(ui, index < own_captions ? camera_squared(&ui->camera).canvas : camera.canvas,
                    &captions.items[index]);
    captions_draw(viewer, &captions, ui->layout.world);
    viewer->screen.caret = caret_in_picture(ui);
}
