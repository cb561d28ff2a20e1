/* Choosing parents from a gallery, then one of their young. */
#include "pages.h"

#include "ui/actions/actions.h"
#include "ui/subjects/selection.h"
#include "ui/widgets/cards.h"

#include "termarium/world/command.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_CHOICES = 40, MOST_CARDS = 24 };
enum { SHEETS = 100000, PER_SHEET = 100 };
enum {
    LEAST_CARD_WIDTH = 19,
    LEAST_CARD_ROWS = 7,
    MOST_COLUMNS = 6,
    MOST_ROWS = MOST_CARDS / MOST_COLUMNS
};

typedef struct {
    uint32_t tool;
    uint64_t choices[MOST_CHOICES]; /* the parents' ids, then a pick from each sheet */
    uint32_t depth;
    uint64_t first;             /* the pick that the sheet on show starts with */
    uint64_t taken[MOST_CARDS]; /* the id that each on it was given, if any */
    int32_t cursor;
    int32_t columns, room, aside; /* as last drawn: `aside` cards come before those on offer */
} Picker;

static const Tool *tool_of(const Picker *picker, const Ui *ui) {
    return &ui->world->kind->tools[picker->tool];
}

static bool wants_parent(const Picker *picker, const Ui *ui) {
    return picker->depth < tool_of(picker, ui)->subjects;
}

/* The tool's text for the first `depth` choices. */
static PromptLine chosen_text(const Picker *picker, const Ui *ui, uint32_t depth) {
    PromptLine line = {{0}};
    for (uint32_t step = 0; step < depth; step++)
        text_append(line.text, sizeof line.text, "%s%" PRIu64 " ",
                    step < tool_of(picker, ui)->subjects ? "#" : "", picker->choices[step]);
    return line;
}

static PromptLine offer_text(const Picker *picker, const Ui *ui, int32_t offer) {
    PromptLine line = chosen_text(picker, ui, picker->depth);
    text_append(line.text, sizeof line.text, "%" PRIu64, picker->first + (uint64_t)offer);
    return line;
}

static bool preview(const Picker *picker, const Ui *ui, const PromptLine *line, Pedigree *young) {
    Error unused;
    return ui->world->kind->breeding->preview(ui->world, picker->tool, line->text, young, &unused);
}

static void deal(Picker *picker, const Ui *ui) {
    Rng rng = rng_fork(world_rng(ui->world, 0, ui->world->commands), picker->first);
    picker->first = PER_SHEET * (uint64_t)rng_below(&rng, SHEETS);
    memset(picker->taken, 0, sizeof picker->taken);
    picker->cursor = 0;
}

static void choose(Picker *picker, const Ui *ui, uint64_t choice) {
    picker->choices[picker->depth++] = choice;
    deal(picker, ui);
    uint32_t index = 0;
    if (wants_parent(picker, ui) && world_find(ui->world, choice, &index))
        picker->cursor = index + 1 < world_creatures(ui->world) ? (int32_t)index + 1 : 0;
}

void picker_open(Ui *ui, uint32_t tool) {
    Picker *picker = panel_state(ui, &picker_page);
    page_open(ui, &picker_page);
    *picker = (Picker){.tool = tool, .columns = 1, .room = 1};
    deal(picker, ui);
    if (ui->selection.id != NOBODY && wants_parent(picker, ui))
        choose(picker, ui, ui->selection.id);
}

static Pane card_place(const Picker *picker, Pane pane, int32_t rows, int32_t place) {
    const int32_t width = (pane.width + 1) / picker->columns;
    const int32_t height = pane.height / rows;
    return pane_part(pane, place % picker->columns * width, place / picker->columns * height,
                     width - 1, height);
}

static const Pedigree *pedigree_at(const Ui *ui, uint32_t index) {
    return ui->world->kind->breeding->pedigree(ui->world, index);
}

static void draw_card(const Ui *ui, Pane pane, const Pedigree *creature, const char *note,
                      CardLook look) {
    card_draw(ui->world, pane, creature->genes, creature->name.text, note, look);
}

