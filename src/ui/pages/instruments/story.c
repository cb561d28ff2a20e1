/* Every milestone of the run under its era and, on request, the lesser events between them. */
#include "instruments.h"

#include "entries.h"
#include "milestone_view.h"
#include "ui/pages/species_picker.h"

#include "termarium/base/ticks.h"

enum {
    WIDEST_LIST = 112,
    LEAST_LIST_WIDTH = 76,
    LEAST_SIDE_WIDTH = 30,
    WIDEST_SIDE = 50,
    PICTURE_ROWS = 6,
    LEAST_LIST_ROWS = 12
};

typedef struct {
    int32_t back; /* how many come after the chosen one */
    int32_t scroll;
    bool with_events;
} Reading;

typedef struct {
    int32_t all, chosen_from, chosen_to;
} Rows;

static const Entry *chosen_one(Reading *reading, const Entries *entries) {
    const int32_t last = entries->count - 1;
    reading->back = clamp_i32(reading->back, 0, last);
    return last < 0 ? NULL : &entries->items[last - reading->back];
}

static int32_t draw_entry(const World *world, Pane list, int32_t y, const Entry *entry,
                          bool chosen) {
    const Pane row = widget_list_row(list, y, chosen);
    const int32_t time_width = time_column_width(world->tick);
    const int32_t left = time_width + 4;
    const Pane mark = pane_part(row, time_width + 1, 0, 1, 1);
    const Pane words = pane_part(list, left, y, list.width - left, list.height - y);
    pane_text_right(row, time_width, 0, chosen ? ROLE_ACCENT : ROLE_MUTED,
                    label_time(entry->tick).text);
    pane_filled(pane_part(list, left - 1, y, list.width, 1), list.back);
    if (entry->event != NULL) {
        event_draw_mark(world, mark, entry->event);
        return widget_paragraph(words, chosen ? ROLE_TEXT : ROLE_MUTED,
                                sentence_format("%s.", entry->event->text).text);
    }
    milestone_draw_mark(mark, entry->milestone);
    const bool stands_out = chosen || entry->milestone->weight >= WEIGHT_NOTABLE;
    return milestone_draw_text(words, entry->milestone, stands_out ? ROLE_TEXT : ROLE_MUTED);
}

static Rows draw_list(const World *world, Pane list, const Entries *all, const Entry *chosen) {
    const Eras eras = story_eras(world);
    Rows rows = {0};
    int32_t next = 0;
    for (const Era *era = eras.items; era < eras.items + eras.count; era++) {
        const int32_t heading = rows.all + (rows.all > 0);
        widget_heading(pane_row(list, heading), era->name.text,
                       label_format("%s to %s", label_time(era->from).text,
                                    era->to == world->tick ? "now" : label_time(era->to).text)
                           .text,
                       false);
        rows.all = heading + 1;
        for (; next < all->count && era_holds(&eras, era, all->items[next].tick); next++) {
            const int32_t y = rows.all;
            rows.all += draw_entry(world, list, y, &all->items[next], &all->items[next] == chosen);
            if (&all->items[next] == chosen)
                rows = (Rows){rows.all, y == heading + 1 ? heading : y, rows.all};
        }
    }
    return rows;
}

/* Beside the list or under it, as there is room. Returns what is left for the list. */
static Pane draw_pictures(const Ui *ui, Pane pane, const Milestone *chosen) {
    const int32_t side = min_i32((pane.width - LEAST_LIST_WIDTH) * 2 / 3, WIDEST_SIDE);
    if (ui->world->kind->portraits == NULL)
        return pane;
    if (side >= LEAST_SIDE_WIDTH) {
        const int32_t left = min_i32(pane.width - side, WIDEST_LIST + 3);
        const int32_t rows = min_i32((side / 3 + 1) * (int32_t)chosen->pictures - 1, pane.height);
        milestone_draw_pictures(ui, pane_part(pane, left, 0, side, rows), chosen);
        return pane_part(pane, 0, 0, left - 3, pane.height);
    }
    const int32_t rows = pane.height - PICTURE_ROWS;
    if (rows < LEAST_LIST_ROWS)
        return pane;
    const int32_t width = min_i32(4 * PICTURE_ROWS * (int32_t)chosen->pictures, pane.width);
    milestone_draw_pictures(
        ui, pane_part(pane, (pane.width - width) / 2, rows, width, PICTURE_ROWS), chosen);
    return pane_part(pane, 0, 0, pane.width, rows);
}

