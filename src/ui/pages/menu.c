/* Every world and its presets, to switch between, and the experiments. Most presets wait behind a
 * fold. */
#include "pages.h"

#include "ui/actions/actions.h"

#include "termarium/store/settings/experiments.h"
#include "termarium/store/settings/presets.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_WIDTH = 15 };

typedef enum { ROW_WORLD, ROW_FOLD, ROW_PRESET, ROW_EXPERIMENT } RowKind;

typedef struct {
    RowKind sort;
    const WorldKind *kind;
    Label name;
    Description about;
    const char *heading; /* to stand over it, if any */
    bool folded;         /* it belongs to the fold above it */
} MenuRow;

typedef struct {
    MenuRow *rows;
    uint32_t count;
    Label open;    /* the name of the one fold that is */
    Cursor cursor; /* counts only the rows on show */
} Menu;

static void add_row(Menu *menu, MenuRow row) {
    menu->rows = memory_resized(menu->rows, menu->count, menu->count + 1, sizeof row);
    menu->rows[menu->count++] = row;
}

static void add_world(Menu *menu, const WorldKind *kind) {
    MenuRow row = {ROW_WORLD, kind, .name = label_format("%s", kind->name)};
    text_format(row.about.text, sizeof row.about.text, "%s", text_capitalised(kind->summary).text);
    add_row(menu, row);
}

static void add_preset(Menu *presets, const WorldKind *kind, const char *name) {
    MenuRow row = {ROW_PRESET, kind, .name = label_format("%s", name)};
    Recipe recipe = recipe_default(kind, 0);
    Error error;
    if (!preset_apply(name, &recipe, &row.about, &error))
        text_format(row.about.text, sizeof row.about.text, "%s", error.message);
    add_row(presets, row);
}

static void add_experiments(Menu *menu, Catalogue catalogue) {
    NameList names = experiment_names();
    for (uint32_t index = 0; index < names.count; index++) {
        MenuRow row = {ROW_EXPERIMENT, .name = label_format("%s", names.items[index]),
                       .heading = index == 0 ? "What if? Experiments of a minute each" : NULL};
        Error error;
        ExperimentPlan *plan = experiment_read(names.items[index], catalogue, 0, &error);
        text_format(row.about.text, sizeof row.about.text, "%s",
                    plan != NULL ? plan->question.text
                                 : "This file has a mistake; Enter says where");
        experiment_free(plan);
        add_row(menu, row);
    }
    name_list_free(&names);
}

/* The default comes first. */
static Menu presets_of(const WorldKind *kind) {
    NameList names = preset_names(kind);
    Menu presets = {0};
    add_preset(&presets, kind, "default");
    for (uint32_t index = 0; index < names.count; index++) {
        if (strcmp(names.items[index], "default") != 0)
            add_preset(&presets, kind, names.items[index]);
    }
    name_list_free(&names);
    return presets;
}

static uint32_t add_presets(Menu *menu, const Menu *presets, PresetPurpose purpose, bool folded) {
    const uint32_t first = menu->count;
    for (uint32_t index = 0; index < presets->count; index++) {
        MenuRow row = presets->rows[index];
        row.folded = folded;
        row.heading = !folded && menu->count == first ? preset_purposes[purpose].title : NULL;
        if (row.about.purpose == purpose)
            add_row(menu, row);
    }
    return menu->count - first;
}

/* A fold with all the purposes from `first` up to `end`, unless it would be empty. */
static void add_fold(Menu *menu, const Menu *presets, Label name, uint32_t first, uint32_t end) {
    const uint32_t fold = menu->count;
    uint32_t count = 0;
    add_row(menu, (MenuRow){ROW_FOLD, .name = name});
    for (uint32_t purpose = first; purpose < end; purpose++)
        count += add_presets(menu, presets, (PresetPurpose)purpose, true);
    text_format(menu->rows[fold].about.text, sizeof(Label), "%u", count);
    menu->count -= count == 0;
}

/* The worlds, the experiments, the current one's presets by purpose, and then a fold for each other
 * world's. */
