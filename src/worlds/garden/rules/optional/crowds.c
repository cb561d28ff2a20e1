#include "crowds.h"

#define CROWD_REACH 40.0f

enum { GRAZES = CROWD_COLUMNS };

static const Param params[] = {
    {"crowd_sense", "Extensions", PARAM_ON_OFF(false),
     .help = "Creatures sense where the grazers round them are, and where they are going",
     .needs_new_world = true, .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
};

static const SenseRow senses[] = {
    {"crowd", RANGE_POSITIVE, "crowd", READS_AMOUNT, "crowd", "in a crowd", NULL, "in a crowd",
     .full = 0.8f, .many = "crowds", .nearing = "schooling", .nears = "joins crowds",
     .leaves = "shuns crowds"},
    {"crowd_right", RANGE_BALANCED, "crowd", .reads = READS_SINE},
    {"crowd_ahead", RANGE_BALANCED, "crowd", .reads = READS_COSINE},
    {"crowd_course", RANGE_BALANCED, "crowd", READS_QUALITY, "drift", "crowd heading right",
     "crowd heading left", "when the crowd heads right", .full = 0.8f,
     .idioms = {[ACT_TURN] = {"schools", "swims against the crowd"}}},
};

static const Column columns[] = {CROWD_SCRATCH(RULE_CROWDS), RULE_SCRATCH(RULE_CROWDS, GRAZES)};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
}

void crowd_sum(World *world, RuleNumber rule, float reach, const float *presence) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    grid_sum_crowds(
        &(CrowdQuery){&garden->grid, reach, presence, all->vx, all->vy, crowd_sums(world, rule)},
        world->engine);
}

void crowd_sum_grazers(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    float *grazes = rule_column(world, RULE_CROWDS, GRAZES);
    for (uint32_t index = 0; index < all->count; index++)
        grazes[index] = creature_is_predator(all, index) ? 0.0f : 1.0f;
    crowd_sum(world, RULE_CROWDS, CROWD_REACH, grazes);
}

void crowd_sense(const Surroundings *around, const Pose *pose, RuleNumber rule) {
    const CrowdSums sums = crowd_sums(around->world, rule);
    const Floats weight = floats_load(sums.weight + pose->first);
    const Floats x = floats_load(sums.x + pose->first);
    const Floats y = floats_load(sums.y + pose->first);
    const Floats vx = floats_load(sums.vx + pose->first);
    const Floats vy = floats_load(sums.vy + pose->first);
    /* The constants let each fade away for a faint crowd, or for one on all sides. */
    const Floats per_length = 1.0f / (floats_sqrt(x * x + y * y) + 0.1f * weight + 0.05f);
    const Floats levels[] = {weight / (weight + 2.0f), (y * pose->cos - x * pose->sin) * per_length,
                             (x * pose->cos + y * pose->sin) * per_length,
                             (vy * pose->cos - vx * pose->sin) /
                                 (floats_sqrt(vx * vx + vy * vy) + 0.2f)};
    store_senses(around, pose, first_sense_of(around, rule), levels, COUNT_OF(levels));
}

static void sense(const Surroundings *around, const Pose *pose) {
    crowd_sense(around, pose, RULE_CROWDS);
}

enum { CLOSENESS, ALIGNMENT };

static void note_company(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    const Creatures *all = &garden_of(copy)->creatures;
    if (creature_is_predator(all, index))
        return;
    const CrowdSums crowd = crowd_sums(copy, RULE_CROWDS);
    const Point course = {crowd.vx[index], crowd.vy[index]};
    const float speeds = hypotf(course.x, course.y) * creature_speed(all, index);
    mean_add(&means->of[CLOSENESS], crowd.weight[index], 1);
    if (speeds > 0)
        mean_add(&means->of[ALIGNMENT],
                 (course.x * all->vx[index] + course.y * all->vy[index]) / speeds, 1);
}

/* The blind have the same food to gather on, so what is left is what they make of each other. */
static Observation observe(const World *world, Experimenter *run) {
    Experiment experiment = {.settling = 500, .ticks = 700, .note = note_company};
    const Means seeing = run(world, experiment);
    experiment.shuffle.topics = " near crowd ";
    const Means blind = run(world, experiment);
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

static const Behaviour schooling = {"Schooling", .observe = observe};

const Rule crowds_rule = {RULE_ROWS(params),           .columns = RULE_ROWS(columns),
                          .behaviour = &schooling,     .shape_brain = shape_brain,
                          .survey = crowd_sum_grazers, .sense = sense};
