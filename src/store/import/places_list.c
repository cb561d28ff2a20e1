/* What every reader of places gathers, and tells of what it left out. */
#include "places_file.h"

#include <stdlib.h>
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

bool place_list_add(PlaceList *list, PlaceRow row, const char *name, Error *error) {
    if (list->rows.length == MOST_PLACES * sizeof row)
        return error_usage(error, "there are over %s places", label_count(MOST_PLACES).text);
    if (mbstowcs(NULL, name, 0) != (size_t)-1)
        row.name = label_format("%s", name);
    else if (list->loosely_named)
        omitted_note(&list->garbled, row.line);
    else
        return error_usage(error, "the name is not UTF-8; save the file again as CSV UTF-8");
    list->named |= name[0] != '\0';
    buffer_add(&list->rows, &row, sizeof row);
    return true;
}

static void report(Sentence *remarks, Omitted omitted, const char *what) {
    if (omitted.count == 1)
        text_append(remarks->text, sizeof remarks->text, " %s: line %u.", what, omitted.first_line);
    else if (omitted.count > 1)
        text_append(remarks->text, sizeof remarks->text, " %s: %s, from line %u on.", what,
                    label_count(omitted.count).text, omitted.first_line);
}

Places place_list_finish(const PlaceList *list) {
    Places places = {.rows = (PlaceRow *)(void *)list->rows.bytes,
                     .count = (uint32_t)(list->rows.length / sizeof(PlaceRow)),
                     .frame = list->frame,
                     .loosely_named = list->loosely_named};
    report(&places.remarks, list->unplaced, "Skipped, as no point is given");
    report(&places.remarks, list->totals, "Skipped, as totals");
    report(&places.remarks, list->garbled, "Unlabelled, as the name is not UTF-8");
    if (!list->named && list->other_text.text[0] != '\0')
        text_append(places.remarks.text, sizeof places.remarks.text,
                    " No names were found; for labels, try --columns %s.",
                    text_quoted(sentence_format("name=%s", list->other_text.text).text).text);
    return places;
}
