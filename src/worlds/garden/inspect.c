/* One creature as the rest of the program sees it. */
#include "field_notes.h"
#include "garden.h"

_Static_assert(SENSE_COUNT + HIDDEN_UNITS + ACT_COUNT <= MAX_NEURONS, "any brain can be shown");

Individual garden_individual(const World *world, uint32_t index) {
    const Creatures *all = &garden_seen(world)->creatures;
    return (Individual){.id = all->id[index],
                        .parent = all->parent[0][index],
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
    return garden_seen(world)->body_plan.count + garden_seen(world)->shape.synapse_count;
}

Label garden_gene_name(const World *world, uint32_t gene) {
    const BodyPlan *body = &garden_seen(world)->body_plan;
    if (gene < body->count)
        return label_format("%s", body->traits[gene].name);
    const BrainShape *shape = &garden_seen(world)->shape;
    return brain_synapse_name(shape, shape->synapses[gene - body->count]);
}

static float weight_of(const Creatures *all, uint32_t index, Synapse synapse) {
    return (float)*bank_at(all->weights, index, synapse.weight) / WEIGHT_ONE;
}

void garden_read_genome(const World *world, uint32_t index, float *genes) {
    const Garden *garden = garden_seen(world);
    garden_read_traits(world, index, genes);
    genes += garden->body_plan.count;
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++)
        *genes++ = weight_of(&garden->creatures, index, garden->shape.synapses[gene]);
}

/* Fills in the neuron for each slot. A growing brain shows only those that have links. */
static void number_neurons(const Garden *garden, uint32_t index, Network *network,
                           int32_t *neuron_of) {
    const BrainShape *shape = &garden->shape;
    bool linked[MAX_SIGNALS] = {0};
    for (const Synapse *link = shape->synapses; link < shape->synapses + shape->synapse_count;
         link++) {
        if (!shape->plan.grows || weight_of(&garden->creatures, index, *link) != 0)
            linked[link->from] = linked[link->to] = true;
    }
    int32_t count = 0;
    for (uint32_t slot = 0; slot < shape->output.first_unit + ACT_COUNT; slot++) {
        uint32_t *layer = slot < shape->sense_count         ? &network->inputs
                          : slot < shape->hidden.first_unit ? NULL
                          : slot < shape->output.first_unit ? &network->hidden
                                                            : &network->outputs;
        const bool shown = layer != NULL && (linked[slot] || layer == &network->outputs);
        neuron_of[slot] = shown ? count++ : -1;
        if (shown)
            ++*layer;
    }
}

static void describe_brain(const Garden *garden, uint32_t index, Network *network) {
    const BrainShape *shape = &garden->shape;
    int32_t neuron_of[MAX_SIGNALS] = {0};
    number_neurons(garden, index, network, neuron_of);
    network->recurrent = shape->hidden.inputs > shape->hidden.first_unit;
    network->direct = shape->plan.grows;
    for (uint32_t slot = 0; slot < shape->output.first_unit + ACT_COUNT; slot++) {
        const int32_t neuron = neuron_of[slot];
        if (neuron < 0)
            continue;
        network->names[neuron] = brain_signal_name(shape, slot);
        network->activation[neuron] = creature_signal(&garden->creatures, index, slot);
        network->is_signed[neuron] = slot < shape->sense_count
                                         ? brain_sense_is_signed(shape->senses[slot])
                                         : slot < shape->output.first_unit + FIRST_GATE;
        network->firing[neuron] =
            slot >= shape->output.first_unit + FIRST_GATE &&
            network->activation[neuron] > shape->thresholds[slot - shape->output.first_unit];
    }
    for (const Synapse *link = shape->synapses; link < shape->synapses + shape->synapse_count;
         link++) {
        const float weight = weight_of(&garden->creatures, index, *link);
        if (weight != 0 && link->from == shape->bias_slot)
            network->bias[neuron_of[link->to]] = weight;
        else if (weight != 0)
            network->weight[neuron_of[link->to]][neuron_of[link->from]] = weight;
    }
}

void garden_inspect(const World *world, uint32_t index, Inspection *inspection) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const float diet = all->diet[index];
    inspection->role = label_format("%s", creature_is_predator(all, index) ? "hunter"
                                          : diet > 0.15f                   ? "omnivore"
                                                                           : "grazer");
    inspection_add(inspection, "energy", label_format("%.2f", all->energy[index]),
                   all->energy[index] / ENERGY_LIMIT);
    inspection_add(inspection, "age", label_count((uint64_t)all->age[index]),
                   min_f((float)all->age[index] / garden_lifespan(world, index), 1));
    inspection_add(inspection, "prey", label_format("%.0f%%", diet * 100), diet);
    inspection_add(inspection, "speed", label_format("%.2f", creature_speed(all, index)),
                   creature_speed(all, index) / all->top_speed[index]);
    inspection_add(inspection, "young", label_count(all->children[index]), -1);
    inspection_add(inspection, "kills", label_count(all->kills[index]), -1);
    if (garden->terrain.cells != NULL)
        inspection_add(inspection, "home", label_format("%s", habitat_names[all->home[index]]), -1);
    if (garden->shape.plan.grows)
        inspection_add(inspection, "links", label_count(all->links[index]), -1);
    describe_brain(garden, index, &inspection->network);
    garden_probe(world, index, inspection);
}
