#pragma once

/* Numbered tasks shared among worker processes, so that one that crashes takes only itself. */

#include "termarium/base/buffer.h"
#include "termarium/base/error.h"

enum { POOL_MOST_JOBS = 512 };

typedef struct {
    uint32_t jobs, tasks;
    void *context;
    /* Runs in a worker, whose changes to the context nobody else sees. */
    bool (*work)(void *context, uint32_t task, Buffer *result, Error *error);
    /* The rest run in the caller. Each task ends in one of these two, in any order. */
    bool (*finished)(void *context, uint32_t task, Reader result, Error *error);
    void (*failed)(void *context, uint32_t task, const char *cause);
    /* Called often, with the share done from 0 to 1. False stops the work, which is no error. */
    bool (*goes_on)(void *context, double share);
} Pool;

/* False if `finished` fails or no worker can start. No worker outlives the call. */
bool pool_run(const Pool *pool, Error *error);
/* For a long task to call now and then. It ends a worker whose caller has been killed. */
void pool_report(double share);
