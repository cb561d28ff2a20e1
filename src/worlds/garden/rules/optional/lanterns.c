#include "lanterns.h"

#include "crowds.h"

#define LANTERN_REACH 100.0f
#define LANTERN_STRAIN 0.01f

enum { LIT = CROWD_COLUMNS };

static const Param params[] = {
    {"lanterns", "Extensions", PARAM_ON_OFF(false),
     .help = "It is dark, but a brain can light a lantern, which filter feeders see from afar",
     .needs_new_world = true, .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"lights", RANGE_POSITIVE, "lights", READS_AMOUNT, "light", "lights close", NULL, "near lights",
     .full = 0.8f, .many = "lights", .nearing = "rallying", .nears = "swims towards lights"},
    {"lights_right", RANGE_BALANCED, "lights", .reads = READS_SINE},
    {"lights_ahead", RANGE_BALANCED, "lights", .reads = READS_COSINE},
    {"lights_course", RANGE_BALANCED, "lights", READS_QUALITY, "beacon", "lights heading right",
     "lights heading left", "when lights head right", .full = 0.8f,
     .idioms = {[ACT_TURN] = {"swims with the lights", "swims against the lights"}}},
};

static const ActRow light = {
    "light",         {"shining"},   {"lights its lantern", "goes dark"}, {"keeps its lantern lit"},
    {"lit", "dark"}, .weight = 0.8f};

static const Column columns[] = {CROWD_SCRATCH(RULE_LANTERNS),
                                 RULE_COLUMN(RULE_LANTERNS, LIT, "lit", 0, 1)};

bool lantern_is_lit(const World *world, uint32_t index) {
    return garden_switch(world, P_LANTERNS) && rule_column(world, RULE_LANTERNS, LIT)[index] > 0;
}

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
    shape->acts[ACT_LIGHT] = &light;
    shape->thresholds[ACT_LIGHT] = 0.6f;
}

static void survey(World *world) {
    crowd_sum(world, RULE_LANTERNS, LANTERN_REACH, rule_column(world, RULE_LANTERNS, LIT));
}

/* Where crowds could be sensed, it is now too dark to see any peer but by its light. */
static void sense(const Surroundings *around, const Pose *pose) {
    static const Floats nothing[4];
    crowd_sense(around, pose, RULE_LANTERNS);
    if (!garden_switch(around->world, P_BODIES))
        return;
    store_senses(around, pose, first_sense_of(around, RULE_CROWDS), nothing, COUNT_OF(nothing));
    store_senses(around, pose, SENSE_NEAR, nothing, COUNT_OF(nothing));
    store_senses(around, pose, SENSE_NEAR_COURSE, nothing, 1);
}

static void shine(const Surroundings *around, Part blocks) {
    if (!around->deciding)
        return;
    FOR_VECTORS(first, blocks) {
        const Floats lit = floats_where(gate_open(around, first, ACT_LIGHT), floats_all(1));
        float *factors = around->creatures->upkeep_factor + first;
        floats_store(rule_column(around->world, RULE_LANTERNS, LIT) + first, lit);
        floats_store(factors, floats_load(factors) * (1.0f + LANTERN_STRAIN * lit));
    }
}

enum { SHINING, COMPANY };

static void note_lantern(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    if (creature_way(&garden_of(copy)->creatures, index) != WAY_FILTER)
        return;
    mean_add(&means->of[SHINING], lantern_is_lit(copy, index), 1);
    mean_add(&means->of[COMPANY], crowd_sums(copy, RULE_CROWDS).weight[index], 1);
}

static Observation observe(const World *world, Experimenter *run) {
    Experiment experiment = {.settling = 700, .ticks = 1200, .note = note_lantern};
    const Means seeing = run(world, experiment);
    experiment.shuffle.topics = " lights ";
    const double closer = mean_of(seeing.of[COMPANY]) / mean_of(run(world, experiment).of[COMPANY]);
    const double lit = mean_of(seeing.of[SHINING]);
    Observation found = {.seen = lit >= 0.15 && closer >= 1.5};
    text_format(
        found.evidence, sizeof found.evidence,
        "%.0f%% of filter feeders show a lantern, and they have %.1f times the company that they "
        "would with the lights shuffled",
        100 * lit, closer);
    return found;
}

static const Behaviour signalling = {"Signalling", .observe = observe};

const Rule lanterns_rule = {RULE_ROWS(params),        .columns = RULE_ROWS(columns),
                            .behaviour = &signalling, .shape_brain = shape_brain,
                            .survey = survey,         .sense = sense,
                            .strain = shine};
