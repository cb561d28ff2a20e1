#include "selection.h"

#include "crosshair.h"

#include <inttypes.h>

#define CLOSE_UP_ZOOM 5.0f
/* A view that opens close already comes this many times closer. */
#define CLOSER_STILL 1.8f
/* A large creature is shown less close, so that the picture is this many of its radii high. */
#define CLOSE_UP_RADII 3.5f
/* Seconds for the camera to close most of the gap to what it follows. */
#define GLIDE_TIME 0.15
/* Bytes a second. A gliding camera changes every cell of every frame; on less than this, it leaps.
 */
#define GLIDING_RATE 1e6
#define GLIDING_RATE_OF_PIXELS 15e6
/* Shares of the way from the middle to the edge: where it leaps, and how far beyond the middle. */
#define LEAP_AT 0.75f
#define LEAP_LEAD 1.6f

Individual selection_individual(const Ui *ui) {
    return ui->world->kind->individual(ui->world, ui->selection.index);
}

float selection_ring_radius(const Ui *ui) {
    return 5 + 2.6f * selection_individual(ui).radius * camera_scale(&ui->camera);
}

void selection_set(Ui *ui, uint64_t id) {
    Selection *selection = &ui->selection;
    selection->claim = id == selection->id ? selection->claim : CLAIM_NONE;
    selection->id = world_find(ui->world, id, &selection->index) ? id : NOBODY;
    selection->following &= selection->id != NOBODY;
    selection->kept_in_view &= selection->id != NOBODY;
    session_watch_life(ui->session, selection->id);
}

/* Whoever goes back just after a death wants to see it again. */
void selection_carry(Ui *ui, bool travelled) {
    Selection *selection = &ui->selection;
    uint32_t index = 0;
    const bool revived =
        selection->id == selection->heir && world_find(ui->world, selection->mourned, &index);
    selection->picks.count = 0;
    selection_set(ui, !travelled ? NOBODY : revived ? selection->mourned : selection->id);
    selection->mourned = selection->heir = NOBODY;
}

static bool in_sight(const Ui *ui, Point place) {
    const Lens lens = camera_lens(&ui->camera);
    return lens_sight(&lens, place, 0).count > 0;
}

void selection_reveal(Ui *ui) {
    if (ui->selection.id != NOBODY && !in_sight(ui, selection_individual(ui).place))
        camera_approach(&ui->camera, selection_individual(ui).place, 1);
}

static bool leaps(const Ui *ui) {
    const double needed =
        display_wants_pixels(&ui->display) ? GLIDING_RATE_OF_PIXELS : GLIDING_RATE;
    return !ui->selection.following || ui->traffic.rate < needed ||
           ui_shows(ui, DISPLAY_REDUCED_MOTION);
}

const Passing *selection_mourning(const Ui *ui) {
    const Passing *last = &ui->world->family.last;
    const bool fresh = ui->selection.mourned != NOBODY && ui->selection.id == ui->selection.heir &&
                       ui->world->tick < last->death.tick + MOURNING_TICKS;
    return fresh ? last : NULL;
}

/* Not for one that died out of sight, as it may in a fast world. */
static bool lingers(const Ui *ui) {
    const Passing *passing = selection_mourning(ui);
    return passing != NULL && !ui->pace.paused && in_sight(ui, passing->death.victim.place);
}

/* Whoever is aiming must not have the picture pulled from under the crosshair. */
static bool leads_camera(const Ui *ui) {
    return ui->selection.following ||
           (ui->selection.kept_in_view && ui->camera.zoom > 1 && !ui->crosshair.shown);
}

