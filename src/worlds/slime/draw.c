#include "slime.h"

#include "termarium/gfx/figure.h"

#include <stdlib.h>

enum { BREATH_TICKS = 200, RIPPLE_TICKS = 60, MANY_CRUMBS = 48 };

static float setting(const Scene *scene, SlimeView option) {
    return (float)scene->view->at[option];
}

static const Gradient *mould_of(const Scene *scene) {
    return &scene->theme->gradients[GRADIENT_MOULD];
}

static void draw_plate(const World *world, const Scene *scene) {
    const Slime *slime = slime_seen(world);
    const Rgb *colours = scene->theme->colours;
    slime_draw_glow(world, scene);
    if (slime->has_light)
        field_stain(&slime->light, scene->canvas, scene->camera, colours[ROLE_LIGHT], 1, 0.8f);
    if (slime->has_walls)
        field_stain(&slime->walls, scene->canvas, scene->camera, colours[ROLE_WALL], 1, 1);
    slime_draw_veins(world, scene);
}

static void draw_speck(const Scene *scene, const Lens *lens, Point place, Rgb colour) {
    const Sightings seen = lens_sight(lens, place, 0);
    for (uint32_t copy = 0; copy < seen.count; copy++)
        canvas_ring(scene->canvas, seen.at[copy], -1, scene->canvas->smooth ? 1.2f : 0.71f, colour);
}

static void draw_filaments(const Slime *slime, const Scene *scene, const Lens *lens) {
    const Rgb colour = rgb_from(gradient_at(mould_of(scene), 1));
    for (uint32_t index = 0; index < slime->filaments.count; index++)
        draw_speck(scene, lens, filament_place(&slime->filaments, index, &slime->trail), colour);
}

static void draw_tree(const World *world, const Scene *scene, const Lens *lens) {
    const Culture culture = slime_culture(world);
    const Point span = world_span(world);
    Span *tree = spanning_tree(&culture);
    for (const Span *link = tree; link < tree + culture.crumb_count; link++) {
        const Point from = culture.crumbs[link->parent];
        const Point offset = culture_offset(&culture, from, culture.crumbs[link->crumb]);
        const uint32_t specks = (uint32_t)(link->length * lens->scale);
        for (uint32_t speck = 0; speck < specks; speck++) {
            const float share = (float)speck / (float)specks;
            draw_speck(scene, lens,
                       (Point){wrap_f(from.x + offset.x * share, span.x),
                               wrap_f(from.y + offset.y * share, span.y)},
                       scene->theme->colours[ROLE_ACCENT]);
        }
    }
    free(tree);
    free(culture.crumbs);
}

/* From 1 down: crumbs are drawn smaller and dimmer where so many show that they would hide veins.
 */
static float crumb_prominence(const World *world, const Lens *lens) {
    const Point span = world_span(world);
    const uint32_t count = slime_seen(world)->crumb_count;
    if (count <= MANY_CRUMBS)
        return 1;
    const float dots_apart = lens->scale * sqrtf(span.x * span.y / (float)count);
    return clamp_f(dots_apart / 32, 0.45f, 1);
}

static float crumb_core(const World *world, const Lens *lens) {
    return max_f((CRUMB_RADIUS + 1.5f) * lens->scale, 2.2f * crumb_prominence(world, lens));
}

static void draw_crumb(const World *world, uint32_t index, const Scene *scene, const Lens *lens,
                       Figure *figure) {
    const Crumb *crumb = &slime_seen(world)->crumbs[index];
    const Rgb colour = scene->theme->colours[ROLE_CRUMB];
    const float breath =
        sinf(TAU * (float)((world->tick + 37 * (uint64_t)index) % BREATH_TICKS) / BREATH_TICKS);
    const float ripple = (float)(world->tick - crumb->dropped) / RIPPLE_TICKS;
    const float core = crumb_core(world, lens);
    const float glow = setting(scene, V_GLOW) * crumb_prominence(world, lens);
    const Sightings seen = lens_sight(lens, crumb_place(crumb), 8 * core);
    for (const Point *at = seen.at; at < seen.at + seen.count; at++) {
        canvas_glow(scene->canvas, *at, core * (2.8f + 0.5f * breath), colour,
                    (0.3f + 0.1f * breath) * glow);
        figure_ellipse(figure, paint_flat(colour, 1), *at, (Point){core, core});
        if (ripple < 1) {
            const float radius = core * (1.5f + 6 * ripple * (2 - ripple));
            canvas_ring(scene->canvas, *at, radius - 1.2f, radius,
                        rgb_mix(rgb_from(gradient_at(mould_of(scene), 2.0f / 3)),
                                mould_of(scene)->stops[0], ripple * ripple));
        }
    }
}

/* Only some of many names fit, so those are taken from all over the picture. */
static void draw_names(const World *world, const Scene *scene, const Lens *lens) {
    enum { DOTS_APART = 28, LEAST_CELLS_APART = 8 };
    const Culture culture = slime_culture(world);
    const bool many = culture.crumb_count > MANY_CRUMBS;
    uint32_t *chosen = memory_zeroed(culture.crumb_count, sizeof *chosen);
    const uint32_t count =
        many ? points_thin(culture.crumbs, culture.crumb_count, world_span(world),
                           max_f(DOTS_APART / lens->scale, LEAST_CELLS_APART), chosen)
             : culture.crumb_count;
    const float core = crumb_core(world, lens);
    for (uint32_t index = 0; index < count; index++) {
        const Crumb *crumb = &slime_seen(world)->crumbs[many ? chosen[index] : index];
        const Sightings seen = lens_sight(lens, crumb_place(crumb), 8 * core);
        for (const Point *at = seen.at; at < seen.at + seen.count; at++)
            captions_add(scene->captions,
                         (Caption){*at, core, scene->theme->colours[ROLE_TEXT], crumb->name});
    }
    free(chosen);
    free(culture.crumbs);
}

void slime_draw(const World *world, const Scene *scene) {
    const Slime *slime = slime_seen(world);
    const Lens lens = camera_lens(scene->camera);
    if (scene->canvas->width == 0)
        return;
    draw_plate(world, scene);
    if (setting(scene, V_SHOW_FILAMENTS) != 0)
        draw_filaments(slime, scene, &lens);
    if (setting(scene, V_SHOW_TREE) != 0)
        draw_tree(world, scene, &lens);
    Figure crumbs = {0};
    figure_restart(&crumbs, 1);
    for (uint32_t crumb = 0; crumb < slime->crumb_count; crumb++)
        draw_crumb(world, crumb, scene, &lens, &crumbs);
    figure_paint(&crumbs, (Placement){.right = {1, 0}, .down = {0, 1}}, scene->canvas);
    figure_free(&crumbs);
    if (setting(scene, V_SHOW_NAMES) != 0)
        draw_names(world, scene, &lens);
}

Legend slime_legend(const World *world) {
    const Slime *slime = slime_seen(world);
    Legend legend = {.count = 2 + (uint32_t)slime->has_walls + slime->has_light,
                     {{"━━", ROLE_WARNING, "veins of mould"},
                      {"●", ROLE_CRUMB, "food"},
                      {"██", ROLE_WALL, "walls"},
                      {"██", ROLE_LIGHT, "light"}}};
    if (!slime->has_walls)
        legend.entries[2] = legend.entries[3];
    return legend;
}
