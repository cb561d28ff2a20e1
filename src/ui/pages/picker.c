/* Choosing parents from a gallery, then one of their young. */
#include "ui/widgets/cards.h"

#include "termarium/world/command.h"

#include <inttypes.h>
#include <string.h>

enum { SHEETS = 100000, PER_SHEET = 100 };
enum {
    LEAST_CARD_WIDTH = 19,
    LEAST_CARD_ROWS = 7,
    MOST_COLUMNS = 6,
    MOST_ROWS = MOST_CARDS / MOST_COLUMNS
};

static const Tool *tool_of(const Viewer *viewer) {
    return &viewer->world->kind->tools[viewer->picker.tool];
}

static bool wants_parent(const Viewer *viewer) {
    return viewer->picker.depth < tool_of(viewer)->subjects;
}

/* The tool's text for the first `depth` choices. */
static PromptLine chosen_text(const Viewer *viewer, uint32_t depth) {
    PromptLine line = {{0}};
    for (uint32_t step = 0; step < depth; step++)
        text_append(line.text, sizeof line.text, "%s%" PRIu64 " ",
                    step < tool_of(viewer)->subjects ? "#" : "", viewer->picker.choices[step]);
    return line;
}

static PromptLine offer_text(const Viewer *viewer, int32_t offer) {
    PromptLine line = chosen_text(viewer, viewer->picker.depth);
    text_append(line.text, sizeof line.text, "%" PRIu64, viewer->picker.first + (uint64_t)offer);
    return line;
}

static bool preview(const Viewer *viewer, const PromptLine *line, Pedigree *young) {
    Error unused;
    return viewer->world->kind->breeding->preview(viewer->world, viewer->picker.tool, line->text,
                                                  young, &unused);
}

static void deal(Viewer *viewer) {

    Picker *picker = &viewer->picker;
    Rng rng = rng_fork(world_rng(viewer->world, 0, viewer->world->commands), picker->first);
    picker->first = PER_SHEET * (uint64_t)rng_below(&rng, SHEETS);
    memset(picker->taken, 0, sizeof picker->taken);
    picker->cursor = 0;
}

static void choose(Viewer *viewer, uint64_t choice) {
    Picker *picker = &viewer->picker;
    picker->choices[picker->depth++] = choice;
    deal(viewer);
    uint32_t index = 0;
    if (wants_parent(viewer) && world_find(viewer->world, choice, &index))
        picker->cursor = index + 1 < world_creatures(viewer->world) ? (int32_t)index + 1 : 0;
}

void picker_open(Viewer *viewer, uint32_t tool) {
    viewer->picker = (Picker){.tool = tool, .columns = 1, .room = 1};
    viewer->page = &picker_page;
    deal(viewer);
    if (viewer->selected != NOBODY && wants_parent(viewer))
        choose(viewer, viewer->selected);
}

static Pane card_place(const Picker *picker, Pane pane, int32_t rows, int32_t place) {
    const int32_t width = (pane.width + 1) / picker->columns;
    const int32_t height = pane.height / rows;
    return pane_part(pane, place % picker->columns * width, place / picker->columns * height,
                     width - 1, height);
}

static const Pedigree *pedigree_at(const Viewer *viewer, uint32_t index) {
    return viewer->world->kind->breeding->pedigree(viewer->world, index);
}

static void draw_card(const Viewer *viewer, Pane pane, const Pedigree *creature, const char *note,
                      CardLook look) {
    card_draw(viewer->world, pane, creature->genes, creature->name.text, note, look);
}

static void draw_residents(Viewer *viewer, Pane pane, int32_t rows) {
    Picker *picker = &viewer->picker;
    const World *world = viewer->world;
    picker->room = (int32_t)world_creatures(world);
    picker->cursor = clamp_i32(picker->cursor, 0, picker->room - 1);
    const int32_t cards = rows * picker->columns;
    const int32_t first = picker->cursor / cards * cards;
    for (int32_t index = first; index < min_i32(first + cards, picker->room); index++) {
        const bool paired =
            picker->depth > 0 &&
            world->kind->individual(world, (uint32_t)index).id == picker->choices[0];
        draw_card(viewer, card_place(picker, pane, rows, index - first),
                  pedigree_at(viewer, (uint32_t)index), paired ? "parent" : "",
                  index == picker->cursor ? CARD_CHOSEN
                  : paired                ? CARD_ASIDE
                                          : CARD_PLAIN);
    }
}

