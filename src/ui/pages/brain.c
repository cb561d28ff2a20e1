/* The selected brain as a live circuit, with what it means in words. Links are silenced here. */
#include "brain.h"

#include "ui/actions/actions.h"
#include "ui/actions/tools.h"
#include "ui/subjects/selection.h"
#include "ui/widgets/circuit.h"
#include "ui/widgets/network.h"
#include "weights.h"

#include "termarium/base/ticks.h"

enum {
    SIDE_BY_SIDE = 126,
    WORDS_WIDTH = 44,
    LOW_PAGE = 14,
    WIDEST_CIRCUIT = 104,
    MARGIN = 2,
    GAP = 3
};

typedef struct {
    BrainView view;
    int32_t weights_scroll;
    Cursor cursor;
    bool inner;      /* of the two links in the cursor's row */
    bool everything; /* every link that matters, and not only those that fit */
} State;

/* Where the circuit and the words go. Keys need this too, so it depends only on the layout. */
typedef struct {
    Rect circuit, words;
    bool beside;
} Areas;

static Areas areas_of(const Ui *ui) {
    enum { ONE_LINE_EACH = 70, PADDING = 2 };
    const int32_t width = ui->layout.body.width - PADDING;
    const bool low = ui->layout.body.height < LOW_PAGE;
    const int32_t top = low ? 2 : 3;
    const int32_t height = ui->layout.body.height - top;
    if (width >= SIDE_BY_SIDE) {
        const int32_t left = min_i32(width - WORDS_WIDTH - GAP, WIDEST_CIRCUIT);
        return (Areas){{0, top, left, height}, {left + GAP, top, width - left - GAP, height}, true};
    }
    /* The words keep their rows when something is silenced, so that the circuit does not move. */
    const int32_t rows =
        low ? 0 : min_i32(width >= ONE_LINE_EACH ? 5 + height / 30 : 12, height / 3);
    return (Areas){{0, top, min_i32(width, WIDEST_CIRCUIT), height - rows},
                   {0, top + height - rows, width, rows},
                   false};
}

/* Less the titles, and the line about the chosen link. */
static int32_t circuit_room(const Ui *ui) {
    return areas_of(ui).circuit.height - 2;
}

static Circuit plan(const State *state, const Ui *ui) {
    const Network *network = &ui->readout.inspection.network;
    const Study *study = &ui->readout.mind.study;
    return state->everything ? circuit_plan_all(network, study)
                             : circuit_plan(network, study, circuit_room(ui));
}

static CircuitChoice choice_in(const Circuit *circuit, State *state) {
    if (circuit->count == 0)
        return (CircuitChoice){0};
    const int32_t y = state->cursor.row = min_i32(state->cursor.row, circuit->count - 1);
    const CircuitRow row = circuit->rows[y];
    const bool inner = row.inner != NULL && (state->inner || !circuit_starts_branch(circuit, y));
    return (CircuitChoice){y, inner ? row.inner : row.outer};
}

static void draw_choice(Pane row, const Circuit *circuit, const StudiedLink *link) {
    const Network *network = circuit->network;
    const int32_t x = pane_text(row, 0, 0, ROLE_ACCENT, "%s",
                                network_link_name(network, link->from, link->to).text);
    widget_phrases(pane_part(row, x + 2, 0, row.width - x - 2, 1), ROLE_MUTED,
                   label_format("sways its acts by %.0f%% on average, carries %+.2f now",
                                100 * link->effect,
                                network_flow(network, link->from, link->to) + 0.0f));
}

static void draw_key(Pane row) {
    int32_t x = pane_text(row, 0, 0, ROLE_MUTED, "A heavy wire is firing:  ");
    x = pane_text(row, x, 0, ROLE_POSITIVE, "━━");
    x = pane_text(row, x, 0, ROLE_MUTED, " more, or to the right   ");
    x = pane_text(row, x, 0, ROLE_NEGATIVE, "━━");
    pane_text(row, x, 0, ROLE_MUTED, " less, or to the left");
}

