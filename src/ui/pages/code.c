/* A creature's code, with nothing beside it, so that a mouse can select it too. */
#include "code.h"

#include "ui/panel.h"
#include "ui/widgets/likeness.h"

#include "termarium/store/saves/code.h"

enum { LEAST_PICTURE_ROWS = 4, MOST_PICTURE_ROWS = 20 };

typedef struct {
    Label name;
    Buffer code;
    Genome portrait; /* empty unless it is of this world */
    const Panel *opener;
    int32_t scroll;
} CodePage;

/* Returns the rows that it takes. */
static int32_t draw_words(const CodePage *page, Pane pane) {
    const struct {
        Role role;
        const char *text;
    } paragraphs[] = {
        {ROLE_ACCENT, buffer_text(&page->code)},
        {ROLE_TEXT, "This line has been sent to your clipboard. To add the creature to a world, "
                    "your friend types :release and pastes it."},
        {ROLE_MUTED, "If your terminal keeps programs from the clipboard, select the line with the "
                     "mouse. Breaks and spaces in it do no harm. A tmux from which you ran ssh "
                     "needs 'set -g set-clipboard on'."}};
    int32_t y = 0;
    for (uint32_t row = 0; row < COUNT_OF(paragraphs); row++)
        y += 1 + widget_paragraph(pane_part(pane, 0, y, pane.width, pane.height - y),
                                  paragraphs[row].role, paragraphs[row].text);
    return y - 1;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    CodePage *page = state;
    const int32_t words = draw_words(page, pane_measuring(pane.sheet, pane.theme, pane.width));
    const Pane body = pane_part(pane, 0, 2, pane.width, pane.height - 2);
    const int32_t room = min_i32(body.height - words - 1, MOST_PICTURE_ROWS);
    widget_heading(pane, page->name.text,
                   label_format("%s characters", label_count(page->code.length).text).text, true);
    draw_words(page, widget_scrolled(body, &page->scroll, -1, words));
    if (page->portrait.count > 0 && room >= LEAST_PICTURE_ROWS)
        likeness_draw(ui->world, pane_part(body, 0, words + 1, body.width, room),
                      page->portrait.values, CARD_ASIDE);
}

static void copy(const CodePage *page, Ui *ui) {
    buffer_truncate(&ui->clipboard, 0);
    buffer_add(&ui->clipboard, page->code.bytes, page->code.length);
}

static bool key(void *state, Ui *ui, const Input *input) {
    CodePage *page = state;
    if (key_is(input, "c")) {
        copy(page, ui);
        ui_notify(ui, ROLE_TEXT, "Sent to your clipboard again");
    } else if (key_is(input, "Esc")) {
        ui->page = page->opener;
    } else {
        return key_moves_row(input, &page->scroll);
    }
    return true;
}

static void release(void *state) {
    CodePage *page = state;
    buffer_free(&page->code);
    genome_free(&page->portrait);
}

static const Panel code_page = {.hints = "c=copy it again|Esc=back",
                                .state_size = sizeof(CodePage),
                                .release = release,
                                .draw = draw,
                                .key = key};

bool code_page_open(Ui *ui, const Specimen *specimen, Error *error) {
    CodePage *page = panel_state(ui, &code_page);
    CodePage fresh = {specimen->name, .opener = ui->page == &code_page ? page->opener : ui->page};
    if (!code_write(specimen, session_catalogue(ui->session), &fresh.code, error)) {
        buffer_free(&fresh.code);
        return false;
    }
    if (ui->world->kind->portraits != NULL &&
        name_equal(specimen->world.text, ui->world->kind->name))
        fresh.portrait = genome_fitted(ui->world, &specimen->genome);
    page_open(ui, &code_page);
    *page = fresh;
    copy(page, ui);
    return true;
}
