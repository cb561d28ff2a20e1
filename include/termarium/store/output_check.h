#pragma once

/* What a command may write, asked before it touches anything. */

#include "termarium/store/output.h"

/* The one precious thing that an output may find in its place, since it goes on from there. */
typedef enum { OVER_NOTHING_PRECIOUS, OVER_SAVE, OVER_TABLE } Overwrite;

/*
 * Refuses a path that cannot be written, that leads to a file this program has read or into a kept
 * run, or that holds a save or a sweep's table.
 */
bool output_check(const char *path, Overwrite over, Error *error);
/* Whether two outputs would land in one place. */
bool outputs_clash(const char *path, const char *other);
/* output_check, then output_start. */
bool output_open(Output *output, const char *path, Error *error);
