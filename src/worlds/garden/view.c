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
    const Garden *garden = garden_seen(world);
    const Legend all = {6,
                        {{"░░", ROLE_ACCENT, "food"},
                         {"•", ROLE_GRAZER, "grazers"},
                         {"◀", ROLE_PREDATOR, "hunters"},
                         {"■", ROLE_SHELL, "shells"},
                         {"*", ROLE_WARNING, "kill"},
                         {"▒▒", ROLE_MUTED, "rock"}}};
    Legend legend = {0};
    for (uint32_t entry = 0; entry < all.count; entry++) {
        const Role role = all.entries[entry].role;
        if ((role != ROLE_SHELL || garden->shape.plan.bodies) &&
            (role != ROLE_MUTED || garden->terrain.cells != NULL))
            legend.entries[legend.count++] = all.entries[entry];
    }
    return legend;
}
