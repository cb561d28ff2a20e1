#include "listing.h"

#include <time.h>

enum { NAME_WIDTH = 22 };

static void keep_cursor_inside(Listing *listing) {
    listing->cursor.row = clamp_i32(listing->cursor.row, 0, (int32_t)listing->count - 1);
}

ListingRow *listing_reserve(Listing *listing, uint32_t count) {
    listing->rows = memory_resized(listing->rows, 0, count, sizeof *listing->rows);
    listing->count = count;
    keep_cursor_inside(listing);
    return listing->rows;
}

Label listing_age(double time_then) {
    return label_format("%s ago", label_duration((double)time(NULL) - time_then).text);
}

Label listing_choice(const Listing *listing) {
    return listing->count == 0 ? (Label){{0}} : listing->rows[listing->cursor.row].cells[0];
}

static void draw_row(Pane row, const ListingRow *cells, Role role) {
    static const int32_t widths[LISTING_COLUMNS] = {0, 10, 7, 8, 13, 11, 13};
    /* Age, time, world, size, generation, tick. */
    static const uint32_t by_worth[] = {6, 4, 1, 5, 2, 3};
    int32_t right = min_i32(row.width, 100);
    int32_t room = right - min_i32(NAME_WIDTH, row.width / 2);
    bool shown[LISTING_COLUMNS] = {0};
    for (const uint32_t *column = by_worth; column < by_worth + COUNT_OF(by_worth); column++) {
        shown[*column] = widths[*column] <= room;
        room -= shown[*column] ? widths[*column] : 0;
    }
    for (uint32_t column = LISTING_COLUMNS - 1; column > 0; column--) {
        if (shown[column]) {
            pane_text_right(row, right, 0, ROLE_MUTED, cells->cells[column].text);
            right -= widths[column];
        }
    }
    pane_text(pane_part(row, 0, 0, right, 1), 0, 0, role, "%s", cells->cells[0].text);
}

void listing_draw(Listing *listing, Pane pane, const char *title, const char *when_empty) {
    static const ListingRow titles = {
        {{"Name"}, {"World"}, {"Gen"}, {"Tick"}, {"Time"}, {"Size"}, {"Age"}}};
    const int32_t count = (int32_t)listing->count;
    Cursor *cursor = &listing->cursor;
    widget_heading(pane, title, label_count(listing->count).text, true);
    if (count == 0)
        widget_paragraph(pane_part(pane, 1, 2, pane.width - 1, pane.height), ROLE_MUTED,
                         when_empty);
    else
        draw_row(widget_list_row(pane, 1, false), &titles, ROLE_MUTED);
    const Pane list = widget_scrolled(pane_part(pane, 0, 2, pane.width, pane.height - 2),
                                      &cursor->scroll, cursor->row, count);
    for (int32_t y = cursor->scroll; y < min_i32(count, cursor->scroll + pane.height); y++)
        draw_row(widget_list_row(list, y, y == cursor->row), &listing->rows[y], ROLE_TEXT);
}

bool listing_key(Listing *listing, Ui *ui, const Input *input, ActionRun *enter,
                 ActionRun *discard) {
    const Label name = listing_choice(listing);
    if (key_moves_row(input, &listing->cursor.row)) {
        keep_cursor_inside(listing);
        return true;
    }
    if (listing->count == 0)
        return false;
    if (key_is(input, "Enter"))
        ui_perform(ui, enter, name.text);
    else if (key_is(input, "d") || key_is(input, "Delete"))
        ui_perform(ui, discard, name.text);
    else if (key_is(input, "r"))
        prompt_open(&ui->prompt, "rename ");
    else
        return false;
    return true;
}

bool listing_may_remove(Ui *ui, const char *name, Error *error) {
    return ui_insists(ui, name) || error_fail(error, "Remove '%s'? Press d again", name);
}
