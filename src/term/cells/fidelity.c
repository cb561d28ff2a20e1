/* How far what is shown is from what is wanted. */
#include "fidelity.h"

enum { WORST_ERROR = SAMPLES * 255 * 255 };

uint32_t cell_error(const Cell *a, const Cell *b) {
    if ((a->flags ^ b->flags) & ~CELL_URGENT)
        return (a->flags | b->flags) & CELL_TEXT ? WORST_ERROR : WORST_ERROR / 8;
    if (a->flags & CELL_TEXT) {
        const bool same =
            a->glyph == b->glyph && a->back == b->back && (a->fore == b->fore || a->glyph == ' ');
        return same ? 0 : WORST_ERROR;
    }
    const uint32_t both = dot_count(a->dots & b->dots);
    const uint32_t neither = 8 - (a->dots == b->dots ? both : dot_count(a->dots | b->dots));
    uint32_t error = both * (uint32_t)rgb_distance(a->fore, b->fore) +
                     neither * (uint32_t)rgb_distance(a->back, b->back);
    if (a->dots != b->dots) {
        error += (dot_count(a->dots) - both) * (uint32_t)rgb_distance(a->fore, b->back) +
                 (dot_count(b->dots) - both) * (uint32_t)rgb_distance(a->back, b->fore);
    }
    return max_u32(error, a->glyph != b->glyph || a->back != b->back);
}

uint32_t cell_worst_dot(const Cell *a, const Cell *b) {
    const int32_t both = a->dots & b->dots ? rgb_distance(a->fore, b->fore) : 0;
    const int32_t neither = (a->dots | b->dots) != 0xff ? rgb_distance(a->back, b->back) : 0;
    const int32_t only_a = a->dots & ~b->dots ? rgb_distance(a->fore, b->back) : 0;
    const int32_t only_b = b->dots & ~a->dots ? rgb_distance(a->back, b->fore) : 0;
    return (uint32_t)max_i32(max_i32(both, neither), max_i32(only_a, only_b));
}

double screen_error(const Screen *shown, const Screen *frame) {
    double total = 0;
    double samples = 0;
    for (size_t cell = 0; cell < screen_area(frame); cell++) {
        if (!(frame->cells[cell].flags & CELL_TEXT)) {
            total += cell_error(&shown->cells[cell], &frame->cells[cell]);
            samples += SAMPLES;
        }
    }
    return samples > 0 ? total / samples : 0;
}

double decibels(double mean_squared_error) {
    return 10 * log10(255.0 * 255.0 / fmax(mean_squared_error, 1e-5));
}
