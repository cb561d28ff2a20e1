#include "slime.h"

#include <stdlib.h>

/* The ramp spans this many times a vein's level. */
#define FULL_TRAIL 6.0f

enum { BREATH_TICKS = 200, RIPPLE_TICKS = 60 };

static float setting(const Scene *scene, SlimeView option) {
    return (float)scene->view->at[option];
}

static const Gradient *mould_of(const Scene *scene) {
    return &scene->theme->gradients[GRADIENT_MOULD];
}

/*
 * Trail under a vein's level is only a glow. From there it climbs fast to two thirds of the
 * gradient, the colour of veins, and stays near it, so that only their cores go further.
 */
static void fill_ramp(Ramp *ramp, const Scene *scene) {
    const float glow = 0.09f * setting(scene, V_GLOW) * (1 - scene->canvas->haze_cut);
    const Point knots[] = {{0, 0},        {0.7f, glow}, {1.1f, 0.3f},
                           {2.2f, 0.64f}, {4, 0.72f},   {FULL_TRAIL, 1}};
    const Point *knot = knots;
    for (uint32_t entry = 0; entry < RAMP_SIZE; entry++) {
        const float trail = FULL_TRAIL * (float)entry / (RAMP_SIZE - 1);
        knot += trail > knot[1].x;
        ramp->entries[entry] =
            gradient_at(mould_of(scene),
                        lerp(knot[0].y, knot[1].y, (trail - knot[0].x) / (knot[1].x - knot[0].x)));
    }
}

static void draw_plate(const World *world, const Scene *scene) {
    const Slime *slime = slime_seen(world);
    const Rgb *colours = scene->theme->colours;
    Ramp ramp;
    fill_ramp(&ramp, scene);
    field_paint(&slime->trail, scene->canvas, scene->camera, &ramp,
                FULL_TRAIL * slime_level(world, P_VEIN_LEVEL) / FIELD_ONE);
    if (slime->has_light)
        field_stain(&slime->light, scene->canvas, scene->camera, colours[ROLE_LIGHT], 1, 0.8f);
    if (slime->has_walls)
        field_stain(&slime->walls, scene->canvas, scene->camera, colours[ROLE_WALL], 1, 1);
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

static void draw_crumb(const World *world, uint32_t index, const Scene *scene, const Lens *lens) {
    const Crumb *crumb = &slime_seen(world)->crumbs[index];
    const Rgb colour = scene->theme->colours[ROLE_CRUMB];
    const float breath =
        sinf(TAU * (float)((world->tick + 37 * (uint64_t)index) % BREATH_TICKS) / BREATH_TICKS);
    const float ripple = (float)(world->tick - crumb->dropped) / RIPPLE_TICKS;
    const float core = max_f((CRUMB_RADIUS + 1) * lens->scale, 2.5f);
    const Sightings seen = lens_sight(lens, crumb_place(crumb), 8 * core);
    for (const Point *at = seen.at; at < seen.at + seen.count; at++) {
        canvas_glow(scene->canvas, *at, core * (3.6f + 0.7f * breath), colour,
                    (0.35f + 0.12f * breath) * setting(scene, V_GLOW));
        canvas_glow(scene->canvas, *at, 1.5f * core, colour, 8);
        if (scene->canvas->smooth || scene->canvas->haze_cut > 0)
            canvas_ring(scene->canvas, *at, -1, core, colour);
        if (ripple < 1) {
            const float radius = core * (1.5f + 6 * ripple * (2 - ripple));
            canvas_ring(scene->canvas, *at, radius - 1.2f, radius,
                        rgb_mix(rgb_from(gradient_at(mould_of(scene), 2.0f / 3)),
                                mould_of(scene)->stops[0], ripple * ripple));
        }
        if (setting(scene, V_SHOW_NAMES) != 0)
            captions_add(scene->captions,
                         (Caption){*at, core, scene->theme->colours[ROLE_TEXT], crumb->name});
    }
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
    for (uint32_t crumb = 0; crumb < slime->crumb_count; crumb++)
        draw_crumb(world, crumb, scene, &lens);
}