static void load(void *state, Ui *ui) {
    Menu *menu = state;
    const Catalogue catalogue = session_catalogue(ui->session);
    const WorldKind *current = ui->world->kind;
    menu->count = 0;
    add_world(menu, current);
    for (uint32_t index = 0; index < catalogue.count; index++) {
        if (catalogue.kinds[index] != current)
            add_world(menu, catalogue.kinds[index]);
    }
    add_experiments(menu, catalogue);
    Menu presets = presets_of(current);
    add_presets(menu, &presets, PRESET_START, false);
    add_presets(menu, &presets, PRESET_OWN, false);
    const uint32_t first_fold = menu->count;
    for (uint32_t purpose = PRESET_START + 1; purpose < PRESET_PURPOSE_COUNT; purpose++)
        add_fold(menu, &presets, label_format("%s", preset_purposes[purpose].title), purpose,
                 purpose + 1);
    free(presets.rows);
    for (uint32_t world = 1; world < catalogue.count; world++) {
        presets = presets_of(menu->rows[world].kind);
        add_fold(menu, &presets, label_format("A new %s", menu->rows[world].name.text), 0,
                 PRESET_PURPOSE_COUNT);
        free(presets.rows);
    }
    if (first_fold < menu->count)
        menu->rows[first_fold].heading = "More";
}

static bool is_open(const Menu *menu, const MenuRow *fold) {
    return strcmp(fold->name.text, menu->open.text) == 0;
}

static const MenuRow *fold_of(const MenuRow *row) {
    while (row->folded)
        row--;
    return row;
}

static bool is_shown(const Menu *menu, const MenuRow *row) {
    return !row->folded || is_open(menu, fold_of(row));
}

static int32_t place_of(const Menu *menu, const MenuRow *row) {
    int32_t place = 0;
    while (row-- > menu->rows)
        place += is_shown(menu, row);
    return place;
}

static const MenuRow *chosen_row(const Menu *menu) {
    const MenuRow *chosen = menu->rows;
    int32_t place = 0;
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->count; row++) {
        if (is_shown(menu, row) && place++ <= menu->cursor.row)
            chosen = row;
    }
    return chosen;
}

/* Returns the lines that it needs. */
static int32_t draw_row(const Menu *menu, const MenuRow *row, Pane pane, bool chosen) {
    const Pane line = widget_list_row(pane, 0, chosen);
    if (row->sort == ROW_FOLD) {
        const int32_t x = pane_text(line, 0, 0, ROLE_ACCENT, "%c %s",
                                    is_open(menu, row) ? '-' : '+', row->name.text);
        pane_text(line, x, 0, ROLE_MUTED, " (%s)", row->about.text);
        return 1;
    }
    const int32_t end =
        pane_text(line, 2 * row->folded, 0, row == menu->rows ? ROLE_ACCENT : ROLE_TEXT, "%s",
                  row->name.text);
    const int32_t left = NAME_WIDTH + 2 * row->folded;
    const int32_t y = end + 1 >= left;
    if (y == 0)
        pane_filled(pane_part(pane, left - 1, 0, pane.width, 1), pane.back);
    return y + widget_paragraph(pane_part(pane, left, y, pane.width - left, pane.height - y),
                                chosen ? ROLE_TEXT : ROLE_MUTED, row->about.text);
}

typedef struct {
    int32_t all, chosen_from, chosen_to;
} Lines;

