/* What lies behind the creatures. A terminal gets it in few colours, and seldom anew. */
#include "scenery.h"

#include "view.h"
#include "worlds/garden/rules/optional/poison.h"

#include <stdlib.h>
#include <string.h>

/* The levels that show at full strength. */
#define FULL_NUTRIENT 0.33f
#define FULL_SCENT 0.3f
/* The richest food's contrast with empty water, less 1. */
#define FOOD_CONTRAST 0.45f
/* The share of the theme's glow in the thinnest food. */
#define RIM_GLOW 0.15f
#define ROCK_CONTRAST 1.5f
/* The glow is full where food covers one part in this many of the water round about. */
#define GLOW_GAIN 2.4f
/* In world units. */
#define GLOW_REACH 16.0f
#define BOULDER_PITCH 15.0f
#define SHAFT_PITCH 80.0f
#define MOTE_PITCH 14.0f
/* The light and plankton of a rich habitat. */
#define FULL_POOL 0.5f

enum { FOOD_STEPS = 2, STAIN_STEPS = 3, ROCK_STEPS = 2 };

static Rgb ground_of(const Scene *scene) {
    return scene->theme->gradients[GRADIENT_FIELD].stops[0];
}

static float stepped(const Scene *scene, float share, uint32_t steps) {
    return scene->canvas->smooth ? share : floorf(share * (float)steps + 0.5f) / (float)steps;
}

/* How far along the theme's gradient food may go, and still be calmer than any creature. */
static float food_reach(const Scene *scene) {
    const float most = 1 + FOOD_CONTRAST * view_setting(scene, V_WATER_BRIGHTNESS);
    float reach = 0;
    for (uint32_t halving = 1; halving <= 6; halving++) {
        const float further = reach + 1 / (float)(1u << halving);
        const Tint tint = gradient_at(&scene->theme->gradients[GRADIENT_FIELD], further);
        reach = rgb_contrast(rgb_from(tint), ground_of(scene)) < most ? further : reach;
    }
    return reach;
}

static Rgb lit_rock(const Scene *scene) {
    const Rgb *roles = scene->theme->colours;
    const Rgb ground = ground_of(scene);
    /* Shading has no colour to tell rock from food by, so there it is denser. */
    if (scene->canvas->plain)
        return rgb_mix(ground, roles[ROLE_MARKER], 0.48f);
    return canvas_set_off(scene->canvas, ground, ground, ROCK_CONTRAST, roles[ROLE_WALL]);
}

Rgb scenery_boldest(const Scene *scene) {
    const Rgb food =
        rgb_from(gradient_at(&scene->theme->gradients[GRADIENT_FIELD], food_reach(scene)));
    return scene->canvas->plain || view_setting(scene, V_WATER_BRIGHTNESS) >= 1 ? food
                                                                                : lit_rock(scene);
}

/* The cell under a place, along one axis of the terrain. */
static int32_t cell_along(float place, float span, int32_t cells) {
    return wrap_i32(floor_i32(place * (float)cells / span), cells);
}

/* Adds a 1 in the lane of each pixel's habitat, if it has one. */
static void mark_habitats(const Field *terrain, const Scene *scene) {
    static const Tint lanes[HABITAT_COUNT] = {
        [HABITAT_SPOTS] = {1, 0, 0}, [HABITAT_CORAL] = {0, 1, 0}, [HABITAT_OPEN] = {0, 0, 1}};
    Canvas *canvas = scene->canvas;
    const Point world = scene->camera->world;
    const Point corner = camera_to_world(scene->camera, (Point){1, 1});
    const float scale = camera_scale(scene->camera);
    const ptrdiff_t width = canvas->width / 2;
    int32_t *columns = memory_zeroed((size_t)width, sizeof *columns);
    for (ptrdiff_t x = 0; x < width; x++)
        columns[x] = cell_along(corner.x + 2 * (float)x / scale, world.x, terrain->width);
    for (ptrdiff_t y = 0; y < canvas->height / 2; y++) {
        const ptrdiff_t row = cell_along(corner.y + 2 * (float)y / scale, world.y, terrain->height);
        for (ptrdiff_t x = 0; x < width; x++)
            canvas->wash[y * width + x] += lanes[terrain->cells[row * terrain->width + columns[x]]];
    }
    free(columns);
}

