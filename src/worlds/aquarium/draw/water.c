/* The backdrop: water, sunbeams, far reefs and the floor. */
#include "scenery.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Gradient water;
    Rgb light, sand;
    Rgb flat_water, flat_sand; /* from among a terminal's 256 */
} Scheme;

#define BARE_FLOOR 0x39424e

static const Scheme schemes[BACKGROUND_COUNT] = {
    [BACKGROUND_OCEAN] =
        {{{0x14689a, 0x0c4573, 0x082c52, 0x07213f}, 4}, 0x9fe4ff, 0xcdb583, 0x00005f, 0xaf875f},
    [BACKGROUND_LAGOON] =
        {{{0x2ab5b8, 0x128592, 0x0c5f74, 0x0a4a61}, 4}, 0xe0fff4, 0xf0e0b4, 0x005f87, 0xd7af87},
    [BACKGROUND_RIVER] =
        {{{0x3f7a4f, 0x1f5040, 0x11342f, 0x0c2522}, 4}, 0xe4f7a8, 0x9c8763, 0x005f5f, 0xaf875f},
    [BACKGROUND_DEEP] =
        {{{0x0d1f47, 0x08122e, 0x04081a, 0x030511}, 4}, 0x4f7fe0, 0x565d78, 0x080808, 0x444444},
    [BACKGROUND_SUNSET] =
        {{{0xc2605a, 0x6d3569, 0x35225a, 0x1c1640}, 4}, 0xffd49a, 0xc79a84, 0x5f005f, 0xaf875f},
    [BACKGROUND_BLACKWATER] = {
        {{0x6e4a1a, 0x3d2710, 0x21140a, 0x150d07}, 4}, 0xffcf78, 0x8a6a42, 0x1c1c1c, 0x875f00}};

static const Scheme *scheme_of(const World *world) {
    return &schemes[(uint32_t)world->params.at[P_BACKGROUND]];
}

/* With fewer hues to set the fish off from it, the water is darker. */
static Rgb water_shown(const Theme *theme, Rgb water) {
    return theme_has_every_hue(theme) ? water : rgb_mix(theme_recolour(theme, water), 0, 0.4f);
}

/* In the theme's hues, with a bare floor in place of the sand if there is none. */
static Scheme scheme_shown(const World *world, const Theme *theme) {
    Scheme scheme = *scheme_of(world);
    if (world->params.at[P_SAND] == 0)
        scheme.sand = scheme.flat_sand = BARE_FLOOR;
    for (uint32_t stop = 0; stop < scheme.water.count; stop++)
        scheme.water.stops[stop] = water_shown(theme, scheme.water.stops[stop]);
    Rgb *const others[] = {&scheme.light, &scheme.sand, &scheme.flat_water, &scheme.flat_sand};
    for (uint32_t other = 0; other < COUNT_OF(others); other++)
        *others[other] = theme_recolour(theme, *others[other]);
    return scheme;
}

static Tint water_at(const World *world, const Scheme *scheme, float y) {
    return gradient_at(&scheme->water, clamp_f(y / world_span(world).y, 0, 1));
}

Rgb water_haze(const World *world, const Theme *theme, float y) {
    return water_shown(theme, rgb_from(water_at(world, scheme_of(world), y)));
}

/* The heights at which things begin, down one column of pixels. */
typedef struct {
    float x, reef, floor;
} Skyline;

static float ridge(float x, float period, float offset) {
    const float turns = x / period + offset;
    return wave(turns) + 0.5f * wave(2.3f * turns) + 0.25f * wave(5.9f * turns);
}

static Skyline *survey(const World *world, const Camera *camera, int32_t columns) {
    Skyline *skyline = memory_zeroed((size_t)columns, sizeof *skyline);
    const float pitch = 2 / camera_scale(camera);
    const float offset = (float)(world->seed % 100) / 100;
    const float back = world_span(world).y - FLOOR_FAR - 10;
    for (int32_t column = 0; column < columns; column++) {
        const float x = camera->centre.x + ((float)column + 0.5f - (float)columns / 2) * pitch;
        skyline[column] =
            (Skyline){x, back - 62 + 36 * ridge(x, 610, offset),
                      back + 5 * ridge(x, 430, 3 * offset) * (float)world->params.at[P_SAND]};
    }
    return skyline;
}

/* One row of pixels, `pitch` units apart. */
typedef struct {
    float y, pitch;
    Tint water, floor;
} Row;

static void paint_beams(Tint *pixels, int32_t columns, const Skyline *skyline, Row row, Tint light,
                        float strength) {
    for (int32_t column = 0; column < columns; column++) {
        const float slant = (skyline[column].x + 0.36f * row.y) / 260;
        const float beam = max_f(wave(slant) + 0.6f * wave(2.7f * slant), 0);
        pixels[column] = tint_mix(row.water, light, strength * beam);
    }
}

