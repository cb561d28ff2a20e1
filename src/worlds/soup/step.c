/* One tick. Everyone steers by the old state in parallel; meals are then settled in index order. */
#include "steer_kernel.h"

static Steer steer_for(const World *world, Steering out) {
    const Organisms *all = &soup_seen(world)->organisms;
    Steer steer = {.soup = soup_seen(world),
                   .eat_ratio = world_param(world, P_EAT_RATIO),
                   .chain_length =
                       world->params.at[P_FOOD_CHAIN] != 0 ? (int32_t)soup_species(world) : 0,
                   .out = out};
    for (Drive drive = 0; drive < DRIVE_COUNT; drive++)
        steer.drive[drive] = world_param(world, P_FIRST_DRIVE + drive);
    int32_t largest = 0;
    for (uint32_t index = 0; index < all->count; index++)
        largest = max_i32(largest, (int32_t)all->size[index]);
    steer.largest_size = (float)largest + 1;
    return steer;
}

Point soup_drive(const World *world, uint32_t index, Drive drive) {
    Point pull = {0, 0};
    float kin = 0;
    int32_t meals[2];
    Steer steer = steer_for(world, (Steering){&pull.x, &pull.y, &kin, &meals[0], &meals[1], index});
    for (Drive other = 0; other < DRIVE_COUNT; other++)
        steer.drive[other] = other == drive ? steer.drive[other] : 0;
    KERNEL_FOR(soup_steer, world->engine.isa)(&steer, (Part){0, index, index + 1});
    return pull;
}

typedef struct {
    Steer steer;
    Swim swim;
    Isa isa;
    uint32_t parts;
} KernelCall;

/* Crowds cost far more than open water, so each thread takes slices from all over the world. */
static void steer_part(void *context, Part part) {
    enum { SLICES_EACH = 16 };
    const KernelCall *call = context;
    const uint32_t slices = call->parts > 1 ? SLICES_EACH * call->parts : 1;
    for (uint32_t slice = part.index; slice < slices; slice += call->parts)
        KERNEL_FOR(soup_steer, call->isa)
    (&call->steer, engine_part(slice, slices, call->swim.all->count));
}

static void swim_part(void *context, Part blocks) {
    const KernelCall *call = context;
    KERNEL_FOR(soup_swim, call->isa)(&call->swim, blocks);
}

static void eat(World *world) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    const float gain = world_param(world, P_EAT_GAIN);
    const float pellet_energy = world_param(world, P_PELLET_ENERGY);
    for (uint32_t index = 0; index < all->count; index++) {
        const int32_t prey = all->prey[index];
        const int32_t pellet = all->pellet[index];
        if ((prey & pellet) == GRID_NOBODY || all->energy[index] <= 0)
            continue;
        if (prey != GRID_NOBODY && all->energy[prey] > 0) {
            all->energy[prey] = 0;
            all->energy[index] += gain * all->size[prey];
            all->kills[index]++;
            deaths_note_kill(world, (uint32_t)prey, index);
            soup->recent[soup->kills++ % RECENT_KILLS] =
                (Kill){{all->x[prey], all->y[prey]}, world->tick, all->id[prey]};
        }
        if (pellet != GRID_NOBODY && soup->pellets.x[pellet] >= 0) {
            soup->pellets.x[pellet] = -1;
            all->energy[index] += pellet_energy;
        }
    }
}

static void breed_and_bury(World *world) {
    const Organisms *all = &soup_of(world)->organisms;
    const float breed_size = world_param(world, P_BREED_SIZE);
    const int32_t lifespan = (int32_t)(world_param(world, P_LIFESPAN) * SOUP_TICKS_PER_SECOND);
    for (uint32_t index = all->count; index-- > 0;) {
        if (all->energy[index] <= 0 || all->age[index] > lifespan) {
            deaths_note(world, index, all->energy[index] <= 0 ? DEATH_STARVED : DEATH_OLD_AGE);
            soup_bury(world, index);
        } else if (all->size[index] >= breed_size) {
            soup_breed(world, index);
        }
    }
}

void soup_step(World *world) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    KernelCall call = {
        steer_for(world, (Steering){all->ax, all->ay, all->kin, all->prey, all->pellet, 0}),
        {.all = all,
         .world = world_span(world),
         .swim_speed = world_param(world, P_SWIM_SPEED),
         .max_size = world_param(world, P_MAX_SIZE),
         .metabolism = world_param(world, P_METABOLISM) / SOUP_TICKS_PER_SECOND,
         .gene_cost = world_param(world, P_GENE_COST),
         .crowding = world_param(world, P_CROWDING) / SOUP_TICKS_PER_SECOND},
        world->engine.isa,
        engine_parts(world->engine, all->count, ORGANISMS_PER_THREAD)};
    engine_run(call.parts, call.parts, steer_part, &call);
    if (world->params.at[P_ALIGN] > 0)
        soup_align(world, call.parts);
    eat(world);
    engine_run(call.parts, round_up(all->count, MAX_LANES) / MAX_LANES, swim_part, &call);
    breed_and_bury(world);
    soup_drop_eaten_pellets(&soup->pellets);
    soup_rain_pellets(world);
    soup_arrange(world);
}
