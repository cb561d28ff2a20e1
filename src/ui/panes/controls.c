/* The list of settings, with sliders. */
#include "panes.h"

#include "status.h"
#include "ui/actions/settings.h"

#include <string.h>

enum { NAME_WIDTH = 17, VALUE_WIDTH = 6, HELP_ROWS = 3, FOCUSED_ROWS = 14 };
/* They are folded to a heading until Tab, unless so much of a column would otherwise be blank. */
enum { IDLE_ROWS = 24 };

/* Groups that come last, each behind one row until it is opened. */
static const struct {
    const char *group, *help;
} folds[] = {{"Extensions", "Further senses and ways of life, for experiments."},
             {"Constants", "The deeper numbers that the rules are made of."}};

enum { FOLD_COUNT = COUNT_OF(folds), UNFOLDED = FOLD_COUNT };

typedef struct {
    Cursor cursor; /* counts only the lines that can be chosen */
    bool open[FOLD_COUNT];
} Controls;

typedef enum { LINE_TITLE, LINE_FOLD, LINE_SETTING } LineKind;

typedef struct {
    LineKind kind;
    uint32_t setting; /* for a title or a fold, the first of its group */
} Line;

typedef struct {
    Settings settings;
    Line lines[2 * OWNER_COUNT * MAX_PARAMS];
    int32_t count;
    int32_t chosen, choices;
} List;

static int32_t rows(const Ui *ui, Pane probe) {
    if (ui->focus == &controls_panel)
        return FOCUSED_ROWS;
    return probe.height >= IDLE_ROWS ? probe.height : 1;
}

static const char *group_of(const List *list, uint32_t setting) {
    return settings_at(&list->settings, setting).param->group;
}

static uint32_t fold_of(const char *group) {
    uint32_t fold = 0;
    while (fold < FOLD_COUNT && strcmp(folds[fold].group, group) != 0)
        fold++;
    return fold;
}

/* A group's rows stand together, wherever they are in the tables. */
static void add_groups(List *list, uint32_t fold, bool open) {
    const uint32_t count = settings_count(&list->settings);
    bool listed[OWNER_COUNT * MAX_PARAMS] = {0};
    for (uint32_t first = 0; first < count; first++) {
        const char *group = group_of(list, first);
        if (listed[first] || fold_of(group) != fold || !settings_lists(&list->settings, first))
            continue;
        list->lines[list->count++] = (Line){fold == UNFOLDED ? LINE_TITLE : LINE_FOLD, first};
        for (uint32_t setting = first; setting < count; setting++) {
            if (strcmp(group_of(list, setting), group) != 0)
                continue;
            listed[setting] = true;
            if (open && settings_lists(&list->settings, setting))
                list->lines[list->count++] = (Line){LINE_SETTING, setting};
        }
    }
}

/* Also brings the cursor within it. */
static List list_make(Controls *controls, const Ui *ui) {
    List list = {.settings = ui_settings(ui)};
    add_groups(&list, UNFOLDED, true);
    for (uint32_t fold = 0; fold < FOLD_COUNT; fold++)
        add_groups(&list, fold, controls->open[fold]);
    for (int32_t line = 0; line < list.count; line++) {
        if (list.lines[line].kind != LINE_TITLE && list.choices++ <= controls->cursor.row)
            list.chosen = line;
    }
    controls->cursor.row = min_i32(controls->cursor.row, list.choices - 1);
    return list;
}

static void draw_fold(Pane row, const List *list, const char *group, bool open) {
    uint32_t changed = 0;
    for (uint32_t index = 0; index < settings_count(&list->settings); index++) {
        const Setting setting = settings_at(&list->settings, index);
        changed += setting.value != setting.param->initial &&
                   settings_lists(&list->settings, index) &&
                   strcmp(setting.param->group, group) == 0;
    }
    pane_text(row, 0, 0, ROLE_ACCENT, "%c %s", open ? '-' : '+', group);
    if (changed > 0)
        pane_text_right(row, row.width, 0, ROLE_WARNING, label_format("%u changed", changed).text);
}

static void draw_setting(Pane row, Setting setting, bool current) {
    const Param *param = setting.param;
    const double value = setting.value;
    const Role role = value != param->initial ? ROLE_WARNING : current ? ROLE_ACCENT : ROLE_MUTED;

    const Label name = label_title(param->name);
    const Label shown = param_show(param, value);
    const int32_t start = min_i32(NAME_WIDTH, row.width - VALUE_WIDTH - 4) + 1;
    /* The slider gives way to a long name. */
    const bool slides = !param_is_worded(param) && text_width(name.text) < start;
    pane_text(row, 0, 0, ROLE_TEXT, "%s", name.text);
    const int32_t value_at =
        pane_text_right(row, row.width, 0, role == ROLE_MUTED ? ROLE_TEXT : role, shown.text);
    if (slides) {
        const int32_t end = min_i32(value_at, row.width - VALUE_WIDTH + 1) - 1;
        widget_slider(pane_part(row, start, 0, end - start, 1), param_position(param, value), role);
    }
}