/* Empty water has its habitat's tint, and glows in that colour round the food. */
static void paint_depths(const Garden *garden, const Scene *scene) {
    static const struct {
        Role role;
        float dark, lit;
    } shades[] = {{ROLE_GRAZER, 0.025f, 0.06f},
                  {ROLE_FORAGE, 0.09f, 0.27f},
                  {ROLE_GLOW, 0.06f, 0.14f},
                  {ROLE_GLOW, 0, 0.09f}};
    enum { OTHER = COUNT_OF(shades) - 1, LIGHT = 3 };
    Canvas *canvas = scene->canvas;
    const Tint ground = tint_from(ground_of(scene));
    /* In cells, its bands would compete with the creatures. */
    const float glow = canvas->smooth ? min_f(view_setting(scene, V_WATER_BRIGHTNESS), 1) : 0;
    Tint dark[COUNT_OF(shades)];
    Tint lit[COUNT_OF(shades)];
    for (uint32_t shade = 0; shade < COUNT_OF(shades); shade++) {
        const Tint colour = tint_from(scene->theme->colours[shades[shade].role]);
        dark[shade] = tint_mix(ground, colour, shades[shade].dark);
        lit[shade] = tint_mix(ground, colour, lerp(shades[shade].dark, shades[shade].lit, glow));
    }
    /* The wash first holds shares: one for each of three habitats, and one for the light. */
    Ramp ramp;
    for (uint32_t entry = 0; entry < RAMP_SIZE; entry++)
        ramp.entries[entry] = (Tint){0, 0, 0, GLOW_GAIN * (float)entry / (RAMP_SIZE - 1)};
    if (canvas->smooth)
        field_paint(&garden->water.nutrient, canvas, scene->camera, &ramp, FULL_NUTRIENT);
    else
        canvas_fill(canvas, 0);
    if (garden->terrain.cells != NULL)
        mark_habitats(&garden->terrain, scene);
    canvas_blur(canvas, GLOW_REACH * camera_scale(scene->camera));
    for (Tint *pixel = canvas->wash; pixel < canvas->wash + canvas->width * canvas->height / 4;
         pixel++) {
        const Tint shares = *pixel;
        const float light = min_f(shares[LIGHT], 1);
        *pixel = tint_mix(dark[OTHER], lit[OTHER], light);
        const Tint other = *pixel;
        for (uint32_t lane = 0; lane < OTHER; lane++)
            *pixel +=
                (tint_mix(dark[lane], lit[lane], light) - other) * stepped(scene, shares[lane], 1);
    }
}

/* Food hides the habitat's tint, so that it looks the same everywhere. */
static void paint_food(const Field *nutrient, const Scene *scene) {
    const float reach = food_reach(scene);
    const float opacity = min_f(2 * view_setting(scene, V_WATER_BRIGHTNESS), 1);
    const Tint rim =
        tint_mix(tint_from(ground_of(scene)), tint_from(scene->theme->colours[ROLE_GLOW]),
                 RIM_GLOW * min_f(view_setting(scene, V_WATER_BRIGHTNESS), 1));
    Ramp ramp;
    for (uint32_t entry = 0; entry < RAMP_SIZE; entry++) {
        const float level = stepped(scene, (float)entry / (RAMP_SIZE - 1), FOOD_STEPS);
        ramp.entries[entry] =
            gradient_at(&scene->theme->gradients[GRADIENT_FIELD], reach * lerp(0.35f, 1, level));
        if (!scene->canvas->few_colours)
            ramp.entries[entry] = tint_mix(ramp.entries[entry], rim, 1 - level);
        ramp.entries[entry][3] = opacity * min_f(FOOD_STEPS * level, 1);
    }
    field_overlay(nutrient, scene->canvas, scene->camera, &ramp, FULL_NUTRIENT);
}

static void paint_stain(const Field *field, const Scene *scene, Role role, float full,
                        float opacity) {
    Ramp ramp;
    for (uint32_t entry = 0; entry < RAMP_SIZE; entry++) {
        ramp.entries[entry] = tint_from(scene->theme->colours[role]);
        ramp.entries[entry][3] =
            opacity * stepped(scene, (float)entry / (RAMP_SIZE - 1), STAIN_STEPS);
    }
    field_overlay(field, scene->canvas, scene->camera, &ramp, full);
}