/* Those whom the young on offer come from. Returns how many. */
static int32_t find_sources(const Viewer *viewer, Pedigree sources[2]) {
    const Picker *picker = &viewer->picker;
    if (picker->depth > tool_of(viewer)->subjects) {
        const PromptLine line = chosen_text(viewer, picker->depth);
        return preview(viewer, &line, sources);
    }
    int32_t count = 0;
    for (uint32_t step = 0, index = 0; step < picker->depth; step++) {
        if (world_find(viewer->world, picker->choices[step], &index))
            sources[count++] = *pedigree_at(viewer, index);
    }
    return count;
}

static void draw_young(Viewer *viewer, Pane pane, int32_t rows) {
    Picker *picker = &viewer->picker;
    Pedigree sources[2];
    const int32_t cards = rows * picker->columns;
    const int32_t found = find_sources(viewer, sources);
    picker->aside = cards > 2 * found ? found : 0;
    picker->room = cards - picker->aside;
    picker->cursor = clamp_i32(picker->cursor, 0, picker->room - 1);
    for (int32_t place = 0; place < picker->aside; place++)
        draw_card(viewer, card_place(picker, pane, rows, place), &sources[place], "parent",
                  CARD_ASIDE);
    for (int32_t offer = 0; offer < picker->room; offer++) {
        const PromptLine line = offer_text(viewer, offer);
        Pedigree young;
        if (preview(viewer, &line, &young))
            draw_card(viewer, card_place(picker, pane, rows, picker->aside + offer), &young,
                      picker->taken[offer] != NOBODY ? "taken" : "",
                      offer == picker->cursor ? CARD_CHOSEN : CARD_PLAIN);
    }
}

static Label title_of(const Viewer *viewer) {
    static const char *const sheets[] = {"From the wild", "Variants", "The litter"};
    const uint32_t subjects = tool_of(viewer)->subjects;
    const uint32_t depth = viewer->picker.depth;
    if (wants_parent(viewer))
        return label_format("Choose %s", subjects == 1 ? "one to vary"
                                         : depth == 0  ? "the first parent"
                                                       : "the second parent");
    return depth > subjects ? label_format("Variants, round %u", depth - subjects + (subjects == 1))
                            : label_format("%s", sheets[subjects]);
}

static Label describe_choice(const Viewer *viewer) {
    const Picker *picker = &viewer->picker;
    const PromptLine line = offer_text(viewer, picker->cursor);
    Pedigree young;
    if (wants_parent(viewer))
        return label_format("%d of %d", min_i32(picker->cursor + 1, picker->room), picker->room);
    return preview(viewer, &line, &young) ? portrait_describe(viewer->world, young.genes)
                                          : label_format("a parent is gone");
}

static void draw(Viewer *viewer, Pane pane) {
    const Pane body = pane_part(pane, 0, 1, pane.width, pane.height - 1);
    const int32_t rows = clamp_i32(body.height / LEAST_CARD_ROWS, 1, MOST_ROWS);
    viewer->picker.columns = clamp_i32((body.width + 1) / LEAST_CARD_WIDTH, 1, MOST_COLUMNS);
    viewer->picker.aside = 0;
    if (wants_parent(viewer))
        draw_residents(viewer, body, rows);
    else
        draw_young(viewer, body, rows);
    widget_heading(pane, title_of(viewer).text, describe_choice(viewer).text, true);
}