static void draw_circuit(Pane pane, State *state, const Circuit *circuit, int32_t room) {
    const CircuitChoice choice = choice_in(circuit, state);
    if (choice.link == NULL) {
        pane_text(pane, 0, 0, ROLE_MUTED, "%s",
                  circuit->study->link_count > 0 ? "No room for its circuit."
                                                 : "No link makes a difference to what it does.");
        return;
    }
    const int32_t rows = min_i32(circuit->count, room);
    const Pane all = widget_scrolled(pane_part(pane, 0, 1, pane.width, rows), &state->cursor.scroll,
                                     choice.row, circuit->count);
    circuit_draw_titles(pane_part(pane, MARGIN, 0, pane.width - MARGIN, 1), circuit);
    circuit_draw(pane_part(all, MARGIN, 0, all.width - MARGIN, all.height), circuit, choice);
    widget_pointer(all, choice.row);
    draw_choice(pane_part(pane, MARGIN, 1 + rows + (rows < room), pane.width - MARGIN, 1), circuit,
                choice.link);
    if (rows + 2 < room && !pane_is_colourless(pane))
        draw_key(pane_part(pane, MARGIN, rows + 4, pane.width - MARGIN, 1));
}

/* A title and its phrases: as a list where there are rows to spare, and else run together. */
typedef struct {
    Pane pane;
    int32_t y;
    bool spacious;
} Column;

static void add_section(Column *column, const char *title, Role role, const char *const *phrases,
                        uint32_t count) {
    enum { TITLE_WIDTH = 10 };
    const Pane pane = column->pane;
    if (column->spacious) {
        widget_subheading(pane_row(pane, column->y++), title);
        for (uint32_t phrase = 0; phrase < count; phrase++) {
            pane_text(pane, 0, column->y, ROLE_MUTED, "•");
            column->y += widget_paragraph(
                pane_part(pane, 2, column->y, pane.width - 2, pane.height), role, phrases[phrase]);
        }
        column->y++;
        return;
    }
    Sentence line = sentence_format("%s", phrases[0]);
    for (uint32_t phrase = 1; phrase < count; phrase++) {
        const Sentence longer = sentence_format("%s; %s", line.text, phrases[phrase]);
        line = text_width(longer.text) <= pane.width - TITLE_WIDTH ? longer : line;
    }
    pane_text(pane, 0, column->y, ROLE_MUTED, "%s", title);
    column->y += widget_paragraph(
        pane_part(pane, TITLE_WIDTH, column->y, pane.width - TITLE_WIDTH, pane.height), role,
        line.text);
}

static void add_comparison(Column *column, const char *title, const Comparison *comparison,
                           const char *none) {
    const Label alike = label_format("acts much like %s", comparison->whom.text);
    const char *phrases[MAX_DIFFERENCES] = {comparison->others > 0 ? alike.text : none};
    for (uint32_t phrase = 0; phrase < comparison->count; phrase++)
        phrases[phrase] = comparison->differences[phrase];
    add_section(column, title, comparison->count > 0 ? ROLE_TEXT : ROLE_MUTED, phrases,
                max_u32(comparison->count, 1));
}

static void add_motives(Column *column, const Ui *ui) {
    const Mind *mind = &ui->readout.mind;
    if (mind->motive_count < 2)
        return;
    widget_subheading(pane_row(column->pane, column->y++), "Seen lately");
    for (const SeenMotive *seen = mind->motives + 1; seen < mind->motives + mind->motive_count;
         seen++) {
        const Pane row = pane_row(column->pane, column->y++);
        pane_text_right(
            row, 5, 0, ROLE_MUTED,
            label_duration((double)(ui->world->tick - seen->tick) / TICKS_PER_SECOND).text);
        pane_text(row, 7, 0, ROLE_TEXT, "%s", motive_words(&seen->motive).text);
    }
}

static int32_t draw_words(Pane pane, const Ui *ui, bool spacious) {
    const Study *study = &ui->readout.mind.study;
    Column column = {pane, 0, spacious};
    const char *habits[MAX_HABITS] = {"none to speak of"};
    for (uint32_t habit = 0; habit < study->habit_count; habit++)
        habits[habit] = study->habits[habit].text;
    const Sentence silenced = network_silences(&ui->readout.inspection.network);
    if (silenced.text[0] != '\0') {
        add_section(&column, "Silenced", ROLE_WARNING, (const char *[]){silenced.text}, 1);
        add_comparison(&column, "So it", &study->compared[BASELINE_WHOLE], "");
    }
    add_section(&column, "Tendencies", ROLE_TEXT, habits, max_u32(study->habit_count, 1));
    add_comparison(&column, "Species", &study->compared[BASELINE_KIN],
                   "it is the only one of its kind");
    add_comparison(&column, "Ancestry", &study->compared[BASELINE_FOREBEARS],
                   "no earlier brain of its line is on record");
    if (spacious)
        add_motives(&column, ui);
    return column.y;
}

