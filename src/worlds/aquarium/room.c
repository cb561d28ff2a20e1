/* Each fish keeps an oval of water to itself, and veers over or under whoever comes into it. */
#include "aquarium.h"

#include <stdlib.h>

/* The oval is longer than the fish, so that two that meet head on have time to part. */
#define OVAL_LENGTH 1.4f
#define OVAL_HEIGHT 1.7f
/* Changes of speed a tick, as shares of the fish's cruising speed. */
#define VEER 0.09f
#define YIELD 0.06f

enum { ROOM_BEAT = 4 };

typedef struct {
    const Tank *tank;
    const Point *ovals; /* each fish's half length and half height */
    Point largest;
} Crowd;

/* Away from another, from 1 where they coincide to nothing where their ovals part. */
static Point push_from(const Crowd *crowd, uint32_t own, uint32_t other) {
    const Fish *fish = &crowd->tank->fish[own];
    const Fish *near = &crowd->tank->fish[other];
    const Point apart = {(fish->x - near->x) / (crowd->ovals[own].x + crowd->ovals[other].x),
                         (fish->y - near->y) / (crowd->ovals[own].y + crowd->ovals[other].y)};
    const float squared = apart.x * apart.x + apart.y * apart.y;
    if (squared >= 1 || other == own || near->id == fish->mate)
        return (Point){0, 0};
    const bool below = apart.y != 0 ? apart.y > 0 : own < other;
    return (Point){copysignf(1 - squared, apart.x), below ? 1 - squared : squared - 1};
}

static int32_t cell_at(float place, float cells_per_unit, int32_t cells) {
    return clamp_i32((int32_t)(place * cells_per_unit), 0, cells - 1);
}

static Point push_from_all(const Crowd *crowd, uint32_t own) {
    const Grid *grid = &crowd->tank->grid;
    const Fish *fish = &crowd->tank->fish[own];
    const Point reach = point_along(crowd->ovals[own], crowd->largest, 1);
    const int32_t left = cell_at(fish->x - reach.x, grid->cells_per_unit.x, grid->columns);
    const int32_t right = cell_at(fish->x + reach.x, grid->cells_per_unit.x, grid->columns);
    const int32_t top = cell_at(fish->y - reach.y, grid->cells_per_unit.y, grid->rows);
    const int32_t bottom = cell_at(fish->y + reach.y, grid->cells_per_unit.y, grid->rows);
    Point push = {0, 0};
    for (int32_t row = top; row <= bottom; row++) {
        const uint32_t *starts = grid->starts + (ptrdiff_t)row * grid->columns;
        for (uint32_t at = starts[left]; at < starts[right + 1]; at++)
            push = point_along(push, push_from(crowd, own, (uint32_t)grid->origin[at]), 1);
    }
    return (Point){clamp_f(push.x, -1, 1), clamp_f(push.y, -1, 1)};
}

void tank_make_room(World *world) {
    Tank *tank = tank_of(world);
    const float room = world_param(world, P_ROOM);
    if (room == 0 || world->tick % ROOM_BEAT != 0)
        return;
    Point *ovals = memory_zeroed(tank->count, sizeof *ovals);
    float *x = memory_zeroed(2 * (size_t)tank->count, sizeof *x);
    float *y = x + tank->count;
    Crowd crowd = {tank, ovals, {0, 0}};
    for (uint32_t index = 0; index < tank->count; index++) {
        const Fish *fish = &tank->fish[index];
        const float half = room * tank_fish_scale(world, fish) / 2;
        ovals[index] = (Point){OVAL_LENGTH * half * fish_length(fish->pedigree.genes),
                               OVAL_HEIGHT * half * fish_height(fish->pedigree.genes)};
        crowd.largest =
            (Point){max_f(crowd.largest.x, ovals[index].x), max_f(crowd.largest.y, ovals[index].y)};
        x[index] = fish->x;
        y[index] = fish->y;
    }
    grid_build(&tank->grid, world_span(world), x, y, tank->count);
    for (uint32_t index = 0; index < tank->count; index++) {
        Fish *fish = &tank->fish[index];
        const Point push = push_from_all(&crowd, index);
        const float effort = ROOM_BEAT * fish_cruise(fish);
        fish->vx += YIELD * effort * push.x;
        fish->vy += VEER * effort * push.y;
    }
    free(x);
    free(ovals);
}
