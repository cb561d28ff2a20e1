#include "opening.h"

#include "absence.h"

#include "termarium/base/ticks.h"
#include "termarium/world/instruments/story.h"

#include <string.h>

/* In seconds. A machine that keeps the pace takes the first, and a slow one stops at the second. */
#define USUAL_LENGTH 13.0
#define LONGEST 14.7
#define CAPTION_SECONDS 3.0

static bool is_as_default(const World *world) {
    const ParamTable table = world->kind->params;
    for (uint32_t row = 0; row < table.count; row++) {
        if (world->params.at[row] != table.rows[row].initial)
            return false;
    }
    return world->commands == 0 && strcmp(world->preset.text, "default") == 0;
}

void opening_begin(Ui *ui) {
    const World *world = ui->world;
    const SessionState state = session_state(ui->session);
    if (!ui->opening.wanted || world->kind->opening_ticks == 0 || world->tick > 0 ||
        session_experiment(ui->session) != NULL || state.visiting || state.travelled ||
        ui->chosen.speed || ui->pace.paused || ui_shows(ui, DISPLAY_REDUCED_MOTION) ||
        !is_as_default(world) ||
        !session_skip(ui->session, world->kind->opening_ticks, &(Error){0}))
        return;
    ui->opening =
        (Opening){.wanted = true, .running = true, .began = ui->now, .captioned = ui->now};
    ui->opening.caption = sentence_format(
        "%s creatures start with random bodies and brains. Those that eat well breed, and their "
        "young vary.",
        label_count(world->kind->population(world)).text);
}

double opening_speed(const Ui *ui) {
    return round(ui->world->kind->opening_ticks / TICKS_PER_SECOND / USUAL_LENGTH);
}

static Sentence first_sentence(const char *text) {
    const char *stop = strstr(text, ". ");
    return sentence_format("%.*s.", (int)(stop != NULL ? (size_t)(stop - text) : strlen(text)),
                           text);
}

/* What has arisen says more to a newcomer than an ending or a record, and a new kind of news more
 * than one that was told already. */
static float interest(const Opening *opening, const Milestone *milestone) {
    const MilestoneKind kind = milestone->kind;
    const bool dull =
        kind == MILESTONE_FALL || kind == MILESTONE_MASS_EXTINCTION || kind == MILESTONE_RECORD;
    const bool repeats = (opening->kinds_told >> milestone->kind & 1) != 0;
    return milestone->weight / (dull ? 4.0f : 1.0f) / (repeats ? 2.0f : 1.0f);
}

/* The best since the last caption. */
static const Milestone *next_news(const Opening *opening, const World *world) {
    const Milestones all = story_milestones(world);
    const Milestone *best = NULL;
    for (const Milestone *one = all.items; one < all.items + all.count; one++) {
        if (one->tick > opening->told_until && one->kind != MILESTONE_BEGINNING &&
            (best == NULL || interest(opening, one) > interest(opening, best)))
            best = one;
    }
    return best;
}

void opening_update(Ui *ui) {
    Opening *opening = &ui->opening;
    if (!opening->running)
        return;
    if (ui->now >= opening->began + LONGEST) {
        session_cancel(ui->session);
        return;
    }
    const bool due = ui->now >= opening->captioned + CAPTION_SECONDS &&
                     ui->now + CAPTION_SECONDS / 2 <= opening->began + USUAL_LENGTH;
    const Milestone *news = due ? next_news(opening, ui->world) : NULL;
    if (news != NULL) {
        opening->caption = first_sentence(news->text);
        opening->kinds_told |= 1u << news->kind;
        opening->captioned = ui->now;
        opening->told_until = ui->world->tick;
        ui->stale.panes = true;
    }
}

void opening_finish(Ui *ui) {
    ui->opening.running = false;
    absence_end(ui);
    /* Whatever halted it has more to say. */
    if (!ui->pace.paused && !ui->screensaver)
        ui_notify(ui, ROLE_TEXT, "%s of evolution has passed. It now goes on at the usual speed",
                  label_time(ui->world->tick).text);
}
