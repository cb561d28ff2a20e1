#include "termarium/gfx/stamps.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 11, MOST_RUNS = 1 << 16, SIDE = 2 * STAMP_REACH };

static StampCut *slot_of(const Stamps *stamps, uint64_t key) {
    return &stamps->table[(key * UINT64_C(0x9e3779b97f4a7c15) >> 40) % SLOTS];
}

const StampCut *stamps_find(const Stamps *stamps, uint64_t key) {
    const StampCut *stamp = stamps->table != NULL ? slot_of(stamps, key) : NULL;
    return stamp != NULL && stamp->key == key ? stamp : NULL;
}

static void make_room(Stamps *stamps) {
    if (stamps->table == NULL) {
        stamps->table = memory_zeroed(SLOTS, sizeof *stamps->table);
        stamps->runs = memory_zeroed(MOST_RUNS, sizeof *stamps->runs);
        canvas_resize(&stamps->bench, SIDE, SIDE);
        stamps->bench.grain = (Grain){2, 4};
    } else if (stamps->run_count + SIDE * SIDE > MOST_RUNS) {
        memset(stamps->table, 0, SLOTS * sizeof *stamps->table);
        stamps->run_count = 0;
    }
}

/* Leaves that row of the bench clean. */
static void lift_row(Stamps *stamps, int32_t y, int32_t reach) {
    uint32_t *ink = stamps->bench.ink + (ptrdiff_t)(STAMP_REACH + y) * SIDE + STAMP_REACH;
    uint32_t before = 0;
    for (int32_t x = -reach; x < reach; x++) {
        if (ink[x] != 0 && ink[x] == before)
            stamps->runs[stamps->run_count - 1].last++;
        else if (ink[x] != 0)
            stamps->runs[stamps->run_count++] =
                (StampRun){(int8_t)y, (int8_t)x, (int8_t)x, ink[x] & 0xffffff};
        before = ink[x];
        ink[x] = 0;
    }
}

const StampCut *stamps_cut(Stamps *stamps, uint64_t key, const Figure *figure, Point ahead,
                           const Canvas *canvas) {
    make_room(stamps);
    const Point block = canvas_block_size(canvas);
    const Placement placement = {.origin = {STAMP_REACH + 0.5f, STAMP_REACH + 0.5f},
                                 .right = {ahead.x / block.x, ahead.y / block.y},
                                 .down = {-ahead.y / block.x, ahead.x / block.y}};
    figure_stamp(figure, placement, INK_SOLID, &stamps->bench);
    const Bounds bounds = figure_bounds(figure);
    const float furthest =
        hypotf(max_f(bounds.most.x, -bounds.least.x), max_f(bounds.most.y, -bounds.least.y));
    const int32_t reach = min_i32((int32_t)(furthest * hypotf(ahead.x, ahead.y)) + 2, STAMP_REACH);
    const uint32_t first = stamps->run_count;
    for (int32_t y = -reach; y < reach; y++)
        lift_row(stamps, y, reach);
    StampCut *stamp = slot_of(stamps, key);
    *stamp = (StampCut){key, first, stamps->run_count - first};
    return stamp;
}

void stamps_press(const Stamps *stamps, const StampCut *stamp, Point at, uint32_t kind,
                  Canvas *canvas) {
    const Point block = canvas_block_size(canvas);
    const int32_t x = floor_i32(at.x / block.x);
    const int32_t y = floor_i32(at.y / block.y);
    const StampRun *runs = stamps->runs + stamp->first;
    for (const StampRun *run = runs; run < runs + stamp->count; run++)
        canvas_blocks(canvas, x + run->first, x + run->last, canvas_block_rows(canvas, y + run->y),
                      kind | run->colour);
}

void stamps_clear_round(const Stamps *stamps, const StampCut *stamp, Point at, Canvas *canvas) {
    const Point block = canvas_block_size(canvas);
    const int32_t x = floor_i32(at.x / block.x);
    const int32_t y = floor_i32(at.y / block.y);
    const StampRun *runs = stamps->runs + stamp->first;
    for (const StampRun *run = runs; run < runs + stamp->count; run++) {
        for (int32_t down = -1; down <= 1; down++) {
            const int32_t spread = down == 0 ? 2 : 1;
            canvas_blocks(canvas, x + run->first - spread, x + run->last + spread,
                          canvas_block_rows(canvas, y + run->y + down), 0);
        }
    }
}

void stamps_free(Stamps *stamps) {
    free(stamps->table);
    free(stamps->runs);
    canvas_free(&stamps->bench);
    *stamps = (Stamps){0};
}
