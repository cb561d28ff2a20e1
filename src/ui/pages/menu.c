/* Every world and its presets, to switch between. */
#include "pages.h"

#include "ui/actions/actions.h"

#include "termarium/store/settings/presets.h"

#include <stdlib.h>

enum { NAME_WIDTH = 17, ROOMY_WIDTH = 120 };

typedef struct {
    const WorldKind *kind;
    Label preset; /* empty for the world itself */
    Description about;
} MenuRow;

typedef struct {
    MenuRow *rows;
    uint32_t count;
    Cursor cursor;
} Menu;

static void add_row(Menu *menu, MenuRow row) {
    menu->rows = memory_resized(menu->rows, menu->count, menu->count + 1, sizeof row);
    menu->rows[menu->count++] = row;
}

static void add_world(Menu *menu, const WorldKind *kind) {
    MenuRow row = {.kind = kind};
    text_format(row.about.text, sizeof row.about.text, "%s", kind->summary);
    add_row(menu, row);
}

static void add_presets(Menu *menu, const WorldKind *kind) {
    NameList names = preset_names(kind);
    for (uint32_t index = 0; index < names.count; index++) {
        MenuRow row = {.kind = kind, .preset = label_format("%s", names.items[index])};
        Recipe recipe = recipe_default(kind, 0);
        Error error;
        if (!preset_apply(row.preset.text, &recipe, &row.about, &error))
            text_format(row.about.text, sizeof row.about.text, "%s", error.message);
        add_row(menu, row);
    }
    name_list_free(&names);
}

/* The worlds, then the presets of each; the current one comes first in both. */
static void load(void *state, Ui *ui) {
    Menu *menu = state;
    const Catalogue catalogue = session_catalogue(ui->session);

    menu->count = 0;
    add_world(menu, ui->world->kind);
    for (uint32_t index = 0; index < catalogue.count; index++) {
        if (catalogue.kinds[index] != ui->world->kind)
            add_world(menu, catalogue.kinds[index]);
    }
    add_presets(menu, ui->world->kind);
    for (uint32_t index = 0; index < catalogue.count; index++) {
        if (catalogue.kinds[index] != ui->world->kind)
            add_presets(menu, catalogue.kinds[index]);
    }
}

static bool is_world(const MenuRow *row) {
    return row->preset.text[0] == '\0';
}

/* Returns the line of the chosen row or, with none chosen, how many lines there are. */
static int32_t draw_rows(const Menu *menu, const Ui *ui, Pane pane, int32_t chosen) {
    int32_t y = 0;
    int32_t chosen_y = 0;
    for (const MenuRow *row = menu->rows; row < menu->rows + menu->count; row++, y++) {
        if (!is_world(row) && (is_world(row - 1) || row[-1].kind != row->kind)) {
            widget_subheading(pane_row(pane, y + 1),
                              label_format("A new %s", row->kind->name).text);
            y += 2;
        }
        const Pane line = widget_list_row(pane, y, row - menu->rows == chosen);
        const bool current = is_world(row) && row->kind == ui->world->kind;
        chosen_y = row - menu->rows == chosen ? y : chosen_y;
        pane_text(pane_part(line, 0, 0, NAME_WIDTH - 1, 1), 0, 0, current ? ROLE_ACCENT : ROLE_TEXT,
                  "%s", is_world(row) ? row->kind->name : row->preset.text);
        widget_paragraph(pane_part(line, NAME_WIDTH, 0, line.width - NAME_WIDTH, 1), ROLE_MUTED,
                         row->about.text);
    }
    return chosen >= 0 ? chosen_y : y;
}

static const MenuRow *chosen_row(const Menu *menu) {
    return &menu->rows[min_i32(menu->cursor.row, (int32_t)menu->count - 1)];
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Menu *menu = state;
    const Pane probe = pane_measuring(pane.sheet, pane.theme, pane.width);
    Cursor *cursor = &menu->cursor;
    cursor->row = (int32_t)(chosen_row(menu) - menu->rows);
    widget_heading(pane, "Worlds", "the one you leave is kept", true);
    /* Where the list would cut descriptions short, the chosen one is given whole. */
    const int32_t foot = pane.width < ROOMY_WIDTH && pane.height > 12 ? 2 : 0;
    widget_paragraph(pane_filled(pane_part(pane, 0, pane.height - foot, pane.width, foot),
                                 pane_colour(pane, ROLE_RAISED)),
                     ROLE_TEXT, chosen_row(menu)->about.text);
    draw_rows(menu, ui,
              widget_scrolled(pane_part(pane, 0, 1, pane.width, pane.height - 1 - foot),
                              &cursor->scroll, draw_rows(menu, ui, probe, cursor->row),
                              draw_rows(menu, ui, probe, -1)),
              cursor->row);
}

static bool go(Ui *ui, const char *unused, Error *error) {
    (void)unused;
    const MenuRow *row = chosen_row(panel_state(ui, &menu_page));
    const Label latest = is_world(row) ? runs_latest(row->kind) : (Label){{0}};
    if (is_world(row) && row->kind == ui->world->kind) {
        ui->page = NULL;
        return true;
    }
    if (latest.text[0] != '\0')
        return do_open(ui, latest.text, error);
    return do_world(ui, path_format("%s %s", row->kind->name, row->preset.text).text, error);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Menu *menu = state;
    if (!key_is(input, "Enter"))
        return key_moves_row(input, &menu->cursor.row);
    ui_perform(ui, go, "");
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    const Menu *menu = state;
    (void)ui;
    return is_world(chosen_row(menu)) ? "↑↓=choose|Enter=go to its latest run|o=every run|Esc=back"
                                      : "↑↓=choose|Enter=start it|o=every run|Esc=back";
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
