/* The run's checkpoints, latest first, and any tick between them. */
#include "pages.h"

#include "listing.h"
#include "ui/actions/actions.h"

#include <stdlib.h>

enum { STEPS_BETWEEN = 10, SAVED_WIDTH = 19 };

typedef struct {
    Checkpoint *checkpoints;
    uint32_t count;
    Cursor cursor;
    int32_t steps; /* of the way from the chosen one to the next */
} Timeline;

static void load(void *state, Ui *ui) {
    Timeline *timeline = state;
    Error unused;
    /* So that the present is among them. A failure has its own lasting warning. */
    session_flush(ui->session, &unused);
    free(timeline->checkpoints);
    timeline->checkpoints = checkpoints_list(session_run_name(ui->session), &timeline->count);
}

static const Checkpoint *at_row(const Timeline *timeline, int32_t row) {
    return &timeline->checkpoints[(int32_t)timeline->count - 1 - row];
}

static Moment chosen_moment(const Timeline *timeline) {
    const Checkpoint *checkpoint = at_row(timeline, timeline->cursor.row);
    if (timeline->steps == 0)
        return checkpoint->moment;
    const uint64_t gap = checkpoint[1].moment.tick - checkpoint->moment.tick;
    return (Moment){checkpoint->moment.tick +
                        (gap * (uint64_t)timeline->steps + STEPS_BETWEEN - 1) / STEPS_BETWEEN,
                    0};
}

static void draw_checkpoint(const Ui *ui, Pane row, const Checkpoint *checkpoint, float most) {
    const bool here = moment_compare(checkpoint->moment, world_moment(ui->world)) == 0;
    const Role role = here ? ROLE_ACCENT : ROLE_TEXT;
    pane_text_right(row, 12, 0, role, label_time(checkpoint->moment.tick).text);
    pane_text_right(row, 24, 0, ROLE_MUTED, label_count(checkpoint->moment.tick).text);
    pane_text_right(row, 31, 0, ROLE_MUTED, label_brief(checkpoint->summary.generation).text);
    pane_text_right(row, 38, 0, ROLE_TEXT, label_brief(checkpoint->summary.population).text);
    const int32_t gauge = clamp_i32(row.width - 39 - SAVED_WIDTH, 8, 48);
    widget_gauge(pane_part(row, 39, 0, gauge, 1), (float)checkpoint->summary.population / most,
                 pane_colour(row, ROLE_ACCENT));
    if (39 + gauge + SAVED_WIDTH <= row.width)
        pane_text(row, 39 + gauge + 1, 0, ROLE_MUTED, "saved %s",
                  listing_age(checkpoint->written).text);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Timeline *timeline = state;
    const int32_t count = (int32_t)timeline->count;
    Cursor *cursor = &timeline->cursor;
    widget_heading(pane, "Timeline", session_run_name(ui->session), true);
    if (count == 0) {
        pane_text(pane, 1, 2, ROLE_MUTED, "This run has no checkpoints yet.");
        return;
    }
    cursor->row = min_i32(cursor->row, count - 1);
    const uint64_t tick = chosen_moment(timeline).tick;
    const int32_t x =
        pane_text(pane, 0, 1, ROLE_TEXT, "Enter goes to %s%s", label_time_and_tick(tick).text,
                  timeline->steps > 0 ? ", by replay"
                  : cursor->row == 0  ? ", the latest"
                                      : "");
    if (cursor->row > 0)
        pane_text(pane, x, 1, ROLE_MUTED, "  %s before the latest",
                  label_time(at_row(timeline, 0)->moment.tick - tick).text);
    pane_text(pane, 9, 2, ROLE_MUTED, "Time        Tick    Gen  Alive");
    float most = 1;
    for (int32_t row = 0; row < count; row++)
        most = max_f(most, (float)at_row(timeline, row)->summary.population);
    const Pane list = widget_scrolled(pane_part(pane, 0, 3, pane.width, pane.height - 3),
                                      &cursor->scroll, cursor->row, count);
    for (int32_t row = 0; row < count; row++)
        draw_checkpoint(ui, widget_list_row(list, row, row == cursor->row), at_row(timeline, row),
                        most);
}

static bool go(Ui *ui, const char *unused, Error *error) {
    (void)unused;
    const Moment target = chosen_moment(panel_state(ui, &timeline_page));
    ui->page = NULL;
    return session_rewind(ui->session, target, error);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Timeline *timeline = state;
    const int32_t last = (int32_t)timeline->count - 1;
    int32_t *row = &timeline->cursor.row;
    const int32_t later =
        (key_heading(input) == HEADING_RIGHT) - (key_heading(input) == HEADING_LEFT);
    if (last < 0)
        return false;
    if (later != 0) {
        const int32_t place = clamp_i32((last - *row) * STEPS_BETWEEN + timeline->steps + later, 0,
                                        last * STEPS_BETWEEN);
        *row = last - place / STEPS_BETWEEN;
        timeline->steps = place % STEPS_BETWEEN;
    } else if (key_moves_row(input, row)) {
        *row = min_i32(*row, last);
        timeline->steps = 0;
    } else if (key_is(input, "Enter")) {
        ui_perform(ui, go, "");
    } else {
        return false;
    }
    return true;
}

static void release(void *state) {
    free(((Timeline *)state)->checkpoints);
}

const Panel timeline_page = {.hints = "↑↓=checkpoint|←→=between them|Enter=go there|Esc=back",
                             .state_size = sizeof(Timeline),
                             .release = release,
                             .load = load,
                             .draw = draw,
                             .key = key};
