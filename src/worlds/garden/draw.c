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
} Sitter;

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

static void draw_water(const Garden *garden, const Scene *scene) {
    Ramp ramp;
    ramp_fill(&ramp, &scene->theme->gradients[GRADIENT_FIELD], setting(scene, V_WATER_BRIGHTNESS));
    field_paint(&garden->water.nutrient, scene->canvas, scene->camera, &ramp, FULL_NUTRIENT);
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
static void draw_speck(const Sitter *figure, const Scene *scene) {
    const float longest = max_f(fabsf(figure->way.x), fabsf(figure->way.y));
    const Point step = {roundf(figure->way.x / longest), roundf(figure->way.y / longest)};
    const Point head = {floorf(figure->at.x) + 0.5f, floorf(figure->at.y) + 0.5f};
    canvas_glow(scene->canvas, head, 2.2f + 1.2f * figure->radius, figure->colour,
                0.32f * setting(scene, V_BIOLUMINESCENCE));
    const bool coarse = scene->canvas->coarse;
    for (int32_t along = !coarse && figure->radius > LONG_SPECK_FROM; along >= -!coarse; along--) {
        canvas_dot(scene->canvas,
                   (Point){head.x + step.x * (float)along, head.y + step.y * (float)along},
                   figure->bright);
    }
}

static void draw_antennae(const Garden *garden, const Sitter *figure, const Scene *scene,
                          float length) {
    const Creatures *all = &garden->creatures;
    const float spread = all->gene[GENE_SENSE_SPREAD][figure->index];
    const Rgb water = scene->theme->gradients[GRADIENT_FIELD].stops[0];
    for (Sense sense = SENSE_FOOD_LEFT; sense <= SENSE_FOOD_RIGHT; sense++) {
        const float angle = figure->heading + ((float)sense - SENSE_FOOD_AHEAD) * spread;
        const float taste = creature_signal(all, figure->index, sense) / SIGNAL_LIMIT;
        const Point tip = towards(figure->at, angle, length);
        canvas_line(scene->canvas, towards(figure->at, angle, figure->radius), tip,
                    rgb_mix(water, figure->colour, 0.6f + 0.6f * taste));
        if (figure->selected)
            canvas_glow(scene->canvas, tip, 3 + figure->radius / 2, figure->bright, 0.2f + taste);
    }
}

/* Arms fan round the back of the body, and a wave runs along each in time with the clock. */
static void draw_cilia(const Sitter *figure, Canvas *canvas, uint32_t arms) {
    const float joint = 0.55f * figure->radius;
    for (uint32_t arm = 0; arm < arms; arm++) {
        const float fan = ((float)arm + 0.5f) / (float)arms - 0.5f;
        float angle = figure->heading + TAU / 2 + fan * 0.72f * TAU;
        Point at = towards(figure->at, angle, figure->radius);
        for (uint32_t link = 0; link < 3; link++) {
            angle += 0.4f * sinf(figure->phase + (float)arm - 1.3f * (float)link) - 0.5f * fan;
            const Point next = towards(at, angle, joint);
            canvas_line(canvas, at, next, figure->colour);
            if (link == 2 && figure->radius >= BRANCHES_FROM) {
                canvas_line(canvas, at, towards(at, angle + 0.8f, 0.8f * joint), figure->colour);
                canvas_line(canvas, at, towards(at, angle - 0.8f, 0.8f * joint), figure->colour);
            }
            at = next;
        }
    }
}

static void draw_body(const Creatures *all, const Sitter *figure, const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const float radius = figure->radius;
    const float vigour = 0.6f + 0.4f * all->energy[figure->index] / ENERGY_LIMIT;
    canvas_glow(canvas, figure->at, 2 + 2.8f * radius, figure->colour,
                0.32f * vigour * setting(scene, V_BIOLUMINESCENCE));
    if (radius >= CILIA_FROM && shown(scene, V_FRACTAL_BODIES))
        draw_cilia(figure, canvas, (uint32_t)all->gene[GENE_ARMS][figure->index]);
    canvas_glow(canvas, figure->at, 1.7f * radius, figure->colour, 0.55f);
    canvas_ring(canvas, figure->at, radius < CILIA_FROM ? -1 : radius - 1.1f, radius,
                figure->bright);
    /* A nucleus towards the front shows the heading, and swells with energy. */
    const float nucleus = radius * (0.15f + 0.3f * all->energy[figure->index] / ENERGY_LIMIT);
    canvas_ring(canvas,
                towards(figure->at, figure->heading, radius * (radius < CILIA_FROM ? 1 : 0.35f)),
                -1, max_f(nucleus, 0.7f), scene->theme->colours[ROLE_MARKER]);
}

static void draw_figure(const Garden *garden, const Sitter *figure, const Scene *scene) {
    if (figure->selected || shown(scene, V_SHOW_SENSES))
        draw_antennae(garden, figure, scene, figure->reach);
    else if (figure->radius >= ANTENNAE_FROM)
        draw_antennae(garden, figure, scene, figure->radius + 0.16f * figure->reach);
    if (figure->radius < BODY_FROM)
        draw_speck(figure, scene);
    else
        draw_body(&garden->creatures, figure, scene);
}

static void draw_creature(const World *world, uint32_t index, const Scene *scene,
                          const Lens *lens) {
    const Creatures *all = &garden_seen(world)->creatures;
    const float size = all->gene[GENE_SIZE][index];
    const Point place = {all->x[index], all->y[index]};
    Sitter figure = {.index = index,
                     .heading = all->heading[index] * TAU,
                     .phase = all->phase[index] * TAU,
                     .radius = size * lens->scale,
                     .reach = all->gene[GENE_SENSE_DIST][index] *
                              world_param(world, P_SIGHT_RANGE) * lens->scale,
                     .selected = all->id[index] == scene->selected};
    const float margin = max_f(figure.reach, 3 + 3 * figure.radius);
    if (lens_sight(lens, place, margin).count == 0)
        return;
    figure.colour = colour_of(all, index, scene);
    figure.bright = rgb_mix(figure.colour, scene->theme->colours[ROLE_MARKER], 0.3f);
    if (scene->highlighted != NOBODY && all->species[index] != scene->highlighted)
        figure.colour = figure.bright = scene->theme->colours[ROLE_RULE];
    const Track track = wakes_track(scene->wakes, scene->camera, all->id[index],
                                    (WakeMark){place, size, figure.colour, world->tick});
    figure.way = track.stride.x != 0 || track.stride.y != 0 ? track.stride : (Point){1, 1};
    const Sightings seen =
        lens_sight(lens, figure.radius < BODY_FROM ? track.place : place, margin);
    for (uint32_t copy = 0; copy < seen.count; copy++) {
        figure.at = seen.at[copy];
        draw_figure(garden_seen(world), &figure, scene);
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
    for (uint32_t index = 0; index < garden->creatures.count; index++)
        draw_creature(world, index, scene, &lens);
}
