#include "designs.h"

#include "support.h"

#include <string.h>

Specimen design_blank(const World *world) {
    const Specimen blank = {
        {"Nipper"}, {"garden"}, .genome = genome_create(world), .designed = true};
    world->kind->design->blank(world, blank.genome.values);
    return blank;
}

void design_turn(const World *world, Specimen *design, const char *name, Edit edit,
                 const char *until) {
    Dials dials;
    uint32_t dial = 0;
    do {
        world->kind->design->read_dials(world, design->genome.values, &dials);
        for (dial = 0; strcmp(dials.items[dial].name.text, name) != 0; dial++)
            assert_true(dial + 1 < dials.count);
        assert_true(
            world->kind->design->edit(world, design->genome.values, &dial, edit, &(Error){0}));
        world->kind->design->read_dials(world, design->genome.values, &dials);
    } while (until != NULL && strcmp(dials.items[dial].value.text, until) != 0);
}

TryoutReport design_try(World *world, const Specimen *design) {
    Tryout *tryout = tryout_start(world_copy(world, &(Error){0}), design, &(Error){0});
    assert_non_null(tryout);
    assert_true(tryout_advance(tryout, INFINITY));
    const TryoutReport report = tryout_report(tryout);
    tryout_close(tryout);
    return report;
}
