/* The few things that mattered most since some tick. */
#include "pages.h"

#include "ui/pages/instruments/instruments.h"
#include "ui/pages/instruments/milestone_view.h"

#include "termarium/base/ticks.h"

/* A page that opened by itself gives the screen back to the world after this long. */
#define UNREAD_SECONDS 60.0

enum {
    FEWEST_CARDS = 3,
    MOST_CARDS = 5,
    CARD_ROWS = 6, /* that one would like, with the gap after it */
    TALLEST_CARD = 9,
    LEAST_PICTURE_WIDTH = 12,
    LEAST_TEXT_WIDTH = 34,
    WIDEST_TEXT = 84
};

/* The milestones are copies, as the world goes on behind the page. */
typedef struct {
    bool filled;
    double closes; /* or 0 */
    Missed missed;
    uint64_t until;
    Milestone cards[MOST_CARDS];
    int32_t count;
    Cursor cursor;
} Summary;

static void load(void *state, Ui *ui) {
    Summary *summary = state;
    if (summary->filled)
        return;
    const Milestone *picked[MOST_CARDS];
    const int32_t room = (ui->layout.screen.height - 4) / CARD_ROWS;
    *summary = (Summary){.filled = true, .missed = ui->absence.missed, .until = ui->world->tick};
    summary->count = (int32_t)story_highlights(ui->world, summary->missed.since, picked,
                                               (uint32_t)clamp_i32(room, FEWEST_CARDS, MOST_CARDS));
    for (int32_t card = 0; card < summary->count; card++)
        summary->cards[card] = *picked[card];
}

void summary_keep_up(Ui *ui) {
    const bool owed = ui->absence.missed.owed;
    ui->absence.missed.owed = false;
    if (owed && ui->page == NULL && !ui->prompt.open) {
        page_open(ui, &summary_page);
        Summary *summary = panel_state(ui, &summary_page);
        load(summary, ui);
        summary->closes = ui->now + UNREAD_SECONDS;
        ui_touch(ui);
    } else if (ui->page == &summary_page && !ui->pace.paused) {
        const double closes = ((const Summary *)panel_state(ui, &summary_page))->closes;
        if (closes > 0 && ui->now >= closes) {
            ui->page = NULL;
            ui_touch(ui);
        }
    }
}

static Sentence state_of_things(const Summary *summary, const World *world) {
    const Eras eras = story_eras(world);
    uint32_t first = 0;
    while (!era_holds(&eras, &eras.items[first], summary->missed.since))
        first++;
    const Era *now = &eras.items[eras.count - 1];
    /* Each name starts with "The ". */
    if (now->from == 0)
        return sentence_format("It is still t%s.", now->name.text + 1);
    if (first + 1 == eras.count)
        return sentence_format("It is still t%s, which began at %s.", now->name.text + 1,
                               label_time(now->from).text);
    /* There is no telling how many of a group had passed before. */
    const Era *then = &eras.items[first];
    uint32_t passed = summary->missed.since <= then->from ? then->ages : 1;
    const bool exact = passed == then->ages;
    for (const Era *era = then + 1; era < now; era++)
        passed += era->ages;
    const Label past =
        exact && passed == 1 ? label_format("%s is over", then->name.text)
        : passed == 1        ? label_format("An age has ended")
                      : label_format("%s%u ages have passed", exact ? "" : "At least ", passed);
    return sentence_format("%s. Since %s it has been t%s.", past.text, label_time(now->from).text,
                           now->name.text + 1);
}

static void draw_card(const Ui *ui, Pane pane, const Milestone *milestone, bool chosen,
                      int32_t picture_width) {
    if (picture_width > 0)
        milestone_draw_pictures(ui, pane_part(pane, 0, 0, picture_width, pane.height), milestone);
    const int32_t left = picture_width + (picture_width > 0);
    const int32_t width = min_i32(pane.width - left, WIDEST_TEXT);
    const Pane words = pane_part(pane, left, 0, width, pane.height);
    const Pane when = widget_list_row(words, 0, chosen);
    milestone_draw_mark(when, milestone);
    const int32_t x = pane_text(when, 2, 0, ROLE_ACCENT, "%s", label_time(milestone->tick).text);
    pane_text(when, x, 0, ROLE_MUTED, " · tick %s", label_count(milestone->tick).text);
    milestone_draw_text(pane_part(words, 1, 1, width - 1, words.height - 1), milestone, ROLE_TEXT);
}

