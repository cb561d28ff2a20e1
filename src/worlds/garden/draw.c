#include "anatomy.h"
#include "garden.h"

/* The nutrient level at the top of the theme's gradient. */
#define FULL_NUTRIENT 0.5f
/* Body radii, in dots, at which each kind of detail has room to show. */
#define LONG_SPECK_FROM 0.6f
#define BODY_FROM 1.4f
#define CILIA_FROM 2.4f
#define ANTENNAE_FROM 3.0f
#define BRANCHES_FROM 4.0f

/* One creature, ready to draw. Lengths are in dots. */
typedef struct {
    uint32_t index;
    Point at;
    Point way;            /* the direction of its last stride */
    float heading, phase; /* in radians */
    float radius, reach;
    Rgb colour, bright;
    bool selected;
} Sprite;

static bool shown(const Scene *scene, GardenView option) {
    return scene->view->at[option] != 0;
}

static float setting(const Scene *scene, GardenView option) {
    return (float)scene->view->at[option];
}

static Point towards(Point from, float angle, float distance) {
    return (Point){from.x + cosf(angle) * distance, from.y + sinf(angle) * distance};
}

static Rgb colour_of(const Creatures *all, uint32_t index, const Scene *scene) {
    const Rgb *roles = scene->theme->colours;
    return shown(scene, V_DIET_COLOUR)
               ? rgb_mix(roles[ROLE_GRAZER], roles[ROLE_PREDATOR], all->diet[index])
               : theme_hue(scene->theme, all->gene[GENE_HUE][index]);
}

/* Each habitat has a tint of its own, and rock hides the water. */
static void draw_terrain(const Field *terrain, const Scene *scene) {
    static const struct {
        Role role;
        float share;
    } tints[HABITAT_COUNT] = {[HABITAT_SPOTS] = {ROLE_SCENT, 0.05f}, [HABITAT_CORAL] = {ROLE_FORAGE, 0.16f},
                              [HABITAT_OPEN] = {ROLE_LIGHT, 0.4f}, [HABITAT_ROCK] = {ROLE_WALL, 0.8f}};
    const Canvas *canvas = scene->canvas;
    const Point world = scene->camera->world;
    const Point corner = camera_to_world(scene->camera, (Point){1, 1});
    const float pitch = 2 / camera_scale(scene->camera);
    Tint *pixel = canvas->wash;
    for (int32_t y = 0; y < canvas->height / 2; y++) {
        const int32_t row = wrap_i32(floor_i32((corner.y + pitch * (float)y) * (float)terrain->height / world.y), terrain->height);
        for (int32_t x = 0; x < canvas->width / 2; x++, pixel++) {
            const int32_t column = wrap_i32(floor_i32((corner.x + pitch * (float)x) * (float)terrain->width / world.x), terrain->width);
            const Habitat habitat = terrain_at(terrain, (size_t)row * (size_t)terrain->width + (size_t)column);
            *pixel = tint_mix(*pixel, tint_from(scene->theme->colours[tints[habitat].role]), tints[habitat].share);
        }
    }
}

static void draw_water(const Garden *garden, const Scene *scene) {
    Ramp ramp;
    ramp_fill(&ramp, &scene->theme->gradients[GRADIENT_FIELD], setting(scene, V_WATER_BRIGHTNESS));
    field_paint(&garden->water.nutrient, scene->canvas, scene->camera, &ramp, FULL_NUTRIENT);
    if (garden->terrain.cells != NULL)
        draw_terrain(&garden->terrain, scene);
    if (garden->shape.plan.weed) {
        field_stain(&garden->weed.nutrient, scene->canvas, scene->camera,
                    scene->theme->colours[ROLE_FORAGE], FULL_NUTRIENT,
                    0.4f * setting(scene, V_WATER_BRIGHTNESS));
    }
    if (garden->scent.cells != NULL) {
        field_stain(&garden->scent, scene->canvas, scene->camera, scene->theme->colours[ROLE_SCENT],
                    0.3f, 0.5f);
    }
}

/* Too small for a body: two or three dots along its way, on the dot grid so they keep their shape.
 */
