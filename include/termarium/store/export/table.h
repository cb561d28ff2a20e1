#pragma once

#include "termarium/base/buffer.h"

#include <stdio.h>

/* Rows of named cells, printed as aligned columns or as a JSON list of objects. */
typedef struct Table Table;

Table *table_create(void);
/* Every row must give the same columns in the same order. */
void table_row(Table *table);
void table_text(Table *table, const char *column, const char *text);
void table_number(Table *table, const char *column, double number);
/* Also frees the table. */
void table_print(Table *table, bool as_json, FILE *stream);
/* The same, as JSON with no newline, to stand inside other JSON. */
void table_print_within(Table *table, FILE *stream);
