#include "wired.h"

#include <string.h>

World *wired_arena(uint32_t creatures, const char *settings) {
    World *world = arena(creatures, sentence_format("bodies=on %s", settings).text);
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < creatures; index++) {
        const bool hunter = index + 1 == creatures;
        all->species[index] = all->species[hunter ? index : 0];
        all->digesting[index] = 100000;
        all->y[index] = index == 0 ? 50 : 220;
        give_parts(world, index, (Parts){.size = hunter ? 12 : 3, .jaws = hunter, .fins = 0.5f});
    }
    return world;
}

void wire(World *world, uint32_t index, const char *links) {
    Garden *garden = garden_of(world);
    while (*links != '\0') {
        const Label name = text_next_word(&links);
        double weight = 0;
        assert_true(text_to_double(text_next_word(&links).text, &weight));
        const Synapse *link = garden->shape.synapses;
        while (strcmp(brain_synapse_name(&garden->shape, *link).text, name.text) != 0)
            assert_true(++link < garden->shape.synapses + garden->shape.synapse_count);
        *bank_at(garden->creatures.weights, index, link->weight) = brain_weight((float)weight);
    }
    garden_build_body(world, index);
}

void wired_meet(World *world, float ahead, float right) {
    Creatures *all = &garden_of(world)->creatures;
    all->heading[0] = 0;
    all->x[all->count - 1] = all->x[0] + ahead;
    all->y[all->count - 1] = all->y[0] + right;
    /* A threat is felt only if it is coming. */
    all->heading[all->count - 1] = wrap_f(atan2f(-right, -ahead) / TAU, 1);
    step_world(world, garden_stride(world));
}
