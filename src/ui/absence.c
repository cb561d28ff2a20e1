/* "While you were away". */
#include "state.h"

#include <string.h>

#define AWAY_SECONDS 300.0
#define SUMMARY_SECONDS 20.0

void absence_reset(Viewer *viewer) {
    Absence *absence = &viewer->absence;
    absence->since = viewer->now;
    absence->tick = viewer->world->tick;
    absence->population = viewer->world->kind->population(viewer->world);
    memcpy(absence->totals, viewer->world->chronicle.totals, sizeof absence->totals);
}

static void summarise(Viewer *viewer) {
    static const char *const happenings[EVENT_KIND_COUNT][2] = {
        [EVENT_SPECIES_BORN] = {"species arose", "species arose"},
        [EVENT_SPECIES_LOST] = {"died out", "died out"},
        [EVENT_PREDATORS] = {"took to hunting", "took to hunting"},
        [EVENT_CRASH] = {"crash", "crashes"},
        [EVENT_RECOVERY] = {"recovery", "recoveries"},
        [EVENT_EXTINCTION] = {"total extinction", "total extinctions"}};
    const World *world = viewer->world;
    Absence *absence = &viewer->absence;
    text_format(absence->summary, sizeof absence->summary,
                "While you were away (%s, %s ticks): the population went from %s to %s",
                label_duration(viewer->now - absence->since).text,
                label_count(world->tick - absence->tick).text,
                label_count(absence->population).text,
                label_count(world->kind->population(world)).text);
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const uint64_t count = world->chronicle.totals[kind] - absence->totals[kind];
        if (count > 0 && happenings[kind][0] != NULL)
            text_append(absence->summary, sizeof absence->summary, "; %s %s",
                        label_count(count).text, happenings[kind][count > 1]);
    }
    text_append(absence->summary, sizeof absence->summary, ".");
}

void absence_end(Viewer *viewer) {
    if (viewer->now - viewer->absence.since >= AWAY_SECONDS &&
        viewer->world->tick > viewer->absence.tick) {
        summarise(viewer);
        viewer_notify(viewer, ROLE_WARNING, "%s", viewer->absence.summary);
        viewer->notice.until = viewer->now + SUMMARY_SECONDS;
    }
    absence_reset(viewer);
}
