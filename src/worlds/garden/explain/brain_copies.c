#include "brain_copies.h"

#include <stdlib.h>

enum { SETTLING_THOUGHTS = 3 };

BrainCopies copies_open(const World *world, uint32_t count) {
    const BrainShape *shape = &garden_of(world)->shape;
    BrainCopies copies = {shape,
                          world->engine.isa,
                          round_up(count, MAX_LANES),
                          {NULL, shape->weight_width},
                          {NULL, shape->signal_width}};
    bank_resize(&copies.weights, 0, copies.count);
    bank_resize(&copies.signals, 0, copies.count);
    return copies;
}

void copies_close(BrainCopies *copies) {
    free(copies->weights.values);
    free(copies->signals.values);
}

void copies_load(const BrainCopies *copies, const Creatures *creatures, uint32_t index) {
    for (uint32_t copy = 0; copy < copies->count; copy++)
        bank_copy_row(copies->weights, copy, creatures->weights, index);
}

void copies_set_weight(const BrainCopies *copies, uint32_t slot, int16_t weight) {
    for (uint32_t copy = 0; copy < copies->count; copy++)
        *bank_at(copies->weights, copy, slot) = weight;
}

void copies_load_silenced(const BrainCopies *copies, const Garden *garden, uint32_t index) {
    const BrainShape *shape = copies->shape;
    const uint64_t id = garden->creatures.id[index];
    copies_load(copies, &garden->creatures, index);
    for (uint32_t link = 0; garden->silences.count > 0 && link < shape->synapse_count; link++) {
        if (silences_cut(&garden->silences, id, shape->synapses[link]))
            copies_set_weight(copies, shape->synapses[link].weight, 0);
    }
}

void copies_think(const BrainCopies *copies) {
    const BrainShape *shape = copies->shape;
    ThinkKernel *think = KERNEL_FOR(brain_think, copies->isa);
    for (uint32_t left = shape->recurrent ? SETTLING_THOUGHTS : 1; left > 0; left--)
        think(shape, copies->weights, copies->signals, (Part){0, 0, copies->count / MAX_LANES});
}
