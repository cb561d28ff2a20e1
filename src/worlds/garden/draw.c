#include "garden.h"

/* The nutrient level at the top of the theme's gradient. */
#define FULL_NUTRIENT 0.5f
/* Body radii, in dots, at which each kind of detail has room to show. */
#define BODY_FROM 1.4f
#define CILIA_FROM 2.4f
#define ANTENNAE_FROM 3.0f
#define BRANCHES_FROM 4.0f

/* One creature, ready to draw. Lengths are in dots. */
typedef struct {
    uint32_t index;
    Point at;
    float heading, phase; /* in radians */
    float radius, reach;
    Rgb colour, bright;
    bool selected;
} Figure;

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
    if (garden->scent.cells != NULL) {
        field_stain(&garden->scent, scene->canvas, scene->camera, scene->theme->colours[ROLE_SCENT],
                    0.3f, 0.5f);
    }
}

static void draw_wakes(const World *world, const Scene *scene) {
    const Creatures *all = &garden_seen(world)->creatures;
    const bool due = wakes_due(scene->wakes, world->tick);
    for (uint32_t index = 0; due && index < all->count; index++) {
        const Point place = {all->x[index], all->y[index]};
        if (camera_sight(scene->camera, place, 16).count > 0) {
            wakes_add(scene->wakes, (WakeMark){place, 1.5f * all->gene[GENE_SIZE][index],
                                               colour_of(all, index, scene), world->tick});
        }
    }
    wakes_draw(scene->wakes, scene->canvas, scene->camera, world->tick,
               setting(scene, V_TRAIL_PERSISTENCE), 0.16f * setting(scene, V_BIOLUMINESCENCE));
}

/* Snapped to the dots and to eight headings, so that it keeps its shape and seldom flickers. */
static void draw_mote(const Figure *figure, Canvas *canvas, bool large) {
    static const Point steps[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                   {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const Point step = steps[(uint32_t)(figure->heading / TAU * 8 + 0.5f) % 8];
    for (int32_t along = large ? 1 : 0; along >= -1; along--) {
        canvas_dot(
            canvas,
            (Point){figure->at.x + step.x * (float)along, figure->at.y + step.y * (float)along},
            figure->bright);
    }
}

static void draw_antennae(const Garden *garden, const Figure *figure, const Scene *scene,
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
static void draw_cilia(const Figure *figure, Canvas *canvas, uint32_t arms) {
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

static void draw_body(const Creatures *all, const Figure *figure, const Scene *scene) {
    Canvas *canvas = scene->canvas;
    const float radius = figure->radius;
    if (radius < BODY_FROM) {
        draw_mote(figure, canvas, radius > 0.7f);
        return;
    }
    if (radius >= CILIA_FROM && shown(scene, V_FRACTAL_BODIES))
        draw_cilia(figure, canvas, (uint32_t)all->gene[GENE_ARMS][figure->index]);
    canvas_glow(canvas, figure->at, 1.7f * radius, figure->colour, 1.1f);
    canvas_ring(canvas, figure->at, radius < CILIA_FROM ? -1 : radius - 1.1f, radius,
                figure->bright);
    /* A nucleus towards the front shows the heading, and swells with energy. */
    const float nucleus = radius * (0.15f + 0.3f * all->energy[figure->index] / ENERGY_LIMIT);
    canvas_ring(canvas,
                towards(figure->at, figure->heading, radius * (radius < CILIA_FROM ? 1 : 0.35f)),
                -1, max_f(nucleus, 0.7f), scene->theme->colours[ROLE_MARKER]);
}

static void draw_figure(const Garden *garden, const Figure *figure, const Scene *scene) {
    const Creatures *all = &garden->creatures;
    const float vigour = 0.6f + 0.4f * all->energy[figure->index] / ENERGY_LIMIT;
    canvas_glow(scene->canvas, figure->at, 3 + 2.6f * figure->radius, figure->colour,
                0.42f * vigour * setting(scene, V_BIOLUMINESCENCE));
    if (figure->selected || shown(scene, V_SHOW_SENSES))
        draw_antennae(garden, figure, scene, figure->reach);
    else if (figure->radius >= ANTENNAE_FROM)
        draw_antennae(garden, figure, scene, figure->radius + 0.16f * figure->reach);
    draw_body(all, figure, scene);
}

void garden_draw(const World *world, const Scene *scene) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const float scale = camera_scale(scene->camera);
    draw_water(garden, scene);
    draw_wakes(world, scene);
    for (uint32_t index = 0; index < all->count; index++) {
        const float reach =
            all->gene[GENE_SENSE_DIST][index] * world_param(world, P_SIGHT_RANGE) * scale;
        const float radius = all->gene[GENE_SIZE][index] * scale;
        const Sightings seen = camera_sight(scene->camera, (Point){all->x[index], all->y[index]},
                                            max_f(reach, 3 + 3 * radius));
        for (uint32_t copy = 0; copy < seen.count; copy++) {
            const Rgb colour = colour_of(all, index, scene);
            const Figure figure = {.index = index,
                                   .at = seen.at[copy],
                                   .heading = all->heading[index] * TAU,
                                   .phase = all->phase[index] * TAU,
                                   .radius = radius,
                                   .reach = reach,
                                   .colour = colour,
                                   .bright =
                                       rgb_mix(colour, scene->theme->colours[ROLE_MARKER], 0.35f),
                                   .selected = all->id[index] == scene->selected};
            draw_figure(garden, &figure, scene);
        }
    }
}