static void paint_ground(Tint *pixels, int32_t columns, const Skyline *skyline, Row row,
                         float ripples) {
    for (int32_t column = 0; column < columns; column++) {
        const Skyline *line = &skyline[column];
        const float reef = clamp_f((row.y - line->reef) / (row.pitch + 8), 0, 1);
        const float floor = clamp_f((row.y - line->floor) / row.pitch + 0.5f, 0, 1);
        pixels[column] = row.water * (1 - 0.22f * reef);
        if (floor > 0) {
            const float ripple = wave(row.y / 27 + 0.45f * wave(line->x / 190 + row.y / 110));
            pixels[column] =
                tint_mix(pixels[column], row.floor * (1 - ripples * (1 + ripple)), floor);
        }
    }
}

static void paint_afresh(const World *world, const Scene *scene, const Scheme *scheme) {
    Canvas *canvas = scene->canvas;
    const bool sandy = world->params.at[P_SAND] != 0;
    const float height = world_span(world).y;
    const float reef_top = height - FLOOR_FAR - 140;
    const int32_t columns = canvas->width / 2;
    Skyline *skyline = survey(world, scene->camera, columns);
    Row row = {.pitch = 2 / camera_scale(scene->camera)};
    for (int32_t line = 0; line < canvas->height / 2; line++) {
        Tint *pixels = canvas->wash + (ptrdiff_t)line * columns;
        row.y =
            scene->camera->centre.y + ((float)line + 0.5f - (float)canvas->height / 4) * row.pitch;
        row.water = water_at(world, scheme, row.y);
        if (row.y >= reef_top) {
            const float nearness = clamp_f(1 - (height - row.y) / FLOOR_FAR, 0, 1);
            row.floor = tint_mix(row.water, tint_from(scheme->sand), lerp(0.3f, 0.8f, nearness));
            paint_ground(pixels, columns, skyline, row, sandy ? 0.045f : 0);
            continue;
        }
        /* Above the surface there is only the dark of the hood. */
        const float wet = clamp_f(row.y / row.pitch + 0.5f, 0, 1);
        const float glare = max_f(1 - fabsf(row.y) / (2 * SURFACE + row.pitch), 0);
        const float fading = 1 - row.y / reef_top;
        row.water =
            tint_mix(row.water, tint_from(scheme->light), 0.5f * glare) * lerp(0.16f, 1, wet);
        paint_beams(pixels, columns, skyline, row, tint_from(scheme->light),
                    0.2f * (float)scene->view->at[V_SUNBEAMS] * wet * fading * fading);
    }
    free(skyline);
}

/* Soft shades would break into bands, or hide what is behind the terminal, so there is one colour
 * of water and one of floor. */
static void paint_flatly(const World *world, const Scene *scene, const Scheme *scheme) {
    const Canvas *canvas = scene->canvas;
    const Rgb clear = scene->theme->gradients[GRADIENT_FIELD].stops[0];
    const Rgb water = canvas->see_through ? clear : scheme->flat_water;
    Tint *pixel = canvas->wash;
    for (int32_t y = 1; y < canvas->height; y += 2) {
        const float depth = scene->camera->centre.y +
                            ((float)y - (float)canvas->height / 2) / camera_scale(scene->camera);
        const Tint tint = tint_from(depth < 0 ? (canvas->see_through ? clear : 0x080808)
                                    : depth < floor_at(world, 1) - 10 ? water
                                                                      : scheme->flat_sand);
        for (int32_t x = 0; x < canvas->width; x += 2)
            *pixel++ = tint;
    }
}

/* None of it moves, so the last frame's will mostly do. */
void water_paint(const World *world, const Scene *scene) {
    const Canvas *canvas = scene->canvas;
    const Scheme scheme = scheme_shown(world, scene->theme);
    if (canvas->few_colours || canvas->see_through) {
        paint_flatly(world, scene, &scheme);
        return;
    }
    Afterimage *kept = &scene->wakes->afterimage;
    const Afterimage now = {.values = (float *)canvas->wash,
                            .count = (size_t)canvas->width * (size_t)canvas->height,
                            .setting = (float)scene->view->at[V_SUNBEAMS],
                            .colours = {scheme.water.stops[0], scheme.sand},
                            .view = *scene->camera,
                            .commands = world->commands};
    if (afterimage_holds(kept, &now)) {
        memcpy(now.values, kept->values, now.count * sizeof(float));
        return;
    }
    paint_afresh(world, scene, &scheme);
    if (!canvas->smooth || canvas->live)
        afterimage_blend(kept, now, 1);
}
