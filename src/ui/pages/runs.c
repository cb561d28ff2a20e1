/* The kept runs. */
#include "pages.h"

#include "listing.h"
#include "ui/actions/actions.h"

#include <stdlib.h>
#include <string.h>

static void load(void *state, Ui *ui) {
    uint32_t count = 0;
    RunInfo *runs = runs_list(&count);
    ListingRow *rows = listing_reserve(state, count);
    for (uint32_t index = 0; index < count; index++) {
        const RunInfo *run = &runs[index];
        const bool current = strcmp(run->name.text, session_run_name(ui->session)) == 0;
        rows[index] = (ListingRow){
            {run->name, run->state == RUN_DAMAGED ? label_format("damaged") : run->summary.world,
             label_brief(run->summary.generation), label_brief((double)run->summary.tick),
             label_time(run->summary.tick),
             label_format("%.*f MB", run->bytes < 1000000 ? 2 : 1, (double)run->bytes / 1e6),
             current                            ? label_format("this one")
             : run->holder == HOLDER_VIEWER     ? label_format("in use")
             : run->holder == HOLDER_JOB        ? label_format("running")
             : run->holder == HOLDER_BACKGROUND ? label_format("background")
                                                : listing_age(run->used)}};
    }
    free(runs);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)ui;
    listing_draw(state, pane, "Kept runs", "None has been saved yet.");
}

static bool discard(Ui *ui, const char *name, Error *error) {
    if (!listing_may_remove(ui, name, error) || !session_remove_run(ui->session, name, error))
        return false;
    ui_notify(ui, ROLE_TEXT,
              "Removed '%s'; u brings it back, or for %d days 'termarium saves restore'", name,
              BIN_DAYS);
    return true;
}

static bool key(void *state, Ui *ui, const Input *input) {
    return listing_key(state, ui, input, do_open, discard);
}

static bool rename_chosen(const void *state, Ui *ui, const char *name, Error *error) {
    return session_rename(ui->session, listing_choice(state).text, name, error);
}

static void release(void *state) {
    free(((Listing *)state)->rows);
}

const Panel runs_page = {.hints = "↑↓=choose|Enter=open|r=rename|d=remove|Esc=back",
                         .state_size = sizeof(Listing),
                         .release = release,
                         .load = load,
                         .draw = draw,
                         .key = key,
                         .rename = rename_chosen};
