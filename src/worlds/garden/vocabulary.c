#include "vocabulary.h"

static const SenseMeaning senses[] = {
    [SENSE_FOOD_LEFT] = {SENSE_FOOD_LEFT, READS_LEFT, "food", "food close", NULL, "near food",
                         .full = 1, .nearing = "foraging"},
    [SENSE_FOOD_AHEAD] = {SENSE_FOOD_LEFT, READS_AMOUNT},
    [SENSE_FOOD_RIGHT] = {SENSE_FOOD_LEFT, READS_RIGHT},
    [SENSE_FOOD_HERE] = {SENSE_FOOD_HERE, READS_AMOUNT, "meal", "food here", NULL, "over food",
                         .full = 1},
    [SENSE_NEAR] = {SENSE_NEAR, READS_AMOUNT, "peer", "peer close", NULL, "in company", .full = 1,
                    .many = "others", .leaves = "steers clear of others", .fades = true},
    [SENSE_BEARING_SIN] = {SENSE_NEAR, READS_SINE},
    [SENSE_BEARING_COS] = {SENSE_NEAR, READS_COSINE},
    [SENSE_KIN] = {SENSE_NEAR, READS_QUALITY, "kin", "kin close", "stranger close", "among kin",
                   0.65f, 1},
    [SENSE_NEAR_COURSE] = {SENSE_NEAR, READS_QUALITY, "course", "peer heading right",
                           "peer heading left", "when a peer heads right", .full = 0.8f},
    [SENSE_ENERGY] = {SENSE_ENERGY, READS_AMOUNT, "energy", "well fed", "hungry", "when well fed",
                      0.45f, 0.8f},
    [SENSE_CLOCK] = {SENSE_CLOCK, READS_AMOUNT, "clock", "clock's upbeat", "clock's downbeat",
                     "on its clock's upbeat", .full = 1, .salience = SALIENCE_DULL},
    [SENSE_SMELL] = {SENSE_SMELL, READS_AMOUNT, "scent", "scent here", NULL, "on a scent",
                     .full = 1, .nearing = "tracking", .nears = "follows scent trails",
                     .param = P_PHEROMONES},
    [SENSE_PAIN] = {SENSE_PAIN, READS_AMOUNT, "pain", "in pain", NULL, "when hurt", .full = 1,
                    .param = P_PREDATION_POWER, .salience = SALIENCE_URGENT},
    [SENSE_DEAD_LEFT] = {SENSE_DEAD_LEFT, READS_LEFT, "carrion", "carrion close", NULL,
                         "near the dead", .full = 1},
    [SENSE_DEAD_RIGHT] = {SENSE_DEAD_LEFT, READS_RIGHT},
    [SENSE_WEED_LEFT] = {SENSE_WEED_LEFT, READS_LEFT, "weed", "weed close", NULL, "near weed",
                         .full = 1, .nearing = "foraging"},
    [SENSE_WEED_AHEAD] = {SENSE_WEED_LEFT, READS_AMOUNT},
    [SENSE_WEED_RIGHT] = {SENSE_WEED_LEFT, READS_RIGHT},
    [SENSE_SECOND_NEAR] = {SENSE_SECOND_NEAR, READS_AMOUNT, "2nd peer", "2nd peer close", NULL,
                           "near two others", .full = 1, .fades = true},
    [SENSE_SECOND_SIN] = {SENSE_SECOND_NEAR, READS_SINE},
    [SENSE_SECOND_COS] = {SENSE_SECOND_NEAR, READS_COSINE},
    [SENSE_SECOND_KIN] = {SENSE_SECOND_NEAR, READS_QUALITY, "2nd kin", "2nd peer is kin",
                          "2nd peer is strange", "when its 2nd peer is kin", 0.65f, 1},
    [SENSE_THIRD_NEAR] = {SENSE_THIRD_NEAR, READS_AMOUNT, "3rd peer", "3rd peer close", NULL,
                          "in a crowd", .full = 1, .fades = true},
    [SENSE_THIRD_SIN] = {SENSE_THIRD_NEAR, READS_SINE},
    [SENSE_THIRD_COS] = {SENSE_THIRD_NEAR, READS_COSINE},
    [SENSE_THIRD_KIN] = {SENSE_THIRD_NEAR, READS_QUALITY, "3rd kin", "3rd peer is kin",
                         "3rd peer is strange", "when its 3rd peer is kin", 0.65f, 1},
    [SENSE_THREAT] = {SENSE_THREAT, READS_AMOUNT, "threat", "threat close", NULL, "near hunters",
                      .full = 1, .many = "hunters", .leaving = "fleeing",
                      .nears = "turns towards danger", .leaves = "flees hunters",
                      .salience = SALIENCE_URGENT, .fades = true},
    [SENSE_THREAT_SIN] = {SENSE_THREAT, READS_SINE},
    [SENSE_THREAT_COS] = {SENSE_THREAT, READS_COSINE},
    [SENSE_PREY] = {SENSE_PREY, READS_AMOUNT, "prey", "prey close", NULL, "near prey", .full = 1,
                    .nearing = "chasing", .nears = "chases prey", .salience = SALIENCE_URGENT},
    [SENSE_PREY_SIN] = {SENSE_PREY, READS_SINE},
    [SENSE_PREY_COS] = {SENSE_PREY, READS_COSINE},
    [SENSE_ALARM] = {SENSE_ALARM, READS_AMOUNT, "alarm", "a recent kill", NULL, "after a kill",
                     .full = 0.6f, .param = P_PREDATION_POWER},
    /* It reads 1 at home, so the thing that it meets is the edge of home. */
    [SENSE_HOME_LEFT] = {SENSE_HOME_LEFT, READS_LEFT, "border", "away from home", NULL,
                         "away from home", 1, 0, .nearing = "straying", .leaving = "turning back",
                         .nears = "strays from home", .leaves = "keeps to its home water"},
    [SENSE_HOME_RIGHT] = {SENSE_HOME_LEFT, READS_RIGHT},
    [SENSE_CROWD] = {SENSE_CROWD, READS_AMOUNT, "crowd", "in a crowd", NULL, "in a crowd",
                     .full = 0.8f, .many = "crowds", .nearing = "schooling",
                     .nears = "joins crowds", .leaves = "shuns crowds"},
    [SENSE_CROWD_SIN] = {SENSE_CROWD, READS_SINE},
    [SENSE_CROWD_COS] = {SENSE_CROWD, READS_COSINE},
    [SENSE_CROWD_COURSE] = {SENSE_CROWD, READS_QUALITY, "drift", "crowd heading right",
                            "crowd heading left", "when the crowd heads right", .full = 0.8f},
    [SENSE_LIGHTS] = {SENSE_LIGHTS, READS_AMOUNT, "light", "lights close", NULL, "near lights",
                      .full = 0.8f, .many = "lights", .nearing = "rallying",
                      .nears = "swims towards lights"},
    [SENSE_LIGHTS_SIN] = {SENSE_LIGHTS, READS_SINE},
    [SENSE_LIGHTS_COS] = {SENSE_LIGHTS, READS_COSINE},
    [SENSE_LIGHTS_COURSE] = {SENSE_LIGHTS, READS_QUALITY, "beacon", "lights heading right",
                             "lights heading left", "when lights head right", .full = 0.8f},
    [SENSE_TRAIL_SIN] = {SENSE_SMELL, READS_SINE},
    [SENSE_PREY_KIN] = {SENSE_PREY, READS_QUALITY, "family", "prey is family", NULL,
                        "near its young", .full = 1, .salience = SALIENCE_URGENT},
};

