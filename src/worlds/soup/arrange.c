#include "soup.h"

#include <string.h>

/* A cell holds one organism on average. Past this many, every nth stands for n. */
enum { FULLEST_CELL = 96 };

static uint32_t stride_for(const uint32_t *starts, uint32_t cell) {
    return max_u32((starts[cell + 1] - starts[cell] + FULLEST_CELL - 1) / FULLEST_CELL, 1);
}

/* The sample starts at another member each tick, so that in turn everyone is seen and can be eaten.
 */
static void sample_crowd(World *world, uint32_t cells) {
    Soup *soup = soup_of(world);
    const Organisms *all = &soup->organisms;
    const size_t room = all->count;
    soup->sample = memory_resized(soup->sample, 0, 6 * room + cells + 1, sizeof(float));
    float *x = soup->sample;
    float *y = x + room;
    float *size = y + room;
    float *weight = size + room;
    int32_t *kind = (int32_t *)(void *)(weight + room);
    int32_t *index = kind + room;
    uint32_t *starts = (uint32_t *)(index + room);
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t stride = stride_for(soup->grid.starts, cell);
        for (uint32_t one = soup->grid.starts[cell] + (uint32_t)(world->tick % stride);
             one < soup->grid.starts[cell + 1]; one += stride) {
            x[count] = all->x[one];
            y[count] = all->y[one];
            size[count] = all->size[one];
            kind[count] = all->kind[one];
            weight[count] = (float)stride;
            index[count++] = (int32_t)one;
        }
        starts[cell + 1] = count;
    }
    soup->crowd = (Crowd){starts, x, y, size, kind, weight, index};
}

static void arrange_pellets(World *world) {
    Pellets *pellets = &soup_of(world)->pellets;
    grid_build(&pellets->grid, world_span(world), pellets->x, pellets->y, pellets->count);
    if (pellets->count > 0) {
        memcpy(pellets->x, pellets->grid.x, pellets->count * sizeof *pellets->x);
        memcpy(pellets->y, pellets->grid.y, pellets->count * sizeof *pellets->y);
    }
}

void soup_arrange(World *world) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    arrange_pellets(world);
    grid_build(&soup->grid, world_span(world), all->x, all->y, all->count);
    organisms_reorder(all, soup->grid.origin,
                      engine_parts(world->engine, all->count, ORGANISMS_PER_THREAD));

    const uint32_t cells = (uint32_t)(soup->grid.columns * soup->grid.rows);
    const uint32_t *starts = soup->grid.starts;
    uint32_t overfull = 0;
    for (uint32_t cell = 0; cell < cells; cell++)
        overfull |= starts[cell + 1] - starts[cell] > FULLEST_CELL;
    soup->crowd = (Crowd){starts, all->x, all->y, all->size, all->kind, NULL, NULL};
    if (overfull)
        sample_crowd(world, cells);
}
