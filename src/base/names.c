#include "termarium/base/names.h"

#include "termarium/base/maths.h"
#include "termarium/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *names_at(Names names, uint32_t index) {
    return *(const char *const *)((const char *)names.rows + index * names.stride);
}

static Label plain_spelling(const char *name) {
    Label plain = {{0}};
    size_t length = 0;
    for (; *name != '\0' && length + 1 < sizeof plain.text; name++) {
        const int letter = *name == '-' || *name == ' ' ? '_' : tolower((unsigned char)*name);
        if (letter != 'u' || !text_ends_with(plain.text, "colo"))
            plain.text[length++] = (char)letter;
    }
    return plain;
}

bool name_equal(const char *a, const char *b) {
    return strcmp(plain_spelling(a).text, plain_spelling(b).text) == 0;
}

bool name_starts_with(const char *name, const char *start) {
    const Label plain = plain_spelling(start);
    return strncmp(plain_spelling(name).text, plain.text, strlen(plain.text)) == 0;
}

bool names_find(Names names, const char *name, uint32_t *index) {
    for (uint32_t row = 0; row < names.count; row++) {
        if (name_equal(names_at(names, row), name)) {
            *index = row;
            return true;
        }
    }
    return false;
}

/* Edits needed to turn one into the other, where swapping two neighbours is one; holding the whole
 * of `typed` counts as one too. */
static uint32_t difference(const Label *typed, const Label *name) {
    const char *from = typed->text;
    const char *to = name->text;
    const uint32_t rows = (uint32_t)strlen(from);
    const uint32_t columns = (uint32_t)strlen(to);
    if (rows > 2 && strstr(to, from) != NULL)
        return 1;
    uint32_t edits[sizeof typed->text][sizeof name->text];
    for (uint32_t row = 0; row <= rows; row++) {
        for (uint32_t column = 0; column <= columns; column++) {
            uint32_t least = row + column;
            if (row > 0 && column > 0)
                least = min_u32(edits[row - 1][column - 1] + (from[row - 1] != to[column - 1]),
                                min_u32(edits[row - 1][column], edits[row][column - 1]) + 1);
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
                from[row - 2] == to[column - 1])
                least = min_u32(least, edits[row - 2][column - 2] + 1);
            edits[row][column] = least;
        }
    }
    return edits[rows][columns];
}

const char *names_nearest(Names names, const char *name) {
    const Label typed = plain_spelling(name);
    uint32_t nearest = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t row = 0; row < names.count; row++) {
        const Label candidate = plain_spelling(names_at(names, row));
        const uint32_t edits = difference(&typed, &candidate);
        if (edits < least ||
            (edits == least && strlen(candidate.text) < strlen(names_at(names, nearest)))) {
            least = edits;
            nearest = row;
        }
    }
    return names_at(names, nearest);
}

bool names_require(Names names, const char *what, const char *name, uint32_t *index, Error *error) {
    return names_find(names, name, index) || names_refuse(names, what, name, error);
}

bool names_refuse(Names names, const char *what, const char *name, Error *error) {
    if (names.count == 0)
        return error_usage(error, "unknown %s '%s'; there are none", what,
                           label_cut(name, 60).text);
    error_usage(error, "unknown %s '%s'; the nearest is '%s'. Allowed:", what,
                label_cut(name, 60).text, names_nearest(names, name));
    for (uint32_t row = 0; row < names.count; row++)
        text_append(error->message, sizeof error->message, "%s %s", row > 0 ? "," : "",
                    names_at(names, row));
    return false;
}

void name_list_add(NameList *list, const char *name) {
    for (uint32_t at = 0; at < list->count; at++) {
        if (strcmp(list->items[at], name) == 0)
            return;
    }
    const size_t size = strlen(name) + 1;
    list->items = memory_resized(list->items, list->count, list->count + 1, sizeof *list->items);
    list->items[list->count++] = memcpy(memory_zeroed(size, 1), name, size);
}

void name_list_add_all(NameList *list, Names names) {
    for (uint32_t row = 0; row < names.count; row++)
        name_list_add(list, names_at(names, row));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void name_list_sort(NameList *list) {
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, compare_names);
}

void name_list_free(NameList *list) {
    for (uint32_t at = 0; at < list->count; at++)
        free(list->items[at]);
    free(list->items);
    *list = (NameList){0};
}

Names name_list_names(const NameList *list) {
    return NAMES(list->items, list->count);
}