static void draw_destination(const World *world, Pane row, const Entry *chosen) {
    const Species *species =
        chosen->event != NULL ? lineage_find(&world->lineage, chosen->event->species) : NULL;
    if (chosen->milestone != NULL)
        pane_text(row, 0, 0, ROLE_MUTED, "Enter goes back to %s",
                  label_time_and_tick(chosen->milestone->from).text);
    else if (species != NULL)
        pane_text(row, 0, 0, ROLE_MUTED, "At tick %s. Enter finds %s",
                  label_count(chosen->tick).text, species_told_name(species).text);
    else
        pane_text(row, 0, 0, ROLE_MUTED, "At tick %s", label_count(chosen->tick).text);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    static const Milestone unpictured;
    Reading *reading = state;
    const Entries entries = entries_of(ui->world, reading->with_events);
    const Entry *chosen = chosen_one(reading, &entries);
    if (reading->with_events && ui->absence.summary[0] != '\0') {
        const int32_t rows = widget_paragraph(pane, ROLE_WARNING, ui->absence.summary) + 1;
        pane = pane_part(pane, 0, rows, pane.width, pane.height - rows);
    }
    if (chosen == NULL) {
        widget_paragraph(pane, ROLE_MUTED, "The story begins with the next tick.");
        return;
    }
    draw_destination(ui->world, pane_row(pane, pane.height - 1), chosen);
    Pane list = draw_pictures(ui, pane_part(pane, 0, 0, pane.width, pane.height - 1),
                              chosen->milestone != NULL ? chosen->milestone : &unpictured);
    list = pane_part(list, 0, 0, min_i32(list.width, WIDEST_LIST), list.height);
    const Rows rows =
        draw_list(ui->world, pane_measuring(pane.sheet, pane.theme, list.width), &entries, chosen);
    widget_scrolled(list, &reading->scroll, reading->back == 0 ? rows.all : rows.chosen_to - 1,
                    rows.all);
    draw_list(ui->world, widget_scrolled(list, &reading->scroll, rows.chosen_from, rows.all),
              &entries, chosen);
}

/* The cursor stays as near as it can to the moment that it was on. */
static void toggle_events(Reading *reading, const World *world, const Entry *chosen) {
    reading->with_events = !reading->with_events;
    const Entries entries = entries_of(world, reading->with_events);
    const bool at_end = chosen == NULL || reading->back == 0;
    reading->back = 0;
    for (int32_t index = 0; !at_end && index < entries.count; index++)
        reading->back += entries.items[index].tick > chosen->tick;
}

static bool key(void *state, Ui *ui, const Input *input) {
    Reading *reading = state;
    const Entries entries = entries_of(ui->world, reading->with_events);
    const Entry *chosen = chosen_one(reading, &entries);
    const int32_t last = entries.count - 1;
    int32_t row = last - reading->back;
    const bool enters = chosen != NULL && key_is(input, "Enter");
    if (enters && chosen->milestone != NULL)
        milestone_visit(ui, chosen->milestone);
    else if (enters)
        species_visit(ui, chosen->event->species);
    else if (key_is(input, "a"))
        toggle_events(reading, ui->world, chosen);
    else if (key_moves_row(input, &row))
        reading->back = last - row;
    else
        return false;
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    const Reading *reading = state;
    (void)ui;
    return reading->with_events
               ? "↑↓=choose|Enter=see it|a=milestones only|Tab=next page|Esc=back"
               : "↑↓=choose|Enter=go back and see it|a=all events|Tab=next page|Esc=back";
}

const Panel story_page = {.tab = "Story",
                          .changing_hints = hints,
                          .state_size = sizeof(Reading),
                          .draw = draw,
                          .key = key};

void story_toggle_with_events(Ui *ui) {
    page_toggle(ui, &story_page);
    ((Reading *)panel_state(ui, &story_page))->with_events = true;
}
