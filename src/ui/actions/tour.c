/* Follows one notable individual after another, with a wide view between rounds. */
#include "ui/state.h"

#include <inttypes.h>

#define STOP_SECONDS 14.0
/* A pause after a death, and a floor for when the world runs so fast that everyone dies at once. */
#define LEAST_STOP_SECONDS 3.0

const char *const fame_titles[FAME_COUNT] = {[FAME_OLDEST] = "the oldest",
                                             [FAME_PROLIFIC] = "the most prolific",
                                             [FAME_PREDATOR] = "the top predator",
                                             [FAME_LATEST_GENERATION] = "of the latest generation"};

enum { STOP_NEWEST_SPECIES = FAME_COUNT, STOP_WIDE, STOP_COUNT };

static const Species *newest_species(const Lineage *lineage) {
    for (uint32_t index = lineage->count; index-- > 0;) {
        if (species_alive(&lineage->species[index]) &&
            species_established(&lineage->species[index]))
            return &lineage->species[index];
    }
    return NULL;
}

static bool visit_stop(Viewer *viewer, uint32_t stop) {
    const World *world = viewer->world;
    const Species *newest = newest_species(&world->lineage);
    if (stop == STOP_WIDE) {
        selection_set(viewer, NOBODY);
        crosshair_zoom(viewer, 1);
        return true;
    }
    if (stop == STOP_NEWEST_SPECIES && newest == NULL)
        return false;
    const uint64_t id = stop == STOP_NEWEST_SPECIES
                            ? world_most_famous(world, FAME_PROLIFIC, newest->id)
                            : world_most_famous(world, (Fame)stop, NOBODY);
    if (id == NOBODY)
        return false;
    selection_set(viewer, id);
    selection_close_up(viewer);
    viewer_notify(viewer, ROLE_TEXT, "Tour: #%" PRIu64 ", %s", id,
                  stop == STOP_NEWEST_SPECIES
                      ? label_format("of %s, the newest species", species_name(newest).text).text
                      : fame_titles[stop]);
    return true;
}

void tour_update(Viewer *viewer) {
    Tour *tour = &viewer->tour;
    const bool bereaved = viewer->selected == NOBODY && tour->stop != STOP_WIDE;
    if (!tour->running || viewer->pace.paused ||
        viewer->now < tour->arrived + (bereaved ? LEAST_STOP_SECONDS : STOP_SECONDS))
        return;
    do
        tour->stop = (tour->stop + 1) % STOP_COUNT;
    while (!visit_stop(viewer, tour->stop));
    tour->arrived = viewer->now;
    viewer->panes_stale = true;
}

void tour_toggle(Viewer *viewer) {
    viewer->tour =
        (Tour){.running = !viewer->tour.running, .stop = STOP_WIDE, .arrived = -INFINITY};
    viewer->page = NULL;
    tour_update(viewer);
}
