#include "termarium/run/stops.h"

#include <stdlib.h>
#include <string.h>

enum { POPULATION = 0 };

static bool parse_comparison(const WorldKind *kind, const char *text, Stop *stop, Error *error) {
    const size_t length = strcspn(text, "<>= \t");
    const char *sign = text_skip_spaces(text + length);
    stop->above = *sign == '>';
    stop->inclusive = *sign != '\0' && sign[1] == '=';
    if ((*sign != '<' && *sign != '>') || !text_to_double(sign + 1 + stop->inclusive, &stop->value))
        return error_usage(error,
                           "a condition is 'extinct', or a stat, < or >, and a number, such as "
                           "'population>500' (quoted, in a shell); not '%s'",
                           label_cut(text, 60).text);
    if (!names_require(NAMES(kind->stats, kind->stat_count), "stat",
                       label_format("%.*s", (int)length, text).text, &stop->stat, error))
        return false;
    stop->text = label_format("%s%c%s%s", kind->stats[stop->stat].name, *sign,
                              stop->inclusive ? "=" : "", label_exact(stop->value).text);
    return true;
}

bool stops_add(Stops *stops, const WorldKind *kind, const char *text, Error *error) {
    text = text_skip_spaces(text);
    Stop stop = {.stat = POPULATION, .inclusive = true, .text = {"extinct"}};
    if (stops->count == MAX_STOPS)
        return error_usage(error, "there may be at most %d stop conditions", MAX_STOPS);
    if (!name_equal(text, "extinct") && !name_equal(text, "extinction") &&
        !parse_comparison(kind, text, &stop, error))
        return false;
    stops->items[stops->count++] = stop;
    return true;
}

const char *stops_reached(const Stops *stops, const World *world, double elapsed) {
    for (const Stop *stop = stops->items; stop < stops->items + stops->count; stop++) {
        if (stop->stat != POPULATION && world->tick % stops->every != 0)
            continue;
        const double value = stop->stat == POPULATION ? world->kind->population(world)
                                                      : world_measure(world).at[stop->stat];
        if (value == stop->value ? stop->inclusive
            : stop->above        ? value > stop->value
                                 : value < stop->value)
            return stop->text.text;
    }
    return stops->seconds > 0 && elapsed >= stops->seconds ? "time" : NULL;
}

bool duration_parse(const char *text, double *seconds, Error *error) {
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"seconds", 1}, {"minutes", 60}, {"hours", 3600}, {"days", 86400}};
    char *end = NULL;
    const double count = strtod(text, &end);
    for (uint32_t unit = 0; count > 0 && isfinite(count) && unit < COUNT_OF(units); unit++) {
        if (name_starts_with(units[unit].name, text_skip_spaces(end))) {
            *seconds = count * units[unit].seconds;
            return true;
        }
    }
    return error_usage(error, "a time limit is such as 90s, 10m, 1.5h or 2d, not '%s'",
                       label_cut(text, 60).text);
}
