/* How a garden may be shown, and what its picture means. */
#include "view.h"

#include "worlds/garden/body/body.h"
#include "worlds/garden/rules/optional/poison.h"

/* In dots: the pictures in terminals of 80×24 and of 160×48. The larger opens closer still. */
#define SMALL_PICTURE 9000.0f
#define LARGE_PICTURE 37000.0f
#define ROOMY_SCALE 0.85f

enum { MEADOW_LEGEND_ENTRIES = 6 };

const Param garden_view[GARDEN_VIEW_COUNT] = {
    [V_TRAIL_PERSISTENCE] = {"trail_persistence", "View", PARAM_RANGE(0.2, 0.98, 0.02, 0.88),
                             .help = "How slowly wakes fade"},
    [V_BIOLUMINESCENCE] = {"bioluminescence", "View", PARAM_RANGE(0.3, 2.2, 0.1, 1),
                           .help = "How brightly creatures glow"},
    [V_WATER_BRIGHTNESS] = {"water_brightness", "View", PARAM_RANGE(0, 2, 0.1, 1),
                            .help = "How strongly nutrient shows; 0 hides it"},
    [V_SHOW_SENSES] = {"show_senses", "View", PARAM_ON_OFF(false),
                       .help = "Draw everyone's antennae", .key = "a"},
    [V_FRACTAL_BODIES] = {"fractal_bodies", "View", PARAM_ON_OFF(true),
                          .help = "Draw branching cilia when zoomed in"},
    [V_DIET_COLOUR] = {"diet_colour", "View", PARAM_ON_OFF(false),
                       .help = "Colour creatures by their way of life", .key = "d"},
};

const Role way_roles[WAY_COUNT] = {ROLE_GRAZER,   ROLE_FILTER,  ROLE_PLANT,
                                   ROLE_PREDATOR, ROLE_CRUSHER, ROLE_PARASITE};

/* Without light or plankton few kinds of body arise, and there is more to see in what crowds do. */
float garden_opening_scale(const World *world, float dots) {
    const bool bestiary = garden_switch(world, P_BODIES) &&
                          (garden_switch(world, P_LIGHT) || garden_switch(world, P_PLANKTON));
    const float room = clamp_f((dots - SMALL_PICTURE) / (LARGE_PICTURE - SMALL_PICTURE), 0, 1);
    return bestiary ? lerp(GARDEN_CLOSE_SCALE, ROOMY_SCALE, room) : GARDEN_LEGIBLE_SCALE;
}

/* Each word is its own sample, so that all six fit beside the panes in 80 columns. */
static Legend legend_of_ways(void) {
    Legend legend = {.count = WAY_COUNT, .by_role = true};
    for (WayOfLife way = 0; way < WAY_COUNT; way++) {
        legend.entries[way].sample = way_words[way];
        legend.entries[way].role = way_roles[way];
        legend.entries[way].meaning = "";
    }
    return legend;
}

Legend garden_legend(const World *world) {
    const bool bodies = garden_switch(world, P_BODIES);
    if (bodies && world->view.at[V_DIET_COLOUR] != 0)
        return legend_of_ways();
    const Garden *garden = garden_of(world);
    const bool hunting = garden_switch(world, P_PREDATION_POWER);
    const bool poison = garden_poisoned_food(world) != FOOD_COUNT;
    const struct {
        bool shown;
        const char *sample;
        Role role;
        const char *meaning;
    } rows[] = {{true, "░░", ROLE_ACCENT, "food"},
                {garden_switch(world, P_SECOND_NUTRIENT) && !poison, "░░", ROLE_FORAGE, "weed"},
                {poison, "░░", ROLE_FORAGE, "poison"},
                {true, "•", ROLE_GRAZER, "grazers"},
                {poison, "•", ROLE_WARNING, "yet to learn"},
                {garden_switch(world, P_LANTERNS), "•", ROLE_MARKER, "lanterns"},
                {hunting, "◀", bodies ? ROLE_MARKER : ROLE_PREDATOR, "hunters"},
                {rule_is_in_force(world, RULE_CHILDHOOD), "•", ROLE_MARKER, "their young"},
                {garden_switch(world, P_PHEROMONES), "░░", ROLE_SCENT, "scent"},
                {bodies, "+", ROLE_PLANT, "plants"},
                {bodies, "o", ROLE_GRAZER, "filterers"},
                {bodies, "•", ROLE_MARKER, "parasites"},
                {bodies && garden_switch(world, P_LIGHT), "//", ROLE_PLANT, "light"},
                {bodies && garden_switch(world, P_PLANKTON), "::", ROLE_FILTER, "plankton"},
                {hunting, "*", ROLE_WARNING, "kill"},
                {garden->terrain.cells != NULL && !garden_switch(world, P_OASES), "▒▒", ROLE_MUTED,
                 "rock"}};
    Legend legend = {0};
    const uint32_t most = bodies ? MAX_LEGEND_ENTRIES : MEADOW_LEGEND_ENTRIES;
    for (uint32_t row = 0; row < COUNT_OF(rows) && legend.count < most; row++) {
        if (!rows[row].shown)
            continue;
        legend.entries[legend.count].sample = rows[row].sample;
        legend.entries[legend.count].role = rows[row].role;
        legend.entries[legend.count++].meaning = rows[row].meaning;
    }
    return legend;
}