static void draw_speck(const Sprite *sprite, const Scene *scene) {
    const float longest = max_f(fabsf(sprite->way.x), fabsf(sprite->way.y));
    const Point step = {roundf(sprite->way.x / longest), roundf(sprite->way.y / longest)};
    const Point head = {floorf(sprite->at.x) + 0.5f, floorf(sprite->at.y) + 0.5f};
    canvas_glow(scene->canvas, head, 2.2f + 1.2f * sprite->radius, sprite->colour,
                0.32f * setting(scene, V_BIOLUMINESCENCE));
    const bool coarse = scene->canvas->coarse;
    for (int32_t along = !coarse && sprite->radius > LONG_SPECK_FROM; along >= -!coarse; along--) {
        canvas_dot(scene->canvas,
                   (Point){head.x + step.x * (float)along, head.y + step.y * (float)along},
                   sprite->bright);
    }
}

static void draw_antennae(const Garden *garden, const Sprite *sprite, const Scene *scene,
                          float length) {
    const Creatures *all = &garden->creatures;
    const float spread = all->gene[GENE_SENSE_SPREAD][sprite->index];
    const Rgb water = scene->theme->gradients[GRADIENT_FIELD].stops[0];
    for (Sense sense = SENSE_FOOD_LEFT; sense <= SENSE_FOOD_RIGHT; sense++) {
        const float angle = sprite->heading + ((float)sense - SENSE_FOOD_AHEAD) * spread;
        const float taste = creature_signal(all, sprite->index, sense) / SIGNAL_LIMIT;
        const Point tip = towards(sprite->at, angle, length);
        canvas_line(scene->canvas, towards(sprite->at, angle, sprite->radius), tip,
                    rgb_mix(water, sprite->colour, 0.6f + 0.6f * taste));
        if (sprite->selected)
            canvas_glow(scene->canvas, tip, 3 + sprite->radius / 2, sprite->bright, 0.2f + taste);
    }
}

/* Arms fan round the back of the body, and a wave runs along each in time with the clock. */
static void draw_cilia(const Sprite *sprite, Canvas *canvas, uint32_t arms) {
    const float joint = 0.55f * sprite->radius;
    for (uint32_t arm = 0; arm < arms; arm++) {
        const float fan = ((float)arm + 0.5f) / (float)arms - 0.5f;
        float angle = sprite->heading + TAU / 2 + fan * 0.72f * TAU;
        Point at = towards(sprite->at, angle, sprite->radius);
        for (uint32_t link = 0; link < 3; link++) {
            angle += 0.4f * sinf(sprite->phase + (float)arm - 1.3f * (float)link) - 0.5f * fan;
            const Point next = towards(at, angle, joint);
            canvas_line(canvas, at, next, sprite->colour);
            if (link == 2 && sprite->radius >= BRANCHES_FROM) {
                canvas_line(canvas, at, towards(at, angle + 0.8f, 0.8f * joint), sprite->colour);
                canvas_line(canvas, at, towards(at, angle - 0.8f, 0.8f * joint), sprite->colour);
            }
            at = next;
        }
    }
}

static void draw_body(const Creatures *all, const Sprite *sprite, const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const float radius = sprite->radius;
    const float vigour = 0.6f + 0.4f * all->energy[sprite->index] / ENERGY_LIMIT;
    canvas_glow(canvas, sprite->at, 2 + 2.8f * radius, sprite->colour,
                0.32f * vigour * setting(scene, V_BIOLUMINESCENCE));
    if (radius >= CILIA_FROM && shown(scene, V_FRACTAL_BODIES))
        draw_cilia(sprite, canvas, (uint32_t)all->gene[GENE_ARMS][sprite->index]);
    canvas_glow(canvas, sprite->at, 1.7f * radius, sprite->colour, 0.55f);
    canvas_ring(canvas, sprite->at, radius < CILIA_FROM ? -1 : radius - 1.1f, radius,
                sprite->bright);
    /* A nucleus towards the front shows the heading, and swells with energy. */
    const float nucleus = radius * (0.15f + 0.3f * all->energy[sprite->index] / ENERGY_LIMIT);
    canvas_ring(canvas,
                towards(sprite->at, sprite->heading, radius * (radius < CILIA_FROM ? 1 : 0.35f)),
                -1, max_f(nucleus, 0.7f), scene->theme->colours[ROLE_MARKER]);
}

