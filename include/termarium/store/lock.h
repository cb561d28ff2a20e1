#pragma once

/*
 * A file that one process holds at a time. The kernel keeps the lock, so none is left stale. Where
 * the file system has no locks, the holder writes its process id and host in the file instead.
 */

#include "termarium/base/error.h"

/* A lock is its open file. */
enum { NO_LOCK = -1 };

/* `what` names the thing guarded, for the error. */
bool lock_take(int *lock, const char *path, const char *what, Error *error);
void lock_release(int *lock);
bool lock_is_taken(const char *path);
