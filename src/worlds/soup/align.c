/*
 * Each organism turns the way that its kin in the same patch of water swim, so that swarms stream.
 * Patches are blocks of the grid's cells. They shift every tick, so that no border lasts.
 */
#include "block.h"
#include "soup.h"

#define PATCH_SIDE 70.0f
#define PULL 0.5f
/* A speed. Kin whose velocities sum to less than this agree too little to be followed firmly. */
#define DOUBT 2.0f

/* How one axis of the grid is cut into patches. */
typedef struct {
    int32_t cells, each, shift;
} Cut;

typedef struct {
    Organisms *all;
    const Grid *grid;
    Cut across, down;
    float pull;
} Alignment;

static Cut cut_make(int32_t cells, float cells_per_unit, Rng *rng) {
    const int32_t each = clamp_i32((int32_t)(PATCH_SIDE * cells_per_unit + 0.5f), 1, cells);
    return (Cut){cells, each, (int32_t)rng_below(rng, (uint32_t)each)};
}

static uint32_t cut_count(Cut cut) {
    return (uint32_t)((cut.cells + cut.each - 1) / cut.each);
}

static Stretch cut_stretch(Cut cut, uint32_t patch) {
    const int32_t start = (int32_t)patch * cut.each;
    return (Stretch){wrap_i32(start + cut.shift, cut.cells), min_i32(cut.each, cut.cells - start)};
}

static void align_patch(Organisms *all, const Block *patch, float pull) {
    Point flows[SOUP_MAX_SPECIES] = {{0, 0}};
    const int32_t strips = block_strip_count(patch);
    for (int32_t number = 0; number < strips; number++) {
        const Strip strip = block_strip(patch, number);
        for (uint32_t index = strip.begin; index < strip.end; index++) {
            flows[all->kind[index]].x += all->vx[index];
            flows[all->kind[index]].y += all->vy[index];
        }
    }
    for (int32_t number = 0; number < strips; number++) {
        const Strip strip = block_strip(patch, number);
        for (uint32_t index = strip.begin; index < strip.end; index++) {
            const Point others = {flows[all->kind[index]].x - all->vx[index],
                                  flows[all->kind[index]].y - all->vy[index]};
            const float share = pull / (sqrtf(others.x * others.x + others.y * others.y) + DOUBT);
            all->ax[index] += others.x * share;
            all->ay[index] += others.y * share;
        }
    }
}

static void align_bands(void *context, Part bands) {
    const Alignment *job = context;
    for (uint32_t band = bands.begin; band < bands.end; band++) {
        for (uint32_t patch = 0; patch < cut_count(job->across); patch++)
            align_patch(
                job->all,
                &(Block){job->grid, cut_stretch(job->across, patch), cut_stretch(job->down, band)},
                job->pull);
    }
}

void soup_align(World *world, uint32_t threads) {
    Soup *soup = soup_of(world);
    const Grid *grid = &soup->grid;
    Rng rng = world_rng(world, PURPOSE_ALIGNING, 0);
    Alignment job = {&soup->organisms, grid, .pull = PULL * world_param(world, P_ALIGN)};
    job.across = cut_make(grid->columns, grid->cells_per_unit.x, &rng);
    job.down = cut_make(grid->rows, grid->cells_per_unit.y, &rng);
    engine_run(min_u32(threads, cut_count(job.down)), cut_count(job.down), align_bands, &job);
}
