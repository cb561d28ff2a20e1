/* "While you were away". */
#include "absence.h"

#include "termarium/world/instruments/narration.h"

#include <string.h>

#define AWAY_SECONDS 300.0
/* Someone who has only been watching for a while gets a line, and not a page. */
#define LONG_AWAY_SECONDS 900.0
#define SUMMARY_SECONDS 20.0

enum { LEAST_MISSED = 5 * MINUTE };

static void reset(Ui *ui) {
    Absence *absence = &ui->absence;
    absence->since = ui->now;
    absence->tick = ui->world->tick;
    absence->population = ui->world->kind->population(ui->world);
    memcpy(absence->totals, ui->world->chronicle.totals, sizeof absence->totals);
    /* Nobody need be watching a screensaver, so its news keeps. */
    if (!ui->screensaver)
        session_note_seen(ui->session);
}

/* NULL unless something notable has happened since. */
static const Milestone *greatest_since(const World *world, uint64_t tick) {
    const Milestone *greatest = NULL;
    story_highlights(world, tick, &greatest, 1);
    return greatest != NULL && greatest->weight >= WEIGHT_NOTABLE ? greatest : NULL;
}

void absence_begin(Ui *ui) {
    const World *world = ui->world;
    const uint64_t seen = story_seen(world);
    const SessionState state = session_state(ui->session);
    /* Another moment of the same history, as after an undo, holds nothing new. */
    const bool owed = !ui->screensaver && !session_is_forked(ui->session) && !state.travelled &&
                      !state.visiting && world->tick - seen >= LEAST_MISSED &&
                      greatest_since(world, seen) != NULL;
    ui->absence.missed =
        owed ? (Missed){seen, seen > 0 ? "Since you last looked" : NULL, true} : (Missed){0};
    ui->absence.summary[0] = '\0';
    reset(ui);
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
    Absence *absence = &ui->absence;
    const double away = ui->now - absence->since;
    if (away >= AWAY_SECONDS && !ui->screensaver && ui->world->tick > absence->tick) {
        const Milestone *greatest = greatest_since(ui->world, absence->tick);
        summarise(ui);
        absence->missed = (Missed){absence->tick, "While you were away",
                                   greatest != NULL && away >= LONG_AWAY_SECONDS};
        if (greatest != NULL && !absence->missed.owed)
            ui_notify(ui, ROLE_WARNING, "While you were away (:summary has more). %s.",
                      greatest->text);
        else
            ui_notify(ui, ROLE_WARNING, "%s", absence->summary);
        /* The page has keys of its own to show there. */
        if (!absence->missed.owed)
            ui->notice.until = ui->now + SUMMARY_SECONDS;
    }
    reset(ui);
}
