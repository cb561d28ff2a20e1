#pragma once

/*
 * The one way in which a user's file is written. An ordinary file is drafted beside itself and
 * renamed, so a reader sees the old one or the whole new one. Pipes and devices are written as
 * they are, and "-" is standard output.
 */

#include "termarium/store/files.h"

/* {0} is an output that nobody asked for, which may be flushed, finished or abandoned. */
typedef struct {
    FILE *stream;
    FilePath path;   /* as the user spelled it */
    FilePath target; /* what the draft will replace; empty when there is no draft */
    int failure;     /* errno, from the first write that failed */
} Output;

/* Whether it is, or will be, an ordinary file that nothing but its name leads to. */
bool output_is_file(const char *path);
/* Touches nothing that exists. Ask output_check first. */
bool output_start(Output *output, const char *path, Error *error);
/* False once any write has failed. */
bool output_flush(Output *output);
/* Puts the draft in place now, for a file of lines that is whole at each and goes on growing. */
bool output_publish(Output *output, Error *error);
/* If any write has failed, reports it and leaves the old file. */
bool output_finish(Output *output, Error *error);
/* Leaves the old file. Does nothing after output_finish. */
void output_abandon(Output *output);
/* Reports any write that has failed. Standard output is only flushed. */
bool output_close(FILE *stream, const char *name, Error *error);

/* Opens a file to add to in place, and holds it against other writers. Negative on failure. */
int output_open_journal(const char *path, Error *error);

/* The right to replace a file again and again. Start from {0}. */
typedef struct {
    FilePath path; /* of the lock; empty when not held */
    int file;
} OutputLock;

bool output_lock(OutputLock *lock, const char *path, Error *error);
void output_unlock(OutputLock *lock);
/* Refuses a file that another termarium is adding to. */
bool output_check_free(const char *path, Error *error);
