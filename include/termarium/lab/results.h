#pragma once

/*
 * A sweep's table: a line for each run. A line starts with the run's number and ends with the
 * sweep's mark, so one that was cut short, or is from another sweep, can be told.
 */

#include "termarium/store/files.h"

enum { MOST_RUNS = 1000000, MOST_RESULT_COLUMNS = 256 };
enum { COLUMN_RUN, COLUMN_CELL, COLUMN_REPLICATE, COLUMN_FIRST_VARIED };

typedef struct {
    size_t start, length;
} Span;

/* Start from {0}, with or without a header and a mark; those missing come from the first file. */
typedef struct {
    Buffer header, lines; /* each line ends in a newline */
    Label mark;
    Span *spans; /* by run number; the length is 0 for a run that has no row */
    uint32_t room, count, last_run;
} Results;

static inline bool results_has(const Results *results, uint32_t run) {
    return run < results->room && results->spans[run].length > 0;
}

void results_add(Results *results, uint32_t run, const void *line, size_t length);
/* Adds a file's rows, but for a last line that was cut short. */
bool results_read(Results *results, const char *path, Error *error);
/* The same for a file that may yet be an output. */
bool results_inspect(Results *results, const char *path, Error *error);
/* Appends the header, then the rows in order. */
void results_print(const Results *results, Buffer *out);
void results_free(Results *results);

/* Start from {0}, and free `text` when done. */
typedef struct {
    const char *at[MOST_RESULT_COLUMNS];
    uint32_t count;
    Buffer text;
} Fields;

/* Run 0 is the header. */
void results_fields(const Results *results, uint32_t run, Fields *fields);
/* At least the first `count`, which is quicker. */
void results_leading_fields(const Results *results, uint32_t run, uint32_t count, Fields *fields);

/* A table's file, held against other sweeps while rows are added to its end. */
typedef struct {
    const char *path;
    int file; /* negative when closed */
    uint64_t length;
    double synced;
} Journal;

/* Takes up the rows that are there. Any other file is refused, or if `forced` replaced. */
bool journal_open(Journal *journal, const char *path, bool forced, Results *results, Error *error);
/* A failure leaves the file as it was. */
bool journal_add(Journal *journal, const void *line, size_t length, Error *error);
/* Puts the rows in order. */
bool journal_finish(const Journal *journal, const Results *results, Error *error);
void journal_close(Journal *journal);
