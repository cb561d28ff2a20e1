/* Every creature but a plant stands out from the water. */
#include "colouring.h"

#include "scenery.h"
#include "worlds/garden/rules/optional/lanterns.h"
#include "worlds/garden/rules/optional/poison.h"

/* A little over 3, since a glow or a stain may lie on the water. */
#define CONTRAST 3.3f

/* A plant is this much of the way from its colours to the water's. */
#define PLANT_DIMMING 0.45f

static Rgb vivid(const Colouring *colouring, Rgb colour) {
    const Rgb light = colouring->scene->theme->colours[ROLE_MARKER];
    const float glow = view_setting(colouring->scene, V_BIOLUMINESCENCE) - 1;
    colour = canvas_set_off(colouring->scene->canvas, colour, colouring->water, CONTRAST, light);
    return rgb_mix(colour, glow > 0 ? light : colouring->water, 0.35f * fabsf(glow));
}

static Colours all_over(Rgb colour) {
    return (Colours){{colour, colour, colour, colour, colour, colour, colour, colour},
                     colour,
                     colour,
                     colour,
                     true};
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
    colouring->spark = vivid(colouring, roles[ROLE_GLOW]);
    colouring->unwary = all_over(vivid(colouring, roles[ROLE_WARNING]));
}

Rgb colour_of_hue(const World *world, const Theme *theme, float hue) {
    return garden_switch(world, P_BODIES) ? theme_hue(theme, (float)hue_step(hue) * 360 / HUE_STEPS)
                                          : theme_harmless_hue(theme, hue);
}

Coat coat_dimmed(Coat coat, const Theme *theme) {
    const Rgb water = theme->gradients[GRADIENT_FIELD].stops[0];
    const Rgb stem = rgb_mix(coat.skin, water, PLANT_DIMMING);
    return (Coat){stem, stem, stem,      rgb_mix(coat.leaf, water, PLANT_DIMMING),
                  stem, stem, coat.skin, coat.skin};
}

Coat coat_for(const World *world, const Theme *theme, Rgb own, Rgb predator, WayOfLife way) {
    const Rgb *roles = theme->colours;
    const Rgb light = roles[ROLE_MARKER];
    const bool kills = way_kills(way);
    if (!garden_switch(world, P_BODIES))
        return (Coat){.skin = kills ? predator : own,
                      .fin = own,
                      .fang = kills ? light : own,
                      .light = light};
    const Rgb fin = rgb_mix(own, light, 0.3f);
    const Rgb weapon = way == WAY_CRUSHER ? roles[ROLE_CRUSHER] : own;
    return (Coat){.skin = own,
                  .fin = fin,
                  .shell = rgb_mix(own, roles[ROLE_SHELL], 0.75f),
                  .leaf = rgb_mix(own, roles[ROLE_PLANT], 0.68f),
                  .sting = roles[ROLE_WARNING],
                  .fang = kills ? rgb_mix(weapon, light, way == WAY_CRUSHER ? 0.45f : 0.85f) : fin,
                  .pale = rgb_mix(own, 0xffffff, 0.88f),
                  .light = light};
}

/* `step` is its hue's, or with `diet_colour` its way of life, or in the meadow its diet's. */
static Coat coat_at(const Colouring *colouring, WayOfLife way, int32_t step) {
    const Theme *theme = colouring->scene->theme;
    const Rgb *roles = theme->colours;
    if (!view_shows(colouring->scene, V_DIET_COLOUR)) {
        const Rgb own =
            vivid(colouring, colour_of_hue(colouring->world, theme, (float)step * 360 / HUE_STEPS));
        Coat coat = coat_for(colouring->world, theme, own, colouring->hunter, way);
        coat.leaf = vivid(colouring, coat.leaf);
        coat.shell = vivid(colouring, coat.shell);
        return way == WAY_PLANT ? coat_dimmed(coat, theme) : coat;
    }
    const Rgb own = vivid(colouring, garden_switch(colouring->world, P_BODIES)
                                         ? roles[way_roles[way]]
                                         : rgb_mix(roles[ROLE_GRAZER], roles[ROLE_PREDATOR],
                                                   (float)step / DIET_STEPS));
    Coat coat = coat_for(colouring->world, theme, own, own, way);
    coat.shell = coat.leaf = coat.sting = own;
    return coat;
}

static Colours work_out(const Colouring *colouring, WayOfLife way, int32_t step) {
    const Scene *scene = colouring->scene;
    const Coat coat = coat_at(colouring, way, step);
    const bool bodies = garden_switch(colouring->world, P_BODIES);
    const Rgb speck = way == WAY_PARASITE        ? coat.light
                      : bodies && way_kills(way) ? coat.fang
                                                 : coat.skin;
    const Rgb faint = rgb_mix(colouring->water, coat.skin, 0.55f);
    /* In a terminal every colour costs bytes, so all wakes are the water's own light. */
    return (Colours){coat, faint, scene->canvas->crisp ? colouring->spark : faint, speck, true};
}

const Colours *colouring_of(Colouring *colouring, const Creatures *all, uint32_t index,
                            WayOfLife way) {
    const Scene *scene = colouring->scene;
    const bool hunter = way_kills(way);
    if (scene->highlighted != NOBODY && all->species[index] != scene->highlighted)
        return &colouring->aside;
    if (lantern_is_lit(colouring->world, index) && !hunter)
        return &colouring->lantern;
    if (colouring->poisoned != FOOD_COUNT &&
        aversions_to(colouring->world, colouring->poisoned)[index] < 0.5f && !hunter)
        return &colouring->unwary;
    const int32_t step = !view_shows(scene, V_DIET_COLOUR) ? hue_step(all->gene[GENE_HUE][index])
                         : garden_switch(colouring->world, P_BODIES)
                             ? (int32_t)way
                             : (int32_t)(all->diet[index] * DIET_STEPS + 0.5f);
    Colours *colours = &colouring->kinds[way][step];
    if (!colours->known)
        *colours = work_out(colouring, way, step);
    return colours;
}

WayOfLife way_built_for(const float genes[BODY_GENE_COUNT]) {
    const float *powers = &genes[GENE_POWER(ORGAN_MOUTH)];
    WayOfLife strongest = WAY_GRAZER;
    for (WayOfLife way = WAY_GRAZER + 1; way < WAY_COUNT; way++)
        strongest = powers[way] > powers[strongest] ? way : strongest;
    return strongest;
}

WayOfLife way_shown(const Creatures *all, uint32_t index) {
    const WayOfLife way = creature_way(all, index);
    if (all->eaten[way] == NULL || all->eaten[way][index] > 0)
        return way;
    float genes[BODY_GENE_COUNT];
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        genes[gene] = all->gene[gene][index];
    return way_built_for(genes);
}
