#include "soup.h"

/* Dots of the canvas for each organism, from which there is room to draw them one by one. */
#define ROOM_FOR_INDIVIDUALS 34.0f
#define BODY_FROM 1.4f

enum { SPARK_TICKS = 24 };

static float setting(const Scene *scene, SoupView option) {
    return (float)scene->view->at[option];
}

Rgb soup_colour(const World *world, const Scene *scene, int32_t kind) {
    if (scene->highlighted != NOBODY && scene->highlighted != soup_seen(world)->lineage[kind])
        return scene->theme->colours[ROLE_RULE];
    return theme_hue(scene->theme, soup_hue(world, kind));
}

static void draw_dot(const Scene *scene, const Lens *lens, Point place, Rgb colour) {
    const Point span = lens->camera.world;
    const Sightings seen =
        lens_sight(lens, (Point){wrap_f(place.x, span.x), wrap_f(place.y, span.y)}, 0);
    for (uint32_t copy = 0; copy < seen.count; copy++)
        canvas_dot(scene->canvas, seen.at[copy], colour);
}

static void draw_oases(const World *world, const Scene *scene, const Lens *lens) {
    for (uint32_t index = 0; index < soup_oasis_count(world); index++) {
        const Oasis oasis = soup_oasis(world, index);
        const float radius = oasis.radius * lens->scale;
        const uint32_t dashes = radius < 8 || lens_sight(lens, oasis.centre, radius).count == 0
                                    ? 0
                                    : (uint32_t)(1.5f * radius);
        for (uint32_t dash = 0; dash < dashes; dash++) {
            const float angle = TAU * (float)dash / (float)dashes;
            draw_dot(scene, lens,
                     (Point){oasis.centre.x + oasis.radius * cosf(angle),
                             oasis.centre.y + oasis.radius * sinf(angle)},
                     scene->theme->colours[ROLE_MUTED]);
        }
    }
}

static void draw_pellets(const Soup *soup, const Scene *scene, const Lens *lens) {
    const Rgb colour =
        rgb_mix(scene->theme->gradients[GRADIENT_FIELD].stops[0],
                scene->theme->colours[ROLE_MARKER], 0.6f * setting(scene, V_FOOD_GLOW));
    for (uint32_t pellet = 0; setting(scene, V_FOOD_GLOW) > 0 && pellet < soup->pellets.count;
         pellet++)
        draw_dot(scene, lens, (Point){soup->pellets.x[pellet], soup->pellets.y[pellet]}, colour);
}

static void draw_sparks(const World *world, const Scene *scene, const Lens *lens) {
    const Soup *soup = soup_seen(world);
    for (uint32_t index = 0; index < RECENT_DEATHS; index++) {
        const Death *death = &soup->recent[index];
        const float age = (float)(world->tick - death->tick) / SPARK_TICKS;
        if (death->tick == 0 || age >= 1 || lens_sight(lens, death->place, 0).count == 0)
            continue;
        const Rgb colour = rgb_mix(soup_colour(world, scene, death->kind),
                                   scene->theme->gradients[GRADIENT_FIELD].stops[0], 0.8f * age);
        for (uint32_t spark = 0; spark < SPARKS_EACH; spark++) {
            const float angle = (float)index + TAU * (float)spark / SPARKS_EACH;
            const float distance = 16 * age * (2 - age);
            draw_dot(scene, lens,
                     (Point){death->place.x + distance * cosf(angle),
                             death->place.y + distance * sinf(angle)},
                     colour);
        }
    }
}

static void draw_organism(const World *world, uint32_t index, const Scene *scene,
                          const Lens *lens) {
    const Organisms *all = &soup_seen(world)->organisms;
    const Point place = {all->x[index], all->y[index]};
    const float radius = all->size[index] / 2 * lens->scale;
    const Sightings seen = lens_sight(lens, place, 3 + 3 * radius);
    if (seen.count == 0)
        return;
    const Rgb colour = soup_colour(world, scene, all->kind[index]);
    const Rgb bright = rgb_mix(colour, scene->theme->colours[ROLE_MARKER], 0.3f);
    wakes_track(scene->wakes, scene->camera, all->id[index],
                (WakeMark){place, all->size[index] / 2, colour, world->tick});
    for (const Point *at = seen.at; at < seen.at + seen.count; at++) {
        canvas_glow(scene->canvas, *at, 2.2f + 1.8f * radius, colour,
                    0.4f * setting(scene, V_GLOW));
        canvas_dot(scene->canvas, *at, bright);
        canvas_ring(scene->canvas, *at, -1,
                    scene->canvas->coarse && radius < BODY_FROM ? 0 : radius, bright);
    }
}

void soup_draw(const World *world, const Scene *scene) {
    const Soup *soup = soup_seen(world);
    const Lens lens = camera_lens(scene->camera);
    const float room = world_span(world).x * world_span(world).y * lens.scale * lens.scale /
                       (float)max_u32(soup->organisms.count, 1);
    const bool resolved = room >= ROOM_FOR_INDIVIDUALS;
    canvas_fill(scene->canvas, scene->theme->gradients[GRADIENT_FIELD].stops[0]);
    soup_draw_territories(world, scene,
                          resolved
                              ? 0.3f * setting(scene, V_GLOW) * sqrtf(ROOM_FOR_INDIVIDUALS / room)
                              : 0.5f + 0.5f * setting(scene, V_GLOW));
    if (setting(scene, V_SHOW_OASES) != 0)
        draw_oases(world, scene, &lens);
    if (!resolved)
        return;
    wakes_draw(scene->wakes, scene->canvas, scene->camera, world->tick, soup->organisms.count,
               setting(scene, V_TRAIL_PERSISTENCE), 0.14f * setting(scene, V_GLOW));
    draw_pellets(soup, scene, &lens);
    if (setting(scene, V_DEATH_PARTICLES) != 0)
        draw_sparks(world, scene, &lens);
    for (uint32_t index = 0; index < soup->organisms.count; index++)
        draw_organism(world, index, scene, &lens);
}
