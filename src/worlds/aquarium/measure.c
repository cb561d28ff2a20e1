/* The tank and its fish as the rest of the program sees them. */

#include "aquarium.h"

void tank_measure(const World *world, double *stats) {
    const Tank *tank = tank_seen(world);
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        stats[S_GENERATION_MEAN] += (double)fish->pedigree.generation / tank->count;
        stats[S_LENGTH_MEAN] +=
            (double)fish_length(fish->pedigree.genes) / UNITS_PER_CENTIMETRE / tank->count;
        stats[S_KEPT] += fish->kept;
    }
    stats[S_POPULATION] = tank->count;
    stats[S_GENERATION_MAX] = tank->generation;
    stats[S_BIRTHS] = (double)tank->births;
    stats[S_DEATHS] = (double)tank->deaths;
    stats[S_MEALS] = (double)tank->meals;
}

Individual tank_individual(const World *world, uint32_t index) {
    const Fish *fish = &tank_seen(world)->fish[index];
    return (Individual){.id = fish->id,
                        .parent = fish->parent,
                        .place = {fish->x, fish->y},
                        .radius =
                            fish_length(fish->pedigree.genes) * tank_fish_scale(world, fish) / 2,
                        .hue = fish->pedigree.genes[G_BODY_HUE],
                        .generation = fish->pedigree.generation,
                        .age = fish->age,
                        .children = fish->children};
}

Label fish_describe(const float *genes) {
    return label_format("%.0f cm, %s tail%s", fish_length(genes) / UNITS_PER_CENTIMETRE,
                        fish_traits[G_CAUDAL_SHAPE].choices[(uint32_t)genes[G_CAUDAL_SHAPE]],
                        genes[G_HAS_SHIMMER] != 0 ? ", shimmers" : "");
}

static void add_habit(Inspection *inspection, bool applies, const char *habit) {
    if (applies)
        inspection_add_habit(inspection, habit);
}

void tank_inspect(const World *world, uint32_t index, Inspection *inspection) {
    const Fish *fish = &tank_seen(world)->fish[index];
    const float *genes = fish->pedigree.genes;
    inspection->role = label_format("%s", fish->kept                      ? "kept"
                                          : fish->fry > 0                 ? "fry"
                                          : fish->pedigree.generation > 0 ? "bred"
                                                                          : "wild");
    inspection_add(inspection, "length",
                   label_format("%.0f cm", fish_length(genes) / UNITS_PER_CENTIMETRE), -1);
    inspection_add(inspection, "young", label_count(fish->children), -1);
    if (fish_ages(world, fish))
        inspection_add(inspection, "age", label_duration(fish->age * 60.0 / TICKS_PER_MINUTE), -1);
    add_habit(inspection, fish->lured, "is after food");
    add_habit(inspection, fish->mate != NOBODY, "is courting");
    add_habit(inspection, true, genes[G_SCHOOLING] != 0 ? "schools" : "swims alone");
    add_habit(inspection, genes[G_VERTICAL_PREFERENCE] > 0.7f, "likes the surface");
    add_habit(inspection, genes[G_VERTICAL_PREFERENCE] < 0.3f, "likes the bottom");
    add_habit(inspection, genes[G_SHYNESS] > 0.6f, "is shy");
    add_habit(inspection, genes[G_CURIOSITY] > 0.75f, "is greedy");
    add_habit(inspection, genes[G_RESTLESSNESS] > 0.7f, "is restless");
}
