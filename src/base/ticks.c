#include "termarium/base/ticks.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static Label two_units(uint64_t large, const char *large_name, uint64_t small,
                       const char *small_name) {
    return label_format(small > 0 ? "%s %s %" PRIu64 " %s" : "%s %s", label_count(large).text,
                        large_name, small, small_name);
}

Label label_time(uint64_t ticks) {
    const uint64_t seconds = ticks / (uint64_t)TICKS_PER_SECOND;
    const uint64_t minutes = seconds / MINUTE;
    if (seconds >= DAY)
        return two_units(seconds / DAY, seconds / DAY == 1 ? "day" : "days", seconds % DAY / HOUR,
                         "h");
    if (seconds >= HOUR)
        return two_units(seconds / HOUR, "h", seconds % HOUR / MINUTE, "min");
    return minutes > 0 ? two_units(minutes, "min", minutes < 10 ? seconds % MINUTE : 0, "s")
                       : label_format("%" PRIu64 " s", seconds);
}

Label label_time_and_tick(uint64_t tick) {
    return label_format("%s (tick %s)", label_time(tick).text, label_count(tick).text);
}

static double take_digits(const char **at) {
    double value = 0;
    for (; isdigit((unsigned char)**at); ++*at) {
        value = value * 10 + (**at - '0');
        *at += ((*at)[1] == ',' || (*at)[1] == '_') && strspn(*at + 2, "0123456789") == 3;
    }
    return value;
}

/* Ticks in the unit that the text starts with, or 1 if it starts with none. */
static double take_unit(const char **at) {
    static const struct {
        const char *name;
        double ticks;
    } units[] = {{"k", 1000},
                 {"K", 1000},
                 {"s", TICKS_PER_SECOND},
                 {"min", MINUTE * TICKS_PER_SECOND},
                 {"m", MINUTE * TICKS_PER_SECOND},
                 {"h", HOUR * TICKS_PER_SECOND},
                 {"days", DAY * TICKS_PER_SECOND},
                 {"day", DAY * TICKS_PER_SECOND},
                 {"d", DAY * TICKS_PER_SECOND}};
    for (uint32_t unit = 0; unit < COUNT_OF(units); unit++) {
        if (strncmp(*at, units[unit].name, strlen(units[unit].name)) == 0) {
            *at += strlen(units[unit].name);
            return units[unit].ticks;
        }
    }
    return 1;
}

/* One number, with any unit. NaN if there is none, or it is a fraction of plain ticks. */
static double take_term(const char **at, double *unit) {
    const char *start = *at;
    double value = take_digits(at);
    const bool has_digits = *at > start;
    const char *point = (*at)[0] == '.' && isdigit((unsigned char)(*at)[1]) ? (*at)++ : NULL;
    if (point != NULL) {
        const double fraction = take_digits(at);
        value += fraction / pow(10, (double)(*at - point - 1));
    }
    *unit = take_unit(at);
    return has_digits && (point == NULL || *unit > 1) ? value * *unit : NAN;
}

static bool is_time(double unit) {
    return fmod(unit, TICKS_PER_SECOND) == 0;
}

bool ticks_take(const char **text, const char *ends, uint64_t *ticks, Error *error) {
    const char *at = *text;
    double unit = 1;
    double value = take_term(&at, &unit);
    while (is_time(unit) && isdigit((unsigned char)*at)) {
        const double larger = unit;
        const double term = take_term(&at, &unit);
        value += is_time(unit) && unit < larger ? term : NAN;
    }
    if (!(value <= 0x1p52) || strchr(ends, *at) == NULL ||
        (*at == ',' && isdigit((unsigned char)at[1])))
        return error_usage(
            error,
            "a tick is a whole number such as 12000, 12,000 or 12k, or a time such as "
            "90s, 10m or 2h, not '%s'",
            label_format("%.*s", (int)strcspn(*text, " \t:"), *text).text);
    *ticks = (uint64_t)round(value);
    *text = at;
    return true;
}
