#include "state.h"

#include "termarium/world/command.h"

#include <inttypes.h>

#define CLOSE_UP_ZOOM 5.0f
/* A large creature is shown less close, so that the picture is this many of its radii high. */
#define CLOSE_UP_RADII 3.5f
/* Seconds for the camera to close most of the gap to what it follows. */
#define GLIDE_TIME 0.15
/* Bytes a second. A gliding camera changes every cell of every frame; on less than this, it leaps.
 */
#define GLIDING_RATE 1e6
/* Shares of the way from the middle to the edge: where it leaps, and how far beyond the middle. */
#define LEAP_AT 0.75f
#define LEAP_LEAD 1.6f
#define PAN_SHARE 0.08f

static Individual selection(const Viewer *viewer) {
    return viewer->world->kind->individual(viewer->world, viewer->selected_index);
}

void selection_set(Viewer *viewer, uint64_t id) {
    viewer->selected = world_find(viewer->world, id, &viewer->selected_index) ? id : NOBODY;
    viewer->following &= viewer->selected != NOBODY;
}

void selection_reveal(Viewer *viewer) {
    const Lens lens = camera_lens(&viewer->camera);
    if (viewer->selected != NOBODY && lens_sight(&lens, selection(viewer).place, 0).count == 0)
        camera_approach(&viewer->camera, selection(viewer).place, 1);
}

static bool leaps(const Viewer *viewer) {
    return viewer->link_rate < GLIDING_RATE || viewer_shows(viewer, DISPLAY_REDUCED_MOTION);
}

bool selection_gliding(const Viewer *viewer) {
    if (!viewer->following)
        return false;
    const Camera *camera = &viewer->camera;
    /* A wall may keep it from arriving. */
    Camera arrived = *camera;
    camera_approach(&arrived, selection(viewer).place, 1);
    const Point place = arrived.centre;
    const Point lap = camera_lap(camera);
    const float across =
        fabsf(ring_offset(camera->centre.x, place.x, lap.x)) * camera_scale(camera);
    const float down = fabsf(ring_offset(camera->centre.y, place.y, lap.y)) * camera_scale(camera);
    if (leaps(viewer))
        return across > LEAP_AT * camera->canvas.x / 2 + 1 ||
               down > LEAP_AT * camera->canvas.y / 2 + 1;
    return hypotf(across, down) > 0.5f;
}

void selection_update(Viewer *viewer) {
    const Species *species = lineage_find(&viewer->world->lineage, viewer->highlighted);
    if (species == NULL || (!species_alive(species) && viewer->page == NULL))
        viewer->highlighted = NOBODY;
    const uint64_t was = viewer->selected;
    const bool passes_on = viewer->following && !viewer->tour.running;
    selection_set(viewer, was);
    if (viewer->selected != was) {
        /* Someone who is following wants a creature to watch, so the nearest takes over. */
        selection_set(viewer,
                      passes_on ? world_nearest(viewer->world, viewer->camera.centre) : NOBODY);
        viewer->following = viewer->selected != NOBODY;
        viewer_notify(viewer, ROLE_TEXT, "#%" PRIu64 " has died%s", was,
                      viewer->following ? "; following another" : "");
    }
    if (selection_gliding(viewer)) {
        const double share = leaps(viewer)
                                 ? LEAP_LEAD
                                 : 1 - exp(-fmin(viewer->now - viewer->glided, 1) / GLIDE_TIME);
        camera_approach(&viewer->camera, selection(viewer).place, (float)share);
        viewer->picture_stale = true;
    }
    viewer->glided = viewer->now;
}

int32_t first_placed_tool(const WorldKind *kind) {
    for (uint32_t tool = 0; tool < kind->tool_count; tool++) {
        if (kind->tools[tool].placed && !kind->tools[tool].passive)
            return (int32_t)tool;
    }
    return TOOL_SELECT;
}

void crosshair_show(Viewer *viewer, int32_t tool) {
    const Rect area = viewer->layout.world;
    if (!viewer->crosshair.shown)
        viewer->crosshair = (Crosshair){.shown = true, .x = area.width / 2, .y = area.height / 2};
    viewer->crosshair.tool = tool;
    viewer->crosshair.text = (Label){{0}};
    viewer->focus = viewer->page = NULL;
}

static Point crosshair_dot(const Viewer *viewer) {
    return (Point){2 * (float)viewer->crosshair.x + 1, 4 * (float)viewer->crosshair.y + 2};
}

static Point focal_dot(const Viewer *viewer) {
    const Point canvas = viewer->camera.canvas;
    return viewer->crosshair.shown ? crosshair_dot(viewer) : (Point){canvas.x / 2, canvas.y / 2};
}

Point crosshair_target(const Viewer *viewer) {
    return camera_to_world(&viewer->camera, focal_dot(viewer));
}

