/* What every reader of places gathers, and tells of what it left out. */
#include "places_file.h"

#include <string.h>

enum { MOST_PLACES = 1000000 };

void omitted_note(Omitted *omitted, uint32_t line) {
    if (omitted->count++ == 0)
        omitted->first_line = line;
}

bool column_check_range(ColumnId column, double value, Error *error) {
    const ColumnRule *rule = &column_rules[column];
    return (value >= rule->low && value <= rule->high) ||
           error_usage(error, "%s must be from %g to %g, not %.12g", rule->name, rule->low,
                       rule->high, value);
}

/* Of the blank that the text starts with: control codes and no-break spaces count. */
static size_t blank_length(const char *text, size_t left) {
    return left >= 2 && memcmp(text, "\xc2\xa0", 2) == 0 ? 2 : (unsigned char)text[0] <= ' ';
}

void add_tidied(Buffer *out, const char *text, size_t length) {
    const size_t start = out->length;
    for (size_t at = 0; at < length;) {
        size_t end = at;
        while (end < length && blank_length(text + end, length - end) == 0)
            end++;
        if (end > at && out->length > start)
            buffer_add_text(out, " ");
        buffer_add(out, text + at, end - at);
        at = end < length ? end + blank_length(text + end, length - end) : end;
    }
}

static PlaceRow *rows_of(const PlaceList *list) {
    return (PlaceRow *)(void *)list->rows.bytes;
}

static uint32_t count_of(const PlaceList *list) {
    return (uint32_t)(list->rows.length / sizeof(PlaceRow));
}

void place_list_offer(PlaceList *list, const char *title, const char *value) {
    if (!list->labels.closed)
        label_poll_offer(&list->labels, count_of(list), title, value);
    else if (list->labels.chosen.text[0] != '\0' && strcmp(title, list->labels.chosen.text) == 0)
        list->next_label = label_format("%s", value);
}

static void choose_labels(PlaceList *list) {
    if (!list->labels.closed && label_poll_close(&list->labels, rows_of(list), count_of(list)))
        text_append(list->assumed.text, sizeof list->assumed.text,
                    " Took the labels from column '%s'.", list->labels.chosen.text);
}

bool place_list_add(PlaceList *list, PlaceRow row, Error *error) {
    if (count_of(list) == MOST_PLACES)
        return error_usage(error, "there are over %s places", label_count(MOST_PLACES).text);
    if (row.name.text[0] == '\0')
        row.name = list->next_label;
    list->next_label.text[0] = '\0';
    buffer_add(&list->rows, &row, sizeof row);
    if (count_of(list) == POLLED_PLACES)
        choose_labels(list);
    return true;
}

void place_list_settle_frame(PlaceList *list) {
    Error unused;
    list->frame = FRAME_DEGREES;
    for (uint32_t index = 0; list->frame == FRAME_DEGREES && index < count_of(list); index++) {
        if (!column_check_range(COLUMN_LON, rows_of(list)[index].x, &unused) ||
            !column_check_range(COLUMN_LAT, rows_of(list)[index].y, &unused))
            list->frame = FRAME_PLANE;
    }
}

static void report(Sentence *remarks, Omitted omitted, const char *what) {
    if (omitted.count == 1)
        text_append(remarks->text, sizeof remarks->text, " %s: line %u.", what, omitted.first_line);
    else if (omitted.count > 1)
        text_append(remarks->text, sizeof remarks->text, " %s: %s, from line %u on.", what,
                    label_count(omitted.count).text, omitted.first_line);
}

Places place_list_finish(PlaceList *list) {
    choose_labels(list);
    Places places = {rows_of(list), count_of(list), list->frame, list->assumed};
    report(&places.remarks, list->unplaced, "Skipped, as no point is given");
    report(&places.remarks, list->totals, "Skipped, as totals");
    report(&places.remarks, list->parts, "Skipped, as parts of a station");
    return places;
}
