/* Every creature stands out from the water, and only hunters have the hunters' colour. */
#include "colouring.h"

#include "scenery.h"
#include "worlds/garden/rules/optional/lanterns.h"
#include "worlds/garden/rules/optional/poison.h"

/* A little over 3, since a glow or a stain may lie on the water. */
#define CONTRAST 3.3f

static Rgb vivid(const Colouring *colouring, Rgb colour) {
    const Rgb light = colouring->scene->theme->colours[ROLE_MARKER];
    const float glow = view_setting(colouring->scene, V_BIOLUMINESCENCE) - 1;
    colour = canvas_set_off(colouring->scene->canvas, colour, colouring->water, CONTRAST, light);
    return rgb_mix(colour, glow > 0 ? light : colouring->water, 0.35f * fabsf(glow));
}

static Colours all_over(Rgb colour) {
    return (Colours){{colour, colour, colour, colour, colour}, colour, colour, true};
}

void colouring_start(Colouring *colouring, const World *world, const Scene *scene) {
    const Rgb *roles = scene->theme->colours;
    *colouring = (Colouring){.world = world,
                             .scene = scene,
                             .water = scenery_boldest(scene),
                             .aside = all_over(roles[ROLE_RULE]),
                             .lantern = all_over(roles[ROLE_MARKER]),
                             .poisoned = garden_poisoned_food(world)};
    colouring->hunter = vivid(colouring, roles[ROLE_PREDATOR]);
    colouring->shell = vivid(colouring, roles[ROLE_SHELL]);
    colouring->spark = vivid(colouring, roles[ROLE_GLOW]);
    colouring->unwary = all_over(vivid(colouring, roles[ROLE_WARNING]));
}

static Colours work_out(const Colouring *colouring, bool hunter, int32_t step) {
    const Scene *scene = colouring->scene;
    const Rgb *roles = scene->theme->colours;
    const bool by_diet = view_shows(scene, V_DIET_COLOUR);
    const Rgb own =
        by_diet ? vivid(colouring,
                        rgb_mix(roles[ROLE_GRAZER], roles[ROLE_PREDATOR], (float)step / DIET_STEPS))
                : vivid(colouring, theme_harmless_hue(scene->theme, (float)step * 360 / HUE_STEPS));
    const Rgb skin = hunter && !by_diet ? colouring->hunter : own;
    const Coat coat = {.skin = skin,
                       .fin = own,
                       .shell = by_diet || hunter ? skin : colouring->shell,
                       .fang = hunter ? roles[ROLE_MARKER] : own,
                       .light = roles[ROLE_MARKER]};
    const Rgb faint = rgb_mix(colouring->water, skin, 0.55f);
    /* In a terminal every colour costs bytes, so all wakes are the water's own light. */
    return (Colours){coat, faint, scene->canvas->crisp ? colouring->spark : faint, true};
}

const Colours *colouring_of(Colouring *colouring, const Creatures *all, uint32_t index,
                            bool hunter) {
    const Scene *scene = colouring->scene;
    if (scene->highlighted != NOBODY && all->species[index] != scene->highlighted)
        return &colouring->aside;
    if (lantern_is_lit(colouring->world, index) && !hunter)
        return &colouring->lantern;
    if (colouring->poisoned != FOOD_COUNT &&
        aversions_to(colouring->world, colouring->poisoned)[index] < 0.5f && !hunter)
        return &colouring->unwary;
    const int32_t step = view_shows(scene, V_DIET_COLOUR)
                             ? (int32_t)(all->diet[index] * DIET_STEPS + 0.5f)
                             : hue_step(all->gene[GENE_HUE][index]);
    Colours *colours = &colouring->kinds[hunter][step];
    if (!colours->known)
        *colours = work_out(colouring, hunter, step);
    return colours;
}
