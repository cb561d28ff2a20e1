/* The soup and its organisms as the rest of the program sees them. */
#include "soup.h"

#include "termarium/world/columns.h"

Bands soup_bands(const World *world) {
    const Organisms *all = &soup_seen(world)->organisms;
    Bands bands = {.count = soup_species(world), .quorum = 1};
    for (uint32_t kind = 0; kind < bands.count; kind++)
        bands.hue[kind] = soup_hue(world, (int32_t)kind);
    for (uint32_t index = 0; index < all->count; index++)
        bands.members[all->kind[index]]++;
    return bands;
}

void soup_measure(const World *world, double *stats) {
    const Soup *soup = soup_seen(world);
    const Organisms *all = &soup->organisms;
    const Bands bands = soup_bands(world);
    const Generations generations = column_generations(all->generation, all->count);
    stats[S_POPULATION] = all->count;
    stats[S_SPECIES] = bands_species(&bands);
    stats[S_FOOD] = soup->pellets.count;
    stats[S_BIRTHS] = (double)soup->births;
    stats[S_DEATHS] = (double)soup->deaths;
    stats[S_KILLS] = (double)soup->kills;
    stats[S_GENERATION_MEAN] = generations.mean;
    stats[S_GENERATION_MAX] = generations.latest;
    stats[S_SIZE_MEAN] = column_mean(all->size, all->count);
    for (SoupGene gene = 0; gene < SOUP_GENE_COUNT; gene++)
        stats[S_FIRST_GENE_MEAN + gene] = column_mean(all->gene[gene], all->count);
    for (uint32_t kind = 0; kind < SOUP_MAX_SPECIES; kind++)
        stats[S_FIRST_SPECIES + kind] = bands.members[kind];
}

Individual soup_individual(const World *world, uint32_t index) {
    const Soup *soup = soup_seen(world);
    const Organisms *all = &soup->organisms;
    return (Individual){
        .id = all->id[index],
        .parent = all->after_parent[index] > 0 ? all->id[index] - all->after_parent[index] : NOBODY,
        .species = soup->lineage[all->kind[index]],
        .place = {all->x[index], all->y[index]},
        .radius = all->size[index] / 2,
        .hue = soup_hue(world, all->kind[index]),
        .generation = all->generation[index],
        .age = (uint32_t)all->age[index],
        .children = all->children[index],
        .kills = all->kills[index]};
}

void soup_inspect(const World *world, uint32_t index, Inspection *inspection) {
    static const char *const arrows[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    static const char *const doings[DRIVE_COUNT] = {"is hunting", "is fleeing", "is flocking",
                                                    "is heading for food", "is making room"};
    const Organisms *all = &soup_seen(world)->organisms;
    const float age = (float)all->age[index] / SOUP_TICKS_PER_SECOND;
    inspection->role = label_format("species %d", all->kind[index] + 1);
    inspection_add(inspection, "size", label_format("%.1f", all->size[index]),
                   all->size[index] / world_param(world, P_BREED_SIZE));
    inspection_add(inspection, "age", label_format("%.0fs", age),
                   age / world_param(world, P_LIFESPAN));
    inspection_add(inspection, "energy", label_brief(all->energy[index]), -1);
    inspection_add(inspection, "young", label_count(all->children[index]), -1);
    inspection_add(inspection, "kills", label_count(all->kills[index]), -1);
    float strongest = 0;
    for (Drive drive = 0; drive < DRIVE_COUNT; drive++) {
        const Point pull = soup_drive(world, index, drive);
        const float strength = hypotf(pull.x, pull.y);
        const char *arrow =
            strength < 0.005f
                ? "·"
                : arrows[wrap_i32((int32_t)lroundf(atan2f(pull.y, pull.x) / TAU * 8), 8)];
        inspection->urges[inspection->urge_count++] =
            (Fact){soup_params[P_FIRST_DRIVE + drive].name,
                   label_format("%s %.2f", arrow, strength), sqrtf(strength / 0.6f)};
        if (strength > strongest) {
            strongest = strength;
            inspection->habit_count = 0;
            inspection_add_habit(inspection, doings[drive]);
        }
    }
}
