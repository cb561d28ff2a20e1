#include "behaviours.h"

#include "trial.h"

#include "termarium/world/columns.h"

/* Skin to skin, prey this close is a chance to strike. */
#define STRIKING_GAP 10.0f
#define LEAST_LEARNING 0.1f

/* A share needs this many behind it. */
enum { LEAST_COUNT = 20 };

typedef struct {
    double total, count;
} Mean;

static void mean_add(Mean *mean, double value, double weight) {
    mean->total += value * weight;
    mean->count += weight;
}

/* NaN for too few, which then fails every comparison. */
static double mean_of(Mean mean) {
    return mean.count >= LEAST_COUNT ? mean.total / mean.count : NAN;
}

/* What is being measured, and in two groups. */
typedef struct {
    Mean of[2];
} Tally;

typedef struct {
    Shuffle shuffle;
    uint32_t settling, ticks;
    bool mortal;   /* or else nobody is born, starves or changes row, though some are struck */
    bool scatters; /* everyone, before each tick, so that all are offered the same water */
    /* Called for each creature at each decision after the settling, before any births or deaths. */
    void (*note)(const World *copy, uint32_t index, Tally *tally);
} Experiment;

static void scatter(World *copy, Rng *rng) {
    const Creatures *all = &garden_of(copy)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        const Point place = world_anywhere(copy, rng);
        all->x[index] = place.x;
        all->y[index] = place.y;
    }
}

static Tally run(const World *world, Experiment experiment) {
    Rng rng = world_rng(world, PURPOSE_ASSAY, 0);
    Trial *trial = trial_open(world, &rng);
    World *copy = &trial->world;
    const Creatures *all = &trial->garden.creatures;
    for (uint32_t index = 0; index < garden_seen(world)->creatures.count; index++)
        trial_add(trial, world, index);
    copy->tick = world->tick;
    trial->garden.last_id = garden_seen(world)->last_id;
    trial->garden.shuffle = experiment.shuffle;
    if (!experiment.mortal)
        copy->params.at[P_POPULATION_CAP] = 0;
    Tally tally = {0};
    for (uint32_t tick = 0; tick < experiment.ticks; tick++, copy->tick++) {
        if (!experiment.mortal)
            trial_steady(trial);
        if (experiment.scatters)
            scatter(copy, &rng);
        garden_forage(copy, (Point){0, 0});
        if (copy->tick % garden_stride(copy) != 0)
            continue;
        if (!experiment.mortal)
            garden_settle_intents(copy);
        for (uint32_t index = 0; tick >= experiment.settling && index < all->count; index++)
            experiment.note(copy, index, &tally);
        if (experiment.mortal)
            garden_live_and_die(copy);
    }
    trial_close(trial);
    return tally;
}

enum { CLOSENESS, ALIGNMENT };

static void note_company(const World *copy, uint32_t index, Tally *tally) {
    const Creatures *all = &garden_seen(copy)->creatures;
    if (creature_is_predator(all, index))
        return;
    const Point course = {all->crowd.vx[index], all->crowd.vy[index]};
    const float speeds = hypotf(course.x, course.y) * creature_speed(all, index);
    mean_add(&tally->of[CLOSENESS], all->crowd.weight[index], 1);
    if (speeds > 0)
        mean_add(&tally->of[ALIGNMENT],
                 (course.x * all->vx[index] + course.y * all->vy[index]) / speeds, 1);
}

/* The blind have the same food to gather on, so what is left is what they make of each other. */
static Observation observe_schooling(const World *world) {
    Experiment experiment = {.settling = 500, .ticks = 700, .note = note_company};
    const Tally seeing = run(world, experiment);
    experiment.shuffle.senses = PEER_SENSES;
    const Tally blind = run(world, experiment);
    const double closer = mean_of(seeing.of[CLOSENESS]) / mean_of(blind.of[CLOSENESS]);
    const double aligned = mean_of(seeing.of[ALIGNMENT]);
    const double by_chance = mean_of(blind.of[ALIGNMENT]);
    Observation found = {.seen = closer >= 1.5 && aligned >= by_chance + 0.25};
    text_format(found.evidence, sizeof found.evidence,
                "grazers have %.1f times the company that they would if blind to each other, and "
                "head the same way: %.2f on a scale of 1, against %.2f",
                closer, aligned, by_chance);
    return found;
}

/* In an experiment that spares the odd rows. */
enum { SHUFFLED, SPARED };

