/* The inside of a bloom is too dense to graze. */
#include "worlds/garden/rules/rule.h"

enum { RIM_CELLS = 3 };

static const Param params[] = {
    {"thickets", "Extensions", PARAM_ON_OFF(false),
     .help = "The inside of a bloom is too dense to graze", .added = {VERSION_0_2_0, 0},
     .listed_while_on = true},
};

/* Whether there is bloom a short way off on all four sides. */
static bool bloom_encloses(const Field *nutrient, size_t cell) {
    static const int32_t steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const int32_t x = (int32_t)(cell % (size_t)nutrient->width);
    const int32_t y = (int32_t)(cell / (size_t)nutrient->width);
    for (uint32_t side = 0; side < COUNT_OF(steps); side++) {
        const ptrdiff_t row = wrap_i32(y + RIM_CELLS * steps[side][1], nutrient->height);
        const ptrdiff_t column = wrap_i32(x + RIM_CELLS * steps[side][0], nutrient->width);
        if (nutrient->cells[row * nutrient->width + column] <= field_level(BLOOM_THRESHOLD))
            return false;
    }
    return true;
}

static Mouthful nibble(const World *world, const Field *field, uint32_t index, Mouthful usual) {
    (void)world;
    (void)index;
    return (Mouthful){usual.cell, bloom_encloses(field, usual.cell) ? 0 : usual.taken};
}

static void note_place_in_bloom(const Field *nutrient, size_t cell, Mean *on_rim) {
    if (nutrient->cells[cell] > field_level(BLOOM_THRESHOLD))
        mean_add(on_rim, !bloom_encloses(nutrient, cell), 1);
}

static void note_place(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    const Garden *garden = garden_of(copy);
    note_place_in_bloom(&garden->water.nutrient, (size_t)garden->creatures.cell[index],
                        &means->of[index % 2]);
}

/* Those born on a rim might only be living where they can, so their senses must matter too. */
static Observation observe(const World *world, Experimenter *run) {
    const Field *nutrient = &garden_of(world)->water.nutrient;
    Mean cells = {0};
    for (size_t cell = 0; cell < field_area(nutrient); cell++)
        note_place_in_bloom(nutrient, cell, &cells);
    const Means places =
        run(world, (Experiment){{" food_left food_here home_left ", .spares_odd_rows = true},
                                400,
                                600,
                                .note = note_place});
    const double seeing = mean_of(places.of[SPARED]);
    const double blind = mean_of(places.of[SHUFFLED]);
    Observation found = {.seen = seeing >= 1.5 * fmax(mean_of(cells), blind)};
    text_format(found.evidence, sizeof found.evidence,
                "%.0f%% of those in a bloom are on its rim, which is %.0f%% of it; with shuffled "
                "senses %.0f%% are",
                100 * seeing, 100 * mean_of(cells), 100 * blind);
    return found;
}

/* Oases have rims to keep to as well, unless trails lead away from them. */
static bool has_rims(const World *world) {
    return garden_switch(world, P_THICKETS) ||
           (garden_switch(world, P_OASES) && !garden_switch(world, P_TRAILS));
}

static const Behaviour edge_grazing = {"Edge grazing", .is_possible = has_rims, .observe = observe};

const Rule thickets_rule = {RULE_ROWS(params), .behaviour = &edge_grazing, .mouthful = nibble};