static void draw_residents(Picker *picker, const Ui *ui, Pane pane, int32_t rows) {
    const World *world = ui->world;
    picker->room = (int32_t)world_creatures(world);
    picker->cursor = clamp_i32(picker->cursor, 0, picker->room - 1);
    const int32_t cards = rows * picker->columns;
    const int32_t first = picker->cursor / cards * cards;
    for (int32_t index = first; index < min_i32(first + cards, picker->room); index++) {
        const bool paired =
            picker->depth > 0 &&
            world->kind->individual(world, (uint32_t)index).id == picker->choices[0];
        draw_card(ui, card_place(picker, pane, rows, index - first),
                  pedigree_at(ui, (uint32_t)index), paired ? "parent" : "",
                  index == picker->cursor ? CARD_CHOSEN
                  : paired                ? CARD_ASIDE
                                          : CARD_PLAIN);
    }
}

/* Those whom the young on offer come from. Returns how many. */
static int32_t find_sources(const Picker *picker, const Ui *ui, Pedigree sources[2]) {
    if (picker->depth > tool_of(picker, ui)->subjects) {
        const PromptLine line = chosen_text(picker, ui, picker->depth);
        return preview(picker, ui, &line, sources);
    }
    int32_t count = 0;
    for (uint32_t step = 0, index = 0; step < picker->depth; step++) {
        if (world_find(ui->world, picker->choices[step], &index))
            sources[count++] = *pedigree_at(ui, index);
    }
    return count;
}

static void draw_young(Picker *picker, const Ui *ui, Pane pane, int32_t rows) {
    Pedigree sources[2];
    const int32_t cards = rows * picker->columns;
    const int32_t found = find_sources(picker, ui, sources);
    picker->aside = cards > 2 * found ? found : 0;
    picker->room = cards - picker->aside;
    picker->cursor = clamp_i32(picker->cursor, 0, picker->room - 1);
    for (int32_t place = 0; place < picker->aside; place++)
        draw_card(ui, card_place(picker, pane, rows, place), &sources[place], "parent", CARD_ASIDE);
    for (int32_t offer = 0; offer < picker->room; offer++) {
        const PromptLine line = offer_text(picker, ui, offer);
        Pedigree young;
        if (preview(picker, ui, &line, &young))
            draw_card(ui, card_place(picker, pane, rows, picker->aside + offer), &young,
                      picker->taken[offer] != NOBODY ? "taken" : "",
                      offer == picker->cursor ? CARD_CHOSEN : CARD_PLAIN);
    }
}

static Label title_of(const Picker *picker, const Ui *ui) {
    static const char *const sheets[] = {"From the wild", "Variants", "The litter"};
    const uint32_t subjects = tool_of(picker, ui)->subjects;
    const uint32_t depth = picker->depth;
    if (wants_parent(picker, ui))
        return label_format("Choose %s", subjects == 1 ? "one to vary"
                                         : depth == 0  ? "the first parent"
                                                       : "the second parent");
    return depth > subjects ? label_format("Variants, round %u", depth - subjects + (subjects == 1))
                            : label_format("%s", sheets[subjects]);
}

static Label describe_choice(const Picker *picker, const Ui *ui) {
    const PromptLine line = offer_text(picker, ui, picker->cursor);
    Pedigree young;
    if (wants_parent(picker, ui))
        return label_format("%d of %d", min_i32(picker->cursor + 1, picker->room), picker->room);
    return preview(picker, ui, &line, &young) ? portrait_describe(ui->world, young.genes)
                                              : label_format("a parent is gone");
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Picker *picker = state;
    const Pane body = pane_part(pane, 0, 1, pane.width, pane.height - 1);
    const int32_t rows = clamp_i32(body.height / LEAST_CARD_ROWS, 1, MOST_ROWS);
    picker->columns = clamp_i32((body.width + 1) / LEAST_CARD_WIDTH, 1, MOST_COLUMNS);
    picker->aside = 0;
    if (wants_parent(picker, ui))
        draw_residents(picker, ui, body, rows);
    else
        draw_young(picker, ui, body, rows);
    widget_heading(pane, title_of(picker, ui).text, describe_choice(picker, ui).text, true);
}

