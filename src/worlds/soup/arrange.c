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

/* Returns the greatest size, in steps. */
static int32_t sketch(uint8_t *restrict x, uint8_t *restrict y, uint8_t *restrict size,
                      uint8_t *restrict kind, Crowd crowd, Part part) {
    int32_t largest = 0;
    for (size_t one = part.begin; one < part.end; one++) {
        const int32_t steps = (int32_t)(crowd.size[one] * SKETCH_STEPS_OF_SIZE);
        x[one] = (uint8_t)(int32_t)crowd.x[one];
        y[one] = (uint8_t)(int32_t)crowd.y[one];
        size[one] = (uint8_t)min_i32(steps, UINT8_MAX);
        kind[one] = (uint8_t)crowd.kind[one];
        largest = max_i32(largest, steps);
    }
    return largest;
}

typedef struct {
    const Soup *soup;
    struct {
        int32_t largest;
        bool overfull;
    } found[ENGINE_MAX_THREADS];
} Survey;

static void survey_cells(void *context, Part cells) {
    Survey *survey = context;
    const Crowd crowd = survey->soup->crowd;
    const Sketches to = survey->soup->sketches;
    int32_t overfull = 0;
    for (size_t cell = cells.begin; cell < cells.end; cell++)
        overfull |= FULLEST_CELL - (int32_t)(crowd.starts[cell + 1] - crowd.starts[cell]);
    survey->found[cells.index].overfull = overfull < 0;
    survey->found[cells.index].largest =
        sketch(to.x, to.y, to.size, to.kind, crowd,
               (Part){0, crowd.starts[cells.begin], crowd.starts[cells.end]});
}

/* Sketches the crowd, and returns whether any cell of it is too full. */
static bool survey_crowd(Soup *soup, uint32_t cells, uint32_t threads) {
    Survey survey = {.soup = soup};
    engine_run(threads, cells, survey_cells, &survey);
    int32_t largest = 0;
    bool overfull = false;
    for (uint32_t part = 0; part < threads; part++) {
        largest = max_i32(largest, survey.found[part].largest);
        overfull |= survey.found[part].overfull;
    }
    soup->largest_size = (float)(largest + 1) / SKETCH_STEPS_OF_SIZE;
    return overfull;
}

/* The four arrays share one block, with room at its end for the widest vector to overrun. */
static void reserve_sketches(Sketches *sketches, uint32_t capacity) {
    if (capacity <= sketches->capacity)
        return;
    uint8_t *x = memory_resized(sketches->x, 0, (size_t)capacity + MAX_LANES, 4);
    uint8_t *y = x + capacity;
    uint8_t *size = y + capacity;
    *sketches = (Sketches){x, y, size, size + capacity, capacity};
}

static void arrange_pellets(World *world) {
    Pellets *pellets = &soup_of(world)->pellets;
    grid_rebuild(&pellets->grid, world_span(world), pellets->x, pellets->y, pellets->count,
                 engine_parts(world->engine, pellets->count, ORGANISMS_PER_THREAD));
    if (pellets->count > 0) {
        memcpy(pellets->x, pellets->grid.x, pellets->count * sizeof *pellets->x);
        memcpy(pellets->y, pellets->grid.y, pellets->count * sizeof *pellets->y);
    }
}

void soup_arrange(World *world) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    const uint32_t threads = engine_parts(world->engine, all->count, ORGANISMS_PER_THREAD);
    arrange_pellets(world);
    grid_rebuild(&soup->grid, world_span(world), all->x, all->y, all->count, threads);
    organisms_reorder(all, soup->grid.origin, threads);

    const uint32_t cells = (uint32_t)(soup->grid.columns * soup->grid.rows);
    reserve_sketches(&soup->sketches, all->capacity);
    soup->crowd = (Crowd){soup->grid.starts, all->x, all->y, all->size, all->kind, NULL, NULL};
    if (survey_crowd(soup, cells, threads)) {
        sample_crowd(world, cells);
        survey_crowd(soup, cells, threads);
    }
}
