/* The list of settings, with sliders. */
#include "controls.h"

#include "status.h"
#include "ui/actions/settings.h"

#include <string.h>

enum { NAME_WIDTH = 17, VALUE_WIDTH = 6, HELP_ROWS = 3, LEAST_ROWS = 6, FOCUSED_ROWS = 14 };

static int32_t rows(const Ui *ui, Pane probe) {
    (void)probe;
    return ui->focus == &controls_panel ? FOCUSED_ROWS : LEAST_ROWS;
}

static bool starts_group(const Settings *settings, uint32_t setting) {
    return setting == 0 || strcmp(settings_at(settings, setting).param->group,
                                  settings_at(settings, setting - 1).param->group) != 0;
}

static int32_t line_of(const Settings *settings, uint32_t setting) {
    int32_t line = -1;
    for (uint32_t before = 0; before <= setting; before++)
        line += 1 + starts_group(settings, before);
    return line;
}

static void draw_setting(Pane row, Setting setting, bool current) {
    const Param *param = setting.param;
    const double value = setting.value;
    const Role role = value != param->initial ? ROLE_WARNING : current ? ROLE_ACCENT : ROLE_MUTED;

    const Label name = label_title(param->name);
    const Label shown = param_show(param, value);
    const int32_t start = min_i32(NAME_WIDTH, row.width - VALUE_WIDTH - 4) + 1;
    const bool slides = !param_is_worded(param);
    pane_text(pane_part(row, 0, 0, slides ? start - 1 : row.width, 1), 0, 0, ROLE_TEXT, "%s",
              name.text);
    const int32_t value_at =
        pane_text_right(row, row.width, 0, role == ROLE_MUTED ? ROLE_TEXT : role, shown.text);
    if (slides) {
        const int32_t end = min_i32(value_at, row.width - VALUE_WIDTH + 1) - 1;
        widget_slider(pane_part(row, start, 0, end - start, 1), param_position(param, value), role);
    }
}

static void draw_help(const Ui *ui, const Param *param, Pane pane) {
    char text[256];
    text_format(text, sizeof text, "%s. Default %s%s.", param->help,
                param_show(param, param->initial).text,
                param->needs_new_world ? "; needs a reset" : "");
    pane = pane_filled(pane, pane_colour(pane, ROLE_RAISED));
    widget_paragraph(pane, ROLE_TEXT, text);
    if (param == &display_table.rows[DISPLAY_BANDWIDTH])
        status_draw_meter(ui, pane_filled(pane_row(pane, pane.height - 1), pane.back));
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Cursor *cursor = state;
    const bool focused = ui->focus == &controls_panel;
    const Settings settings = ui_settings(ui);
    const uint32_t count = settings_count(&settings);

    cursor->row = min_i32(cursor->row, (int32_t)count - 1);
    widget_heading(pane, "Controls",
                   focused ? label_format("%d/%u", cursor->row + 1, count).text : "Tab", focused);

    const int32_t help_rows =
        focused && pane.height > 2 * HELP_ROWS ? HELP_ROWS + (pane.width < 32) : 0;
    const Pane list = widget_scrolled(
        pane_part(pane, 0, 1, pane.width, pane.height - 1 - help_rows), &cursor->scroll,
        line_of(&settings, (uint32_t)cursor->row), line_of(&settings, count - 1) + 1);
    int32_t line = 0;
    for (uint32_t setting = 0; setting < count; setting++) {
        if (starts_group(&settings, setting))
            pane_text(list, 0, line++, ROLE_MUTED, "%s",
                      settings_at(&settings, setting).param->group);
        const bool current = focused && (int32_t)setting == cursor->row;
        const Pane row = widget_list_row(list, line++, current);
        if (!rect_empty(row.clip))
            draw_setting(row, settings_at(&settings, setting), current);
    }
    draw_help(ui, settings_at(&settings, (uint32_t)cursor->row).param,
              pane_part(pane, 0, pane.height - help_rows, pane.width, help_rows));
}

static bool key(void *state, Ui *ui, const Input *input) {
    Cursor *cursor = state;
    const Settings settings = ui_settings(ui);

    const bool moved = key_moves_row(input, &cursor->row);
    cursor->row = min_i32(cursor->row, (int32_t)settings_count(&settings) - 1);
    Setting setting = settings_at(&settings, (uint32_t)cursor->row);
    const Param *param = setting.param;
    const int32_t direction =
        (key_heading(input) == HEADING_RIGHT) - (key_heading(input) == HEADING_LEFT);
    Error error;
    if (direction != 0)
        setting.value = param_nudge(param, setting.value, direction);
    else if (key_is(input, "Backspace") || key_is(input, "Delete"))
        setting.value = param->initial;
    else if (key_is(input, "Enter") && param_is_worded(param))
        settings_read_toggle(&settings, param->name, &setting, &error);
    else if (key_is(input, "Enter"))
        prompt_open(&ui->prompt, label_format("set %s ", param->name).text);
    else
        return moved;
    if (!settings_change(ui, setting, &error))
        ui_notify(ui, ROLE_WARNING, "%s", error.message);
    return true;
}

const Panel controls_panel = {
    .hints = "↑↓=choose|←→=adjust|Enter=type or flip|Backspace=default|Tab=next pane|Esc=back",
    .state_size = sizeof(Cursor),
    .rows = rows,
    .draw = draw,
    .key = key};
