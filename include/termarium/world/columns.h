#pragma once

#include "termarium/world/archive.h"

/* One array of a structure of arrays: what it holds, and where its pointer sits in the owner. */
typedef struct {
    RecordSpec spec;
    size_t offset;
} Column;

typedef struct {
    const Column *rows;
    uint32_t count;
} ColumnTable;

void columns_resize(ColumnTable table, void *owner, uint32_t old_capacity, uint32_t new_capacity);
void columns_free(ColumnTable table, void *owner);
void columns_copy_row(ColumnTable table, void *to, uint32_t to_row, const void *from,
                      uint32_t from_row);
void columns_clear_row(ColumnTable table, void *owner, uint32_t row);
/* A column that an older save lacks is zero, or the bottom of its range if that is higher. */
void columns_visit(ColumnTable table, void *owner, uint32_t rows, Archive *archive);
