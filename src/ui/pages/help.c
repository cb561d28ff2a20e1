/* The help page: first the footer's keys, then every action, tool and key. */
#include "pages.h"

#include "ui/actions/actions.h"
#include "ui/actions/table.h"
#include "ui/panes/legend.h"
#include "ui/panes/status.h"

#include <string.h>

enum { KEYS_WIDTH = 13, COMMAND_WIDTH = 22, COLUMN_WIDTH = 78 };

typedef struct {
    bool whole; /* past the first page */
    int32_t scroll;
} Help;

static uint32_t gather_switches(ParamTable table, const char *group, const Bindings *bindings,
                                HelpRow *rows) {
    uint32_t count = 0;
    for (const Param *param = table.rows; param < table.rows + table.count; param++) {
        const Label command = label_format("toggle %s", param->name);
        const Label keys = bindings_keys_for(bindings, command.text);
        if (keys.text[0] != '\0')
            rows[count++] = (HelpRow){group, keys, command, param->help};
    }
    return count;
}

static uint32_t gather(const WorldKind *kind, const Bindings *bindings, bool everything,
                       HelpRow *rows) {
    uint32_t count = 0;
    for (const Tool *tool = kind->tools; tool < kind->tools + kind->tool_count; tool++) {
        if (tool->internal)
            continue;
        rows[count++] =
            (HelpRow){kind->name, bindings_keys_for(bindings, tool->name),
                      label_format("%s%s%s%s", tool->name, tool->placed ? " [X Y]" : "",
                                   tool->argument ? " " : "", tool->argument ? tool->argument : ""),
                      tool->help};
    }
    count += gather_switches(kind->params, kind->name, bindings, rows + count);
    count += gather_switches(kind->view, kind->name, bindings, rows + count);
    for (const Action *action = actions; action < actions + action_count; action++) {
        /* Each switch's key has a row of its own. */
        const Label keys =
            action->run == do_toggle ? (Label){{0}} : bindings_keys_for(bindings, action->name);
        if (everything || (action_offered(action, kind) && !action->unlisted))
            rows[count++] =
                (HelpRow){action->group, keys,
                          label_format("%s%s%s", action->name, action->argument ? " " : "",
                                       action->argument ? action->argument : ""),
                          action->help};
    }
    return count + gather_switches(display_table, "Program", bindings, rows + count);
}

uint32_t viewer_help_rows(const WorldKind *kind, HelpRow rows[MAX_HELP_ROWS]) {
    Bindings bindings;
    bindings_default(&bindings, kind);
    return gather(kind, &bindings, true, rows);
}

/* Returns the rows that it needs. */
static int32_t draw_row(Pane pane, const HelpRow *row) {
    pane_text(pane, 1, 0, ROLE_ACCENT, "%s", row->keys.text);
    const Pane words = pane_part(pane, KEYS_WIDTH, 0, pane.width - KEYS_WIDTH, pane.height);
    const int32_t rows = widget_paragraph(words, ROLE_TEXT, row->help);
    const int32_t end = KEYS_WIDTH + text_width(row->help);
    const Label command = label_format(":%s", row->command.text);
    const int32_t x = min_i32(max_i32(pane.width - COMMAND_WIDTH, end + 1),
                              pane.width - text_width(command.text));
    /* With no key, the command is the only way to it, so it takes a row if it must. */
    const bool under = x <= end && row->keys.text[0] == '\0';
    if (under)
        pane_text_right(pane, pane.width, rows, ROLE_MUTED, command.text);
    else if (x > end)
        pane_text(pane, x, 0, ROLE_MUTED, "%s", command.text);
    return rows + under;
}

