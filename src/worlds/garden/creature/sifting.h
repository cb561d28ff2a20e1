#pragma once

/*
 * Walks the rows in which a column is not zero, in order:
 * `for (Sifted rows = sift_ints(column, count); sift_next(&rows);)`.
 * Testing each row in turn would cost a mispredicted branch for most of those that are found.
 * It reads ahead, so the loop must not make a later row other than zero.
 */

#include "termarium/base/simd.h"

typedef struct {
    uint32_t row;
    const char *column; /* of 32-bit values, with room for a whole number of blocks */
    uint32_t count, next;
    uint64_t found; /* a bit for each of the 64 rows before `next` */
} Sifted;

static inline Sifted sift_ints(const int32_t *column, uint32_t count) {
    return (Sifted){.column = (const char *)column, .count = count};
}

/* None may be negative. */
static inline Sifted sift_floats(const float *column, uint32_t count) {
    return (Sifted){.column = (const char *)column, .count = count};
}

static inline bool sift_next(Sifted *rows) {
    enum { STRETCH = 64 };
    for (; rows->found == 0; rows->next += STRETCH) {
        if (rows->next >= rows->count)
            return false;
        const uint32_t left = min_u32(rows->count - rows->next, STRETCH);
        for (uint32_t lane = 0; lane < left; lane += LANES) {
            Ints values;
            memcpy(&values, rows->column + sizeof(int32_t) * (rows->next + lane), sizeof values);
            rows->found |= (uint64_t)mask_bits(values != 0) << lane;
        }
        rows->found &= UINT64_MAX >> (STRETCH - left);
    }
    rows->row = rows->next - STRETCH + (uint32_t)__builtin_ctzll(rows->found);
    rows->found &= rows->found - 1;
    return true;
}