static Pane part_at(Pane pane, Rect area) {
    return pane_part(pane, area.x, area.y, area.width, area.height);
}

static void draw(void *opaque, const Ui *ui, Pane pane) {
    State *state = opaque;
    if (ui->selection.id == NOBODY || ui->world->kind->brains == NULL) {
        widget_heading(pane, "Brain", NULL, true);
        pane_text(pane, 0, 2, ROLE_MUTED, "Nobody is selected.");
        return;
    }
    if (state->view == BRAIN_WEIGHTS) {
        widget_heading(pane, ui->readout.title.text, "weights", true);
        weights_draw(&ui->readout.inspection.network,
                     pane_part(pane, 0, 1, pane.width, pane.height - 1), &state->weights_scroll);
        return;
    }
    const Mind *mind = &ui->readout.mind;
    const Areas areas = areas_of(ui);
    const Circuit circuit = plan(state, ui);
    widget_heading(pane, ui->readout.title.text,
                   label_format("%u of %u links", circuit.links, mind->study.all_links).text, true);
    const int32_t x = pane_text(pane, 0, 1, ROLE_MUTED, "Now ");
    network_draw_motive(pane_part(pane, x, 1, pane.width - x, areas.circuit.y - 1),
                        &mind->motives[0].motive);
    draw_circuit(part_at(pane, areas.circuit), state, &circuit, circuit_room(ui));
    Rect words = areas.words;
    if (!areas.beside) {
        const int32_t rows =
            draw_words(pane_measuring(pane.sheet, pane.theme, words.width), ui, false);
        words.y += rows < words.height;
    }
    draw_words(part_at(pane, words), ui, areas.beside && pane.height >= LOW_PAGE);
}

static bool silence(Ui *ui, const char *name, Error *error) {
    const WorldKind *kind = ui->world->kind;
    return tool_run(ui, &kind->tools[kind->brains->silence_tool], name, error);
}

static bool unsilence(Ui *ui, const char *name, Error *error) {
    const WorldKind *kind = ui->world->kind;
    return tool_run(ui, &kind->tools[kind->brains->unsilence_tool], name, error);
}

static bool key(void *opaque, Ui *ui, const Input *input) {
    State *state = opaque;
    if (key_is(input, "Tab")) {
        state->view = state->view == BRAIN_CIRCUIT ? BRAIN_WEIGHTS : BRAIN_CIRCUIT;
        return true;
    }
    if (state->view == BRAIN_WEIGHTS)
        return key_moves_row(input, &state->weights_scroll);
    const Heading heading = key_heading(input);
    /* Several keys may come between two frames, and one of them may have changed the selection. */
    selection_inspect(ui);
    const Network *network = &ui->readout.inspection.network;
    const Circuit circuit = plan(state, ui);
    const StudiedLink *link = choice_in(&circuit, state).link;
    if (ui->selection.id == NOBODY || ui->world->kind->brains == NULL)
        return false;
    if (heading == HEADING_LEFT || heading == HEADING_RIGHT) {
        state->inner = heading == HEADING_LEFT;
    } else if (key_is(input, "a")) {
        state->everything = !state->everything;
    } else if (!key_is(input, "s") && !key_is(input, "Enter")) {
        return key_moves_row(input, &state->cursor.row);
    } else if (link != NULL && (key_is(input, "s") || network->muted[link->from])) {
        ui_perform(ui, network->muted[link->from] ? unsilence : silence,
                   label_format("%s", network->names[link->from].text).text);
    } else if (link != NULL) {
        ui_perform(ui, network->cut[link->to][link->from] ? unsilence : silence,
                   network_link_name(network, link->from, link->to).text);
    }
    return true;
}

static const char *hints(const void *opaque, const Ui *ui) {
    const State *state = opaque;
    (void)ui;
    return state->view == BRAIN_WEIGHTS
               ? "Tab=circuit|n N=next, previous|Space=pause|.=step|↑↓=scroll|Esc=back"
               : "↑↓←→=choose|Enter=cut link|s=silence sense|u=undo|Tab=weights|a=all|"
                 "n N=next, previous|Space=pause|.=step|Esc=back";
}

const Panel brain_page = {
    .changing_hints = hints, .state_size = sizeof(State), .lively = true, .draw = draw, .key = key};

void brain_page_toggle(Ui *ui, BrainView view) {
    State *state = panel_state(ui, &brain_page);
    if (ui->page != &brain_page || state->view == view)
        page_toggle(ui, &brain_page);
    state->view = view;
}