static const ActMeaning acts[] = {
    [ACT_TURN] = {{"turning right", "turning left"},
                  {"veers right", "veers left"},
                  {"circles to the right", "circles to the left"},
                  {"right", "left"},
                  1},
    [ACT_MOVE] = {{"hurrying", "slowing"},
                  {"speeds up", "slows down"},
                  {"swims flat out", "dawdles"},
                  {"fast", "slow"},
                  0.8f},
    [ACT_BREED] = {{"ready to breed"},
                   {"prefers to breed", "puts off breeding"},
                   {NULL, "will not breed"},
                   {"ready", "not now"},
                   0.2f,
                   {SENSE_ENERGY, SENSE_ENERGY},
                   true},
    [ACT_SCENT] = {{"laying scent"},
                   {"lays scent", "holds back its scent"},
                   {"lays scent everywhere"},
                   {"laying", "not now"},
                   0.4f,
                   .param = P_PHEROMONES},
    [ACT_HUNT] = {{"ready to bite"},
                  {"bites", "holds its bite"},
                  {"bites whatever it meets", "never bites"},
                  {"ready", "not now"},
                  0.5f,
                  {SENSE_PREY, SENSE_NEAR},
                  true,
                  P_PREDATION_POWER},
    [ACT_LIGHT] = {{"shining"},
                   {"lights its lantern", "goes dark"},
                   {"keeps its lantern lit"},
                   {"lit", "dark"},
                   0.8f,
                   .param = P_LANTERNS},
};

