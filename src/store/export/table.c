#include "termarium/store/export/table.h"

#include "store/json.h"

#include "termarium/base/maths.h"

#include <stdlib.h>

enum { MOST_COLUMNS = 16, GUTTER = 2 };

struct Table {
    cJSON *rows, *row;
};

Table *table_create(void) {
    Table *table = memory_zeroed(1, sizeof *table);
    table->rows = cJSON_CreateArray();
    return table;
}

void table_row(Table *table) {
    table->row = cJSON_CreateObject();
    cJSON_AddItemToArray(table->rows, table->row);
}

void table_text(Table *table, const char *column, const char *text) {
    json_add_text(table->row, column, text);
}

void table_number(Table *table, const char *column, double number) {
    cJSON_AddNumberToObject(table->row, column, number);
}

/* Prints a row, or its column names, if given a stream; either way widens columns to fit it. */
static void lay_out_row(const cJSON *row, bool heading, int32_t *widths, FILE *stream) {
    uint32_t column = 0;
    for (const cJSON *cell = row->child; cell && column < MOST_COLUMNS;
         cell = cell->next, column++) {
        const Label made = heading ? label_title(cell->string) : label_figure(cell->valuedouble);
        const char *text = !heading && cJSON_IsString(cell) ? cell->valuestring : made.text;
        widths[column] = max_i32(widths[column], text_width(text));
        const int32_t spare = widths[column] - text_width(text);
        const int32_t before = cJSON_IsNumber(cell) ? spare : 0;
        if (stream != NULL)
            fprintf(stream, "%*s%s%*s", before, "", text, cell->next ? spare - before + GUTTER : 0,
                    "");
    }
    if (stream != NULL)
        fputc('\n', stream);
}

static void lay_out(const cJSON *rows, int32_t *widths, FILE *stream) {
    if (rows->child != NULL)
        lay_out_row(rows->child, true, widths, stream);
    for (const cJSON *row = rows->child; row != NULL; row = row->next)
        lay_out_row(row, false, widths, stream);
}

void table_print_within(Table *table, FILE *stream) {
    json_print(table->rows, stream, "");
    free(table);
}

void table_print(Table *table, bool as_json, FILE *stream) {
    if (as_json) {
        json_print(table->rows, stream, "\n");
    } else {
        int32_t widths[MOST_COLUMNS] = {0};
        lay_out(table->rows, widths, NULL);
        lay_out(table->rows, widths, stream);
        cJSON_Delete(table->rows);
    }
    free(table);
}
