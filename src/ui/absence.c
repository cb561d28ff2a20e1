/* "While you were away". */
#include "absence.h"

#include <string.h>

#define AWAY_SECONDS 300.0
#define SUMMARY_SECONDS 20.0

void absence_reset(Ui *ui) {
    Absence *absence = &ui->absence;
    absence->since = ui->now;
    absence->tick = ui->world->tick;
    absence->population = ui->world->kind->population(ui->world);
    memcpy(absence->totals, ui->world->chronicle.totals, sizeof absence->totals);
}

static void summarise(Ui *ui) {
    static const char *const happenings[EVENT_KIND_COUNT][2] = {
        [EVENT_SPECIES_BORN] = {"species arose", "species arose"},
        [EVENT_SPECIES_LOST] = {"died out", "died out"},
        [EVENT_PREDATORS] = {"took to hunting", "took to hunting"},
        [EVENT_CRASH] = {"crash", "crashes"},
        [EVENT_RECOVERY] = {"recovery", "recoveries"},
        [EVENT_EXTINCTION] = {"total extinction", "total extinctions"}};
    const World *world = ui->world;
    Absence *absence = &ui->absence;
    text_format(absence->summary, sizeof absence->summary,
                "While you were away (%s, %s ticks): the population went from %s to %s",
                label_duration(ui->now - absence->since).text,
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

void absence_end(Ui *ui) {
    if (ui->now - ui->absence.since >= AWAY_SECONDS && ui->world->tick > ui->absence.tick) {
        summarise(ui);
        ui_notify(ui, ROLE_WARNING, "%s", ui->absence.summary);
        ui->notice.until = ui->now + SUMMARY_SECONDS;
    }
    absence_reset(ui);
}
