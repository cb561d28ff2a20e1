/* One creature as the rest of the program sees it. */
#include "inspect.h"

#include "brain_copies.h"
#include "brain_study.h"
#include "field_notes.h"
#include "motive.h"
#include "worlds/garden/body/body.h"
#include "worlds/garden/rules/life.h"
#include "worlds/garden/rules/tools.h"

#include <inttypes.h>

/* A turn or a push that is worth a word. */
#define PLAIN_ACT 0.15f

_Static_assert(MAX_SENSES + HIDDEN_UNITS + ACT_COUNT <= MAX_NEURONS, "any brain can be shown");

Individual garden_individual(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    const int32_t host = all->host != NULL ? all->host[index] : 0;
    return (Individual){.id = all->id[index],
                        .parent = all->parent[0][index],
                        .place = {all->x[index], all->y[index]},
                        .radius = all->gene[GENE_SIZE][index],
                        .hue = all->gene[GENE_HUE][index],
                        .species = all->species[index],
                        .diet = all->diet[index],
                        .livelihood = garden_livelihood(world, index),
                        .host = host != 0 ? all->species[host - 1] : NOBODY,
                        .generation = all->generation[index],
                        .age = (uint32_t)all->age[index],
                        .children = all->children[index],
                        .kills = all->kills[index]};
}

uint32_t garden_gene_count(const World *world) {
    return garden_of(world)->genes.count + garden_of(world)->shape.synapse_count;
}

Label garden_gene_name(const World *world, uint32_t gene) {
    const Genes *body = &garden_of(world)->genes;
    if (gene < body->count)
        return label_format("%s", body->traits[gene].name);
    const BrainShape *shape = &garden_of(world)->shape;
    return brain_synapse_name(shape, shape->synapses[gene - body->count]);
}

static float weight_of(const Creatures *all, uint32_t index, Synapse synapse) {
    return (float)*bank_at(all->weights, index, synapse.weight) / WEIGHT_ONE;
}

void garden_read_genome(const World *world, uint32_t index, float *genes) {
    const Garden *garden = garden_of(world);
    garden_read_traits(world, index, genes);
    genes += garden->genes.count;
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++)
        *genes++ = weight_of(&garden->creatures, index, garden->shape.synapses[gene]);
}

void garden_develop(const World *world, float *traits) {
    if (!garden_switch(world, P_BODIES))
        return;
    float genes[BODY_GENE_COUNT];
    Creatures one = {.genes = &garden_of(world)->genes};
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        one.gene[gene] = &genes[gene];
    genes_unpack(one.genes, traits, genes);
    const Body body = body_from_genes(genes);
    body_store(&body, &one, 0);
    creature_read_traits(&one, 0, traits);
}

static void describe_act(const BrainShape *shape, Act act, uint32_t neuron, Network *network) {
    const float level = act_level(shape, act, network->activation[neuron]);
    network->firing[neuron] = act >= (Act)FIRST_GATE && level > 0;
    network->doing[neuron] = fabsf(level) >= PLAIN_ACT ? shape->acts[act]->levels[level < 0] : "";
}

static void mark_silences(const Garden *garden, uint32_t index, const int32_t *neuron_of,
                          Network *network) {
    const Silences *silences = &garden->silences;
    for (const Silence *row = silences->rows; row < silences->rows + silences->count; row++) {
        if (row->id != garden->creatures.id[index] || neuron_of[row->from] < 0)
            continue;
        if (row->to == EVERY_LISTENER)
            network->muted[neuron_of[row->from]] = true;
        else if (neuron_of[row->to] >= 0)
            network->cut[neuron_of[row->to]][neuron_of[row->from]] = true;
    }
}

