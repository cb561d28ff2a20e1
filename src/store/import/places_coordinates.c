/* Coordinates as people and other programs write them. */
#include "places_file.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static bool skip(const char **text, const char *start) {
    const bool found = strncasecmp(*text, start, strlen(start)) == 0;
    *text = found ? text_skip_spaces(*text + strlen(start)) : *text;
    return found;
}

static bool take_decimal(const char **text, double *value) {
    size_t length = strspn(*text, "0123456789+-.,eE");
    /* A last E means east. */
    length -= length > 0 && toupper((unsigned char)(*text)[length - 1]) == 'E';
    Label digits = label_format("%.*s", (int)length, *text);
    char *comma = strchr(digits.text, ',');
    if (comma != NULL)
        *comma = '.';
    *text = text_skip_spaces(*text + length);
    return length < sizeof digits.text - 1 && text_to_double(digits.text, value);
}

static void skip_unit(const char **text) {
    static const char *const units[] = {"°", "º", "''", "'", "′", "’", "\"", "″", "”", ":"};
    for (uint32_t index = 0; index < COUNT_OF(units) && !skip(text, units[index]);)
        index++;
}

/* Degrees, then any minutes and seconds. Only the last of them may have a fraction. */
static bool take_angle(const char **text, double *value) {
    double part = 0;
    if (!take_decimal(text, &part) || signbit(part))
        return false;
    *value = part;
    skip_unit(text);
    for (uint32_t per_degree = 60; per_degree <= 3600 && isdigit((unsigned char)**text);
         per_degree *= 60) {
        if (part != floor(part) || !take_decimal(text, &part) || part >= 60)
            return false;
        *value += part / per_degree;
        skip_unit(text);
    }
    return true;
}

/* 1 or -1 for one of the two letters, or else 0. */
static int32_t take_letter(const char **text, const char *compass) {
    if (skip(text, (char[]){compass[0], '\0'}))
        return 1;
    return skip(text, (char[]){compass[1], '\0'}) ? -1 : 0;
}

bool coordinate_parse(const char *text, ColumnId column, double *value) {
    const char *compass = column_rules[column].compass;
    const bool angle = compass[0] != '\0';
    int32_t way = angle ? take_letter(&text, compass) : 0;
    if (way == 0 && (skip(&text, "−") || skip(&text, "-")))
        way = -1;
    if (!(angle ? take_angle(&text, value) : take_decimal(&text, value)))
        return false;
    if (angle && way == 0)
        way = take_letter(&text, compass);
    *value *= way < 0 ? -1 : 1;
    return *text == '\0';
}

bool coordinate_pair_parse(const char *text, const ColumnId order[2], double values[2]) {
    /* A bare comma or space may also stand inside one coordinate, so those come last. */
    static const char *const partings[] = {";", "/", ", ", ",", " "};
    Label inner = label_format("%s", text + strspn(text, "([ "));
    inner.text[strcspn(inner.text, ")]")] = '\0';
    for (uint32_t index = 0; index < COUNT_OF(partings); index++) {
        for (const char *at = inner.text; (at = strstr(at, partings[index])) != NULL; at++) {
            const Label first = label_format("%.*s", (int)(at - inner.text), inner.text);
            const char *const halves[] = {first.text, text_skip_spaces(at + 1)};
            for (uint32_t swap = 0; swap < 2; swap++) {
                if (coordinate_parse(halves[swap], order[0], &values[0]) &&
                    coordinate_parse(halves[!swap], order[1], &values[1]))
                    return true;
            }
        }
    }
    return false;
}

Shape shape_parse(const char *text, double values[2]) {
    if (skip(&text, "SRID="))
        text += strspn(text, "0123456789; ");
    skip(&text, "MULTI");
    if (!skip(&text, "POINT"))
        return skip(&text, "LINESTRING") || skip(&text, "POLYGON") ? SHAPE_OTHER : SHAPE_NONE;
    text += strspn(text, "ZMzm ");
    if (*text != '(' || strchr(text, ',') != NULL)
        return *text == '(' || skip(&text, "EMPTY") ? SHAPE_OTHER : SHAPE_NONE;
    text += strspn(text, "( ");
    return take_decimal(&text, &values[0]) && take_decimal(&text, &values[1]) ? SHAPE_POINT
                                                                              : SHAPE_NONE;
}
