#include "arena.h"

#include <string.h>

void give_body(World *world, uint32_t index, Body body) {
    body_store(&body, &garden_of(world)->creatures, index);
    garden_build_body(world, index);
}

void give_parts(World *world, uint32_t index, Parts parts) {
    const float genes[BODY_GENE_COUNT] = {[GENE_SIZE] = parts.size,
                                          [GENE_JAWS] = parts.jaws,
                                          [GENE_FINS] = parts.fins,
                                          [GENE_SHELL] = parts.shell,
                                          [GENE_SPINES] = parts.spines};
    give_body(world, index, body_from_genes(genes));
}

void infest(World *world, uint32_t first) {
    const Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = first; index + 2 < all->count; index += 3) {
        bank_clear_row(all->weights, index);
        give_body(world, index, CHAIN({ORGAN_SUCKER, 2}));
        give_body(world, index + 1, CHAIN({ORGAN_MOUTH, 10}));
        all->x[index] = all->x[index + 1];
        all->y[index] = all->y[index + 1];
        all->digesting[index] = all->digesting[index + 2] = 0;
    }
}

World *arena(uint32_t creatures, const char *settings) {
    char all_settings[512];
    snprintf(all_settings, sizeof all_settings,
             "%s size=400x300 founders=%u warm_up=0 fertility=0 reseed=off", settings, creatures);
    World *world = make_meadow(1, all_settings);
    Garden *garden = garden_of(world);
    field_fade(&garden->water.nutrient, 0, world->engine);
    if (garden->weed.nutrient.cells != NULL)
        field_fade(&garden->weed.nutrient, 0, world->engine);
    Creatures *all = &garden->creatures;
    assert_int_equal(all->count, creatures);
    for (uint32_t index = 0; index < all->count; index++) {
        bank_clear_row(all->weights, index);
        all->x[index] = wrap_f(100 + 20 * (float)index, 400);
        all->y[index] = 100;
        all->heading[index] = 0;
        all->energy[index] = 1;
        all->gene[GENE_HUE][index] = 0;
        all->gene[GENE_SIZE][index] = 4;
        all->gene[GENE_SENSE_DIST][index] = 50;
        all->gene[GENE_JAWS][index] = 0;
        if (garden_switch(world, P_BODIES))
            give_parts(world, index, (Parts){.size = 4, .fins = 0.5f});
        garden_build_body(world, index);
    }
    return world;
}

void arena_urge(World *world, uint32_t index, Act act) {
    Garden *garden = garden_of(world);
    const BrainShape *shape = &garden->shape;
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++) {
        const Synapse synapse = shape->synapses[gene];
        if (synapse.from == shape->bias_slot && synapse.to == shape->output.first_unit + act)
            *bank_at(garden->creatures.weights, index, synapse.weight) = brain_weight(WEIGHT_LIMIT);
    }
}

float arena_signal(const World *world, uint32_t index, const char *name) {
    const Garden *garden = garden_of(world);
    for (uint32_t slot = 0; slot < brain_end(&garden->shape); slot++) {
        if (strcmp(brain_signal_name(&garden->shape, slot).text, name) == 0)
            return creature_signal(&garden->creatures, index, slot);
    }
    fail_msg("this brain has no %s", name);
    return 0;
}

void give_practice(World *world, uint32_t hunter, uint32_t victim) {
    const Creatures *all = &garden_of(world)->creatures;
    all->quarry[hunter] = all->id[victim];
    all->practised[hunter] = true;
}