static bool take(Viewer *viewer, const char *unused, Error *error) {
    (void)unused;
    Picker *picker = &viewer->picker;
    const World *world = viewer->world;
    const uint32_t index = (uint32_t)picker->cursor;
    if (wants_parent(viewer)) {
        if (index >= world_creatures(world))
            return error_fail(error, "There is nobody to choose");
        const uint64_t id = world->kind->individual(world, index).id;
        if (picker->depth > 0 && id == picker->choices[0])
            return error_fail(error, "That is the first parent; choose another");
        choose(viewer, id);
        return true;
    }
    const PromptLine line = offer_text(viewer, picker->cursor);
    if (picker->taken[index] != NOBODY)
        return error_fail(error, "You have that one already");
    if (!session_apply(viewer->session,
                       &(Command){.type = COMMAND_TOOL, .index = picker->tool, .text = line.text},
                       error))
        return false;
    picker->taken[index] = world->kind->individual(world, world_creatures(world) - 1).id;
    selection_set(viewer, picker->taken[index]);
    viewer_notify(viewer, ROLE_TEXT, "%s is yours. Take more, or Esc to go and look",
                  pedigree_at(viewer, viewer->selected_index)->name.text);
    return true;
}

static void move_cursor(Picker *picker, Heading heading) {
    const int32_t moved = picker->cursor + (heading == HEADING_RIGHT) - (heading == HEADING_LEFT) +
                          picker->columns * ((heading == HEADING_DOWN) - (heading == HEADING_UP));
    if (moved >= -picker->aside && moved < picker->room + picker->columns - 1)
        picker->cursor = clamp_i32(moved, 0, picker->room - 1);
}

static bool acts_on_selection(const Viewer *viewer, const Input *input) {
    const WorldKind *kind = viewer->world->kind;
    const char *line = bindings_find(&viewer->bindings, input->name.text);
    const Label word = line != NULL ? text_next_word(&line) : (Label){{0}};
    uint32_t tool = 0;
    if (names_find(NAMES(kind->tools, kind->tool_count), word.text, &tool))
        return kind->tools[tool].subjects > 0 && !kind->tools[tool].picks;
    return name_equal(word.text, "keep") || name_equal(word.text, "portrait");
}

/* For a key that acts on the selection. False if the one under the cursor is only on offer. */
static bool select_under_cursor(Viewer *viewer) {
    const World *world = viewer->world;
    const uint32_t index = (uint32_t)viewer->picker.cursor;
    selection_set(viewer, !wants_parent(viewer) ? viewer->picker.taken[index]
                          : index < world_creatures(world)
                              ? world->kind->individual(world, index).id
                              : NOBODY);
    return viewer->selected != NOBODY;
}

static bool key(Viewer *viewer, const Input *input) {
    Picker *picker = &viewer->picker;
    if (key_heading(input) != HEADING_NONE) {
        move_cursor(picker, key_heading(input));
    } else if (key_is(input, "Enter")) {
        viewer_perform(viewer, take, "");
    } else if (key_is(input, "Backspace") && picker->depth > 0) {
        picker->depth--;
        deal(viewer);
        /* Back to the sheet that the undone choice was on. */
        if (!wants_parent(viewer)) {
            picker->cursor = (int32_t)(picker->choices[picker->depth] % PER_SHEET);
            picker->first = picker->choices[picker->depth] - (uint64_t)picker->cursor;
        }
    } else if (key_is(input, "n") && !wants_parent(viewer)) {
        deal(viewer);
    } else if (key_is(input, "m") && !wants_parent(viewer)) {
        if (picker->depth < MOST_CHOICES)
            choose(viewer, picker->first + (uint64_t)picker->cursor);
        else
            viewer_notify(viewer, ROLE_WARNING, "Take this one with Enter, and vary it from there");
    } else if (acts_on_selection(viewer, input) && !select_under_cursor(viewer)) {
        viewer_notify(viewer, ROLE_WARNING, "Take it first, with Enter");
    } else {
        return false;
    }
    return true;
}

static const char *hints(const Viewer *viewer) {
    if (viewer->picker.depth == 0 && wants_parent(viewer))
        return "arrows=choose|Enter=this one|Esc=cancel";
    return wants_parent(viewer)
               ? "arrows=choose|Enter=this one|Backspace=back a step|Esc=cancel"
               : "arrows=choose|Enter=take|m=vary this one|n=new sheet|Backspace=back|Esc=done";
}

const Panel picker_page = {.changing_hints = hints, .draw = draw, .key = key};
