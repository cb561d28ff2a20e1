/* Ending a fork: which of the two to go on with, and whether the other stays. */
#include "pages.h"

#include "ui/actions/actions.h"

static const struct {
    const char *title;
    ForkSide side;
    bool keeps_both;
} choices[] = {{"Keep both, and go on with the original", FORK_ORIGINAL, true},
               {"Keep both, and go on with the twin", FORK_TWIN, true},
               {"Keep only the original", FORK_ORIGINAL, false},
               {"Keep only the twin", FORK_TWIN, false}};

static void draw(void *state, const Ui *ui, Pane pane) {
    const int32_t *chosen = state;
    const ForkState fork = session_fork_state(ui->session);
    const int32_t count = (int32_t)COUNT_OF(choices);
    widget_heading(pane, "End the fork", NULL, true);
    for (int32_t row = 0; row < count; row++)
        pane_text(widget_list_row(pane, 1 + row, row == *chosen), 0, 0, ROLE_TEXT, "%s",
                  choices[row].title);
    widget_paragraph(pane_part(pane, 1, count + 2, pane.width - 1, pane.height - count - 2),
                     ROLE_MUTED,
                     sentence_format("The original is the run '%s', and the twin is '%s'. One that "
                                     "you do not keep goes to the bin, and u brings it back.",
                                     fork.runs[FORK_ORIGINAL], fork.runs[FORK_TWIN])
                         .text);
}

static bool choose(Ui *ui, const char *unused, Error *error) {
    (void)unused;
    const int32_t *chosen = panel_state(ui, &keep_page);
    return session_end_fork(ui->session, choices[*chosen].side, choices[*chosen].keeps_both, error);
}

static bool key(void *state, Ui *ui, const Input *input) {
    int32_t *chosen = state;
    if (key_is(input, "Enter")) {
        ui_perform(ui, choose, "");
        return true;
    }
    const bool used = key_moves_row(input, chosen);
    *chosen = min_i32(*chosen, (int32_t)COUNT_OF(choices) - 1);
    return used;
}

const Panel keep_page = {.hints = "↑↓=choose|Enter=do it|Esc=go on with both",
                         .state_size = sizeof(int32_t),
                         .draw = draw,
                         .key = key};