static void note_meal(const World *copy, uint32_t index, Tally *tally) {
    const Creatures *all = &garden_seen(copy)->creatures;
    mean_add(&tally->of[index % 2], all->taken[FOOD_BLOOM][index] + all->taken[FOOD_WEED][index],
             1);
}

static Observation observe_highways(const World *world) {
    const Highways highways = garden_highways(world);
    const Tally meals =
        run(world, (Experiment){{SCENT_SENSES, true}, 500, 2000, .note = note_meal});
    const double kept = mean_of(meals.of[SHUFFLED]) / mean_of(meals.of[SPARED]);
    Observation found = {.seen = highways.linked >= 0.5 && highways.cover <= 0.3 && kept <= 0.85};
    text_format(found.evidence, sizeof found.evidence,
                "trails over %.0f%% of the barren water join %.0f%% of the oases, and those whose "
                "scent is shuffled eat %.0f%% less",
                100 * highways.cover, 100 * highways.linked, 100 * (1 - kept));
    return found;
}

enum { STRANGERS, KIN };

static void note_chance_to_strike(const World *copy, uint32_t index, Tally *tally) {
    const Garden *garden = garden_seen(copy);
    const Creatures *all = &garden->creatures;
    if (!creature_is_predator(all, index) || !(all->gap[index] < STRIKING_GAP))
        return;
    const bool kin = all->prey_is_kin[index] > 0;
    const float as_its_young = all->girth[all->prey[index]] / garden_girth_at_birth(all, index);
    const float urge = creature_signal(all, index, garden->shape.output.first_unit + ACT_HUNT);
    if (as_its_young > 0.7f && as_its_young < 1.4f)
        mean_add(&tally->of[kin], urge > garden->shape.thresholds[ACT_HUNT], 1);
}

static Observation observe_sparing(const World *world) {
    const Tally strikes =
        run(world, (Experiment){.ticks = 2000, .mortal = true, .note = note_chance_to_strike});
    const double kin = mean_of(strikes.of[KIN]);
    const double strangers = mean_of(strikes.of[STRANGERS]);
    Observation found = {.seen = kin <= strangers - 0.4};
    text_format(found.evidence, sizeof found.evidence,
                "hunters go for %.0f%% of the young of their own family within reach, and %.0f%% "
                "of strangers of that size",
                100 * kin, 100 * strangers);
    return found;
}

static void note_place_in_bloom(const Field *nutrient, size_t cell, Mean *on_rim) {
    if (nutrient->cells[cell] > field_level(BLOOM_THRESHOLD))
        mean_add(on_rim, !bloom_encloses(nutrient, cell), 1);
}

static void note_place(const World *copy, uint32_t index, Tally *tally) {
    const Garden *garden = garden_seen(copy);
    note_place_in_bloom(&garden->water.nutrient, (size_t)garden->creatures.cell[index],
                        &tally->of[index % 2]);
}

/* Those born on a rim might only be living where they can, so their senses must matter too. */
static Observation observe_edges(const World *world) {
    const Field *nutrient = &garden_seen(world)->water.nutrient;
    Mean cells = {0};
    for (size_t cell = 0; cell < field_area(nutrient); cell++)
        note_place_in_bloom(nutrient, cell, &cells);
    const Tally places =
        run(world, (Experiment){{WATER_SENSES, true}, 400, 600, .note = note_place});
    const double seeing = mean_of(places.of[SPARED]);
    const double blind = mean_of(places.of[SHUFFLED]);
    Observation found = {.seen = seeing >= 1.5 * fmax(mean_of(cells), blind)};
    text_format(found.evidence, sizeof found.evidence,
                "%.0f%% of those in a bloom are on its rim, which is %.0f%% of it; with shuffled "
                "senses %.0f%% are",
                100 * seeing, 100 * mean_of(cells), 100 * blind);
    return found;
}

enum { LIT, SWALLOWED };

static void note_lantern(const World *copy, uint32_t index, Tally *tally) {
    const Creatures *all = &garden_seen(copy)->creatures;
    if (creature_is_predator(all, index))
        return;
    mean_add(&tally->of[LIT], all->lit[index], 1);
    mean_add(&tally->of[SWALLOWED], all->energy[index] <= 0, 1);
}

