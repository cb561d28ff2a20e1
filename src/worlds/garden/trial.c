#include "trial.h"

#include <stdlib.h>
#include <string.h>

static Field field_copy(const Field *field) {
    if (field->cells == NULL)
        return (Field){0};
    const Field copy = field_create(field->width, field->height, 0);
    memcpy(copy.cells, field->cells, field_area(field) * sizeof *field->cells);
    return copy;
}

static Water water_copy(const Water *water) {
    return (Water){.substrate = field_copy(&water->substrate),
                   .nutrient = field_copy(&water->nutrient)};
}

Trial *trial_open(const World *world, Rng *rng) {
    const Garden *source = garden_seen(world);
    Trial *trial = memory_zeroed(1, sizeof *trial);
    trial->garden = (Garden){.water = water_copy(&source->water),
                             .weed = water_copy(&source->weed),
                             .carrion = field_copy(&source->carrion),
                             .scent = field_copy(&source->scent),
                             .alarm = field_copy(&source->alarm),
                             .terrain = field_copy(&source->terrain),
                             .climate = source->climate,
                             .body_plan = source->body_plan,
                             .shape = source->shape};
    trial->world = (World){.kind = world->kind,
                           .engine = world->engine,
                           .seed = rng_next(rng),
                           .size = world->size,
                           .params = world->params,
                           .state = &trial->garden};
    creatures_init(&trial->garden.creatures, &trial->garden.shape);
    return trial;
}

void trial_close(Trial *trial) {
    trial->world.kind->destroy(&trial->world);
    lineage_free(&trial->world.lineage);
    deaths_free(&trial->world.deaths);
    free(trial);
}

uint32_t trial_add(Trial *trial, const World *world, uint32_t original) {
    const uint32_t index = creatures_add(&trial->garden.creatures);
    creatures_copy(&trial->garden.creatures, index, &garden_seen(world)->creatures, original);
    return index;
}

void trial_steady(Trial *trial) {
    const Creatures *all = &trial->garden.creatures;
    for (uint32_t index = 0; index < all->count; index++)
        all->energy[index] = STEADY_ENERGY;
}

uint64_t trial_forage(Trial *trial, Point antenna_shift) {
    trial_steady(trial);
    const uint64_t grazed = garden_forage(&trial->world, antenna_shift);
    trial->world.tick++;
    return grazed;
}