/* Only rows that lie wholly between these lines are drawn, so that no description is cut. */
static Lines draw_rows(const Menu *menu, Pane pane, int32_t start, int32_t end) {
    const Pane probe = pane_measuring(pane.sheet, pane.theme, pane.width);
    const MenuRow *chosen = chosen_row(menu);
    Lines lines = {0};
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->count; row++) {
        if (!is_shown(menu, row))
            continue;
        const int32_t from = lines.all;
        const int32_t y = from + (row->heading != NULL);
        lines.all = y + draw_row(menu, row, probe, false);
        if (row == chosen)
            lines = (Lines){lines.all, from, lines.all};
        if (row != chosen && (y < start || lines.all > end))
            continue;
        if (row->heading != NULL)
            widget_subheading(pane_row(pane, from), row->heading);
        draw_row(menu, row, pane_part(pane, 0, y, pane.width, lines.all - y), row == chosen);
    }
    return lines;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Menu *menu = state;
    int32_t *scroll = &menu->cursor.scroll;
    const Pane list = pane_part(pane, 0, 1, pane.width, pane.height - 1);
    const Lines lines = draw_rows(menu, pane_measuring(pane.sheet, pane.theme, pane.width), 0, 0);
    (void)ui;
    menu->cursor.row = place_of(menu, chosen_row(menu));
    widget_scrolled(list, scroll, lines.chosen_to - 1, lines.all);
    const Pane scrolled = widget_scrolled(list, scroll, lines.chosen_from, lines.all);
    draw_rows(menu, scrolled, *scroll, *scroll + list.height);
    widget_heading(pane, "Worlds",
                   *scroll + list.height < lines.all ? "the one you leave is kept · ↓ for more"
                                                     : "the one you leave is kept",
                   true);
}

static bool go(Ui *ui, const char *unused, Error *error) {
    (void)unused;
    const MenuRow *row = chosen_row(panel_state(ui, &menu_page));
    if (row->sort == ROW_EXPERIMENT)
        return do_experiment(ui, row->name.text, error);
    const bool is_world = row->sort == ROW_WORLD;
    const Label latest = is_world ? runs_latest(row->kind) : (Label){{0}};
    if (is_world && row->kind == ui->world->kind) {
        ui->page = NULL;
        return true;
    }
    if (latest.text[0] != '\0')
        return do_open(ui, latest.text, error);
    return do_world(ui, path_format("%s %s", row->kind->name, is_world ? "" : row->name.text).text,
                    error);
}

static bool copy(Ui *ui, const char *name, Error *error) {
    FilePath path;
    if (!experiment_copy(name, &path, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "Copied to %s. Edit that file, and start it from this list",
              path.text);
    return true;
}

static bool key(void *state, Ui *ui, const Input *input) {
    Menu *menu = state;
    const MenuRow *row = chosen_row(menu);
    const MenuRow *fold = fold_of(row);
    const Heading heading = key_heading(input);
    const bool enters = key_is(input, "Enter");
    if (enters && row->sort != ROW_FOLD) {
        ui_perform(ui, go, "");
    } else if (row->sort == ROW_EXPERIMENT && key_is(input, "c")) {
        const Label name = row->name;
        ui_perform(ui, copy, name.text);
    } else if (!enters && heading != HEADING_LEFT && heading != HEADING_RIGHT) {
        menu->cursor.row = place_of(menu, row);
        return key_moves_row(input, &menu->cursor.row);
    } else if (fold->sort == ROW_FOLD) {
        const bool opens = enters ? !is_open(menu, fold) : heading == HEADING_RIGHT;
        menu->open = opens ? fold->name : (Label){{0}};
        menu->cursor.row = place_of(menu, opens ? row : fold);
        /* Brings what it holds into view. */
        menu->cursor.scroll = INT32_MAX;
    }
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    static const char *const by_sort[] = {
        [ROW_WORLD] = "↑↓=choose|Enter=go to its latest run|o=every run|Esc=back",
        [ROW_FOLD] = "↑↓=choose|Enter=open or close|o=every run|Esc=back",
        [ROW_PRESET] = "↑↓=choose|Enter=start it|o=every run|Esc=back",
        [ROW_EXPERIMENT] = "↑↓=choose|Enter=run it|c=copy it to edit|o=every run|Esc=back"};
    (void)ui;
    return by_sort[chosen_row(state)->sort];
}

static void release(void *state) {
    free(((Menu *)state)->rows);
}

const Panel menu_page = {.changing_hints = hints,
                         .state_size = sizeof(Menu),
                         .release = release,
                         .load = load,
                         .draw = draw,
                         .key = key};