static void describe_brain(const Garden *garden, uint32_t index, Network *network) {
    const BrainShape *shape = &garden->shape;
    int32_t neuron_of[MAX_SIGNALS] = {0};
    garden_number_neurons(garden, index, neuron_of);
    mark_silences(garden, index, neuron_of, network);
    network->recurrent = shape->recurrent;
    network->direct = shape->grows;
    for (uint32_t slot = 0; slot < brain_end(shape); slot++) {
        const int32_t neuron = neuron_of[slot];
        if (neuron < 0)
            continue;
        network->names[neuron] = brain_signal_name(shape, slot);
        network->activation[neuron] = creature_signal(&garden->creatures, index, slot);
        network->is_signed[neuron] = slot < shape->sense_count
                                         ? shape->senses[slot]->range != RANGE_POSITIVE
                                         : slot < shape->output.first_unit + FIRST_GATE;
        if (slot < shape->sense_count)
            network->inputs++;
        else if (slot < shape->output.first_unit)
            network->hidden++;
        else
            describe_act(shape, (Act)network->outputs++, (uint32_t)neuron, network);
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

/* Every segment, from the head or the centre outwards, and a run of one organ by its count. */
static Sentence body_words(const Body *body) {
    Sentence words = {"Body:"};
    for (uint32_t place = 0, run = 1; place < body->count; place++, run++) {
        const Organ organ = body->segments[place].organ;
        const bool centre = place == 0 && body->symmetry > 1;
        const bool last = place + 1 == body->count;
        if (!centre && !last && body->segments[place + 1].organ == organ)
            continue;
        text_append(words.text, sizeof words.text, " %s%s%s", organ_words[organ],
                    run > 1 ? label_format(" ×%u", run).text : "",
                    centre ? label_format(", and %u arms of", body->symmetry).text
                    : last ? ""
                           : ",");
        run = 0;
    }
    return words;
}

static void describe_body(const World *world, uint32_t index, Inspection *inspection) {
    const Creatures *all = &garden_of(world)->creatures;
    const Body body = body_of(all, index);
    inspection->body = body_words(&body);
    const int32_t other = all->host[index] | all->rider[index];
    if (other == 0)
        return;
    const Species *species = lineage_find(&world->lineage, all->species[other - 1]);
    inspection->company = sentence_format(
        "%s #%" PRIu64 "%s%s", all->host[index] != 0 ? "Rides" : "Ridden by", all->id[other - 1],
        species != NULL ? ", " : "", species != NULL ? species_name(species).text : "");
}

static void glance(const World *world, uint32_t index, Inspection *inspection) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float diet = all->diet[index];
    const Livelihood *way = world_livelihood(world, garden_livelihood(world, index));
    const bool unfed = way != NULL && all->eaten[creature_way(all, index)][index] == 0;
    inspection->role = label_format("%s", unfed                              ? "unfed"
                                          : way != NULL                      ? way->word
                                          : creature_is_predator(all, index) ? "hunter"
                                          : diet > 0.15f                     ? "omnivore"
                                                                             : "grazer");
    inspection_add(inspection, "energy", label_format("%.2f", all->energy[index]),
                   all->energy[index] / ENERGY_LIMIT);
    inspection_add(inspection, "age", label_count((uint64_t)all->age[index]),
                   min_f((float)all->age[index] / garden_lifespan(world, index), 1));
    if (way != NULL) {
        inspection_add(inspection, "food", label_format("%s", unfed ? "none" : way->food), -1);
        describe_body(world, index, inspection);
    } else {
        inspection_add(inspection, "prey", label_format("%.0f%%", diet * 100), diet);
    }
    inspection_add(inspection, "speed", label_format("%.2f", creature_speed(all, index)),
                   creature_speed(all, index) / all->top_speed[index]);
    inspection_add(inspection, "young", label_count(all->children[index]), -1);
    inspection_add(inspection, "kills", label_count(all->kills[index]), -1);
    if (garden->terrain.cells != NULL)
        inspection_add(inspection, "home", label_format("%s", habitat_names[all->home[index]]), -1);
    if (garden->shape.grows)
        inspection_add(inspection, "links", label_count(all->links[index]), -1);
    describe_brain(garden, index, &inspection->network);
}

void garden_inspect(const World *world, uint32_t index, Inspection *inspection) {
    glance(world, index, inspection);
    garden_add_habits(world, index, inspection);
}

const BrainAbility garden_brains = {.glance = glance,
                                    .study = garden_study,
                                    .motive = garden_motive,
                                    .silence_tool = TOOL_SILENCE,
                                    .unsilence_tool = TOOL_UNSILENCE};