/* Slanting shafts, which fit the world a whole number of times so that they meet at its edges. */
static void paint_light(const Garden *garden, const Scene *scene) {
    const Point world = scene->camera->world;
    Field shafts = garden_clear_field(garden);
    const Point slant = {ceilf(world.x / SHAFT_PITCH) / (float)shafts.width,
                         ceilf(0.4f * world.y / SHAFT_PITCH) / (float)shafts.height};
    for (int32_t y = 0; y < shafts.height; y++) {
        for (int32_t x = 0; x < shafts.width; x++) {
            const size_t cell = (size_t)y * (size_t)shafts.width + (size_t)x;
            const float light = garden->climate.in[terrain_at(&garden->terrain, cell)].light;
            const float crest = 0.5f + 0.5f * wave((float)x * slant.x + (float)y * slant.y);
            shafts.cells[cell] = field_level(light * crest * crest * crest);
        }
    }
    paint_stain(&shafts, scene, ROLE_PLANT, FULL_POOL,
                (scene->canvas->smooth ? 0.13f : 0.08f) *
                    min_f(view_setting(scene, V_WATER_BRIGHTNESS), 1));
    field_free(&shafts);
}

/* A mote may lie near each point of a lattice, and the more plankton there is, the more do. */
static void paint_plankton(const World *world, const Scene *scene) {
    const Garden *garden = garden_of(world);
    const Canvas *canvas = scene->canvas;
    const Lens lens = camera_lens(scene->camera);
    const Point span = world_span(world);
    const Tint colour = tint_from(scene->theme->colours[ROLE_FILTER]);
    const float opacity =
        (canvas->smooth ? 0.4f : 0.1f) * min_f(view_setting(scene, V_WATER_BRIGHTNESS), 1);
    const float pitch = max_f(MOTE_PITCH, 5.5f / lens.scale);
    for (int32_t row = 0; row < (int32_t)(span.y / pitch); row++) {
        for (int32_t column = 0; column < (int32_t)(span.x / pitch); column++) {
            Rng rng = {(uint64_t)row << 32 | (uint64_t)column};
            const float x = pitch * ((float)column + rng_between(&rng, 0, 1));
            const float y = pitch * ((float)row + rng_between(&rng, 0, 1));
            const Habitat habitat = terrain_at(&garden->terrain, garden_cell(world, (Point){x, y}));
            const float richness = garden->climate.in[habitat].plankton / FULL_POOL;
            if (!rng_chance(&rng, richness * richness))
                continue;
            const Sightings seen = lens_sight(&lens, (Point){x, y}, 0);
            for (const Point *at = seen.at; at < seen.at + seen.count; at++) {
                Tint *pixel = &canvas->wash[clamp_i32(floor_i32(at->y), 0, canvas->height - 1) / 2 *
                                                (canvas->width / 2) +
                                            clamp_i32(floor_i32(at->x), 0, canvas->width - 1) / 2];
                *pixel = tint_mix(*pixel, colour, opacity);
            }
        }
    }
}

/* Lit from the upper left. Lengths are in pixels of the wash. */
static void paint_boulder(const Scene *scene, Point centre, float radius, Tint lit,
                          float lightness) {
    const Canvas *canvas = scene->canvas;
    const Tint dark = tint_mix(tint_from(ground_of(scene)), lit, canvas->plain ? 1 : 0.35f);
    const int32_t right = min_i32(floor_i32(centre.x + radius), canvas->width / 2 - 1);
    const int32_t bottom = min_i32(floor_i32(centre.y + radius), canvas->height / 2 - 1);
    for (int32_t y = max_i32(floor_i32(centre.y - radius), 0); y <= bottom; y++) {
        for (int32_t x = max_i32(floor_i32(centre.x - radius), 0); x <= right; x++) {
            const Point out = {((float)x + 0.5f - centre.x) / radius,
                               ((float)y + 0.5f - centre.y) / radius};
            if (out.x * out.x + out.y * out.y > 1)
                continue;
            const float light = clamp_f(lightness - 0.25f * out.x - 0.45f * out.y, 0, 1);
            canvas->wash[y * (canvas->width / 2) + x] =
                tint_mix(dark, lit, stepped(scene, light, ROCK_STEPS));
        }
    }
}