static int32_t width_for_pictures(const Summary *summary, int32_t width, int32_t rows) {
    uint32_t pictures = 0;
    for (int32_t card = 0; card < summary->count; card++)
        pictures = max_u32(pictures, summary->cards[card].pictures);
    const int32_t wanted = pictures == 2 ? 8 * rows + 1 : pictures == 1 ? 4 * rows : 0;
    const int32_t room = min_i32(wanted, max_i32(width * 2 / 5, width - WIDEST_TEXT));
    const int32_t fitted = min_i32(room, width - LEAST_TEXT_WIDTH);
    return fitted >= LEAST_PICTURE_WIDTH ? fitted : 0;
}

/* In a narrow pane the words need more than an equal share, and the page scrolls. */
static int32_t rows_for_words(const Summary *summary, Pane pane, int32_t width) {
    int32_t rows = 0;
    for (int32_t card = 0; card < summary->count; card++)
        rows =
            max_i32(rows, 1 + milestone_draw_text(pane_measuring(pane.sheet, pane.theme,
                                                                 min_i32(width, WIDEST_TEXT) - 1),
                                                  &summary->cards[card], ROLE_TEXT));
    return rows;
}

static void draw_cards(Summary *summary, const Ui *ui, Pane pane) {
    const int32_t share = min_i32((pane.height + 1) / summary->count - 1, TALLEST_CARD);
    const int32_t pictures = width_for_pictures(summary, pane.width, max_i32(share, 3));
    const int32_t rows = max_i32(max_i32(share, pictures > 0 ? 3 : 0),
                                 rows_for_words(summary, pane, pane.width - pictures - 1));
    const int32_t pitch = rows + (rows <= share);
    Cursor *cursor = &summary->cursor;
    cursor->row = min_i32(cursor->row, summary->count - 1);
    cursor->scroll = max_i32(cursor->row * pitch + rows - pane.height, 0);
    for (int32_t card = 0; card < summary->count; card++)
        draw_card(ui, pane_part(pane, 0, card * pitch - cursor->scroll, pane.width, rows),
                  &summary->cards[card], card == cursor->row, pictures);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    Summary *summary = state;
    const Missed missed = summary->missed;
    widget_heading(pane, missed.title != NULL ? missed.title : "The story so far",
                   label_format("%s, up to tick %s", label_time(summary->until - missed.since).text,
                                label_count(summary->until).text)
                       .text,
                   true);
    const Pane rest = pane_part(pane, 0, 1, pane.width, pane.height - 1);
    const int32_t top =
        pane.height < 14
            ? 0
            : widget_paragraph(rest, ROLE_MUTED, state_of_things(summary, ui->world).text) + 1;
    const Pane cards = pane_part(rest, 0, top, rest.width, rest.height - top);
    if (summary->count > 0)
        draw_cards(summary, ui, cards);
    else
        widget_paragraph(cards, ROLE_TEXT, "It was a quiet time, with no milestones.");
}

static bool key(void *state, Ui *ui, const Input *input) {
    Summary *summary = state;
    summary->closes = 0;
    if (key_moves_row(input, &summary->cursor.row))
        return true;
    if (key_is(input, "Enter") && summary->count > 0) {
        milestone_visit(ui, &summary->cards[min_i32(summary->cursor.row, summary->count - 1)]);
    } else if (key_is(input, "Tab")) {
        page_open(ui, &story_page);
    } else {
        /* Any other key is meant for the world. */
        ui->page = NULL;
        return key_is(input, "Esc");
    }
    return true;
}

const Panel summary_page = {
    .hints = "↑↓=choose|Enter=go back and see it|Tab=the whole story|Esc=to the world",
    .state_size = sizeof(Summary),
    .load = load,
    .draw = draw,
    .key = key};
