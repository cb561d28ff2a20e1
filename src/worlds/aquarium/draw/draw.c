/* Paints the tank from the back to the front. */

#include "scenery.h"

#include <stdlib.h>

#define FAR_HAZE 0.5f
#define FAR_DECOR_SCALE 0.72f
#define DECOR_REACH 450.0f
#define LEAST_FISH_SCALE 0.01f
#define BUBBLE_RISE 0.9f

/* Below this many dots a unit, things are drawn as they were at their last beat. */
#define SMOOTH_FROM 0.6f

enum { PLANT_BEAT = 48, SWAY_TICKS = 24 * PLANT_BEAT, BUBBLES = 9 };

typedef struct {
    const World *world;
    const Scene *scene;
    Lens lens;
    Figure figure;
} Painter;

typedef struct {
    float depth;
    uint32_t index; /* of a fish or, past those, of a decoration */
} Layer;

static Point dot_of(const Painter *painter, Point place) {
    const Camera *camera = &painter->lens.camera;
    return point_along((Point){camera->canvas.x / 2, camera->canvas.y / 2},
                       point_along(place, camera->centre, -1), painter->lens.scale);
}

static bool in_view(const Painter *painter, Point place, float reach) {
    return lens_sight(&painter->lens, place, reach * painter->lens.scale).count > 0;
}

static Rgb themed(const Painter *painter, Rgb colour) {
    return theme_recolour(painter->scene->theme, colour);
}

static void paint_figure(Painter *painter, Placement placement) {
    figure_recolour(&painter->figure, painter->scene->theme);
    figure_paint(&painter->figure, placement, painter->scene->canvas);
}

static void paint_decoration(Painter *painter, const Decoration *one, bool chosen) {
    static Build *const builds[DECOR_COUNT] = {
        build_kelp, build_grass,     build_sword,  build_fern,  build_coral, build_anemone,
        build_rock, build_driftwood, build_castle, build_chest, build_shell};
    const World *world = painter->world;
    if (!in_view(painter, (Point){one->x, one->y}, DECOR_REACH))
        return;
    const float scale = painter->lens.scale * lerp(1, FAR_DECOR_SCALE, one->depth);
    const uint64_t beat = scale > SMOOTH_FROM ? FISH_BEAT : PLANT_BEAT;
    const uint64_t tick = world->tick + (uint64_t)one->x;
    figure_restart(&painter->figure, scale);
    builds[one->kind](&(Builder){&painter->figure, rng_fork((Rng){one->look}, one->kind),
                                 (float)((tick - tick % beat) % SWAY_TICKS) / SWAY_TICKS,
                                 (float)painter->scene->view->at[V_SWAY]});
    paint_figure(
        painter,
        (Placement){dot_of(painter, (Point){one->x, one->y}),
                    {scale, 0},
                    {0, scale},
                    chosen ? 0xffffff : water_haze(world, painter->scene->theme, one->y - 100),
                    chosen ? 0.35f : FAR_HAZE * one->depth});
}

static void caption_fish(const Painter *painter, const Fish *fish, float reach) {
    const Scene *scene = painter->scene;
    const bool selected = fish->id == scene->selected;
    if (selected || scene->view->at[V_NAMES] != 0)
        captions_add(
            scene->captions,
            (Caption){dot_of(painter, (Point){fish->x, fish->y}),
                      0.75f * reach * painter->lens.scale,
                      scene->theme->colours[selected ? ROLE_WARNING : ROLE_TEXT],
                      label_format("%s%s", selected ? "▸" : "", fish->pedigree.name.text)});
}

/* In cells, a change too slight to see would still have the whole fish sent again. */
static float steadied(const Painter *painter, float value, float steps_in_one) {
    return painter->scene->canvas->smooth ? value : roundf(value * steps_in_one) / steps_in_one;
}

static void paint_fish(Painter *painter, const Fish *fish) {
    const float *genes = fish->pedigree.genes;
    const float size =
        max_f(steadied(painter, tank_fish_scale(painter->world, fish), 32), LEAST_FISH_SCALE);
    const float depth = steadied(painter, fish->depth, 8);
    const float scale = size * painter->lens.scale;
    const Glimpse seen = painter->lens.scale > SMOOTH_FROM || fish->seen.place.y == 0
                             ? fish_glimpse(fish)
                             : fish->seen;
    if (!in_view(painter, seen.place, 1.4f * size * fish_length(genes)))
        return;
    /* Seen nose on, it is still as wide as its body. */
    const float width = copysignf(
        lerp(lerp(0.1f, 0.3f, genes[G_BODY_WIDTH]), 1, wave(fabsf(seen.facing) / 4)), seen.facing);
    const Point tilt = point_heading(steadied(painter, seen.pitch * seen.facing, 96));
    const Point exact = dot_of(painter, seen.place);
    const Point origin = {steadied(painter, exact.x, 1), steadied(painter, exact.y, 1)};
    figure_restart(&painter->figure, scale);
    fish_build(genes, seen.pose, &painter->figure);
    paint_figure(painter,
                 (Placement){origin,
                             {scale * width * tilt.x, scale * width * tilt.y},
                             {-scale * tilt.y, scale * tilt.x},
                             water_haze(painter->world, painter->scene->theme, seen.place.y),
                             FAR_HAZE * depth * depth});
}

