/* How a garden may be shown, and what its picture means. */
#include "view.h"

#include "garden.h"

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
                       .help = "Colour creatures by what they eat, grazer to predator", .key = "d"},
};

Legend garden_legend(const World *world) {
    Legend legend = {4,
                     {{"░░", ROLE_ACCENT, "food"},
                      {"•", ROLE_GRAZER, "grazers"},
                      {"◀", ROLE_PREDATOR, "hunters"},
                      {"*", ROLE_WARNING, "a kill"},
                      {"■", ROLE_SHELL, "shelled"},
                      {"▒▒", ROLE_MUTED, "rock"}}};
    const Garden *garden = garden_seen(world);
    if (!garden->shape.plan.bodies)
        legend.entries[4] = legend.entries[5];
    legend.count += (uint32_t)garden->shape.plan.bodies + (garden->terrain.cells != NULL);
    return legend;
}
