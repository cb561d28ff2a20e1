#pragma once

#include "termarium/base/error.h"
#include "termarium/base/version.h"
#include "termarium/store/saves/runs.h"

#include <stdio.h>

/* Which commands take an option. */
typedef enum {
    FOR_WATCH = 1 << 0,
    FOR_RUN = 1 << 1,
    FOR_BENCH = 1 << 2,
    FOR_REPORT = 1 << 3,
    FOR_MANUAL = 1 << 4,
    FOR_ZOO = 1 << 5,
    FOR_EXPORT = 1 << 6,
    FOR_SWEEP = 1 << 7,
    FOR_TOURNAMENT = 1 << 8,
    FOR_MERGE = 1 << 9,
    FOR_PARAMS = 1 << 10,
    FOR_LAB = FOR_SWEEP | FOR_TOURNAMENT,
    FOR_WORLDS = FOR_WATCH | FOR_RUN | FOR_BENCH,
    FOR_ALL = 0xffff
} Audience;

typedef enum {
    OPT_SEED,
    OPT_PRESET,
    OPT_SET,
    OPT_SIZE,
    OPT_LOAD,
    OPT_FOOD,
    OPT_COLUMNS,
    OPT_ENCODING,
    OPT_NEW,
    OPT_NAME,
    OPT_FOUND,
    OPT_RELEASE,
    OPT_COPIES,
    OPT_SCRIPT,
    OPT_ROW,
    OPT_AUTOSAVE,
    OPT_DISK_BUDGET,
    OPT_THREADS,
    OPT_ISA,
    OPT_SPEED,
    OPT_FPS,
    OPT_MAX_BANDWIDTH,
    OPT_MAX_CPU,
    OPT_AWAY_SPEED,
    OPT_BACKGROUND,
    OPT_COLORS,
    OPT_GLYPHS,
    OPT_TRANSPARENT,
    OPT_REDUCED_MOTION,
    OPT_ZEN,
    OPT_SCREENSAVER,
    OPT_MOUSE,
    OPT_THEME,
    OPT_RECORD,
    OPT_TICKS,
    OPT_UNTIL,
    OPT_TIME_LIMIT,
    OPT_VARY,
    OPT_REPLICATES,
    OPT_JOBS,
    OPT_SHARD,
    OPT_STAT,
    OPT_SERIES,
    OPT_SAVES,
    OPT_FROM,
    OPT_SAVE,
    OPT_FORCE,
    OPT_STATS,
    OPT_EVERY,
    OPT_DUMP,
    OPT_PNG,
    OPT_GIF,
    OPT_GIF_LIMIT,
    OPT_ZOOM,
    OPT_FRAMES,
    OPT_FRAME_EVERY,
    OPT_FRAME_WIDTH,
    OPT_OUTPUT,
    OPT_FORMAT,
    OPT_WHO,
    OPT_OF,
    OPT_AGAINST,
    OPT_BY,
    OPT_JSON,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    const char *argument; /* NULL for a flag */
    uint32_t audience;
    const char *help;
} Option;

extern const Option option_table[OPTION_COUNT];

enum { MAX_REPEATS = 256 };

typedef struct {
    const char *at[MAX_REPEATS];
    uint32_t count;
} Repeated;

bool repeated_add(Repeated *repeated, OptionId id, const char *value, Error *error);

/* What --row has found. */
typedef struct {
    const char *hash;
    const char *overridden_by; /* an option that makes it another run, if any was given */
    Version version;
    uint32_t rules;
    uint32_t own_sets; /* how many of the options' `sets` come from the row */
    bool own_ticks;    /* so does --ticks, which is then the tick to end at */
    bool own_load;     /* and --load, at this moment */
    Moment start;
} RowFacts;

typedef struct {
    const char *value[OPTION_COUNT]; /* NULL if absent; "" for a flag */
    Repeated sets, varies, untils;
    char *const *words; /* what is not an option */
    uint32_t word_count;
    RowFacts row;
} Options;

/* argv[0] is skipped. */
bool options_parse(int argc, char **argv, Audience audience, Options *options, Error *error);
void options_print_help(Audience audience, FILE *stream);
/* Leaves `*value` alone if the option is absent. */
bool option_integer(const Options *options, OptionId id, uint64_t low, uint64_t high,
                    uint64_t *value, Error *error);

static inline bool option_given(const Options *options, OptionId id) {
    return options->value[id] != NULL;
}
