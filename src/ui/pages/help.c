/* The help page, made from the tables of actions, tools and keys. */
#include "pages.h"

#include "ui/actions/actions.h"
#include "ui/actions/table.h"
#include "ui/panes/legend.h"

#include <string.h>

enum { KEYS_WIDTH = 13, COMMAND_WIDTH = 22, COLUMN_WIDTH = 78 };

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
        if (action_offered(action, kind) || everything)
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

static void draw_row(Pane pane, const HelpRow *row) {
    pane_text(pane, 1, 0, ROLE_ACCENT, "%s", row->keys.text);
    const int32_t end = pane_text(pane, KEYS_WIDTH, 0, ROLE_TEXT, "%s", row->help);
    const Label command = label_format(":%s", row->command.text);
    const int32_t x = min_i32(max_i32(pane.width - COMMAND_WIDTH, end + 1),
                              pane.width - text_width(command.text));
    if (x > end)
        pane_text(pane, x, 0, ROLE_MUTED, "%s", command.text);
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
        draw_row(pane_part(pane, x, y++, width, 1), &rows[index]);
        longest = max_i32(longest, y);
    }
    return longest;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    int32_t *scroll = state;
    HelpRow rows[MAX_HELP_ROWS];
    const uint32_t count = gather(ui->world->kind, &ui->bindings, false, rows);
    const bool two_columns = pane.width >= 2 * COLUMN_WIDTH + 2;
    const int32_t width = min_i32(two_columns ? pane.width / 2 - 1 : pane.width, COLUMN_WIDTH + 12);
    const int32_t split = two_columns ? (int32_t)count / 2 : INT32_MAX;
    const int32_t lines =
        draw_rows(pane_measuring(pane.sheet, pane.theme, pane.width), rows, count, width, split);
    widget_heading(pane, "Help",
                   lines - *scroll >= pane.height ? "↓ for more" : ui->world->kind->summary, true);
    const Pane page =
        widget_scrolled(pane_part(pane, 0, 1, pane.width, pane.height - 1), scroll, -1, lines);
    legend_draw(ui, pane_part(page, 1, 0, page.width - 1, 1));
    draw_rows(page, rows, count, width, split);
}

static bool key(void *state, Ui *ui, const Input *input) {
    int32_t *scroll = state;
    (void)ui;
    return key_moves_row(input, scroll);
}

const Panel help_page = {.hints = "↑↓=scroll|:=type a command|Esc=back",
                         .state_size = sizeof(int32_t),
                         .draw = draw,
                         .key = key};
