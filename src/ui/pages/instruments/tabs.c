#include "tabs.h"

#include "ui/actions/table.h"

enum { TAB_MARGIN = 3 };

static const Panel *tab_at(const Ui *ui, int32_t row) {
    const Panel *page = actions[row].page;
    return page != NULL && page->tab != NULL && action_offered(&actions[row], ui->world->kind)
               ? page
               : NULL;
}

Pane tabs_draw(const Ui *ui, Pane pane) {
    /* Where they do not all fit, they slide left until the current one does. */
    int32_t x = 0;
    for (int32_t row = 0; actions[row].page != ui->page; row++)
        x -= tab_at(ui, row) != NULL ? text_width(tab_at(ui, row)->tab) + TAB_MARGIN : 0;
    x = min_i32(x + pane.width - text_width(ui->page->tab) - TAB_MARGIN, 0);
    for (int32_t row = 0; row < (int32_t)action_count; row++) {
        const Panel *page = tab_at(ui, row);
        const bool current = page == ui->page;
        if (page != NULL)
            x = pane_text(current ? pane_bold(pane) : pane, x, 0,
                          current ? ROLE_ACCENT : ROLE_MUTED, current ? "[%s] " : " %s  ",
                          page->tab);
    }
    while (x < pane.width)
        x = pane_glyph(pane, x, 0, pane_colour(pane, ROLE_RULE), L'─');
    return pane_part(pane, 0, 1, pane.width, pane.height - 1);
}

bool tabs_key(Ui *ui, const Input *key) {
    const int32_t direction = key_is(key, "Tab") - key_is(key, "Shift-Tab");
    if (direction == 0)
        return false;
    int32_t row = 0;
    while (actions[row].page != ui->page)
        row++;
    do
        row = wrap_i32(row + direction, (int32_t)action_count);
    while (tab_at(ui, row) == NULL);
    page_open(ui, actions[row].page);
    return true;
}