/* Returns the rows that it needs. */
static int32_t draw_help(const Ui *ui, const List *list, Pane pane) {
    const Line chosen = list->lines[list->chosen];
    const Param *param = settings_at(&list->settings, chosen.setting).param;
    if (chosen.kind == LINE_FOLD)
        return widget_paragraph(pane, ROLE_TEXT, folds[fold_of(param->group)].help);
    const int32_t rows = widget_paragraph(
        pane, ROLE_TEXT,
        sentence_format("%s. Default %s%s.", param->help, param_show(param, param->initial).text,
                        param->needs_new_world ? "; needs a reset" : "")
            .text);
    if (param != &display_table.rows[DISPLAY_BANDWIDTH])
        return rows;
    status_draw_meter(ui, pane_filled(pane_row(pane, pane.height - 1), pane.back));
    return rows + 1;
}

static void draw_lines(const Controls *controls, const List *list, Pane pane, bool focused) {
    for (int32_t y = 0; y < list->count; y++) {
        const Line line = list->lines[y];
        const char *group = group_of(list, line.setting);
        const bool current = focused && y == list->chosen;
        if (rect_empty(pane_row(pane, y).clip))
            continue;
        if (line.kind == LINE_TITLE)
            pane_text(pane, 0, y, ROLE_MUTED, "%s", group);
        else if (line.kind == LINE_FOLD)
            draw_fold(widget_list_row(pane, y, current), list, group,
                      controls->open[fold_of(group)]);
        else
            draw_setting(widget_list_row(pane, y, current),
                         settings_at(&list->settings, line.setting), current);
    }
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Controls *controls = state;
    const bool focused = ui->focus == &controls_panel;
    const List list = list_make(controls, ui);
    widget_heading(pane, "Controls",
                   focused ? label_format("%d/%d", controls->cursor.row + 1, list.choices).text
                           : "Tab",
                   focused);
    if (pane.height == 1)
        return;
    const int32_t needed = draw_help(ui, &list, pane_measuring(pane.sheet, pane.theme, pane.width));
    const int32_t help_rows = focused && pane.height > 2 * HELP_ROWS
                                  ? clamp_i32(needed, HELP_ROWS, pane.height - HELP_ROWS)
                                  : 0;
    draw_lines(controls, &list,
               widget_scrolled(pane_part(pane, 0, 1, pane.width, pane.height - 1 - help_rows),
                               &controls->cursor.scroll, list.chosen, list.count),
               focused);
    draw_help(ui, &list,
              pane_filled(pane_part(pane, 0, pane.height - help_rows, pane.width, help_rows),
                          pane_colour(pane, ROLE_RAISED)));
}

static bool fold_key(Controls *controls, const List *list, const Input *input) {
    bool *open = &controls->open[fold_of(group_of(list, list->lines[list->chosen].setting))];
    const Heading heading = key_heading(input);
    if (!key_is(input, "Enter") && heading != HEADING_LEFT && heading != HEADING_RIGHT)
        return false;
    *open = heading == HEADING_NONE ? !*open : heading == HEADING_RIGHT;
    /* Brings what it holds into view. */
    controls->cursor.scroll = list->chosen;
    return true;
}

static bool key(void *state, Ui *ui, const Input *input) {
    Controls *controls = state;
    const bool moved = key_moves_row(input, &controls->cursor.row);
    const List list = list_make(controls, ui);
    if (list.lines[list.chosen].kind == LINE_FOLD)
        return moved || fold_key(controls, &list, input);
    Setting setting = settings_at(&list.settings, list.lines[list.chosen].setting);
    const Param *param = setting.param;
    const int32_t direction =
        (key_heading(input) == HEADING_RIGHT) - (key_heading(input) == HEADING_LEFT);
    Error error;
    if (direction != 0)
        setting.value = param_nudge(param, setting.value, direction);
    else if (key_is(input, "Backspace") || key_is(input, "Delete"))
        setting.value = param->initial;
    else if (key_is(input, "Enter") && param_is_worded(param))
        settings_read_toggle(&list.settings, param->name, &setting, &error);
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
    .state_size = sizeof(Controls),
    .rows = rows,
    .draw = draw,
    .key = key};
