#include "selection.h"

#include "crosshair.h"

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

Individual selection_individual(const Ui *ui) {
    return ui->world->kind->individual(ui->world, ui->selection.index);
}

void selection_set(Ui *ui, uint64_t id) {
    ui->selection.id = world_find(ui->world, id, &ui->selection.index) ? id : NOBODY;
    ui->selection.following &= ui->selection.id != NOBODY;
}

void selection_reveal(Ui *ui) {
    const Lens lens = camera_lens(&ui->camera);
    if (ui->selection.id != NOBODY &&
        lens_sight(&lens, selection_individual(ui).place, 0).count == 0)
        camera_approach(&ui->camera, selection_individual(ui).place, 1);
}

static bool leaps(const Ui *ui) {
    return ui->traffic.rate < GLIDING_RATE || ui_shows(ui, DISPLAY_REDUCED_MOTION);
}

bool selection_gliding(const Ui *ui) {
    if (!ui->selection.following)
        return false;
    const Camera *camera = &ui->camera;
    /* A wall may keep it from arriving. */
    Camera arrived = *camera;
    camera_approach(&arrived, selection_individual(ui).place, 1);
    const Point place = arrived.centre;
    const Point lap = camera_lap(camera);
    const float across =
        fabsf(ring_offset(camera->centre.x, place.x, lap.x)) * camera_scale(camera);
    const float down = fabsf(ring_offset(camera->centre.y, place.y, lap.y)) * camera_scale(camera);
    if (leaps(ui))
        return across > LEAP_AT * camera->canvas.x / 2 + 1 ||
               down > LEAP_AT * camera->canvas.y / 2 + 1;
    return hypotf(across, down) > 0.5f;
}

void selection_update(Ui *ui) {
    const Species *species = lineage_find(&ui->world->lineage, ui->selection.species);
    if (species == NULL || (!species_alive(species) && ui->page == NULL))
        ui->selection.species = NOBODY;
    const uint64_t was = ui->selection.id;
    const bool passes_on = ui->selection.following && !ui->tour.running;
    selection_set(ui, was);
    if (ui->selection.id != was) {
        /* Someone who is following wants a creature to watch, so the nearest takes over. */
        selection_set(ui, passes_on ? world_nearest(ui->world, ui->camera.centre) : NOBODY);
        ui->selection.following = ui->selection.id != NOBODY;
        ui_notify(ui, ROLE_TEXT, "#%" PRIu64 " has died%s", was,
                  ui->selection.following ? "; following another" : "");
    }
    if (selection_gliding(ui)) {
        const double share =
            leaps(ui) ? LEAP_LEAD : 1 - exp(-fmin(ui->now - ui->selection.glided, 1) / GLIDE_TIME);
        camera_approach(&ui->camera, selection_individual(ui).place, (float)share);
        ui->stale.picture = true;
    }
    ui->selection.glided = ui->now;
}

void selection_close_up(Ui *ui) {
    if (ui->selection.id == NOBODY)
        selection_set(ui, world_nearest(ui->world, crosshair_target(ui)));
    ui->crosshair.shown = false;
    ui->selection.following = ui->selection.id != NOBODY;
    const float span =
        ui->selection.following ? CLOSE_UP_RADII * selection_individual(ui).radius : 1;
    const float fitting =
        ui->camera.zoom * ui->camera.canvas.y / (span * camera_scale(&ui->camera));
    crosshair_zoom(ui, max_f(ui->camera.zoom, min_f(CLOSE_UP_ZOOM, fitting)));
    if (ui->selection.following)
        camera_approach(&ui->camera, selection_individual(ui).place, 1);
}

/* The first pick is near the middle; later ones bring the camera if they would be out of sight. */
void selection_advance(Ui *ui, int32_t direction) {
    const World *world = ui->world;
    selection_set(ui, ui->selection.id == NOBODY ? world_nearest(world, crosshair_target(ui))
                                                 : world_next(world, ui->selection.id, direction));
    selection_reveal(ui);
}

void selection_inspect(Ui *ui) {
    if (ui->selection.id == NOBODY)
        return;
    const World *world = ui->world;
    const Individual one = world->kind->individual(world, ui->selection.index);
    ui->readout.inspection = (Inspection){0};
    world->kind->genomes->inspect(world, ui->selection.index, &ui->readout.inspection);
    ui->readout.title = label_format("#%" PRIu64 " · gen %u · %s", one.id, one.generation,
                                     ui->readout.inspection.role.text);
}