static void draw_figure(const Garden *garden, const Sprite *sprite, const Scene *scene, Figure *figure) {
    const Creatures *all = &garden->creatures;
    const uint32_t index = sprite->index;
    Likeness likeness = {.beat = all->phase[index],
                         .gape = all->digesting[index] > 0 ? 0 : clamp_f(3 * garden_sense(garden, index, SENSE_PREY) - 1.2f, 0, 1),
                         .belly = all->energy[index] / ENERGY_LIMIT,
                         .skin = sprite->colour,
                         .light = scene->theme->colours[ROLE_MARKER],
                         .fang = scene->theme->colours[ROLE_PREDATOR]};
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        likeness.gene[gene] = all->gene[gene][index];
    figure_restart(figure, sprite->radius);
    anatomy_build(&likeness, figure);
    const Point ahead = towards((Point){0, 0}, sprite->heading, sprite->radius);
    figure_paint(figure, (Placement){.origin = sprite->at, .right = ahead, .down = {-ahead.y, ahead.x}}, scene->canvas);
}

static void draw_sprite(const Garden *garden, const Sprite *sprite, const Scene *scene, Figure *figure) {
    const bool parts = garden->shape.plan.bodies;
    if (sprite->selected || shown(scene, V_SHOW_SENSES))
        draw_antennae(garden, sprite, scene, sprite->reach);
    else if (!parts && sprite->radius >= ANTENNAE_FROM)
        draw_antennae(garden, sprite, scene, sprite->radius + 0.16f * sprite->reach);
    if (sprite->radius < BODY_FROM)
        draw_speck(sprite, scene);
    else if (parts)
        draw_figure(garden, sprite, scene, figure);
    else
        draw_body(&garden->creatures, sprite, scene);
}

static void draw_creature(const World *world, uint32_t index, const Scene *scene,
                          const Lens *lens, Figure *figure) {
    const Creatures *all = &garden_seen(world)->creatures;
    const float size = all->gene[GENE_SIZE][index];
    const Point place = {all->x[index], all->y[index]};
    Sprite sprite = {.index = index,
                     .heading = all->heading[index] * TAU,
                     .phase = all->phase[index] * TAU,
                     .radius = size * lens->scale,
                     .reach = all->antenna[index] *
                              world_param(world, P_SIGHT_RANGE) * lens->scale,
                     .selected = all->id[index] == scene->selected};
    const float margin = max_f(sprite.reach, 3 + ANATOMY_REACH * sprite.radius);
    if (lens_sight(lens, place, margin).count == 0)
        return;
    sprite.colour = colour_of(all, index, scene);
    sprite.bright = rgb_mix(sprite.colour, scene->theme->colours[ROLE_MARKER], 0.3f);
    if (scene->highlighted != NOBODY && all->species[index] != scene->highlighted)
        sprite.colour = sprite.bright = scene->theme->colours[ROLE_RULE];
    const Track track = wakes_track(scene->wakes, scene->camera, all->id[index],
                                    (WakeMark){place, size, sprite.colour, world->tick});
    sprite.way = track.stride.x != 0 || track.stride.y != 0 ? track.stride : (Point){1, 1};
    const Sightings seen =
        lens_sight(lens, sprite.radius < BODY_FROM ? track.place : place, margin);
    for (uint32_t copy = 0; copy < seen.count; copy++) {
        sprite.at = seen.at[copy];
        draw_sprite(garden_seen(world), &sprite, scene, figure);
    }
}

void garden_draw(const World *world, const Scene *scene) {
    const Garden *garden = garden_seen(world);
    const Lens lens = camera_lens(scene->camera);
    draw_water(garden, scene);
    /* Where a wake is narrower than a pixel it is fainter too, or it would drown the water. */
    const float wake =
        clamp_f(0.06f + 0.25f * lens.scale, 0, 0.3f) * setting(scene, V_BIOLUMINESCENCE);
    wakes_draw(scene->wakes, scene->canvas, scene->camera, world->tick, garden->creatures.count,
               setting(scene, V_TRAIL_PERSISTENCE), wake);
    Figure figure = {0};
    for (uint32_t index = 0; index < garden->creatures.count; index++)
        draw_creature(world, index, scene, &lens, &figure);
    figure_free(&figure);
}
