/* The keys of the design page, and what leaves it: a trial, a release, a code. */
#include "page.h"

#include "layout.h"
#include "ui/catch_up.h"
#include "ui/pages/code.h"
#include "ui/panel.h"
#include "ui/subjects/selection.h"

#include "termarium/store/saves/runs.h"
#include "termarium/store/saves/zoo.h"

/* In seconds. */
#define FRAME_INTERVAL 0.09
#define APPRAISAL_INTERVAL 3.0
#define SAVING_DELAY 1.0

static const Panel design_page;

static Workbench *bench_of(Ui *ui) {
    return panel_state(ui, &design_page);
}

static bool try_design(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    Workbench *bench = bench_of(ui);
    const Specimen design = workbench_specimen(bench);
    World *copy = session_copy_world(ui->session, error);
    tryout_close(bench->tryout);
    bench->tryout = copy != NULL ? tryout_start(copy, &design, error) : NULL;
    bench->report = bench->tryout != NULL ? tryout_report(bench->tryout) : (TryoutReport){0};
    bench->changed_since_report = false;
    return bench->tryout != NULL;
}

/* `name` receives the one that it has in the zoo, where its own may be taken. */
static bool put_in_zoo(Workbench *bench, Label *name, Error *error) {
    Specimen design = workbench_specimen(bench);
    bench->kept = zoo_keep(&design, error);
    *name = design.name;
    return bench->kept;
}

