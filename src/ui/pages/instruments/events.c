/* The log of what has happened. */
#include "instruments.h"

#include "ui/pages/species_picker.h"

#include "termarium/base/ticks.h"
#include "termarium/world/instruments/story.h"

enum { TIME_WIDTH = sizeof "9 h 59 min" - 1, MARK_WIDTH = 3, MOST_LATEST = 32 };
/* A row cuts an event short, so the chosen one is also given whole, after a gap. */
enum { CHOSEN_ROWS = 4 };

/* Species come and go all the time. An end stands out only if the story tells of it. */
static bool is_routine(const World *world, const Event *event) {
    if (event->kind != EVENT_SPECIES_LOST || event->species == NOBODY)
        return event->kind == EVENT_SPECIES_BORN && event->species != NOBODY;
    const Milestones all = story_milestones(world);
    for (const Milestone *told = all.items; told < all.items + all.count; told++) {
        if (told->tick == event->tick && told->species == event->species)
            return false;
    }
    return true;
}

static int32_t time_width(const Ui *ui) {
    return max_i32(TIME_WIDTH, text_width(label_time(ui->world->tick).text));
}

static int32_t rows_for(Pane pane, int32_t indent, const Event *event) {
    return widget_paragraph(pane_part(pane, indent, 0, pane.width - indent, 0), ROLE_TEXT,
                            event->text);
}

static void draw_event(const Ui *ui, Pane pane, const Event *event, bool exact) {
    static const struct {
        wchar_t mark;
        Role role;
    } looks[EVENT_KIND_COUNT] = {
        [EVENT_SPECIES_BORN] = {L'+', ROLE_POSITIVE}, [EVENT_SPECIES_LOST] = {L'×', ROLE_MUTED},
        [EVENT_PREDATORS] = {L'!', ROLE_PREDATOR},    [EVENT_CRASH] = {L'↓', ROLE_NEGATIVE},
        [EVENT_RECOVERY] = {L'↑', ROLE_POSITIVE},     [EVENT_EXTINCTION] = {L'×', ROLE_NEGATIVE},
        [EVENT_INTERVENTION] = {L'*', ROLE_WARNING},  [EVENT_MILESTONE] = {L'●', ROLE_ACCENT}};
    const Species *species = lineage_find(&ui->world->lineage, event->species);
    int32_t x = time_width(ui);
    pane_text_right(pane, x, 0, ROLE_MUTED, label_time(event->tick).text);
    if (exact) {
        x += 2 + text_width(label_count(ui->world->tick).text);
        pane_text_right(pane, x, 0, ROLE_MUTED, label_count(event->tick).text);
    }
    pane_glyph(pane, x + 1, 0,
               species != NULL ? species_colour(ui->world, pane.theme, species)
                               : pane_colour(pane, looks[event->kind].role),
               looks[event->kind].mark);
    const Role role = is_routine(ui->world, event) ? ROLE_MUTED : ROLE_TEXT;
    const Pane words = pane_part(pane, x + MARK_WIDTH, 0, pane.width - x - MARK_WIDTH, pane.height);
    if (pane.height > 1)
        widget_paragraph(words, role, event->text);
    else
        pane_text(words, 0, 0, role, "%s", event->text);
    if (rows_for(words, 0, event) > pane.height)
        pane_text(words, words.width - 1, words.height - 1, role, "…");
}

/* The latest of all, and then only what stands out, unless there is room to spare. */
void events_draw_latest(const Ui *ui, Pane pane) {
    const Chronicle *chronicle = &ui->world->chronicle;
    const Event *end = chronicle->events + chronicle->count;
    const int32_t indent = time_width(ui) + MARK_WIDTH;
    int32_t spare = pane.height;
    for (const Event *event = end; spare > 0 && event-- > chronicle->events;) {
        if (!is_routine(ui->world, event) || event + 1 == end)
            spare -= rows_for(pane, indent, event);
    }
    struct {
        const Event *event;
        int32_t rows;
    } shown[MOST_LATEST];
    uint32_t count = 0;
    int32_t left = pane.height;
    for (const Event *event = end;
         left > 0 && count < MOST_LATEST && event-- > chronicle->events;) {
        const bool routine = is_routine(ui->world, event) && event + 1 != end;
        if (routine && spare <= 0)
            continue;
        const int32_t rows = rows_for(pane, indent, event);
        if (routine && (spare -= rows) < 0)
            continue;
        shown[count].event = event;
        shown[count++].rows = min_i32(rows, left);
        left -= rows;
    }
    for (int32_t y = 0; count-- > 0; y += shown[count].rows)
        draw_event(ui, pane_part(pane, 0, y, pane.width, shown[count].rows), shown[count].event,
                   false);
    if (chronicle->count == 0)
        pane_text(pane, 0, 0, ROLE_MUTED, "Nothing has happened yet.");
}

static const Event *chosen_event(Cursor *cursor, const Ui *ui) {
    const Chronicle *chronicle = &ui->world->chronicle;
    const int32_t last = (int32_t)chronicle->count - 1;
    cursor->row = clamp_i32(cursor->row, 0, last);
    return last < 0 ? NULL : &chronicle->events[last - cursor->row];
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Cursor *cursor = state;
    const Chronicle *chronicle = &ui->world->chronicle;
    if (ui->absence.summary[0] != '\0') {
        const int32_t rows = widget_paragraph(pane, ROLE_WARNING, ui->absence.summary) + 1;
        pane = pane_part(pane, 0, rows, pane.width, pane.height - rows);
    }
    const Event *chosen = chosen_event(cursor, ui);
    const int32_t count = (int32_t)chronicle->count;
    if (chosen != NULL && pane.height > 3 * CHOSEN_ROWS) {
        widget_paragraph(
            pane_part(pane, 1, pane.height - CHOSEN_ROWS + 1, pane.width - 2, CHOSEN_ROWS - 1),
            ROLE_TEXT, chosen->text);
        pane = pane_part(pane, 0, 0, pane.width, pane.height - CHOSEN_ROWS);
    }
    const Pane list = widget_scrolled(pane, &cursor->scroll, cursor->row, count);
    for (int32_t y = 0; y < count; y++) {
        const Event *event = &chronicle->events[count - 1 - y];
        draw_event(ui, widget_list_row(list, y, event == chosen), event, true);
    }
    if (count == 0)
        events_draw_latest(ui, pane);
}

static bool key(void *state, Ui *ui, const Input *input) {
    Cursor *cursor = state;
    if (!key_is(input, "Enter"))
        return instruments_key(ui, input) || key_moves_row(input, &cursor->row);
    const Event *event = chosen_event(cursor, ui);
    species_visit(ui, event != NULL ? event->species : NOBODY);
    return true;
}

static const char *hints(const void *state, const Ui *ui) {
    (void)state;
    return ui->world->kind->species != NULL
               ? "↑↓=choose|Enter=find that species|Tab=next page|Esc=back"
               : "↑↓=scroll|Tab=next page|Esc=back";
}

const Panel events_page = {.tab = "Events",
                           .changing_hints = hints,
                           .state_size = sizeof(Cursor),
                           .draw = draw,
                           .key = key};
