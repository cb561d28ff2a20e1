#include "termarium/world/params.h"

#include "termarium/base/maths.h"
#include "termarium/base/ticks.h"

#include <stdlib.h>

/* Even places mean off. */
static const char *const switch_words[] = {"off", "on", "false", "true", "0", "1", "no", "yes"};

Names param_names(ParamTable table) {
    return NAMES(table.rows, table.count);
}

bool param_require(ParamTable table, const char *name, uint32_t *row, Error *error) {
    return names_require(param_names(table), "parameter", name, row, error);
}

const RetiredParam *param_retired(ParamTable table, const char *name) {
    uint32_t index = 0;
    return table.retired_count > 0 &&
                   names_find(NAMES(table.retired, table.retired_count), name, &index)
               ? &table.retired[index]
               : NULL;
}

void param_heed_retired(ParamTable table, const RetiredParam *retired, bool on, Values *values) {
    for (uint32_t row = 0; retired->fitted && row < table.count; row++) {
        if (table.rows[row].fit != FIT_NONE && values->at[row] == table.rows[row].initial)
            values->given[row] = !on;
    }
}

bool param_pass_over(ParamTable table, const char *name, const char *value, Values *values) {
    const RetiredParam *retired = param_retired(table, name);
    uint32_t word = 0;
    if (retired != NULL && names_find(NAMES_OF(switch_words), value, &word))
        param_heed_retired(table, retired, word % 2, values);
    return retired != NULL;
}

double param_nearest(const Param *param, double value) {
    return clamp_d(param->type == PARAM_REAL ? value : round(value), param->low, param->high);
}

Values param_defaults(ParamTable table) {
    Values values = {0};
    for (uint32_t row = 0; row < table.count; row++)
        values.at[row] = table.rows[row].initial;
    return values;
}

Version param_version_implied(ParamTable table, const Values *listed) {
    for (uint32_t row = 0; row < table.count; row++) {
        if (listed->given[row] != (table.rows[row].added.until == VERSION_0_1_0))
            return VERSION_CURRENT;
    }
    return VERSION_0_1_0;
}

const Param *param_blocker(ParamTable table, const Values *values, uint32_t row) {
    const Param *param = &table.rows[row];
    for (const Prerequisite *need = param->needs; need < param->needs + COUNT_OF(param->needs);
         need++) {
        if (need->state == NO_PREREQUISITE)
            continue;
        const Param *further =
            need->state == MUST_BE_ON ? param_blocker(table, values, need->row) : NULL;
        if (further != NULL)
            return further;
        if ((values->at[need->row] != 0) != (need->state == MUST_BE_ON))
            return &table.rows[need->row];
    }
    return NULL;
}

bool param_is_listed(ParamTable table, const Values *values, uint32_t row) {
    const Param *param = &table.rows[row];
    return param_blocker(table, values, row) == NULL &&
           !(param->listed_while_on && values->at[row] == param->low);
}

bool param_allows(const Param *param, double value) {
    return value >= param->low && value <= param->high &&
           (param->type == PARAM_REAL || value == floor(value));
}

bool param_read_number(const Param *param, const char *text, double *value) {
    uint64_t ticks = 0;
    if (!param->counts_ticks || !ticks_take(&text, "", &ticks, &(Error){0}))
        return text_to_double(text, value);
    *value = (double)ticks;
    return true;
}

bool param_parse(const Param *param, const char *text, double *value, Error *error) {
    uint32_t word = 0;
    double parsed = 0;
    bool valid = false;
    if (param->type == PARAM_CHOICE) {
        const Names choices = NAMES(param->choices, (uint32_t)param->high + 1);
        if (!names_require(choices, param->name, text, &word, error))
            return false;
        parsed = word;
        valid = true;
    } else if (param->type == PARAM_SWITCH) {
        valid = names_find(NAMES_OF(switch_words), text, &word);
        parsed = word % 2;
    } else {
        valid = param_read_number(param, text, &parsed);
    }
    if (valid && param_allows(param, parsed)) {
        *value = parsed + 0.0; /* -0 would hash apart from 0 */
        return true;
    }
    error_usage(error, "%s takes %s%s, not '%s'", param->name,
                param->type == PARAM_WHOLE ? "whole numbers from " : "", param_range(param).text,
                label_cut(text, 60).text);
    if (valid)
        text_append(error->message, sizeof error->message, "; the nearest is %s",
                    param_spell(param, param_nearest(param, parsed)).text);
    return false;
}

Label param_spell(const Param *param, double value) {
    if (param->type == PARAM_SWITCH)
        return label_format("%s", switch_words[value != 0]);
    if (param->type == PARAM_CHOICE)
        return label_format("%s", param->choices[(uint32_t)value]);
    return label_exact(value);
}

static int32_t decimals_of(double step) {
    int32_t decimals = 0;
    for (; decimals < 6 && fabs(step - round(step)) > 1e-6; decimals++)
        step *= 10;
    return decimals;
}

Label param_show(const Param *param, double value) {
    const char *unit = param->unit != NULL ? param->unit : "";
    if (param->type == PARAM_WHOLE)
        return label_format("%s%s", label_count((uint64_t)value).text, unit);
    if (param->type != PARAM_REAL)
        return param_spell(param, value);
    const int32_t decimals = max_i32(decimals_of(param->step), min_i32(decimals_of(value), 4));
    return label_format("%.*f%s", decimals, value, unit);
}

Label param_range(const Param *param) {
    if (param->type == PARAM_SWITCH)
        return label_format("on or off");
    if (param->type != PARAM_CHOICE)
        return label_format("%s to %s", label_exact(param->low).text,
                            label_exact(param->high).text);
    Label range = label_format("%s", param->choices[0]);
    for (uint32_t choice = 1; choice <= param->high; choice++)
        text_append(range.text, sizeof range.text, ", %s", param->choices[choice]);
    return range;
}

/* The neighbour of `value` in 0, 1, 2, 5, 10, 20... */
static double next_round_number(double value, int32_t direction) {
    double below = 0;
    double rung = 1;
    for (uint32_t index = 0; direction > 0 ? rung <= value : rung < value; index++) {
        below = rung;
        rung *= index % 3 == 1 ? 2.5 : 2;
    }
    return direction > 0 ? rung : below;
}

double param_nudge(const Param *param, double value, int32_t direction) {
    if (param->step == 0)
        return clamp_d(next_round_number(value, direction), param->low, param->high);
    const double next = (round(value / param->step) + direction) * param->step;
    /* Through decimal text, so that the result is the very number a user would have typed. */
    const double tidy = strtod(label_format("%.6f", next).text, NULL);
    return clamp_d(tidy, param->low, param->high);
}

float param_position(const Param *param, double value) {
    if (param->step == 0)
        return (float)(log((value + 1) / (param->low + 1)) /
                       log((param->high + 1) / (param->low + 1)));
    return (float)((value - param->low) / (param->high - param->low));
}
