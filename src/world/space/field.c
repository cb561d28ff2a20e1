#include "termarium/world/space/field.h"

#include "termarium/base/engine.h"

#include <stdlib.h>

/* The cells in the widest vector. */
#define MARGIN (2 * (size_t)MAX_LANES)

Field field_create(int32_t width, int32_t height, uint16_t level) {
    Field field = {width, height, NULL};
    uint16_t *padded = memory_zeroed(field_area(&field) + 2 * MARGIN, sizeof *padded);
    field.cells = padded + MARGIN;
    for (size_t cell = 0; cell < field_area(&field); cell++)
        field.cells[cell] = level;
    return field;
}

void field_free(Field *field) {
    if (field->cells != NULL)
        free(field->cells - MARGIN);
    *field = (Field){0};
}

void field_visit(Field *field, int32_t width, int32_t height, const char *name, Archive *archive) {
    if (!archive_holds(archive, name, (uint64_t)width * (uint64_t)height))
        return;
    if (archive_reading(archive))
        *field = field_create(width, height, 0);
    archive_values(archive, (RecordSpec){name, VALUE_U16, 0, UINT16_MAX}, field->cells,
                   field_area(field));
}

FieldSummary field_summarise(const Field *field, uint16_t threshold) {
    uint64_t total = 0;
    uint64_t above = 0;
    const uint16_t *row = field->cells;
    for (int32_t y = 0; y < field->height; y++, row += field->width) {
        /* Narrow sums fill vectors, and no row is long enough to overflow them. */
        uint32_t row_total = 0;
        uint16_t row_above = 0;
        for (int32_t x = 0; x < field->width; x++) {
            row_total += row[x];
            row_above = (uint16_t)(row_above + (row[x] > threshold));
        }
        total += row_total;
        above += row_above;
    }
    const double area = (double)field_area(field);
    return (FieldSummary){(double)total / area / FIELD_ONE, (double)above / area};
}

Disc field_disc(const Field *field, uint32_t centre, int32_t radius) {
    return (Disc){.field = field,
                  .x = (int32_t)centre % field->width,
                  .y = (int32_t)centre / field->width,
                  .radius = radius,
                  .dx = -radius - 1,
                  .dy = -radius};
}

bool disc_next(Disc *disc) {
    do {
        if (++disc->dx > disc->radius) {
            disc->dx = -disc->radius;
            if (++disc->dy > disc->radius)
                return false;
        }
    } while (disc->dx * disc->dx + disc->dy * disc->dy > disc->radius * disc->radius);
    const int32_t x = wrap_i32(disc->x + disc->dx, disc->field->width);
    const int32_t y = wrap_i32(disc->y + disc->dy, disc->field->height);
    disc->cell = (size_t)y * (size_t)disc->field->width + (size_t)x;
    return true;
}
