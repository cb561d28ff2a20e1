#include "termarium/world/columns.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The owner's pointers have many types, so they are moved as bytes. */
static char *array_of(const Column *column, const void *owner) {
    char *array = NULL;
    memcpy(&array, (const char *)owner + column->offset, sizeof array);
    return array;
}

void columns_resize(ColumnTable table, void *owner, uint32_t old_capacity, uint32_t new_capacity) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++) {
        void *array = memory_resized(array_of(column, owner), old_capacity, new_capacity,
                                     value_size(column->spec.type));
        memcpy((char *)owner + column->offset, &array, sizeof array);
    }
}

void columns_free(ColumnTable table, void *owner) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++)
        free(array_of(column, owner));
}

void columns_copy_row(ColumnTable table, void *to, uint32_t to_row, const void *from,
                      uint32_t from_row) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++) {
        const size_t size = value_size(column->spec.type);
        memmove(array_of(column, to) + to_row * size, array_of(column, from) + from_row * size,
                size);
    }
}

void columns_clear_row(ColumnTable table, void *owner, uint32_t row) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++) {
        const size_t size = value_size(column->spec.type);
        memset(array_of(column, owner) + row * size, 0, size);
    }
}

static inline void gather(char *restrict to, const char *restrict from, const int32_t *order,
                          uint32_t rows, size_t size) {
    for (uint32_t row = 0; row < rows; row++)
        memcpy(to + row * size, from + (size_t)order[row] * size, size);
}

void columns_reorder(ColumnTable table, void *owner, const int32_t *order, uint32_t rows,
                     void *spare) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++) {
        char *array = array_of(column, owner);
        const size_t size = value_size(column->spec.type);
        /* A constant size makes each copy one move. */
        if (size == sizeof(uint32_t))
            gather(spare, array, order, rows, sizeof(uint32_t));
        else if (size == sizeof(uint64_t))
            gather(spare, array, order, rows, sizeof(uint64_t));
        else
            gather(spare, array, order, rows, size);
        memcpy(array, spare, rows * size);
    }
}

double column_mean(const float *values, uint32_t rows) {
    double total = 0;
    for (uint32_t row = 0; row < rows; row++)
        total += values[row];
    return rows > 0 ? total / rows : 0;
}

Generations column_generations(const uint32_t *generations, uint32_t rows) {
    uint64_t total = 0;
    uint32_t latest = 0;
    for (uint32_t row = 0; row < rows; row++) {
        total += generations[row];
        latest = generations[row] > latest ? generations[row] : latest;
    }
    return (Generations){rows > 0 ? (double)total / rows : 0, latest};
}

void columns_visit(ColumnTable table, void *owner, uint32_t rows, Archive *archive) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++) {
        const RecordSpec spec = column->spec;
        archive_check(archive,
                      column->fallback.value >= spec.low || archive_has(archive, spec.name),
                      spec.name, "is missing");
        archive->unhashed = column->is_species && !archive->hashes_species;
        archive_optional(archive, spec, column->fallback, array_of(column, owner),
                         value_size(spec.type), rows);
    }
    archive->unhashed = false;
}
