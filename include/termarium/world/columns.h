#pragma once

#include "termarium/base/maths.h"
#include "termarium/world/archive.h"

/* One array of a structure of arrays: what it holds, and where its pointer sits in the owner. */
typedef struct {
    RecordSpec spec;
    size_t offset;
    Fallback fallback;
    bool is_species; /* only instruments read it */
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
/*
 * Row i becomes what row order[i] was. Columns trade arrays with the spares, which must be as long
 * and include one of each width. The more there are, the fewer passes it takes.
 */
void columns_reorder(ColumnTable table, ColumnTable spares, void *owner, const int32_t *order,
                     uint32_t rows, uint32_t threads);
/* A column may be missing from a save only if its absent value is in its range. */
void columns_visit(ColumnTable table, void *owner, uint32_t rows, Archive *archive);

/* These are 0 for no rows. */
Dispersion column_dispersion(const float *values, uint32_t rows);
double column_mean(const float *values, uint32_t rows);

typedef struct {
    double mean;
    uint32_t latest;
} Generations;

Generations column_generations(const uint32_t *generations, uint32_t rows);
