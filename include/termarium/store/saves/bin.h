#pragma once

/*
 * What is removed from a folder waits in its ".removed", as SECONDS-NAME. That is on the same disk,
 * so one rename takes it there or back, whole, even while a file in it is open.
 */

#include "termarium/store/files.h"

enum { BIN_DAYS = 30 };

typedef struct {
    Label name;
    uint64_t removed; /* in seconds since 1970 */
    FilePath path;
} Binned;

/* Moves a file or folder to the bin beside it, as `name`. `*binned` is where it now is. */
bool bin_put(const char *path, const char *name, FilePath *binned, Error *error);
/* Refuses to replace anything. */
bool bin_take(const char *binned, const char *path, Error *error);
/* Latest first. The caller frees it. */
Binned *bin_list(const char *folder, uint32_t *count);
/* Deletes whatever has waited BIN_DAYS. */
void bin_expire(const char *folder);
/* The paths of what 0.1.0 had removed from a folder when it was killed. They have lost their names.
 */
NameList bin_strays(const char *folder);