/* A boulder lies near each point of a lattice that is on rock. None is smaller than a pixel. */
static void paint_rock(const Field *terrain, const Scene *scene) {
    const Lens lens = camera_lens(scene->camera);
    const Point world = scene->camera->world;
    const Tint lit = tint_from(lit_rock(scene));
    const float pitch = max_f(BOULDER_PITCH, 2 / lens.scale);
    const int32_t columns = max_i32((int32_t)(world.x / pitch), 1);
    const int32_t rows = max_i32((int32_t)(world.y / pitch), 1);
    for (int32_t row = 0; row < rows; row++) {
        const float y = ((float)row + 0.5f) * world.y / (float)rows;
        const uint16_t *cells =
            terrain->cells + (ptrdiff_t)cell_along(y, world.y, terrain->height) * terrain->width;
        for (int32_t column = 0; column < columns; column++) {
            const int32_t cell = (2 * column + row % 2) * terrain->width / (2 * columns);
            if (cells[cell] != HABITAT_ROCK)
                continue;
            Rng rng = {(uint64_t)row << 32 | (uint64_t)column};
            const float x = (float)cell * world.x / (float)terrain->width +
                            pitch * rng_between(&rng, -0.1f, 0.4f);
            const Point place = {x, y + pitch * rng_between(&rng, -0.25f, 0.25f)};
            const float radius = pitch * lens.scale * rng_between(&rng, 0.6f, 0.9f);
            const float lightness = rng_between(&rng, 0.35f, 0.7f);
            const Sightings seen = lens_sight(&lens, place, radius);
            for (uint32_t copy = 0; copy < seen.count; copy++)
                paint_boulder(scene, (Point){seen.at[copy].x / 2, seen.at[copy].y / 2}, radius / 2,
                              lit, lightness);
        }
    }
}

static void paint_afresh(const World *world, const Scene *scene) {
    const Garden *garden = garden_of(world);
    /* Whichever is wholesome looks like food. */
    const Food poisoned = garden_poisoned_food(world);
    const Field *blooms = &garden->water.nutrient;
    const Field *weed = &garden->weed.nutrient;
    paint_depths(garden, scene);
    /* In a small palette, tints this faint would be greys, and taken for rock. */
    if (garden->pools.cells != NULL && !scene->canvas->few_colours) {
        paint_light(garden, scene);
        paint_plankton(world, scene);
    }
    if (garden->traces[RULE_SCENT].cells != NULL)
        paint_stain(&garden->traces[RULE_SCENT], scene, ROLE_SCENT, FULL_SCENT, 0.3f);
    paint_food(poisoned == FOOD_BLOOM ? weed : blooms, scene);
    if (weed->cells != NULL)
        paint_stain(poisoned == FOOD_BLOOM ? blooms : weed, scene, ROLE_FORAGE, FULL_NUTRIENT,
                    0.35f * view_setting(scene, V_WATER_BRIGHTNESS));
    if (garden->terrain.cells != NULL)
        paint_rock(&garden->terrain, scene);
}

void scenery_paint(const World *world, const Scene *scene) {
    const Canvas *canvas = scene->canvas;
    const Garden *garden = garden_of(world);
    /* Water that lags takes a step only this often. */
    const uint64_t still_ticks = garden->fauna->water_lag > 0 ? 64 : 12;
    Afterimage *kept = &scene->wakes->afterimage;
    const Afterimage now = {.values = (float *)canvas->wash,
                            .count = (size_t)canvas->width * (size_t)canvas->height,
                            .setting = view_setting(scene, V_WATER_BRIGHTNESS) +
                                       10 * (float)(canvas->plain + canvas->few_colours),
                            .view = *scene->camera,
                            .tick = world->tick / still_ticks,
                            .commands = world->commands};
    if (canvas->smooth && !canvas->live) {
        paint_afresh(world, scene);
    } else if (afterimage_holds(kept, &now) && kept->tick == now.tick) {
        memcpy(now.values, kept->values, now.count * sizeof(float));
    } else {
        paint_afresh(world, scene);
        afterimage_keep(kept, now);
    }
}
