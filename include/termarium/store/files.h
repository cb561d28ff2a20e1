#pragma once

#include "termarium/base/buffer.h"
#include "termarium/base/names.h"
#include "termarium/base/text.h"
#include "termarium/store/homes.h"

#include <stdio.h>

FilePath path_format(const char *format, ...) PRINTF_LIKE(1, 2);
FilePath path_folder(const char *path);
/* In full; or empty if it has been deleted. */
FilePath working_folder(void);
/* Where a path leads through every symbolic link, even if nothing is there yet. */
FilePath path_resolve(const char *path);
/* Whether they lead to one file, or will. */
bool path_same(const char *path, const char *other);
/* Whether the path still leads to this open file. */
bool file_is_at(int file, const char *path);
/* The last part of a path, without an ending. */
Label path_title(const char *path, const char *ending);
/* A file, or a folder of files. */
bool path_remove(const char *path, Error *error);

bool file_exists(const char *path);
/* Both are 0 for a file that is missing. The time is in seconds since 1970. */
uint64_t file_bytes(const char *path);
double file_modified(const char *path);
/* Gives a file a second name or, where the disk cannot, a copy. */
bool file_share(const char *path, const char *other, Error *error);
/* A file over `limit` bytes is refused. It is noted as an input, which no output may replace. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);
/* The same, but only to see what is there. */
bool file_inspect(const char *path, size_t limit, Buffer *out, Error *error);
/* Up to the first `*length` bytes of an ordinary file. */
bool file_read_start(const char *path, void *bytes, size_t *length, Error *error);

/* output.c */
/* Where a file is written before it takes its place. */
FilePath output_draft_path(const char *target);
/*
 * Writes beside `path`, syncs and renames, so a reader sees the old file or the whole new one.
 * The old one stays as `previous`, unless that is NULL.
 */
bool file_replace(const char *path, const Buffer *bytes, const char *previous, Error *error);
/* Whether file_replace has a chance, asked before long work. */
bool file_check_writable(const char *path, Error *error);

/* Of the files directly in it, counting once a file that has several names there. */
uint64_t folder_bytes(const char *path);
/* Adds the entries that end in `ending`, without it. A missing folder is empty. */
void folder_list(const char *path, const char *ending, NameList *names);