bool selection_gliding(const Ui *ui) {
    if (!leads_camera(ui) || lingers(ui))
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

/* The tour has its own next stop, and removing one must not put another in danger. */
static void pass_on(Ui *ui) {
    const Family *family = &ui->world->family;
    const Death death = family->last.death;
    const bool ends =
        ui->tour.running || (death.cause == DEATH_REMOVED && !ui->selection.following);
    selection_set(ui, ends ? NOBODY : family->id);
    ui->selection.mourned = death.victim.id;
    ui->selection.heir = ui->selection.id;
    ui->stale.panes = true;
}

void selection_update(Ui *ui) {
    const Species *species = lineage_find(&ui->world->lineage, ui->selection.species);
    if (species == NULL || (!species_alive(species) && ui->page == NULL))
        ui->selection.species = NOBODY;
    if (ui->world->family.id != ui->selection.id)
        pass_on(ui);
    selection_set(ui, ui->selection.id);
    if (selection_gliding(ui)) {
        const Point place = selection_individual(ui).place;
        /* From afar, a lead would carry the camera past it and out of sight again. */
        const double leap = in_sight(ui, place) ? LEAP_LEAD : 1;
        const double share =
            leaps(ui) ? leap : 1 - exp(-fmin(ui->now - ui->selection.glided, 1) / GLIDE_TIME);
        camera_approach(&ui->camera, place, (float)share);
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
    const float close = max_f(CLOSE_UP_ZOOM, CLOSER_STILL * ui_opening_zoom(ui));
    crosshair_zoom(ui, max_f(ui->camera.zoom, min_f(close, fitting)));
    if (ui->selection.following)
        camera_approach(&ui->camera, selection_individual(ui).place, 1);
}

static Pick pick_onwards(Ui *ui) {
    Selection *selection = &ui->selection;
    Pick pick = notable_pick(ui->world, &ui->camera, selection->species, &selection->picks);
    if (pick.id == NOBODY)
        pick.id = selection->id == NOBODY ? world_nearest(ui->world, crosshair_target(ui))
                                          : world_next(ui->world, selection->id, 1);
    return pick;
}

/* To the latest pick before this one that is still alive. */
static Pick pick_backwards(Ui *ui) {
    Picks *picks = &ui->selection.picks;
    uint32_t index = 0;
    while (picks->count > 0) {
        const Pick pick = picks->items[--picks->count];
        if (pick.id != ui->selection.id && world_find(ui->world, pick.id, &index))
            return pick;
    }
    return (Pick){world_next(ui->world, ui->selection.id, -1), CLAIM_NONE};
}

void selection_advance(Ui *ui, int32_t direction) {
    const World *world = ui->world;
    Selection *selection = &ui->selection;
    const bool in_turn = world->kind->names != NULL;
    Pick pick = {world_next(world, selection->id, direction), CLAIM_NONE};
    if (selection->id == NOBODY && (in_turn || ui->crosshair.shown)) {
        pick.id = world_nearest(world, crosshair_target(ui));
    } else if (!in_turn) {
        /* One that came another way is to be gone back to as well. */
        if (selection->id != NOBODY && !picks_hold(&selection->picks, selection->id))
            picks_add(&selection->picks, (Pick){selection->id, CLAIM_NONE});
        pick = direction > 0 ? pick_onwards(ui) : pick_backwards(ui);
        picks_add(&selection->picks, pick);
    }
    selection_set(ui, pick.id);
    selection->claim = pick.claim;
    selection->kept_in_view = selection->id != NOBODY;
    selection_reveal(ui);
}

void selection_inspect(Ui *ui) {
    if (ui->selection.id == NOBODY)
        return;
    const World *world = ui->world;
    const Individual one = world->kind->individual(world, ui->selection.index);
    ui->readout.inspection = (Inspection){0};
    if (world->kind->brains != NULL)
        mind_inspect(&ui->readout.mind, world, ui->selection.index,
                     (Watching){ui->epoch, ui->now, ui->pace.paused}, &ui->readout.inspection);
    else
        world->kind->genomes->inspect(world, ui->selection.index, &ui->readout.inspection);
    ui->readout.title = label_format("#%" PRIu64 " · gen %u · %s", one.id, one.generation,
                                     ui->readout.inspection.role.text);
}
