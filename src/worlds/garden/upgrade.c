#include "upgrade.h"

#include "worlds/garden/rules/life.h"

/*
 * Those rules let either kind of body have either kind of brain. Only a growing brain can hold
 * every link of both kinds, and now only bodies with parts have one, so the mixtures get those.
 */
void upgrade_params(World *world, Archive *archive) {
    double grows = 0;
    archive->section = "param";
    archive_optional(archive, (RecordSpec){"growing_brains", VALUE_F64, 0, 1}, (Fallback){0},
                     &grows, sizeof grows, 1);
    if (grows != 0)
        world->params.at[P_BODIES] = world->founding.at[P_BODIES] = true;
    archive->section = world->kind->name;
}

/* A body is given to each as it is built. A simple one's top speed is first turned into fins. */
static void give_bodies(World *world, Archive *archive, bool had_parts) {
    const Creatures *all = &garden_of(world)->creatures;
    if (!had_parts)
        archive_values(archive, (RecordSpec){"max_speed", VALUE_F32, 0, 3}, all->speed, all->count);
    for (uint32_t index = 0; !archive->failed && index < all->count; index++) {
        all->eaten[WAY_HUNTER][index] = all->diet[index];
        all->eaten[WAY_GRAZER][index] = 1 - all->diet[index];
        if (had_parts)
            continue;
        all->gene[GENE_FINS][index] = clamp_f((all->speed[index] - 0.42f) / 1.26f, 0, 1);
        for (uint32_t segment = 0; segment < MOST_SEGMENTS; segment++)
            all->gene[GENE_FIRST_ORGAN + segment][index] = ORGAN_NONE;
        garden_build_body(world, index);
    }
}

void upgrade_creatures(World *world, Archive *archive) {
    archive->section = "garden";
    const bool had_parts = archive_has(archive, "alarm");
    archive->section = "creature";
    /* Every creature had these two, whether or not any rule read them. */
    archive_drop(archive, "pain");
    if (!garden_switch(world, P_BODIES) || archive->failed)
        return;
    give_bodies(world, archive, had_parts);
    garden_of(world)->settled_at = world->tick + SETTLING_TICKS;
    garden_of(world)->climate = climate_now(world);
    archive_drop(archive, "max_speed");
    /* It set only how many rays a fin was drawn with. */
    archive_drop(archive, "arms");
}
