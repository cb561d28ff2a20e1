/* One creature as the rest of the program sees it. */
#include "garden.h"

_Static_assert(SENSE_COUNT + HIDDEN_UNITS + ACT_COUNT <= MAX_NEURONS, "any brain can be shown");

Individual garden_individual(const World *world, uint32_t index) {
    const Creatures *all = &garden_seen(world)->creatures;
    return (Individual){.id = all->id[index],
                        .place = {all->x[index], all->y[index]},
                        .radius = all->gene[GENE_SIZE][index],
                        .hue = all->gene[GENE_HUE][index],
                        .species = all->species[index],
                        .diet = all->diet[index],
                        .generation = all->generation[index],
                        .age = (uint32_t)all->age[index],
                        .children = all->children[index],
                        .kills = all->kills[index]};
}

uint32_t garden_gene_count(const World *world) {
    return BODY_GENE_COUNT + garden_seen(world)->shape.synapse_count;
}

Label garden_gene_name(const World *world, uint32_t gene) {
    if (gene < BODY_GENE_COUNT)
        return label_format("%s", body_traits[gene].name);
    const BrainShape *shape = &garden_seen(world)->shape;
    return brain_synapse_name(shape, shape->synapses[gene - BODY_GENE_COUNT]);
}

static float weight_of(const Creatures *all, uint32_t index, Synapse synapse) {
    return (float)*bank_at(all->weights, index, synapse.weight) / WEIGHT_ONE;
}

void garden_read_genome(const World *world, uint32_t index, float *genes) {
    const Garden *garden = garden_seen(world);
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        *genes++ = garden->creatures.gene[gene][index];
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++)
        *genes++ = weight_of(&garden->creatures, index, garden->shape.synapses[gene]);
}

/* The network numbers its neurons without the bias and the padding. */
static uint32_t neuron_of(const BrainShape *shape, uint32_t slot) {
    return slot < shape->sense_count ? slot : slot - shape->hidden.first_unit + shape->sense_count;
}

static void describe_brain(const Garden *garden, uint32_t index, Network *network) {
    const BrainShape *shape = &garden->shape;
    network->inputs = shape->sense_count;
    network->hidden = HIDDEN_UNITS;
    network->outputs = ACT_COUNT;
    network->recurrent = shape->hidden.inputs > shape->hidden.first_unit;
    for (uint32_t slot = 0; slot < shape->output.first_unit + ACT_COUNT; slot++) {
        if (slot >= shape->sense_count && slot < shape->hidden.first_unit)
            continue;
        const uint32_t neuron = neuron_of(shape, slot);
        network->names[neuron] = brain_signal_name(shape, slot);
        network->activation[neuron] = creature_signal(&garden->creatures, index, slot);
        network->is_signed[neuron] = slot < shape->sense_count
                                         ? brain_sense_is_signed(shape->senses[slot])
                                         : slot < shape->output.first_unit + FIRST_GATE;
        network->firing[neuron] =
            slot >= shape->output.first_unit + FIRST_GATE &&
            network->activation[neuron] > gate_thresholds[slot - shape->output.first_unit];
    }
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++) {
        const Synapse synapse = shape->synapses[gene];
        const uint32_t to = neuron_of(shape, synapse.to);
        const float weight = weight_of(&garden->creatures, index, synapse);
        if (synapse.from == shape->bias_slot)
            network->bias[to] = weight;
        else
            network->weight[to][neuron_of(shape, synapse.from)] = weight;
    }
}

void garden_inspect(const World *world, uint32_t index, Inspection *inspection) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const float diet = all->diet[index];
    inspection->role = label_format("%s", creature_is_predator(all, index) ? "predator"
                                          : diet > 0.15f                   ? "omnivore"
                                                                           : "grazer");
    inspection_add(inspection, "energy", label_format("%.2f", all->energy[index]),
                   all->energy[index] / ENERGY_LIMIT);
    inspection_add(inspection, "age", label_count((uint64_t)all->age[index]),
                   min_f((float)all->age[index] / garden_lifespan(world, index), 1));
    inspection_add(inspection, "prey", label_format("%.0f%%", diet * 100), diet);
    inspection_add(inspection, "speed",
                   label_format("%.2f", hypotf(all->vx[index], all->vy[index])),
                   hypotf(all->vx[index], all->vy[index]) / all->gene[GENE_MAX_SPEED][index]);
    inspection_add(inspection, "young", label_count(all->children[index]), -1);
    inspection_add(inspection, "kills", label_count(all->kills[index]), -1);
    describe_brain(garden, index, &inspection->network);
    garden_probe(world, index, inspection);
}
