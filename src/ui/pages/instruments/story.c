/* Every milestone of the run, under its era. */
#include "instruments.h"

#include "milestone_view.h"

#include "termarium/base/ticks.h"

enum {
    TIME_WIDTH = 11,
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
} Reading;

typedef struct {
    int32_t all, chosen_from, chosen_to;
} Rows;

static const Milestone *chosen_one(Reading *reading, const World *world) {
    const Milestones all = story_milestones(world);
    const int32_t last = (int32_t)all.count - 1;
    reading->back = clamp_i32(reading->back, 0, last);
    return last < 0 ? NULL : &all.items[last - reading->back];
}

static int32_t draw_milestone(Pane list, int32_t y, const Milestone *milestone, bool chosen) {
    const Pane row = widget_list_row(list, y, chosen);
    const int32_t left = TIME_WIDTH + 4;
    pane_text_right(row, TIME_WIDTH, 0, chosen ? ROLE_ACCENT : ROLE_MUTED,
                    label_time(milestone->tick).text);
    milestone_draw_mark(pane_part(row, TIME_WIDTH + 1, 0, 1, 1), milestone);
    pane_filled(pane_part(list, left - 1, y, list.width, 1), list.back);
    return milestone_draw_text(
        pane_part(list, left, y, list.width - left, list.height - y), milestone,
        chosen || milestone->weight >= WEIGHT_NOTABLE ? ROLE_TEXT : ROLE_MUTED);
}

static Rows draw_list(const World *world, Pane list, const Milestone *chosen) {
    const Eras eras = story_eras(world);
    const Milestones all = story_milestones(world);
    Rows rows = {0};
    uint32_t next = 0;
    for (const Era *era = eras.items; era < eras.items + eras.count; era++) {
        const int32_t heading = rows.all + (rows.all > 0);
        widget_heading(pane_row(list, heading), era->name.text,
                       label_format("%s to %s", label_time(era->from).text,
                                    era->to == world->tick ? "now" : label_time(era->to).text)
                           .text,
                       false);
        rows.all = heading + 1;
        for (; next < all.count && era_holds(&eras, era, all.items[next].tick); next++) {
            const int32_t y = rows.all;
            rows.all += draw_milestone(list, y, &all.items[next], &all.items[next] == chosen);
            if (&all.items[next] == chosen)
                rows = (Rows){rows.all, y == heading + 1 ? heading : y, rows.all};
        }
    }
    return rows;
}

/* Beside the list or under it, as there is room. Returns what is left for the list. */
static Pane draw_pictures(const Ui *ui, Pane pane, const Milestone *chosen) {
    const int32_t side = min_i32((pane.width - LEAST_LIST_WIDTH) * 2 / 3, WIDEST_SIDE);
    if (ui->world->kind->portraits == NULL || chosen == NULL)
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

static void draw(void *state, const Ui *ui, Pane pane) {
    Reading *reading = state;
    const Milestone *chosen = chosen_one(reading, ui->world);
    if (chosen == NULL) {
        widget_paragraph(pane, ROLE_MUTED, "The story begins with the next tick.");
        return;
    }
    pane_text(pane, 0, pane.height - 1, ROLE_MUTED, "Enter goes back to %s",
              label_time_and_tick(chosen->from).text);
    Pane list = draw_pictures(ui, pane_part(pane, 0, 0, pane.width, pane.height - 1), chosen);
    list = pane_part(list, 0, 0, min_i32(list.width, WIDEST_LIST), list.height);
    const Rows rows =
        draw_list(ui->world, pane_measuring(pane.sheet, pane.theme, list.width), chosen);
    widget_scrolled(list, &reading->scroll, reading->back == 0 ? rows.all : rows.chosen_to - 1,
                    rows.all);
    draw_list(ui->world, widget_scrolled(list, &reading->scroll, rows.chosen_from, rows.all),
              chosen);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Reading *reading = state;
    const Milestone *chosen = chosen_one(reading, ui->world);
    const int32_t last = (int32_t)story_milestones(ui->world).count - 1;
    int32_t row = last - reading->back;
    if (chosen != NULL && key_is(input, "Enter"))
        milestone_visit(ui, chosen);
    else if (key_moves_row(input, &row))
        reading->back = last - row;
    else
        return false;
    return true;
}

const Panel story_page = {.tab = "Story",
                          .hints = "↑↓=choose|Enter=go back and see it|Tab=next page|Esc=back",
                          .state_size = sizeof(Reading),
                          .draw = draw,
                          .key = key};