static bool keep_design(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    Label name;
    if (bench_of(ui)->kept)
        return error_usage(error, "It is in the zoo already; Y lists it");
    if (!put_in_zoo(bench_of(ui), &name, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "Kept in the zoo as '%s'; Y lists it", name.text);
    return true;
}

static bool release_design(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    Workbench *bench = bench_of(ui);
    Specimen design = workbench_specimen(bench);
    const uint32_t before = world_creatures(ui->world);
    Sentence report;
    if (!session_release(ui->session, &(Specimens){&design, 1, 1}, DESIGN_RELEASE, &report, error))
        return false;
    const uint32_t released = world_creatures(ui->world) - before;
    if (released == 0)
        return error_usage(error, "This world is too full for any more");
    Label name = design.name;
    const bool keeps = !bench->kept && put_in_zoo(bench, &name, error);
    ui->page = ui->focus = NULL;
    /* Ids rise, so the newcomers have the highest. */
    selection_set(ui, world_next(ui->world, NOBODY, -1));
    selection_close_up(ui);
    bench->line = selection_individual(ui).species;
    ui_notify(ui, ROLE_TEXT, "Released %u of %s%s%s. u undoes it, and E tells their story",
              released, species_name(lineage_find(&ui->world->lineage, bench->line)).text,
              session_is_forked(ui->session) ? " in the twin" : "",
              keeps ? ", and kept it in the zoo" : "");
    return workbench_save(bench, error);
}

static bool share_design(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    const Specimen design = workbench_specimen(bench_of(ui));
    return code_page_open(ui, &design, error);
}

static bool undo_edit(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    return workbench_undo(bench_of(ui), ui, error);
}

static bool start_blank(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    if (!workbench_save(bench_of(ui), error))
        return false;
    workbench_blank(bench_of(ui), ui);
    return true;
}

static bool ask_for_name(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    (void)error;
    prompt_open(&ui->prompt, "rename ");
    return true;
}

static bool edit_for(const Workbench *bench, const Input *input, Edit *edit) {
    static const struct {
        const char *key;
        Edit edit;
    } edits[] = {{"Enter", EDIT_ON}, {"+", EDIT_GROW},   {"=", EDIT_GROW},       {"-", EDIT_SHRINK},
                 {"a", EDIT_ADD},    {"d", EDIT_REMOVE}, {"Delete", EDIT_REMOVE}};
    const Dial *dial = workbench_dial(bench, bench->now.row);
    const Heading heading = key_heading(input);
    *edit = heading == HEADING_LEFT ? EDIT_BACK : EDIT_ON;
    for (uint32_t row = 0; row < COUNT_OF(edits); row++) {
        if (key_is(input, edits[row].key)) {
            *edit = edits[row].edit;
            return true;
        }
    }
    return heading == HEADING_LEFT || heading == HEADING_RIGHT ||
           (key_is(input, "Space") && dial != NULL && dial->shape == DIAL_HABIT);
}

static bool key(void *state, Ui *ui, const Input *input) {
    static const struct {
        const char *key;
        ActionRun *run;
    } deeds[] = {{"t", try_design}, {"R", release_design}, {"c", share_design}, {"y", keep_design},
                 {"u", undo_edit},  {"b", start_blank},    {"r", ask_for_name}};
    Workbench *bench = state;
    bench->touched = ui->now;
    for (uint32_t row = 0; row < COUNT_OF(deeds); row++) {
        if (key_is(input, deeds[row].key)) {
            ui_perform(ui, deeds[row].run, "");
            return true;
        }
    }
    Edit edit = EDIT_ON;
    Error error;
    if (key_moves_row(input, &bench->now.row))
        bench->now.row = min_i32(bench->now.row, workbench_rows(bench) - 1);
    else if (!edit_for(bench, input, &edit))
        return false;
    else if (bench->now.row == NAME_ROW && edit != EDIT_ADD && edit != EDIT_REMOVE)
        ui_perform(ui, ask_for_name, "");
    else if (!workbench_edit(bench, ui, edit, &error))
        ui_notify(ui, ROLE_WARNING, "%s", error.message);
    return true;
}

static bool rename_design(const void *state, Ui *ui, const char *name, Error *error) {
    (void)state;
    if (!kept_name_check("creature", name, error))
        return false;
    workbench_rename(bench_of(ui), ui, name);
    return true;
}

static void go_on_with_trial(Workbench *bench, Ui *ui, double seconds) {
    const bool over = tryout_advance(bench->tryout, seconds);
    bench->report = tryout_report(bench->tryout);
    if (over) {
        tryout_close(bench->tryout);
        bench->tryout = NULL;
        ui->stale.panes = true;
    }
}

static double advance(void *state, Ui *ui, double seconds) {
    Workbench *bench = state;
    Error error;
    if (bench->tryout != NULL && seconds > 0)
        go_on_with_trial(bench, ui, seconds);
    if (ui->now >= bench->touched + SAVING_DELAY && !workbench_save(bench, &error))
        ui_notify(ui, ROLE_WARNING, "%s", error.message);
    if (!ui->pace.paused && ui->now >= bench->appraised + APPRAISAL_INTERVAL)
        workbench_appraise(bench, ui);
    /* While the world runs, a lively page is drawn without asking. */
    const bool moves = bench->tryout != NULL || workbench_swims(bench, ui);
    ui->stale.panes |= ui->pace.paused && moves && ui->now >= bench->drawn + FRAME_INTERVAL;
    return bench->tryout != NULL     ? ui->now
           : moves || bench->unsaved ? ui->now + FRAME_INTERVAL
                                     : INFINITY;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Workbench *bench = state;
    bench->drawn = ui->now;
    workbench_draw(bench, ui, pane);
}

static void reopen(void *state) {
    Workbench *bench = state;
    bench->scroll = 0;
}

static void release(void *state) {
    workbench_save(state, &(Error){0});
    workbench_free(state);
}

static const Panel design_page = {
    .hints = "t=try it|R=release it|c=copy its code|r=name|y=keep|u=undo|Esc=back",
    .lively = true,
    .state_size = sizeof(Workbench),
    .reopen = reopen,
    .release = release,
    .advance = advance,
    .draw = draw,
    .key = key,
    .rename = rename_design};

/* Not if it is the one that the design came from, or one of those that came from the design. */
static bool is_selection_new(const Workbench *bench, const Ui *ui) {
    if (ui->selection.id == NOBODY || ui->selection.id == bench->opened_on)
        return false;
    const Species *species = lineage_find(&ui->world->lineage, selection_individual(ui).species);
    return species == NULL || species->design == NOBODY || species->id != bench->line;
}

static bool take_creature(Workbench *bench, Ui *ui, const char *name, Error *error) {
    Specimens specimens = {0};
    char misfits[512] = "";
    const bool taken = ui_fetch_creature(ui, name, &specimens, error) &&
                       release_check(ui->world, &(Specimens){specimens.items, 1, 1}, misfits,
                                     sizeof misfits, error) &&
                       workbench_save(bench, error);
    if (taken) {
        workbench_take(bench, ui, &specimens.items[0]);
        bench->opened_on = ui->selection.id;
        ui_notify(ui, ROLE_TEXT, "This is a copy of %s. b starts from blank, and u goes back.%s",
                  bench->now.name.text, misfits);
    }
    specimens_free(&specimens);
    return taken;
}

bool do_design(Ui *ui, const char *argument, Error *error) {
    Workbench *bench = bench_of(ui);
    if (ui->page == &design_page && *argument == '\0') {
        ui->page = NULL;
        return true;
    }
    if (!ui->world->kind->design->check(ui->world, error))
        return false;
    workbench_resume(bench, ui);
    if ((*argument != '\0' || is_selection_new(bench, ui)) &&
        !take_creature(bench, ui, argument, error))
        return false;
    /* A release goes to the twin, so the figures and the trial must be the twin's too. */
    ui_face(ui, FORK_TWIN);
    workbench_appraise(bench, ui);
    bench->touched = ui->now;
    page_open(ui, &design_page);
    return true;
}
