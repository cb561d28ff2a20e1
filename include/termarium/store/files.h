#pragma once

#include "termarium/base/buffer.h"
#include "termarium/base/names.h"

#include <stdio.h>

typedef struct {
    char text[4096];
} FilePath;

FilePath path_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* Expands a leading "~/", for paths typed where no shell does. */
FilePath path_typed(const char *text);
/* The program's own folders under XDG_CONFIG_HOME and XDG_STATE_HOME. */
FilePath path_config(const char *inside);
FilePath path_state(const char *inside);

bool file_exists(const char *path);
/* A file over `limit` bytes is refused. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
/*
 * Writes beside `path`, syncs and renames, so a reader sees the old file or the whole new one.
 * The old one stays as `previous`, unless that is NULL.
 */
bool file_replace(const char *path, const Buffer *bytes, const char *previous, Error *error);
/* Whether file_replace has a chance, asked before long work. */
bool file_check_writable(const char *path, Error *error);

/* Makes its parents too. */
bool folder_make(const char *path, Error *error);
/* Adds the entries that end in `ending`, without it. A missing folder is empty. */
void folder_list(const char *path, const char *ending, NameList *names);