/* Starts a new column at the first group past `split` lines. Returns the longest column's lines. */
static int32_t draw_rows(Pane pane, const HelpRow *rows, uint32_t count, int32_t width,
                         int32_t split) {
    int32_t x = 0;
    int32_t y = 0;
    int32_t longest = 0;
    for (uint32_t index = 0; index < count; index++) {
        if (index == 0 || strcmp(rows[index].group, rows[index - 1].group) != 0) {
            const bool breaks = y >= split && x == 0;
            x += breaks ? width + 2 : 0;
            y = breaks ? 0 : y;
            widget_subheading(pane_part(pane, x, y + 1, width, 1),
                              label_title(rows[index].group).text);
            y += 2;
        }
        y += draw_row(pane_part(pane, x, y, width, pane.height - y), &rows[index]);
        longest = max_i32(longest, y);
    }
    return longest;
}

static void draw_everything(const Ui *ui, Pane pane, int32_t *scroll) {
    HelpRow rows[MAX_HELP_ROWS];
    const uint32_t count = gather(ui->world->kind, &ui->bindings, false, rows);
    const bool two_columns = pane.width >= 2 * COLUMN_WIDTH + 2;
    const int32_t width = min_i32(two_columns ? pane.width / 2 - 1 : pane.width, COLUMN_WIDTH + 12);
    const int32_t split = two_columns ? (int32_t)count / 2 : INT32_MAX;
    const int32_t lines =
        draw_rows(pane_measuring(pane.sheet, pane.theme, pane.width), rows, count, width, split);
    widget_heading(pane, "Every key and command",
                   lines - *scroll >= pane.height ? "↓ for more" : NULL, true);
    const Pane page =
        widget_scrolled(pane_part(pane, 0, 1, pane.width, pane.height - 1), scroll, -1, lines);
    draw_rows(page, rows, count, width, split);
}

static const char *help_for(const Ui *ui, const Hint *hint) {
    const WorldKind *kind = ui->world->kind;
    uint32_t row = 0;
    if (hint->help != NULL)
        return hint->help;
    if (names_find(NAMES(kind->tools, kind->tool_count), hint->command, &row))
        return kind->tools[row].help;
    return names_find(NAMES(actions, action_count), hint->command, &row) ? actions[row].help : "";
}

/* Returns the rows that it needs. */
static int32_t draw_main_keys(const Ui *ui, Pane pane) {
    enum { LEFT = 1, WORDS = 9 };
    const Hints hints = status_hints(ui);
    int32_t y =
        1 + legend_draw_wrapped(ui, pane_part(pane, LEFT, 1, pane.width - LEFT, pane.height)) + 1;
    for (const Hint *hint = hints.items; hint < hints.items + hints.count; hint++) {
        pane_text(pane, LEFT, y, ROLE_ACCENT, "%s", hint->key);
        y += widget_paragraph(pane_part(pane, WORDS, y, pane.width - WORDS, pane.height - y),
                              ROLE_TEXT, help_for(ui, hint));
    }
    return y;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Help *help = state;
    if (help->whole) {
        draw_everything(ui, pane, &help->scroll);
        return;
    }
    const int32_t lines = draw_main_keys(ui, pane_measuring(pane.sheet, pane.theme, pane.width));
    widget_heading(pane, "Help", ui->world->kind->summary, true);
    draw_main_keys(ui, widget_scrolled(pane_part(pane, 0, 1, pane.width, pane.height - 1),
                                       &help->scroll, -1, lines));
}

static bool key(void *state, Ui *ui, const Input *input) {
    Help *help = state;
    const char *bound = bindings_find(&ui->bindings, input->name.text);
    const bool again = !help->whole && bound != NULL && strcmp(bound, "help") == 0;
    if (!again && !key_is(input, "Tab"))
        return key_moves_row(input, &help->scroll);
    *help = (Help){.whole = !help->whole};
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    const Help *help = state;
    (void)ui;
    return help->whole ? "↑↓=scroll|:=type a command|Esc=back"
                       : "?=every other key and command|Esc=back";
}

const Panel help_page = {
    .changing_hints = hints, .state_size = sizeof(Help), .draw = draw, .key = key};
