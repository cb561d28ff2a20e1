#include "termarium/world/columns.h"

#include "termarium/base/engine.h"

#include <stdlib.h>
#include <string.h>

/* The owner's pointers have many types, so they are moved as bytes. */
static char *array_of(const Column *column, const void *owner) {
    char *array = NULL;
    memcpy(&array, (const char *)owner + column->offset, sizeof array);
    return array;
}

static void set_array(const Column *column, void *owner, void *array) {
    memcpy((char *)owner + column->offset, &array, sizeof array);
}

void columns_resize(ColumnTable table, void *owner, uint32_t old_capacity, uint32_t new_capacity) {
    for (const Column *column = table.rows; column < table.rows + table.count; column++) {
        void *array = memory_resized(array_of(column, owner), old_capacity, new_capacity,
                                     value_size(column->spec.type));
        set_array(column, owner, array);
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

enum { MOST_MOVES = 8, TILE_ROWS = 8 };

/* Columns of one width, which are reordered together so that the order is read once for all. */
typedef struct {
    struct {
        char *to;
        const char *from;
    } moves[MOST_MOVES];
    uint32_t count;
    size_t size;
    const int32_t *order;
} Pass;

static inline __attribute__((always_inline)) void gather(const Pass *pass, size_t first,
                                                         size_t rows, size_t size) {
    size_t order[TILE_ROWS];
#pragma GCC unroll 8
    for (size_t row = 0; row < rows; row++)
        order[row] = (size_t)pass->order[first + row];
    for (size_t move = 0; move < pass->count; move++) {
        char tile[TILE_ROWS * sizeof(uint64_t)];
        const char *from = pass->moves[move].from;
#pragma GCC unroll 8
        for (size_t row = 0; row < rows; row++)
            memcpy(tile + row * size, from + order[row] * size, size);
        memcpy(pass->moves[move].to + first * size, tile, rows * size);
    }
}

/* A constant size makes each copy one move. */
static void gather_part(void *context, Part rows) {
    const Pass pass = *(const Pass *)context;
    size_t row = rows.begin;
    for (; pass.size == sizeof(uint32_t) && row + TILE_ROWS <= rows.end; row += TILE_ROWS)
        gather(&pass, row, TILE_ROWS, sizeof(uint32_t));
    for (; pass.size == sizeof(uint64_t) && row + TILE_ROWS <= rows.end; row += TILE_ROWS)
        gather(&pass, row, TILE_ROWS, sizeof(uint64_t));
    for (; row < rows.end; row++)
        gather(&pass, row, 1, pass.size);
}

void columns_reorder(ColumnTable table, ColumnTable spares, void *owner, const int32_t *order,
                     uint32_t rows, uint32_t threads) {
    for (const Column *column = table.rows, *end = column + table.count; column < end;) {
        Pass pass = {.size = value_size(column->spec.type), .order = order};
        for (const Column *spare = spares.rows; spare < spares.rows + spares.count; spare++) {
            if (column == end || value_size(column->spec.type) != pass.size ||
                value_size(spare->spec.type) != pass.size || pass.count == MOST_MOVES)
                continue;
            char *from = array_of(column, owner);
            pass.moves[pass.count].from = from;
            pass.moves[pass.count++].to = array_of(spare, owner);
            set_array(column++, owner, array_of(spare, owner));
            set_array(spare, owner, from);
        }
        engine_run(threads, rows, gather_part, &pass);
    }
}

Dispersion column_dispersion(const float *values, uint32_t rows) {
    double total = 0;
    double squares = 0;
    for (uint32_t row = 0; row < rows; row++) {
        total += values[row];
        squares += (double)values[row] * values[row];
    }
    return dispersion_of(total, squares, rows);
}

double column_mean(const float *values, uint32_t rows) {
    return column_dispersion(values, rows).mean;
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
        archive->unhashed = column->is_species;
        archive_optional(archive, spec, column->fallback, array_of(column, owner),
                         value_size(spec.type), rows);
    }
    archive->unhashed = false;
}