static Observation observe_signals(const World *world) {
    Experiment experiment = {.settling = 300, .ticks = 1200, .note = note_lantern};
    const Tally seeing = run(world, experiment);
    experiment.shuffle.senses = LIGHT_SENSES;
    const double lost = run(world, experiment).of[SWALLOWED].total;
    const double usual = seeing.of[SWALLOWED].total;
    const double lit = mean_of(seeing.of[LIT]);
    /* By two standard errors of the counts, and by a quarter. */
    Observation found = {.seen = lit >= 0.15 &&
                                 lost > fmax(usual + 2 * sqrt(lost + usual), 1.25 * usual)};
    text_format(found.evidence, sizeof found.evidence,
                "%.0f%% of grazers show a lantern and others steer by it: with the lights "
                "shuffled, %.0f are swallowed in place of %.0f",
                100 * lit, lost, usual);
    return found;
}

enum { YOUNG, OLD, YOUNG_UNTIL = 60, OLD_FROM = 400 };

static void note_choice(const World *copy, uint32_t index, Tally *tally) {
    const Creatures *all = &garden_seen(copy)->creatures;
    const int32_t age = all->age[index];
    for (Food food = 0; food < FOOD_COUNT && (age < YOUNG_UNTIL || age > OLD_FROM); food++)
        mean_add(&tally->of[age > OLD_FROM], food != garden_poisoned_food(copy),
                 all->taken[food][index]);
}

/* Left where they are, the newborn would seem wise, since they are born on good food. */
static Observation observe_learning(const World *world) {
    const Creatures *all = &garden_seen(world)->creatures;
    const double rate = column_mean(all->gene[GENE_LEARNING], all->count);
    const Tally meals = run(
        world, (Experiment){.ticks = 1500, .mortal = true, .scatters = true, .note = note_choice});
    const double young = mean_of(meals.of[YOUNG]);
    const double old = mean_of(meals.of[OLD]);
    Observation found = {.seen = rate >= LEAST_LEARNING && old >= young + 0.05};
    text_format(found.evidence, sizeof found.evidence,
                "the rate of learning has risen from 0 to %.2f, and in the same water poison is "
                "%.0f%% of what the "
                "old eat, against %.0f%% for the newborn",
                rate, 100 * (1 - old), 100 * (1 - young));
    return found;
}

static const struct {
    const char *title;
    Observation (*observe)(const World *world);
} behaviours[BEHAVIOUR_COUNT] = {[BEHAVIOUR_SCHOOLING] = {"Schooling", observe_schooling},
                                 [BEHAVIOUR_HIGHWAYS] = {"Trail following", observe_highways},
                                 [BEHAVIOUR_SPARING] = {"Sparing of kin", observe_sparing},
                                 [BEHAVIOUR_EDGES] = {"Edge grazing", observe_edges},
                                 [BEHAVIOUR_SIGNALS] = {"Signalling", observe_signals},
                                 [BEHAVIOUR_LEARNING] = {"Learning", observe_learning}};

const char *behaviour_title(Behaviour behaviour) {
    return behaviours[behaviour].title;
}

bool behaviour_is_possible(const World *world, Behaviour behaviour) {
    const BrainPlan plan = garden_seen(world)->shape.plan;
    const bool oases = garden_switch(world, P_OASES);
    const bool possible[BEHAVIOUR_COUNT] = {
        [BEHAVIOUR_SCHOOLING] = plan.crowds,
        [BEHAVIOUR_HIGHWAYS] = plan.trails && oases,
        [BEHAVIOUR_SPARING] = plan.prey_kin,
        [BEHAVIOUR_EDGES] = (oases && !plan.trails) || garden_switch(world, P_THICKETS),
        [BEHAVIOUR_SIGNALS] = plan.lanterns,
        [BEHAVIOUR_LEARNING] = garden_poisoned_food(world) != FOOD_COUNT};
    return possible[behaviour];
}

Observation behaviour_observe(const World *world, Behaviour behaviour) {
    return behaviours[behaviour].observe(world);
}

void behaviour_add_habits(const World *world, uint32_t index, Inspection *inspection) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    Mean on_rim = {0};
    note_place_in_bloom(&garden->water.nutrient, garden_cell(world, creature_place(all, index)),
                        &on_rim);
    if (behaviour_is_possible(world, BEHAVIOUR_EDGES) && on_rim.total > 0)
        inspection_add_habit(inspection, "keeps to the rims of blooms");
    if (behaviour_is_possible(world, BEHAVIOUR_LEARNING) &&
        all->gene[GENE_LEARNING][index] >= LEAST_LEARNING)
        inspection_add_habit(inspection, "learns which food is poison");
}
