#pragma once

#include "termarium/base/buffer.h"
#include "termarium/base/names.h"
#include "termarium/base/text.h"

#include <cJSON.h>

/* A JSON file as people write it: with comments, trailing commas, a BOM or CRLF. */
typedef struct {
    FilePath source;
    Buffer text;
    cJSON *root;
    size_t root_at; /* where its text starts, if it is an item of a LongList */
    bool blank;     /* it failed to parse only for having nothing in it but comments */
} Document;

/* The top level must be an object. Close the document whether or not this succeeds. */
bool document_parse(Document *document, Error *error);

void document_close(Document *document);

/* A document whose one long list is parsed an item at a time, so that its tree stays small. */
typedef struct {
    Document item;    /* holds the file's source and text; its root is the latest item */
    Document outer;   /* all else, with that list empty */
    size_t next, end; /* of the items that are left */
} LongList;

/* The list is the first under one of `keys`, if any. Close it whether or not this succeeds. */
bool long_list_parse(LongList *list, Names keys, Error *error);
static inline bool long_list_has_more(const LongList *list) {
    return list->next < list->end;
}
bool long_list_next(LongList *list, Error *error);
void long_list_close(LongList *list);

/* Puts the file, line and column of a member before the error's message. Returns false. */
bool document_blame(const Document *document, const cJSON *member, Error *error);
bool document_expect_object(const Document *document, const cJSON *value, Error *error);
/*
 * Sorts an object's members into `found`, in the order of `keys`, with NULL for those absent.
 * An unknown or repeated key is an error. A NULL object has no members.
 */
bool document_members(const Document *document, const cJSON *object, Names keys, const char *what,
                      const cJSON **found, Error *error);
/* The same, but unknown keys are only added to a list, up to a dozen of them. */
bool document_sift(const Document *document, const cJSON *object, Names keys, const cJSON **found,
                   NameList *unknown, Error *error);

/* A string, number or boolean as text, so that quoting a value makes no difference. */
Label json_scalar(const cJSON *value);

/* 64-bit integers go through text: cJSON would round them. */
void json_add_integer(cJSON *object, const char *key, uint64_t value);
/* With the digits that a float needs, not a double's. */
void json_add_float(cJSON *object, const char *key, float value);
void json_add_text(cJSON *object, const char *key, const char *text);
/* Deletes the value. */
void json_print(cJSON *value, FILE *stream, const char *after);
