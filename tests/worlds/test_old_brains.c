/* Saves written by a program whose creatures had fewer parts. */
#include "support/support.h"

#include "support/garden.h"

#include <string.h>

static int16_t weight_named(const Creatures *all, const BrainShape *shape, const char *name) {
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++) {
        if (strcmp(brain_synapse_name(shape, shape->synapses[gene]).text, name) == 0)
            return *bank_at(all->weights, all->count - 1, shape->synapses[gene].weight);
    }
    return 0;
}

TEST(a_larger_brain_finds_each_weight_by_name_and_a_smaller_one_refuses) {
    World *small = make_meadow(1, "size=200x200 warm_up=0 founders=5");
    World *large = make_meadow(1, "size=200x200 warm_up=0 founders=0 corpse_sense=on memory=on");
    Garden *from = garden_of(small);
    Garden *to = garden_of(large);
    Buffer bytes = {0};
    Archive archive = archive_writer(&bytes);
    creatures_visit(&from->creatures, (Point){1e4f, 1e4f}, &archive);
    Error error;
    archive = archive_reader(bytes.bytes, bytes.length, &error);
    creatures_visit(&to->creatures, (Point){1e4f, 1e4f}, &archive);
    assert_true(archive_close(&archive, true));
    assert_int_not_equal(weight_named(&to->creatures, &to->shape, "hunt.h14"), 0);
    for (uint32_t gene = 0; gene < to->shape.synapse_count; gene++) {
        const Label name = brain_synapse_name(&to->shape, to->shape.synapses[gene]);
        assert_int_equal(weight_named(&to->creatures, &to->shape, name.text),
                         weight_named(&from->creatures, &from->shape, name.text));
    }
    buffer_truncate(&bytes, 0);
    archive = archive_writer(&bytes);
    creatures_visit(&to->creatures, (Point){1e4f, 1e4f}, &archive);
    archive = archive_reader(bytes.bytes, bytes.length, &error);
    creatures_visit(&from->creatures, (Point){1e4f, 1e4f}, &archive);
    assert_false(archive_close(&archive, true));
    assert_contains(error.message, "a newer termarium");
    buffer_free(&bytes);
    world_destroy(small);
    world_destroy(large);
}

TEST(a_gene_that_a_save_lacks_takes_its_dormant_value) {
    World *world = make_meadow(1, "size=200x200 warm_up=0 founders=5 evolving_lifespan=on");
    Garden *garden = garden_of(world);
    Buffer bytes = {0};
    Archive archive = archive_writer(&bytes);
    creatures_visit(&garden->creatures, (Point){1e4f, 1e4f}, &archive);
    uint8_t *name = bytes.bytes;
    while (memcmp(name, "longevity", strlen("longevity")) != 0)
        name++;
    *name = 'L';
    Error error;
    archive = archive_reader(bytes.bytes, bytes.length, &error);
    creatures_visit(&garden->creatures, (Point){1e4f, 1e4f}, &archive);
    assert_true(archive_close(&archive, false));
    for (uint32_t index = 0; index < garden->creatures.count; index++)
        assert_true(garden->creatures.gene[GENE_LONGEVITY][index] == 1);
    buffer_free(&bytes);
    world_destroy(world);
}