void crosshair_move(Viewer *viewer, Heading heading, int32_t strides) {
    const int32_t right = strides * ((heading == HEADING_RIGHT) - (heading == HEADING_LEFT));
    const int32_t down = strides * ((heading == HEADING_DOWN) - (heading == HEADING_UP));
    /* Whole pixels, so that a pan shifts the picture without changing it. */
    const float stride = 4 * ceilf(PAN_SHARE * viewer->camera.canvas.y / 4);
    Point pan = {(float)right * stride, (float)down * stride};
    Crosshair *crosshair = &viewer->crosshair;
    if (crosshair->shown) {
        const int32_t x = crosshair->x + 2 * right;
        const int32_t y = crosshair->y + down;
        crosshair->x = clamp_i32(x, 0, viewer->layout.world.width - 1);
        crosshair->y = clamp_i32(y, 0, viewer->layout.world.height - 1);
        pan = (Point){2 * (float)(x - crosshair->x), 4 * (float)(y - crosshair->y)};
    }
    viewer->following &= pan.x == 0 && pan.y == 0;
    camera_pan(&viewer->camera, pan);
    const WorldKind *kind = viewer->world->kind;
    for (uint32_t tool = 0; crosshair->shown && tool < kind->tool_count; tool++) {
        const Command command = command_tool(tool, crosshair_target(viewer));
        /* While paused it would pile up, and would turn a visit to the past into a new run. */
        if (kind->tools[tool].passive && !viewer->pace.paused)
            session_apply(viewer->session, &command, &(Error){0});
    }
}

void crosshair_zoom(Viewer *viewer, float zoom) {
    camera_zoom(&viewer->camera, zoom, focal_dot(viewer));
    viewer->zoom_chosen = true;
}

void selection_close_up(Viewer *viewer) {
    if (viewer->selected == NOBODY)
        selection_set(viewer, world_nearest(viewer->world, crosshair_target(viewer)));
    viewer->crosshair.shown = false;
    viewer->following = viewer->selected != NOBODY;
    const float span = viewer->following ? CLOSE_UP_RADII * selection(viewer).radius : 1;
    const float fitting =
        viewer->camera.zoom * viewer->camera.canvas.y / (span * camera_scale(&viewer->camera));
    crosshair_zoom(viewer, max_f(viewer->camera.zoom, min_f(CLOSE_UP_ZOOM, fitting)));
    if (viewer->following)
        camera_approach(&viewer->camera, selection(viewer).place, 1);
}

bool crosshair_use(Viewer *viewer, Error *error) {
    const Crosshair *crosshair = &viewer->crosshair;
    if (crosshair->shown && crosshair->tool != TOOL_SELECT) {
        Command command = command_tool((uint32_t)crosshair->tool, crosshair_target(viewer));
        command.text = crosshair->text.text;
        return tool_apply(viewer, &command, error);
    }
    const uint64_t nearest = world_nearest(viewer->world, crosshair_target(viewer));
    if (nearest != NOBODY && nearest == viewer->selected)
        selection_close_up(viewer);
    else
        selection_set(viewer, nearest);
    return true;
}

static void draw_crosshair(Viewer *viewer, Point at) {
    static const Point arms[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const Rgb colour = viewer->theme.colours[ROLE_WARNING];
    for (const Point *arm = arms; arm < arms + COUNT_OF(arms); arm++) {
        canvas_glow(&viewer->canvas, (Point){at.x + 5 * arm->x, at.y + 5 * arm->y}, 4, colour,
                    0.4f);
        canvas_line(&viewer->canvas, (Point){at.x + 0.5f + 3 * arm->x, at.y + 0.5f + 3 * arm->y},
                    (Point){at.x + 0.5f + 7 * arm->x, at.y + 0.5f + 7 * arm->y}, colour);
    }
}

static void mark_urgent(Viewer *viewer, Point at, float radius) {
    const Rect area = viewer->layout.world;
    for (int32_t y = floor_i32((at.y - radius) / 4); y <= floor_i32((at.y + radius) / 4); y++) {
        for (int32_t x = floor_i32((at.x - radius) / 2); x <= floor_i32((at.x + radius) / 2); x++) {
            if (rect_holds(area, area.x + x, area.y + y))
                screen_cell(&viewer->screen, area.x + x, area.y + y)->flags |= CELL_URGENT;
        }
    }
}

/* Also turns the canvas into cells, since the marks' cells must be flagged afterwards. */
void draw_marks(Viewer *viewer) {
    Sightings ring = {.count = 0};
    float radius = 0;

    if (viewer->selected != NOBODY && !viewer->world->kind->marks_selection) {
        const Lens lens = camera_lens(&viewer->camera);
        radius = 5 + 2.6f * selection(viewer).radius * lens.scale;
        ring = lens_sight(&lens, selection(viewer).place, radius);
    }
    for (uint32_t copy = 0; copy < ring.count; copy++)
        canvas_ring(&viewer->canvas, ring.at[copy], radius - 1, radius,
                    viewer->theme.colours[ROLE_MARKER]);
    if (viewer->crosshair.shown)
        draw_crosshair(viewer, crosshair_dot(viewer));

    screen_put_canvas(&viewer->screen, viewer->layout.world.x, viewer->layout.world.y,
                      &viewer->canvas, viewer->look,
                      viewer->theme.gradients[GRADIENT_FIELD].stops[0]);
    for (uint32_t copy = 0; copy < ring.count; copy++)
        mark_urgent(viewer, ring.at[copy], radius + 2);
    if (viewer->crosshair.shown)
        mark_urgent(viewer, crosshair_dot(viewer), 12);
}
