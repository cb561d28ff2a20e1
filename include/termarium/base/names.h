#pragma once

#include "termarium/base/error.h"

/* The names in any table whose rows begin with a `const char *`. */
typedef struct {
    const void *rows;
    uint32_t count;
    size_t stride;
} Names;

#define NAMES(rows, count) ((Names){(rows), (count), sizeof *(rows)})
#define NAMES_OF(array) NAMES(array, COUNT_OF(array))

const char *names_at(Names names, uint32_t index);
/* Letter case, '-' or ' ' for '_', and "color" for "colour" make no difference. */
bool name_equal(const char *a, const char *b);
bool name_starts_with(const char *name, const char *start);
bool names_find(Names names, const char *name, uint32_t *index);
/* As names_find, but a miss is a usage error giving the nearest match and what is allowed. */
bool names_require(Names names, const char *what, const char *name, uint32_t *index, Error *error);

/* The one that is fewest edits away. There must be at least one. */
const char *names_nearest(Names names, const char *name);
/* That same error, for names that must match to the letter. Returns false. */
bool names_refuse(Names names, const char *what, const char *name, Error *error);

/* Names gathered from several places. It owns its copies. */
typedef struct {
    char **items;
    uint32_t count;
} NameList;

/* Ignores a name that is already there. */
void name_list_add(NameList *list, const char *name);
void name_list_add_all(NameList *list, Names names);
void name_list_sort(NameList *list);
void name_list_free(NameList *list);
Names name_list_names(const NameList *list);
