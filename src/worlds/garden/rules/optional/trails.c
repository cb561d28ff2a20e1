#include "trails.h"

#include "scent.h"
#include "worlds/garden/creature/sensing.h"

#include <stdlib.h>

/* The share of its top speed that a creature has off any trail. */
#define OFF_TRAIL_SPEED 0.35f
/* A trail has this share of the most scent that a creature can tell. */
#define TRAIL_LEVEL 0.3f

static const Param params[] = {
    {"trails", "Extensions", PARAM_ON_OFF(false), .needs = {WITH(P_PHEROMONES)},
     .help = "Scent lasts, has a direction, and is quicker to swim along", .needs_new_world = true,
     .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"smell_right", RANGE_BALANCED, "smell", .reads = READS_SINE},
};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
    shape->thresholds[ACT_SCENT] = shape->thresholds[ACT_BREED];
}

static void sense(const Surroundings *around, const Pose *pose) {
    const Floats side = smell_at(around, pose->cells[RIGHT]) - smell_at(around, pose->cells[LEFT]);
    store_senses(around, pose, first_sense_of(around, RULE_TRAILS), &side, 1);
}

static void drag_off_trail(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    const Lattice water = lattice_of(around->nutrient, around->span);
    if (!garden_switch(around->world, P_PHEROMONES))
        return;
    FOR_VECTORS(first, blocks) {
        const Floats slick =
            floats_min(2.0f * smell_at(around, present_cell(all, water, first)), floats_all(1));
        float *factors = all->top_speed_factor + first;
        floats_store(factors,
                     floats_load(factors) * (OFF_TRAIL_SPEED + (1 - OFF_TRAIL_SPEED) * slick));
    }
}

typedef enum { GROUND_BARE, GROUND_TRAIL, GROUND_OASIS } Ground;

/* Gives `label` to the unlabelled cells of at least this ground that are joined to `start`. */
static void flood(const Field *ground, Ground least, uint32_t start, uint32_t label,
                  uint32_t *labels, uint32_t *queue) {
    uint32_t count = 0;
    queue[count++] = start;
    labels[start] = label;
    while (count > 0) {
        for (Disc disc = field_disc(ground, queue[--count], 1); disc_next(&disc);) {
            if (labels[disc.cell] == 0 && ground->cells[disc.cell] >= least) {
                labels[disc.cell] = label;
                queue[count++] = (uint32_t)disc.cell;
            }
        }
    }
}

static double linked_share(const Field *ground) {
    const size_t area = field_area(ground);
    uint32_t *oasis_of = memory_zeroed(area, sizeof *oasis_of);
    uint32_t *network_of = memory_zeroed(area, sizeof *network_of);
    uint32_t *queue = memory_zeroed(area, sizeof *queue);
    /* By the number of the first oasis in each network. */
    uint32_t *members = memory_zeroed(area + 1, sizeof *members);
    uint32_t oases = 0;
    for (uint32_t cell = 0; cell < area; cell++) {
        if (ground->cells[cell] != GROUND_OASIS || oasis_of[cell] != 0)
            continue;
        flood(ground, GROUND_OASIS, cell, ++oases, oasis_of, queue);
        if (network_of[cell] == 0)
            flood(ground, GROUND_TRAIL, cell, oases, network_of, queue);
        members[network_of[cell]]++;
    }
    uint32_t linked = 0;
    for (uint32_t network = 1; network <= oases; network++)
        linked += members[network] > 1 ? members[network] : 0;
    free(oasis_of);
    free(network_of);
    free(queue);
    free(members);
    return (double)linked / max_u32(oases, 1);
}

Highways garden_highways(const World *world) {
    const Garden *garden = garden_of(world);
    if (garden->traces[RULE_SCENT].cells == NULL)
        return (Highways){0};
    Field ground = garden_clear_field(garden);
    uint32_t counts[GROUND_OASIS + 1] = {0};
    for (size_t cell = 0; cell < field_area(&ground); cell++) {
        const bool trail =
            garden->traces[RULE_SCENT].cells[cell] >= field_level(TRAIL_LEVEL / SCENT_LIMIT);
        ground.cells[cell] = terrain_at(&garden->terrain, cell) != HABITAT_BARREN ? GROUND_OASIS
                             : trail                                              ? GROUND_TRAIL
                                                                                  : GROUND_BARE;
        counts[ground.cells[cell]]++;
    }
    const Highways found = {linked_share(&ground),
                            (double)counts[GROUND_TRAIL] /
                                max_u32(counts[GROUND_TRAIL] + counts[GROUND_BARE], 1)};
    field_free(&ground);
    return found;
}

static void note_meal(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    const Creatures *all = &garden_of(copy)->creatures;
    mean_add(&means->of[index % 2], all->taken[FOOD_BLOOM][index] + all->taken[FOOD_WEED][index],
             1);
}

static Observation observe(const World *world, Experimenter *run) {
    const Highways highways = garden_highways(world);
    const Means meals = run(
        world, (Experiment){{" smell ", .spares_odd_rows = true}, 500, 2000, .note = note_meal});
    const double kept = mean_of(meals.of[SHUFFLED]) / mean_of(meals.of[SPARED]);
    Observation found = {.seen = highways.linked >= 0.5 && highways.cover <= 0.3 && kept <= 0.85};
    text_format(found.evidence, sizeof found.evidence,
                "trails over %.0f%% of the barren water join %.0f%% of the oases, and those whose "
                "scent is shuffled eat %.0f%% less",
                100 * highways.cover, 100 * highways.linked, 100 * (1 - kept));
    return found;
}

static bool has_places_to_join(const World *world) {
    return garden_switch(world, P_TRAILS) && garden_switch(world, P_OASES);
}

static const Behaviour trail_following = {"Trail following", .is_possible = has_places_to_join,
                                          .observe = observe};

const Rule trails_rule = {RULE_ROWS(params), .behaviour = &trail_following,
                          .shape_brain = shape_brain, .sense = sense, .strain = drag_off_trail};