static void paint_bubbles(const Painter *painter, const Decoration *source) {
    const float rise = source->y - 60 - SURFACE;
    const uint64_t beat = painter->lens.scale > SMOOTH_FROM ? 1 : FISH_BEAT;
    const uint64_t tick = painter->world->tick / beat * beat;
    const uint64_t period = (uint64_t)(max_f(rise, 60) / BUBBLE_RISE);
    for (uint32_t bubble = 0; bubble < BUBBLES; bubble++) {
        Rng rng = rng_fork((Rng){source->look}, bubble);
        const uint64_t age = (tick + rng_next(&rng) % period) % period;
        const float share = (float)age / (float)period;
        const float drift = rng_between(&rng, -30, 30) * share + 5 * wave((float)age / 80);
        const float radius = rng_between(&rng, 2, 4) * (1 + 0.7f * share) * painter->lens.scale;
        canvas_ring(painter->scene->canvas,
                    dot_of(painter, (Point){source->x + drift, source->y - 60 - rise * share}),
                    radius - 1, max_f(radius, 0.6f), themed(painter, 0xbfe9ff));
    }
}

static void paint_specks(Painter *painter) {
    const Tank *tank = tank_seen(painter->world);
    const Decoration air_stone = {.x = 0.8f * world_span(painter->world).x,
                                  .y = world_span(painter->world).y};
    bool chest = false;
    for (uint32_t index = 0;
         painter->scene->view->at[V_BUBBLES] != 0 && index <= tank->decoration_count; index++) {
        if (index == tank->decoration_count ? !chest
                                            : tank->decorations[index].kind == DECOR_CHEST) {
            paint_bubbles(painter,
                          index < tank->decoration_count ? &tank->decorations[index] : &air_stone);
            chest = true;
        }
    }
    for (const Flake *flake = tank->flakes; flake < tank->flakes + tank->flake_count; flake++)
        canvas_ring(painter->scene->canvas, dot_of(painter, (Point){flake->x, flake->y}), -1,
                    max_f(3 * painter->lens.scale, 1), themed(painter, 0xffb45e));
}

static int farthest_first(const void *a, const void *b) {
    const Layer *first = a;
    const Layer *second = b;
    if (first->depth != second->depth)
        return first->depth > second->depth ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

static void paint_layers(Painter *painter) {
    const Tank *tank = tank_seen(painter->world);
    const ToolUse pending = painter->scene->pending != NULL
                                ? *painter->scene->pending
                                : (ToolUse){.tool = AQUARIUM_TOOL_COUNT};
    const bool grasps = pending.tool == TOOL_CARRY || pending.tool == TOOL_UPROOT;
    const uint32_t chosen = grasps ? decoration_nearest(painter->world, pending.place) : UINT32_MAX;
    const uint32_t count = tank->count + tank->decoration_count;
    Layer *layers = memory_zeroed(count, sizeof *layers);
    for (uint32_t index = 0; index < count; index++)
        layers[index] = (Layer){index < tank->count ? tank->fish[index].depth
                                                    : tank->decorations[index - tank->count].depth,
                                index};
    qsort(layers, count, sizeof *layers, farthest_first);
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        if (layer->index < tank->count)
            paint_fish(painter, &tank->fish[layer->index]);
        else
            paint_decoration(painter, &tank->decorations[layer->index - tank->count],
                             layer->index - tank->count == chosen);
    }
    free(layers);

    Decoration proposed;
    Error unused;
    if (pending.tool == TOOL_PLACE &&
        decoration_proposed(painter->world, &pending, &proposed, &unused))
        paint_decoration(painter, &proposed, true);
}

void tank_draw(const World *world, const Scene *scene) {
    const Tank *tank = tank_seen(world);
    Painter painter = {.world = world, .scene = scene, .lens = camera_lens(scene->camera)};
    if (scene->canvas->width == 0)
        return;
    if (scene->canvas->plain)
        canvas_fill(scene->canvas, scene->theme->gradients[GRADIENT_FIELD].stops[0]);
    else
        water_paint(world, scene);

    const Fish *selected = tank_find_fish(world, scene->selected);
    if (selected != NULL) {
        const float reach = tank_individual(world, (uint32_t)(selected - tank->fish)).radius;
        canvas_glow(
            scene->canvas,
            dot_of(&painter, (Point){selected->x - 0.25f * reach * selected->facing, selected->y}),
            1.5f * reach * painter.lens.scale + 4, themed(&painter, 0xffe680), 0.32f);
        caption_fish(&painter, selected, reach);
    }
    for (uint32_t index = 0; scene->view->at[V_NAMES] != 0 && index < tank->count; index++) {
        const Fish *fish = &tank->fish[index];
        if (fish->id != scene->selected && in_view(&painter, (Point){fish->x, fish->y}, 0))
            caption_fish(&painter, fish, tank_individual(world, index).radius);
    }
    paint_layers(&painter);
    paint_specks(&painter);
    figure_free(&painter.figure);
}

Legend tank_legend(const World *world) {
    (void)world;
    return (Legend){
        .count = 3,
        {{"><>", ROLE_ACCENT, "fish"}, {"•", ROLE_WARNING, "food"}, {"o", ROLE_TEXT, "bubbles"}}};
}
