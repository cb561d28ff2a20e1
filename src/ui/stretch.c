#include "stretch.h"

#include <string.h>

/* Less than this is not seen, and more than these is a terminal's mistake. */
#define UNNOTICED 0.04f
#define SQUATTEST 0.75f
#define TALLEST 1.5f

float stretch_for_cell(float shape) {
    const float stretch = shape / 2;
    return stretch < SQUATTEST || stretch > TALLEST || fabsf(stretch - 1) < UNNOTICED ? 1 : stretch;
}

/* The row, among `others`, in which lies the middle of this row among `rows`. */
static ptrdiff_t row_across(ptrdiff_t row, ptrdiff_t rows, ptrdiff_t others) {
    return (2 * row + 1) * others / (2 * rows);
}

Canvas stretch_canvas(const Canvas *from, Canvas *room) {
    const ptrdiff_t width = from->width;
    Canvas to = *from;
    to.height = room->height;
    to.wash = room->wash;
    to.ink = room->ink;
    for (ptrdiff_t y = 0; y < to.height / 2; y++)
        memcpy(to.wash + y * (width / 2),
               from->wash + row_across(y, to.height / 2, from->height / 2) * (width / 2),
               (size_t)(width / 2) * sizeof *to.wash);
    for (ptrdiff_t y = 0; y < to.height; y++)
        memcpy(to.ink + y * width, from->ink + row_across(y, to.height, from->height) * width,
               (size_t)width * sizeof *to.ink);
    /* Of a row that was passed over, keep what the rows beside it do not show. */
    for (ptrdiff_t y = 1; y + 1 < from->height; y++) {
        const ptrdiff_t place = row_across(y, from->height, to.height);
        if (row_across(place, to.height, from->height) == y)
            continue;
        const uint32_t *ink = from->ink + y * width;
        for (ptrdiff_t x = 0; x < width; x++) {
            if (ink[x] != 0 && ink[x - width] == 0 && ink[x + width] == 0)
                to.ink[place * width + x] = ink[x];
        }
    }
    return to;
}
