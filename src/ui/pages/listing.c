/* The pages that list what is kept on disk: runs, and the zoo. */
#include "ui/actions/actions.h"
#include "ui/widgets/cards.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NAME_WIDTH = 26 };

static ListingRow *reserve_rows(Viewer *viewer, uint32_t count) {
    viewer->listing = memory_resized(viewer->listing, 0, count, sizeof *viewer->listing);
    viewer->listing_count = count;
    return viewer->listing;
}

static Label age_of(double time_then) {
    return label_format("%s ago", label_duration((double)time(NULL) - time_then).text);
}

static void load_runs(Viewer *viewer) {
    uint32_t count = 0;
    RunInfo *runs = runs_list(&count);
    ListingRow *rows = reserve_rows(viewer, count);
    for (uint32_t index = 0; index < count; index++) {
        const RunInfo *run = &runs[index];
        const bool current = strcmp(run->name.text, session_run_name(viewer->session)) == 0;
        rows[index] = (ListingRow){
            {run->name, run->state == RUN_DAMAGED ? label_format("damaged") : run->summary.world,
             label_brief(run->summary.generation), label_brief((double)run->summary.tick),
             label_format("%.*f MB", run->bytes < 1000000 ? 2 : 1, (double)run->bytes / 1e6),
             current                  ? label_format("this one")
             : run->state == RUN_OPEN ? label_format("in use")
                                      : age_of(run->used)}};
    }
    free(runs);
}

static void load_zoo(Viewer *viewer) {
    NameList names = zoo_names();
    ListingRow *rows = reserve_rows(viewer, names.count);
    /* Those that this world can take come first. */
    for (uint32_t index = 0, natives = 0; index < names.count; index++) {
        const ZooInfo info = zoo_describe(names.items[index]);
        const uint32_t place =
            name_equal(info.world.text, viewer->world->kind->name) ? natives++ : index;
        memmove(rows + place + 1, rows + place, (index - place) * sizeof *rows);
        rows[place] = (ListingRow){{info.name, info.world, label_brief((double)info.generation),
                                    label_brief((double)info.tick),
                                    label_format("%u genes", info.genes), age_of(info.kept)}};
    }
    name_list_free(&names);
}

Label listing_choice(const Viewer *viewer) {
    const int32_t row = min_i32(viewer->page_cursor.row, (int32_t)viewer->listing_count - 1);
    return row < 0 ? (Label){{0}} : viewer->listing[row].cells[0];
}

static void draw_row(Pane row, const ListingRow *cells, Role role) {
    static const int32_t widths[LISTING_COLUMNS] = {0, 10, 7, 8, 11, 13};
    int32_t right = min_i32(row.width, 100);
    for (uint32_t column = LISTING_COLUMNS - 1; column > 0; column--) {
        if (right - widths[column] >= min_i32(NAME_WIDTH, row.width / 2)) {
            pane_text_right(row, right, 0, ROLE_MUTED, cells->cells[column].text);
            right -= widths[column];
        }
    }
    pane_text(pane_part(row, 0, 0, right, 1), 0, 0, role, "%s", cells->cells[0].text);
}

static void draw_listing(Viewer *viewer, Pane pane, const char *title, const char *when_empty) {
    static const ListingRow titles = {{{"Name"}, {"World"}, {"Gen"}, {"Tick"}, {"Size"}, {"Age"}}};
    const int32_t count = (int32_t)viewer->listing_count;
    Cursor *cursor = &viewer->page_cursor;
    cursor->row = clamp_i32(cursor->row, 0, count - 1);
    widget_heading(pane, title, label_count(viewer->listing_count).text, true);
    if (count == 0)
        widget_paragraph(pane_part(pane, 1, 2, pane.width - 1, pane.height), ROLE_MUTED,
                         when_empty);
    else
        draw_row(widget_list_row(pane, 1, false), &titles, ROLE_MUTED);
    const Pane list = widget_scrolled(pane_part(pane, 0, 2, pane.width, pane.height - 2),
                                      &cursor->scroll, cursor->row, count);
    for (int32_t y = cursor->scroll; y < min_i32(count, cursor->scroll + pane.height); y++)
        draw_row(widget_list_row(list, y, y == cursor->row), &viewer->listing[y], ROLE_TEXT);
}

static void draw_runs(Viewer *viewer, Pane pane) {
    draw_listing(viewer, pane, "Kept runs", "None has been saved yet.");
}

/* Under the list, if the chosen one has a portrait. Returns the rows it took. */
static int32_t draw_chosen_portrait(const Viewer *viewer, Pane pane) {
    const Label name = listing_choice(viewer);
    Specimens specimens = {0};
    Error unused;
    int32_t rows = 0;
    if (viewer->world->kind->portraits != NULL && name.text[0] != '\0' &&
        zoo_fetch(name.text, &specimens, &unused) &&
        name_equal(specimens.items[0].world.text, viewer->world->kind->name)) {
        Genome fitted = genome_fitted(viewer->world, &specimens.items->genome);
        rows = pane.height / 2;
        card_portrait(viewer->world,
                      pane_part(pane, 0, pane.height - rows, min_i32(pane.width, 100), rows),
                      fitted.values, CARD_PLAIN);
        genome_free(&fitted);
    }
    specimens_free(&specimens);
    return rows;
}

static void draw_zoo(Viewer *viewer, Pane pane) {
    pane = pane_part(pane, 0, 0, pane.width, pane.height - draw_chosen_portrait(viewer, pane));
    draw_listing(viewer, pane, "Zoo",
                 "Empty. Select a creature and type ':keep NAME', or ':import FILE'.");
}

static bool remove_choice(Viewer *viewer, const char *name, Error *error) {
    if (!viewer_insists(viewer, name))
        return error_fail(error, "Remove '%s'? Press d again", name);
    if (!(viewer->page == &runs_page
              ? session_remove_run(viewer->session, name, error)
              : session_remove(viewer->session, zoo_path(name).text, name, error)))
        return false;
    if (viewer->page == &runs_page)
        viewer_notify(viewer, ROLE_TEXT,
                      "Removed '%s'; u brings it back, or for %d days 'termarium saves restore'",
                      name, BIN_DAYS);
    else
        viewer_notify(viewer, ROLE_TEXT, "Removed '%s'; u brings it back", name);
    return true;
}

static bool key(Viewer *viewer, const Input *input) {
    const Label name = listing_choice(viewer);
    const bool zoo = viewer->page == &zoo_page;
    if (key_moves_row(input, &viewer->page_cursor.row))
        return true;
    if (name.text[0] == '\0')
        return false;
    if (key_is(input, "Enter"))
        viewer_perform(viewer, zoo ? do_release : do_open, name.text);
    else if (key_is(input, "F") && zoo)
        viewer_perform(viewer, do_found, name.text);
    else if (key_is(input, "d") || key_is(input, "Delete"))
        viewer_perform(viewer, remove_choice, name.text);
    else if (key_is(input, "r"))
        prompt_open(&viewer->prompt, "rename ");
    else
        return false;
    return true;
}

const Panel runs_page = {.hints = "↑↓=choose|Enter=open|r=rename|d=remove|Esc=back",
                         .load = load_runs,
                         .draw = draw_runs,
                         .key = key};
const Panel zoo_page = {.hints =
                            "↑↓=choose|Enter=release|F=found a world|r=rename|d=remove|Esc=back",
                        .load = load_zoo,
                        .draw = draw_zoo,
                        .key = key};
