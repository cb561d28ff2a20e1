#pragma once

#include "termarium/base/names.h"
#include "termarium/base/text.h"
#include "termarium/base/version.h"

typedef enum { PARAM_REAL, PARAM_WHOLE, PARAM_SWITCH, PARAM_CHOICE } ParamType;

/* What a parameter was in the releases before `until`. */
typedef struct {
    Version until;
    double value;
} Former;

/* Another parameter that must be on, or else off, for a rule to read this one. Off is 0. */
typedef struct {
    enum { NO_PREREQUISITE, MUST_BE_ON, MUST_BE_OFF } state;
    uint32_t row;
} Prerequisite;

#define WITH(row)                                                                                  \
    { MUST_BE_ON, row }
#define WITHOUT(row)                                                                               \
    { MUST_BE_OFF, row }

/* One row drives --set, presets, saves, the control list, completion and the manual. */
typedef struct {
    const char *name;
    const char *group;
    double low, high, initial;
    double step; /* one press of a key; 0 walks 1, 2, 5, 10... over a wide range */
    const char *help;
    const char *unit;
    const char *const *choices; /* high + 1 of them */
    const char *key;            /* the default binding that flips a switch */
    ParamType type;
    Prerequisite needs[2];
    bool needs_new_world;
    bool counts_ticks;     /* so it may be given as 6k or 90s */
    bool per_area;         /* a larger world wants more of it */
    bool clusters_species; /* only instruments read it */
    bool listed_while_on;  /* it starts a rule that only some presets have */
    enum { FIT_NONE, FIT_SMALL_WORLDS, FIT_ANY_WORLD } fit; /* its default goes by the area */
    /* Older data has no such parameter, and means this value, which then stays out of the hash. */
    Former added;
    Former redefaulted; /* the default that older data relies on */
} Param;

#define PARAM_RANGE(from, to, by, start)                                                           \
    .type = PARAM_REAL, .low = (from), .high = (to), .step = (by), .initial = (start)
#define PARAM_COUNTING(from, to, by, start)                                                        \
    .type = PARAM_WHOLE, .low = (from), .high = (to), .step = (by), .initial = (start)
#define PARAM_ON_OFF(start) .type = PARAM_SWITCH, .high = 1, .step = 1, .initial = (start)
#define PARAM_ONE_OF(names, count, start)                                                          \
    .type = PARAM_CHOICE, .choices = (names), .high = (count)-1, .step = 1, .initial = (start)

enum { MAX_PARAMS = 72 };

/* A switch that an earlier release had. What it stored may name one, which is passed over. */
typedef struct {
    const char *name;
    bool fitted; /* while it was on, the default of the `fit` parameter went by the area */
    bool when_absent;
} RetiredParam;

typedef struct {
    const Param *rows;
    uint32_t count;
    const RetiredParam *retired;
    uint32_t retired_count;
} ParamTable;

/* Indexed like the rows of a table. */
typedef struct {
    double at[MAX_PARAMS];
    bool given[MAX_PARAMS]; /* by a flag or a file, rather than by default */
} Values;

Names param_names(ParamTable table);
bool param_require(ParamTable table, const char *name, uint32_t *row, Error *error);
/* NULL unless that is the name of one. */
const RetiredParam *param_retired(ParamTable table, const char *name);
/* Call it once the other parameters have been read. */
void param_heed_retired(ParamTable table, const RetiredParam *retired, bool on, Values *values);
/* The same for a name and a value in a file. Returns false if that is no retired switch. */
bool param_pass_over(ParamTable table, const char *name, const char *value, Values *values);

static inline void param_give(Values *values, uint32_t row, double value) {
    values->at[row] = value;
    values->given[row] = true;
}

/* Any number, allowed or not, in a form that this parameter takes. */
bool param_read_number(const Param *param, const char *text, double *value);
/* The closest value that is allowed. */
double param_nearest(const Param *param, double value);
Values param_defaults(ParamTable table);
/*
 * What a file that names no version is taken for. Only the first release wrote such files, and it
 * listed every parameter that it had; any other was typed, and means today's defaults.
 */
Version param_version_implied(ParamTable table, const Values *listed);

/* The parameter whose value keeps every rule from reading this row, or NULL if it is read. */
const Param *param_blocker(ParamTable table, const Values *values, uint32_t row);
/* Whether a list of what can be set in this world has the row. */
bool param_is_listed(ParamTable table, const Values *values, uint32_t row);

/* A switch or a choice, whose values are words. */
static inline bool param_is_worded(const Param *param) {
    return param->type == PARAM_SWITCH || param->type == PARAM_CHOICE;
}

/* At the value that means "as before it was added". */
static inline bool param_is_dormant(const Param *param, double value) {
    return param->added.until != VERSION_0_1_0 && value == param->added.value;
}

bool param_allows(const Param *param, double value);
bool param_parse(const Param *param, const char *text, double *value, Error *error);
/* As param_parse reads it back, exactly. */
Label param_spell(const Param *param, double value);
/* With a steady number of decimals and the unit, for display. */
Label param_show(const Param *param, double value);
/* What is allowed, such as "0.2 to 3". */
Label param_range(const Param *param);
/* One step up (+1) or down (-1). */
double param_nudge(const Param *param, double value, int32_t direction);
/* Where a slider stands, from 0 to 1. */
float param_position(const Param *param, double value);
