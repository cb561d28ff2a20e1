/* One tick. Everyone steers by the old trail in parallel; steps are then taken in index order. */
#include "kernels.h"
#include "worlds/slime/slime.h"

#include <string.h>

enum { FILAMENTS_PER_THREAD = 20000, CELLS_PER_THREAD = 500000 };
/* The trail that the lure adds, as a share of a vein's level: it shows, but is no vein. */
#define LURE_TRAIL 0.08f

static void pump(Field *trail, Point place, int32_t amount) {
    for (Disc disc = field_disc(trail, cell_under(trail, place), CRUMB_RADIUS); disc_next(&disc);)
        field_add(&trail->cells[disc.cell], amount);
}

static void pump_scent(World *world) {
    Slime *slime = slime_of(world);
    for (uint32_t crumb = 0; crumb < slime->crumb_count; crumb++)
        pump(&slime->trail, crumb_place(&slime->crumbs[crumb]), slime_level(world, P_CRUMB_SCENT));
    if (slime->lure.ticks > 0) {
        slime->lure.ticks--;
        pump(&slime->trail, (Point){slime->lure.x, slime->lure.y},
             (int32_t)(LURE_TRAIL * (float)slime_level(world, P_VEIN_LEVEL)));
    }
}

typedef struct {
    Isa isa;
    const void *job;
} KernelCall;

static void crawl_part(void *context, Part blocks) {
    const KernelCall *call = context;
    KERNEL_FOR(slime_crawl, call->isa)(call->job, blocks);
}

static void blur_part(void *context, Part rows) {
    const KernelCall *call = context;
    KERNEL_FOR(slime_blur, call->isa)(call->job, rows);
}

static void crawl(World *world, bool unhindered, bool urged) {
    Slime *slime = slime_of(world);
    Filaments *all = &slime->filaments;
    const Crawl job = {.all = all,
                       .trail = &slime->trail,
                       .to_x = unhindered ? all->x : all->next_x,
                       .to_y = unhindered ? all->y : all->next_y,
                       .urge = urged ? all->urge : NULL,
                       .sensor_angle = world_param(world, P_SENSOR_ANGLE) / 360,
                       .turn_angle = world_param(world, P_TURN_ANGLE) / 360,
                       .sensor_distance = world_param(world, P_SENSOR_DISTANCE),
                       .step_size = world_param(world, P_STEP_SIZE),
                       .salt = (uint16_t)world_rng(world, PURPOSE_STEERING, 0).state};
    engine_run(engine_parts(world->engine, all->count, FILAMENTS_PER_THREAD),
               round_up(all->count, FILAMENT_BLOCK) / FILAMENT_BLOCK, crawl_part,
               &(KernelCall){world->engine.isa, &job});
}

static void count_crowd(Slime *slime) {
    Field *crowd = &slime->crowd;
    memset(crowd->cells, 0, field_area(crowd) * sizeof *crowd->cells);
    for (uint32_t index = 0; index < slime->filaments.count; index++)
        crowd->cells[square_cell(crowd, filament_square(&slime->filaments, index, crowd))]++;
}

/* A filament that is blocked stays, lays no trail and faces a new way. */
static void jostle(World *world) {
    Slime *slime = slime_of(world);
    const Filaments all = slime->filaments;
    const Field crowd = slime->crowd;
    const bool crowding = world->params.at[P_CROWDING] != 0;
    const uint16_t deposit = slime_level(world, P_DEPOSIT);
    Rng rng = world_rng(world, PURPOSE_JOSTLING, 0);
    for (uint32_t index = 0; index < all.count; index++) {
        const uint32_t from = square_cell(&crowd, filament_square(&all, index, &crowd));
        const uint32_t to =
            square_cell(&crowd, square_at(&crowd, all.next_x[index], all.next_y[index]));
        if ((crowding && to != from && crowd.cells[to] != 0) || slime->walls.cells[to] != 0) {
            all.heading[index] = (uint16_t)rng_next(&rng);
            continue;
        }
        crowd.cells[from]--;
        crowd.cells[to]++;
        all.x[index] = all.next_x[index];
        all.y[index] = all.next_y[index];
        field_add(&slime->trail.cells[to], deposit);
    }
}

static void blur(World *world) {
    Slime *slime = slime_of(world);
    const uint32_t height = world->size.height;
    const uint32_t parts = engine_parts(world->engine, field_area(&slime->trail), CELLS_PER_THREAD);
    if ((uint32_t)slime->rows.height < parts * BLUR_ROWS) {
        field_free(&slime->rows);
        slime->rows = field_create(slime->trail.width, (int32_t)(parts * BLUR_ROWS), 0);
    }
    const bool bare = !slime->has_walls && !slime->has_light;
    const Blur job = {.trail = &slime->trail,
                      .walls = bare ? NULL : &slime->walls,
                      .light = bare ? NULL : &slime->light,
                      .rows = &slime->rows,
                      .decay = field_level(world_param(world, P_DECAY)),
                      .glare = field_level(world_param(world, P_GLARE))};
    for (uint32_t part = 0; part < parts; part++) {
        const Part band = engine_part(part, parts, height);
        KERNEL_FOR(slime_blur_prepare, world->engine.isa)(&job, band);
    }
    engine_run(parts, height, blur_part, &(KernelCall){world->engine.isa, &job});
}

void slime_step(World *world) {
    Slime *slime = slime_of(world);
    const double *params = world->params.at;
    const bool forages = params[P_FORAGING] > 0;
    const bool grows = params[P_GROWTH] > 0;
    const bool unhindered = params[P_CROWDING] == 0 && !slime->has_walls && !grows;
    pump_scent(world);
    if (forages || grows) {
        slime_pulse(world);
        slime_spread_smell(world);
    }
    const bool urged =
        (forages && !slime->patches.scentless) || slime->has_walls || slime->has_light;
    if (urged)
        slime_urge(world);
    crawl(world, unhindered, urged);
    if (unhindered) {
        const uint16_t deposit = slime_level(world, P_DEPOSIT);
        KERNEL_FOR(slime_deposit, world->engine.isa)(&slime->filaments, &slime->trail, deposit);
    } else {
        count_crowd(slime);
        jostle(world);
    }
    if (grows)
        slime_grow(world);
    blur(world);
}