static bool take(Ui *ui, const char *unused, Error *error) {
    (void)unused;
    Picker *picker = panel_state(ui, &picker_page);
    const World *world = ui->world;
    const uint32_t index = (uint32_t)picker->cursor;
    if (wants_parent(picker, ui)) {
        if (index >= world_creatures(world))
            return error_fail(error, "There is nobody to choose");
        const uint64_t id = world->kind->individual(world, index).id;
        if (picker->depth > 0 && id == picker->choices[0])
            return error_fail(error, "That is the first parent; choose another");
        choose(picker, ui, id);
        return true;
    }
    const PromptLine line = offer_text(picker, ui, picker->cursor);
    if (picker->taken[index] != NOBODY)
        return error_fail(error, "You have that one already");
    if (!session_apply(ui->session,
                       &(Command){.type = COMMAND_TOOL, .index = picker->tool, .text = line.text},
                       error))
        return false;
    picker->taken[index] = world->kind->individual(world, world_creatures(world) - 1).id;
    selection_set(ui, picker->taken[index]);
    ui_notify(ui, ROLE_TEXT, "%s is yours. Take more, or Esc to go and look",
              pedigree_at(ui, ui->selection.index)->name.text);
    return true;
}

static void move_cursor(Picker *picker, Heading heading) {
    const int32_t moved = picker->cursor + (heading == HEADING_RIGHT) - (heading == HEADING_LEFT) +
                          picker->columns * ((heading == HEADING_DOWN) - (heading == HEADING_UP));
    if (moved >= -picker->aside && moved < picker->room + picker->columns - 1)
        picker->cursor = clamp_i32(moved, 0, picker->room - 1);
}

static bool acts_on_selection(const Ui *ui, const Input *input) {
    const WorldKind *kind = ui->world->kind;
    const char *line = bindings_find(&ui->bindings, input->name.text);
    const Label word = line != NULL ? text_next_word(&line) : (Label){{0}};
    uint32_t tool = 0;
    if (names_find(NAMES(kind->tools, kind->tool_count), word.text, &tool))
        return kind->tools[tool].subjects > 0 && !kind->tools[tool].picks;
    return name_equal(word.text, "keep") || name_equal(word.text, "portrait");
}

/* For a key that acts on the selection. False if the one under the cursor is only on offer. */
static bool select_under_cursor(const Picker *picker, Ui *ui) {
    const World *world = ui->world;
    const uint32_t index = (uint32_t)picker->cursor;
    selection_set(ui, !wants_parent(picker, ui)        ? picker->taken[index]
                      : index < world_creatures(world) ? world->kind->individual(world, index).id
                                                       : NOBODY);
    return ui->selection.id != NOBODY;
}

static bool key(void *state, Ui *ui, const Input *input) {
    Picker *picker = state;
    if (key_heading(input) != HEADING_NONE) {
        move_cursor(picker, key_heading(input));
    } else if (key_is(input, "Enter")) {
        ui_perform(ui, take, "");
    } else if (key_is(input, "Backspace") && picker->depth > 0) {
        picker->depth--;
        deal(picker, ui);
        /* Back to the sheet that the undone choice was on. */
        if (!wants_parent(picker, ui)) {
            picker->cursor = (int32_t)(picker->choices[picker->depth] % PER_SHEET);
            picker->first = picker->choices[picker->depth] - (uint64_t)picker->cursor;
        }
    } else if (key_is(input, "n") && !wants_parent(picker, ui)) {
        deal(picker, ui);
    } else if (key_is(input, "m") && !wants_parent(picker, ui)) {
        if (picker->depth < MOST_CHOICES)
            choose(picker, ui, picker->first + (uint64_t)picker->cursor);
        else
            ui_notify(ui, ROLE_WARNING, "Take this one with Enter, and vary it from there");
    } else if (acts_on_selection(ui, input) && !select_under_cursor(picker, ui)) {
        ui_notify(ui, ROLE_WARNING, "Take it first, with Enter");
    } else {
        return false;
    }
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    const Picker *picker = state;
    if (picker->depth == 0 && wants_parent(picker, ui))
        return "arrows=choose|Enter=this one|Esc=cancel";
    return wants_parent(picker, ui)
               ? "arrows=choose|Enter=this one|Backspace=back a step|Esc=cancel"
               : "arrows=choose|Enter=take|m=vary this one|n=new sheet|Backspace=back|Esc=done";
}

const Panel picker_page = {
    .changing_hints = hints, .state_size = sizeof(Picker), .draw = draw, .key = key};
