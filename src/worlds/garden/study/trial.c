#include "trial.h"

#include "worlds/garden/rules/founding.h"
#include "worlds/garden/rules/step.h"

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
    const Garden *source = garden_of(world);
    Trial *trial = memory_zeroed(1, sizeof *trial);
    trial->garden = (Garden){.fauna = source->fauna,
                             .water = water_copy(&source->water),
                             .weed = water_copy(&source->weed),
                             .pools = field_copy(&source->pools),
                             .terrain = field_copy(&source->terrain),
                             .climate = source->climate};
    for (RuleNumber rule = 0; rule < RULE_COUNT; rule++)
        trial->garden.traces[rule] = field_copy(&source->traces[rule]);
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++)
        trial->garden.alarms[weapon] = field_copy(&source->alarms[weapon]);
    trial->world = (World){.kind = world->kind,
                           .engine = world->engine,
                           .seed = rng_next(rng),
                           .size = world->size,
                           .params = world->params,
                           .state = &trial->garden};
    trial->world.dice = trial->world.seed;
    trial->world.params.at[P_IMPACTS] = 0;
    trial->world.params.at[P_SELECTION] = true;
    garden_prepare_creatures(&trial->world);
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
    creatures_copy(&trial->garden.creatures, index, &garden_of(world)->creatures, original);
    /* Rows are others here, so it must find a host afresh. */
    if (trial->garden.creatures.host != NULL)
        trial->garden.creatures.host[index] = trial->garden.creatures.rider[index] = 0;
    return index;
}

static void scatter(World *copy, Rng *rng) {
    const Creatures *all = &garden_of(copy)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        const Point place = world_anywhere(copy, rng);
        all->x[index] = place.x;
        all->y[index] = place.y;
    }
}

void trial_run(Trial *trial, const Experiment *experiment, void *findings) {
    World *copy = &trial->world;
    const Creatures *all = &trial->garden.creatures;
    const bool mortal = experiment->stakes == STAKES_LIFE;
    Rng rng = world_rng(copy, PURPOSE_ASSAY, 0);
    trial->garden.shuffle = experiment->shuffle;
    if (!mortal)
        copy->params.at[P_POPULATION_CAP] = 0;
    for (uint32_t tick = 0; tick < experiment->ticks; tick++, copy->tick++) {
        for (uint32_t index = 0; !mortal && index < all->count; index++)
            all->energy[index] = STEADY_ENERGY;
        if (experiment->scatters)
            scatter(copy, &rng);
        garden_forage(copy, experiment->antenna_shift);
        if (!garden_decides(copy))
            continue;
        if (experiment->stakes == STAKES_STRIKES)
            garden_settle_intents(copy);
        for (uint32_t index = 0; tick >= experiment->settling && index < all->count; index++)
            experiment->note(copy, index, findings);
        if (mortal)
            garden_live_and_die(copy);
    }
}

Trial *trial_of_everyone(const World *world, Rng *rng) {
    Trial *trial = trial_open(world, rng);
    for (uint32_t index = 0; index < garden_of(world)->creatures.count; index++)
        trial_add(trial, world, index);
    trial->world.tick = world->tick;
    trial->garden.last_id = garden_of(world)->last_id;
    return trial;
}

Means trial_of_garden(const World *world, Experiment experiment) {
    Rng rng = world_rng(world, PURPOSE_ASSAY, 0);
    Trial *trial = trial_of_everyone(world, &rng);
    Means means = {0};
    trial_run(trial, &experiment, &means);
    trial_close(trial);
    return means;
}