_Static_assert(COUNT_OF(senses) == SENSE_COUNT, "a new sense needs a row here");
_Static_assert(COUNT_OF(acts) == ACT_COUNT, "a new act needs a row here");

/* A body without fins can also push itself backwards. */
static const ActMeaning finless_move = {{"pushing on", "backing off"},
                                        {"pushes on", "holds back"},
                                        {"swims flat out", "swims backwards"},
                                        {"ahead", "back"},
                                        .weight = 0.8f};

/* Where plain English has better words than a verb and a condition. */
static const struct {
    Sense topic;
    Act act;
    const char *more, *less;
} idioms[] = {
    {SENSE_FOOD_LEFT, ACT_MOVE, "hurries towards food", "lingers near food"},
    {SENSE_KIN, ACT_HUNT, "bites mostly its kin", "spares its kin"},
    {SENSE_ENERGY, ACT_HUNT, "bites when well fed", "bites when hungry"},
    {SENSE_CLOCK, ACT_TURN, "weaves to its clock", "weaves against its clock"},
    {SENSE_CLOCK, ACT_MOVE, "pulses to its clock", "pulses against its clock"},
    {SENSE_NEAR_COURSE, ACT_TURN, "lines up with others", "cuts across others"},
    {SENSE_CROWD_COURSE, ACT_TURN, "schools", "swims against the crowd"},
    {SENSE_LIGHTS_COURSE, ACT_TURN, "swims with the lights", "swims against the lights"},
    {SENSE_PREY_KIN, ACT_HUNT, "eats its own young", "spares its own young"},
};

const SenseMeaning *sense_meaning(Sense sense) {
    return &senses[sense];
}

const ActMeaning *act_meaning(const BrainShape *shape, Act act) {
    return act == ACT_MOVE && !shape->plan.bodies ? &finless_move : &acts[act];
}

static const char *place_of(Contrast contrast, bool first) {
    if (contrast == CONTRAST_SIDE)
        return first ? "on the right" : "on the left";
    return first ? "ahead" : "behind";
}

static const char *many_of(const SenseMeaning *topic) {
    return topic->many != NULL ? topic->many : topic->noun;
}

Label question_cause(Question question, bool first) {
    const SenseMeaning *topic = &senses[question.topic];
    if (question.contrast != CONTRAST_AMOUNT)
        return label_format("%s %s", topic->noun, place_of(question.contrast, first));
    if (first || topic->low != NULL)
        return label_format("%s", first ? topic->high : topic->low);
    return label_format("no %s", topic->noun);
}

Label question_token(Question question, bool first) {
    static const char *const arrows[][2] = {
        [CONTRAST_SIDE] = {"→", "←"}, [CONTRAST_FACING] = {"↑", "↓"}};
    const char *noun = senses[question.topic].noun;
    if (question.contrast == CONTRAST_AMOUNT && senses[question.topic].low != NULL)
        return label_format("%s%s", noun, first ? "+" : "-");
    if (question.contrast == CONTRAST_AMOUNT)
        return label_format("%s%s", first ? "" : "no ", noun);
    return label_format("%s%s", noun, arrows[question.contrast][!first]);
}

static Label steering_habit(const SenseMeaning *topic, bool towards) {
    const char *own = towards ? topic->nears : topic->leaves;
    return own != NULL
               ? label_format("%s", own)
               : label_format("turns %s %s", towards ? "towards" : "away from", many_of(topic));
}

Label question_habit(const BrainShape *shape, Question question, Act act, bool more) {
    const ActMeaning *meaning = act_meaning(shape, act);
    if (question.contrast == CONTRAST_NONE)
        return label_format("%s", meaning->always[!more] != NULL ? meaning->always[!more] : "");
    if (question.contrast == CONTRAST_SIDE && act == ACT_TURN)
        return steering_habit(&senses[question.topic], more);
    if (question.contrast != CONTRAST_AMOUNT)
        return label_format("%s on sensing %s %s", meaning->verbs[!more],
                            many_of(&senses[question.topic]), place_of(question.contrast, true));
    for (uint32_t row = 0; row < COUNT_OF(idioms); row++) {
        if (idioms[row].topic == question.topic && idioms[row].act == act)
            return label_format("%s", more ? idioms[row].more : idioms[row].less);
    }
    return label_format("%s %s", meaning->verbs[!more], senses[question.topic].when);
}
