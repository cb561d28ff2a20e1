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
    bool blank; /* it failed to parse only for having nothing in it but comments */
} Document;

/* The top level must be an object. Close the document whether or not this succeeds. */
bool document_parse(Document *document, Error *error);

void document_close(Document *document);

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
