#include "plain_habits.h"

#include "worlds/garden/state.h"

#include <string.h>

#define FAIR_PART 0.3f

typedef struct {
    Act act;
    const char *sense;
    float weight;
} Link;

enum { MOST_LINKS = 2 };

static const struct {
    const char *name, *help;
    Link links[MOST_LINKS];
} habits[PLAIN_HABIT_COUNT] = {
    [HABIT_FOOD] = {"turn towards food",
                    "It steers up the taste of blooms, plankton or light, but not of prey.",
                    {{ACT_TURN, "food_left", -3}, {ACT_TURN, "food_right", 3}}},
    [HABIT_PREY] = {"turn towards prey",
                    "It steers at the nearest animal that it could swallow, crush or ride.",
                    {{ACT_TURN, "prey_right", 3.5f}}},
    [HABIT_RUSH] = {"rush at prey",
                    "It speeds up as its prey gets close.",
                    {{ACT_MOVE, "prey", 4}}},
    [HABIT_FLEE] = {"flee hunters",
                    "It turns away from one that is coming for it, and speeds up.",
                    {{ACT_TURN, "threat_right", -4}, {ACT_MOVE, "threat", 4}}},
    [HABIT_SPACE] = {"keep clear of others",
                     "It turns away from its nearest neighbour. Grazers feed better with room.",
                     {{ACT_TURN, "near_right", -3}}},
    [HABIT_SHOAL] = {"swim in shoals",
                     "It turns towards a crowd, and lines up with it. Sieves do better in company.",
                     {{ACT_TURN, "crowd_right", 1}, {ACT_TURN, "crowd_course", 2}}},
    [HABIT_HURRY] = {"swim fast", "It swims flat out, which costs more.", {{ACT_MOVE, "bias", 2}}},
    [HABIT_REST] = {"keep still",
                    "It rests unless something else moves it. Leaves catch more light so.",
                    {{ACT_MOVE, "bias", -2}}}};

/* The gene of a link, or 0 if this garden lacks its sense. */
static uint32_t gene_of(const World *world, Link link) {
    const Garden *garden = garden_of(world);
    const BrainShape *shape = &garden->shape;
    for (uint32_t row = 0; row < shape->synapse_count; row++) {
        const Synapse synapse = shape->synapses[row];
        if (synapse.to == shape->output.first_unit + link.act &&
            strcmp(brain_signal_name(shape, synapse.from).text, link.sense) == 0)
            return garden->genes.count + row;
    }
    return 0;
}

static uint32_t link_count(uint32_t habit) {
    return habits[habit].links[MOST_LINKS - 1].sense != NULL ? MOST_LINKS : 1;
}

bool plain_habit_is_on(const World *world, const float *genes, uint32_t habit) {
    bool on = true;
    for (uint32_t row = 0; row < link_count(habit); row++) {
        const Link link = habits[habit].links[row];
        const uint32_t gene = gene_of(world, link);
        on &= gene != 0 && genes[gene] / link.weight >= FAIR_PART;
    }
    return on;
}

bool plain_habit_set(const World *world, float *genes, uint32_t habit, bool on) {
    const Link *links = habits[habit].links;
    for (uint32_t row = 0; row < link_count(habit); row++) {
        if (gene_of(world, links[row]) == 0)
            return false;
    }
    for (uint32_t row = 0; row < link_count(habit); row++)
        genes[gene_of(world, links[row])] = on ? links[row].weight : 0;
    return true;
}

Dial plain_habit_dial(const World *world, const float *genes, uint32_t habit) {
    Dial dial = {DIAL_HABIT, label_format("%s", habits[habit].name),
                 .amount = plain_habit_is_on(world, genes, habit)};
    text_format(dial.help, sizeof dial.help, "%s", habits[habit].help);
    return dial;
}
