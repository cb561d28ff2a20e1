#include "termarium/world/world.h"

#include <string.h>

static bool lives_on(const Lineage *lineage, const Design *design) {
    bool lives = false;
    for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++)
        lives |= one->design == design->species && species_alive(one);
    return lives;
}

static void make_room(World *world) {
    Designs *designs = &world->designs;
    uint32_t row = 0;
    while (row < MOST_DESIGNS && lives_on(&world->lineage, &designs->items[row]))
        row++;
    /* If all live on, the latest gives way, so that a crowd of newcomers spares the others. */
    row = min_u32(row, MOST_DESIGNS - 1);
    memmove(designs->items + row, designs->items + row + 1,
            (--designs->count - row) * sizeof(Design));
}

void designs_add(World *world, Species *species, const float *genes) {
    Designs *designs = &world->designs;
    if (designs->count == MOST_DESIGNS)
        make_room(world);
    Design *design = &designs->items[designs->count++];
    *design = (Design){.species = species->id, .tick = world->tick};
    memcpy(design->traits, genes, world_traits(world).count * sizeof *genes);
    species->design = species->id;
}

const Design *design_of(const World *world, const Species *species) {
    const Designs *designs = &world->designs;
    for (uint32_t row = 0; row < designs->count; row++) {
        if (designs->items[row].species == species->design)
            return &designs->items[row];
    }
    return NULL;
}

void designs_visit(World *world, Archive *archive) {
    Designs *designs = &world->designs;
    archive->section = "design";
    if (archive_reading(archive) ? !archive_has(archive, "species") : designs->count == 0)
        return;
    const Member members[] = {MEMBER(Design, species, VALUE_U64, 1, 0x1p52),
                              MEMBER(Design, tick, VALUE_U64, 0, (double)world->tick)};
    designs->count = archive_length(archive, "species", designs->count, MOST_DESIGNS);
    archive_structs(archive, members, COUNT_OF(members), designs->items, sizeof(Design),
                    designs->count);
    const Traits traits = world_traits(world);
    for (uint32_t row = 0; row < traits.count; row++) {
        const Trait *trait = &traits.rows[row];
        archive_optional(archive,
                         (RecordSpec){label_format("form.%s", trait->name).text, VALUE_F32,
                                      trait->low, trait->high},
                         (Fallback){trait_usual(trait), false}, &designs->items->traits[row],
                         sizeof(Design), designs->count);
    }
}
