/* A maze with dead ends and several ways through, and a crumb at each end. */
#include "worlds/slime/slime.h"

#include <stdlib.h>

/* Of the walls that a maze with just one way through would have. */
#define KNOCKED_THROUGH 0.2f

typedef struct {
    Field *walls;
    int32_t columns, rows;
} Maze;

/* Clears the rectangle that holds two rooms. */
static void join(const Maze *maze, Square a, Square b) {
    const Field *walls = maze->walls;
    const int32_t right = (max_i32(a.x, b.x) + 1) * walls->width / maze->columns - RIM;
    const int32_t bottom = (max_i32(a.y, b.y) + 1) * walls->height / maze->rows - RIM;
    for (int32_t y = min_i32(a.y, b.y) * walls->height / maze->rows + RIM; y < bottom; y++) {
        for (int32_t x = min_i32(a.x, b.x) * walls->width / maze->columns + RIM; x < right; x++)
            walls->cells[y * walls->width + x] = 0;
    }
}

/* Wanders depth first, backing up where every room beside it has been seen. */
static void dig(const Maze *maze, Rng *rng) {
    const size_t rooms = (size_t)maze->columns * (size_t)maze->rows;
    Square *path = memory_zeroed(rooms, sizeof *path);
    bool *seen = memory_zeroed(rooms, sizeof *seen);
    seen[0] = true;
    for (uint32_t depth = 1; depth > 0;) {
        const Square here = path[depth - 1];
        Square unseen[WAYS / 2];
        uint32_t count = 0;
        for (uint32_t way = 0; way < WAYS; way += 2) {
            const Square next = {here.x + way_x[way], here.y + way_y[way]};
            if (next.x >= 0 && next.y >= 0 && next.x < maze->columns && next.y < maze->rows &&
                !seen[next.y * maze->columns + next.x])
                unseen[count++] = next;
        }
        if (count == 0) {
            depth--;
            continue;
        }
        const Square next = path[depth++] = unseen[rng_below(rng, count)];
        seen[next.y * maze->columns + next.x] = true;
        join(maze, here, next);
    }
    free(path);
    free(seen);
}

void slime_lay_maze(World *world, Rng *rng) {
    Field *walls = &slime_of(world)->walls;
    const Maze maze = {walls, walls->width / MAZE_PITCH, walls->height / MAZE_PITCH};
    for (size_t cell = 0; cell < field_area(walls); cell++)
        walls->cells[cell] = UINT16_MAX;
    dig(&maze, rng);
    for (int32_t y = 0; y < maze.rows; y++) {
        for (int32_t x = 0; x < maze.columns; x++) {
            if (x > 0 && rng_chance(rng, KNOCKED_THROUGH))
                join(&maze, (Square){x, y}, (Square){x - 1, y});
            if (y > 0 && rng_chance(rng, KNOCKED_THROUGH))
                join(&maze, (Square){x, y}, (Square){x, y - 1});
        }
    }
    const Point span = world_span(world);
    const float inset = MAZE_PITCH / 2.0f;
    slime_add_crumb(world, (Point){inset, inset}, "");
    slime_add_crumb(world, (Point){span.x - inset, span.y - inset}, "");
}
