#pragma once

#include "termarium/base/buffer.h"

/* Appends a field. One that a spreadsheet would take for a formula gets a ' before it. */
void csv_add_text(Buffer *line, const char *text);
/* What csv_add_text was given, from a field of csv_split's. */
const char *csv_text(const char *field);

typedef struct {
    char separator;
    bool trims; /* spaces round a field, quoted or not */
} CsvStyle;

/* As this program writes it. */
#define CSV_OWN ((CsvStyle){',', false})

/* Splits and unquotes a line in place. Returns the count, which is `most` + 1 if there are more. */
uint32_t csv_split(char *line, CsvStyle style, const char **fields, uint32_t most);
