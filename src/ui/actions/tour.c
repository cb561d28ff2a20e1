/* Follows one notable individual after another, with a wide view between rounds. */
#include "tour.h"

#include "ui/subjects/crosshair.h"
#include "ui/subjects/selection.h"

#include <inttypes.h>

#define STOP_SECONDS 14.0
/* A pause after a death, and a floor for when the world runs so fast that everyone dies at once. */
#define LEAST_STOP_SECONDS 3.0

const char *const fame_titles[FAME_COUNT] = {[FAME_OLDEST] = "the oldest",
                                             [FAME_PROLIFIC] = "the most prolific",
                                             [FAME_PREDATOR] = "the top predator",
                                             [FAME_LATEST_GENERATION] = "of the latest generation"};

enum { STOP_NEWEST_SPECIES = FAME_COUNT, STOP_WIDE, STOP_COUNT };

static const Tour first_stop = {.running = true, .stop = STOP_WIDE, .arrived = -INFINITY};

static const Species *newest_species(const Lineage *lineage) {
    for (uint32_t index = lineage->count; index-- > 0;) {
        if (species_alive(&lineage->species[index]) &&
            species_established(&lineage->species[index]))
            return &lineage->species[index];
    }
    return NULL;
}

static bool visit_stop(Ui *ui, uint32_t stop) {
    const World *world = ui->world;
    const Species *newest = newest_species(&world->lineage);
    if (stop == STOP_WIDE) {
        selection_set(ui, NOBODY);
        crosshair_zoom(ui, 1);
        return true;
    }
    if (stop == STOP_NEWEST_SPECIES && newest == NULL)
        return false;
    const uint64_t id = stop == STOP_NEWEST_SPECIES
                            ? world_most_famous(world, FAME_PROLIFIC, newest->id)
                            : world_most_famous(world, (Fame)stop, NOBODY);
    if (id == NOBODY)
        return false;
    selection_set(ui, id);
    selection_close_up(ui);
    ui_notify(ui, ROLE_TEXT, "Tour: #%" PRIu64 ", %s", id,
              stop == STOP_NEWEST_SPECIES
                  ? label_format("of %s, the newest species", species_name(newest).text).text
                  : fame_titles[stop]);
    return true;
}

void tour_update(Ui *ui) {
    Tour *tour = &ui->tour;
    if (ui->screensaver && !tour->running && !ui->opening.running &&
        ui->world->kind->genomes != NULL)
        *tour = first_stop;
    const bool bereaved = ui->selection.id == NOBODY && tour->stop != STOP_WIDE;
    if (!tour->running || ui->pace.paused ||
        ui->now < tour->arrived + (bereaved ? LEAST_STOP_SECONDS : STOP_SECONDS))
        return;
    do
        tour->stop = (tour->stop + 1) % STOP_COUNT;
    while (!visit_stop(ui, tour->stop));
    tour->arrived = ui->now;
    ui->stale.panes = true;
}

void tour_toggle(Ui *ui) {
    ui->tour = ui->tour.running ? (Tour){0} : first_stop;
    ui->page = NULL;
    tour_update(ui);
}
