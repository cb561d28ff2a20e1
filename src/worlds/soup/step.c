/* One tick. Everyone steers by the old state in parallel; meals are then settled in index order. */
#include "steer_kernel.h"

#include <stdatomic.h>

static Steer steer_for(const World *world, Steering out) {
    Steer steer = {.soup = soup_seen(world),
                   .eat_ratio = world_param(world, P_EAT_RATIO),
                   .species = (int32_t)soup_species(world),
                   .chain = world->params.at[P_FOOD_CHAIN] != 0,
                   .out = out};
    for (Drive drive = 0; drive < DRIVE_COUNT; drive++)
        steer.drive[drive] = world_param(world, P_FIRST_DRIVE + drive);
    return steer;
}

Point soup_drive(const World *world, uint32_t index, Drive drive) {
    Point pull = {0, 0};
    float kin = 0;
    int32_t meals[3];
    Steer steer = steer_for(
        world, (Steering){&pull.x, &pull.y, &kin, &meals[0], &meals[1], &meals[2], index});
    for (Drive other = 0; other < DRIVE_COUNT; other++)
        steer.drive[other] = other == drive ? steer.drive[other] : 0;
    KERNEL_FOR(soup_steer, world->engine.isa)(&steer, (Part){0, index, index + 1});
    return pull;
}

enum { SLICES_EACH = 64 };

typedef struct {
    Steer steer;
    Swim swim;
    Isa isa;
    uint32_t parts;
    uint32_t *diner_counts; /* for each slice */
    atomic_uint *taken;     /* for each part, of its slices */
} KernelCall;

static uint32_t slices_each(const KernelCall *call) {
    return call->parts > 1 ? SLICES_EACH : 1;
}

static uint32_t slice_count(const KernelCall *call) {
    return slices_each(call) * call->parts;
}

static Part slice_of(const KernelCall *call, uint32_t slice) {
    return engine_part(slice, slice_count(call), call->swim.all->count);
}

/*
 * A thread keeps to the same part of the world in every phase, so that the part stays in its cache.
 * But crowds cost far more than open water, so one that finishes steering early helps the others.
 */
static void steer_part(void *context, Part own) {
    const KernelCall *call = context;
    SteerKernel *const steer = KERNEL_FOR(soup_steer, call->isa);
    for (uint32_t turn = 0; turn < call->parts; turn++) {
        const uint32_t part = (own.index + turn) % call->parts;
        for (uint32_t next = 0;
             (next = atomic_fetch_add(&call->taken[part], 1)) < slices_each(call);) {
            const uint32_t slice = part * slices_each(call) + next;
            call->diner_counts[slice] = steer(&call->steer, slice_of(call, slice));
        }
    }
}

static void swim_part(void *context, Part blocks) {
    const KernelCall *call = context;
    KERNEL_FOR(soup_swim, call->isa)(&call->swim, blocks);
}

static void feed(World *world, uint32_t index) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    const int32_t prey = all->prey[index];
    const int32_t pellet = all->pellet[index];
    if (all->energy[index] <= 0)
        return;
    if (prey != GRID_NOBODY && all->energy[prey] > 0) {
        all->energy[prey] = 0;
        all->energy[index] += world_param(world, P_EAT_GAIN) * all->size[prey];
        all->kills[index]++;
        deaths_note_kill(world, (uint32_t)prey, index);
        soup->recent[soup->kills++ % RECENT_KILLS] =
            (Kill){{all->x[prey], all->y[prey]}, world->tick, all->id[prey]};
    }
    if (pellet != GRID_NOBODY && soup->pellets.x[pellet] >= 0) {
        soup->pellets.x[pellet] = -1;
        all->energy[index] += world_param(world, P_PELLET_ENERGY);
    }
}

static void eat(World *world, const KernelCall *call) {
    const Organisms *all = call->swim.all;
    for (uint32_t slice = 0; slice < slice_count(call); slice++) {
        const int32_t *diners = all->diners + slice_of(call, slice).begin;
        for (uint32_t diner = 0; diner < call->diner_counts[slice]; diner++)
            feed(world, (uint32_t)diners[diner]);
    }
}

/* From the last to the first, since the last takes the place of one that is buried. */
static void breed_and_bury(World *world, int32_t lifespan) {
    const Organisms *all = &soup_of(world)->organisms;
    const uint32_t count = all->count;
    for (uint32_t block = round_up(count, MAX_LANES) / MAX_LANES; block-- > 0;) {
        for (uint32_t due = all->due[block]; due != 0;) {
            const uint32_t lane = 31 - (uint32_t)__builtin_clz(due);
            const uint32_t index = block * MAX_LANES + lane;
            due ^= 1U << lane;
            if (index >= count)
                continue;
            if (all->energy[index] <= 0 || all->age[index] > lifespan) {
                deaths_note(world, index, all->energy[index] <= 0 ? DEATH_STARVED : DEATH_OLD_AGE);
                soup_bury(world, index);
            } else {
                soup_breed(world, index);
            }
        }
    }
}

void soup_step(World *world) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    uint32_t diner_counts[SLICES_EACH * ENGINE_MAX_THREADS];
    atomic_uint taken[ENGINE_MAX_THREADS] = {0};
    KernelCall call = {
        steer_for(world,
                  (Steering){all->ax, all->ay, all->kin, all->prey, all->pellet, all->diners, 0}),
        {.all = all,
         .world = world_span(world),
         .swim_speed = world_param(world, P_SWIM_SPEED),
         .max_size = world_param(world, P_MAX_SIZE),
         .metabolism = world_param(world, P_METABOLISM) / SOUP_TICKS_PER_SECOND,
         .gene_cost = world_param(world, P_GENE_COST),
         .crowding = world_param(world, P_CROWDING) / SOUP_TICKS_PER_SECOND,
         .breed_size = world_param(world, P_BREED_SIZE),
         .lifespan = (int32_t)(world_param(world, P_LIFESPAN) * SOUP_TICKS_PER_SECOND)},
        world->engine.isa,
        engine_parts(world->engine, all->count, ORGANISMS_PER_THREAD),
        diner_counts,
        taken};
    engine_run(call.parts, call.parts, steer_part, &call);
    if (world->params.at[P_ALIGN] > 0)
        soup_align(world, call.parts);
    eat(world, &call);
    engine_run(call.parts, round_up(all->count, MAX_LANES) / MAX_LANES, swim_part, &call);
    breed_and_bury(world, call.swim.lifespan);
    soup_drop_eaten_pellets(&soup->pellets);
    soup_rain_pellets(world);
    soup_arrange(world);
}
