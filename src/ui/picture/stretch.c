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

static void copy_rows(void *to, ptrdiff_t rows, const void *from, ptrdiff_t others,
                      ptrdiff_t bytes) {
    for (ptrdiff_t y = 0; y < rows; y++)
        memcpy((char *)to + y * bytes, (const char *)from + row_across(y, rows, others) * bytes,
               (size_t)bytes);
}

/* Of each row that was passed over, keeps what the rows beside it do not show. */
static void keep_specks(uint32_t *to, ptrdiff_t rows, const uint32_t *from, ptrdiff_t others,
                        ptrdiff_t width) {
    for (ptrdiff_t y = 1; y + 1 < others; y++) {
        const ptrdiff_t place = row_across(y, others, rows);
        if (row_across(place, rows, others) == y)
            continue;
        const uint32_t *ink = from + y * width;
        for (ptrdiff_t x = 0; x < width; x++) {
            if (ink[x] != 0 && ink[x - width] == 0 && ink[x + width] == 0)
                to[place * width + x] = ink[x];
        }
    }
}

Canvas stretch_canvas(const Canvas *from, Canvas *room) {
    Canvas to = *from;
    to.height = room->height;
    to.wash = room->wash;
    to.ink = room->ink;
    copy_rows(to.wash, to.height / 2, from->wash, from->height / 2,
              to.width / 2 * (ptrdiff_t)sizeof *to.wash);
    /* Blocks that are two dots high move whole, or they would straddle the terminal's. */
    const ptrdiff_t dots = from->crisp && from->grain.down == 2 ? 2 : 1;
    const ptrdiff_t width = dots * to.width;
    copy_rows(to.ink, to.height / dots, from->ink, from->height / dots,
              width * (ptrdiff_t)sizeof *to.ink);
    keep_specks(to.ink, to.height / dots, from->ink, from->height / dots, width);
    return to;
}
