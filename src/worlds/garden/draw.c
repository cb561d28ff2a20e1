/* The creatures, each in as much detail as it has room for. */
#include "finery.h"
#include "garden.h"
#include "scenery.h"

/* Radii in dots. Small bodies are drawn larger than life, so that they have a shape. */
#define LEAST_HUNTER 2.5f
#define LEAST_BODY 0.7f
#define BLOCK_FROM 0.82f
#define STOUT_FROM 1.05f
#define BODY_FROM 1.25f
#define CILIA_FROM 3.0f
#define FREE_HEADING_FROM 4.0f
#define LIVELY_FROM 6.0f
#define GLOW_FROM 8.0f
/* Close up in a terminal, no body is drawn much smaller than this, in world units. */
#define CLOSE_UP_SIZE 2.6f
/* A pose is held until the body is this many dots from it, or has turned this far. */
#define STRIDE 2.5f
#define SWERVE 0.1f
/* Creatures a cell beyond which blocks would be confetti, so the smallest turn to fine dots. */
#define CROWDED 0.11f
#define HUNTERS_JAWS 0.7f
#define GRAZERS_JAWS 0.45f

enum { HOLD_TICKS = 10, LIVELY_HOLD_TICKS = 4, HEADINGS = 8 };

/* Later tiers cover earlier ones. */
typedef enum { TIER_FRY, TIER_GRAZERS, TIER_HUNTERS, TIER_COUNT } Tier;

typedef struct {
    const World *world;
    const Creatures *all;
    const Scene *scene;
    Lens lens;
    float wake_life;
    float crowding; /* creatures a cell, beyond CROWDED */
    float swelling; /* dots added to the least radius */
    Colouring colouring;
    Figure figure;
} Drawing;

static bool worth_moving(const Drawing *drawing, const Sprite *sprite, const HeldPose *pose) {
    const Creatures *all = drawing->all;
    const uint64_t held = drawing->world->tick - pose->tick;
    const Point span = drawing->lens.camera.world;
    const Point moved = {
        ring_offset(pose->place.x, all->x[sprite->index], span.x) * drawing->lens.scale,
        ring_offset(pose->place.y, all->y[sprite->index], span.y) * drawing->lens.scale};
    if (sprite->radius >= LIVELY_FROM)
        return held >= LIVELY_HOLD_TICKS;
    const bool turned = sprite->radius >= BODY_FROM &&
                        fabsf(ring_offset(pose->heading, all->heading[sprite->index], 1)) > SWERVE;
    return held >= HOLD_TICKS &&
           (turned || moved.x * moved.x + moved.y * moved.y > STRIDE * STRIDE);
}

static const HeldPose *take_pose(const Drawing *drawing, const Sprite *sprite) {
    const Creatures *all = drawing->all;
    const uint32_t index = sprite->index;
    const Point place = creature_place(all, index);
    HeldPose *pose = wakes_pose(drawing->scene->wakes, all->id[index], place);
    if (pose->taken && all->kills[index] > pose->kills) {
        pose->kill_tick = drawing->world->tick;
        pose->kill_place = point_along(place, point_heading(all->heading[index]),
                                       1.8f * sprite->radius / drawing->lens.scale);
    }
    pose->kills = all->kills[index];
    const bool exact = !drawing->scene->canvas->crisp || sprite->selected;
    if (pose->taken && !exact && !worth_moving(drawing, sprite, pose))
        return pose;
    const float heading = all->heading[index];
    const float prey = garden_sense(garden_seen(drawing->world), index, SENSE_PREY);
    /* Held for a few ticks, the true beat would seem to stand still or run backwards. */
    pose->beat = exact ? all->phase[index] : wrap_f(pose->beat + 0.22f, 1);
    pose->heading = exact || sprite->radius >= FREE_HEADING_FROM
                        ? heading
                        : roundf(heading * HEADINGS) / HEADINGS;
    pose->gape = all->digesting[index] > 0 ? 0 : clamp_f(3 * prey - 1.2f, 0.3f, 1);
    pose->place = place;
    pose->tick = drawing->world->tick;
    pose->taken = true;
    return pose;
}

/* Ticks since it was seen to kill, up to KILL_TICKS. */
static uint32_t kill_age(const Drawing *drawing, const HeldPose *pose) {
    const uint64_t age = drawing->world->tick - pose->kill_tick;
    return pose->kill_tick != 0 && age < KILL_TICKS ? (uint32_t)age : KILL_TICKS;
}

static bool is_shelled(const Creatures *all, uint32_t index) {
    return all->gene[GENE_SHELL][index] >= ANATOMY_SHELLED;
}

/* About two dots high, and two wide if it is `stout`. */
static void draw_blocks(Canvas *canvas, Point at, bool stout, Rgb colour) {
    const Point block = canvas_block_size(canvas);
    const int32_t x = floor_i32(at.x / block.x);
    const int32_t y = floor_i32(at.y / block.y);
    for (int32_t down = 0; down <= (canvas->grain.down == 4); down++) {
        const RowRange rows = canvas_block_rows(canvas, y ^ down);
        for (int32_t across = 0; across <= (stout && canvas->grain.across == 2); across++)
            canvas_block(canvas, x ^ across, rows, INK_SOLID | colour);
    }
}

/* Too small for a figure. The least are two dots along their heading, which keep to one cell. */
static void draw_speck(const Drawing *drawing, const Sprite *sprite) {
    Canvas *canvas = drawing->scene->canvas;
    const Coat *coat = &sprite->colours->coat;
    const bool shelled = is_shelled(drawing->all, sprite->index);
    const Rgb colour = shelled ? coat->shell : coat->skin;
    /* Each has a threshold of its own, or a shoal of one size would flicker as one. */
    const float shyness = 1.5f + (float)(drawing->all->id[sprite->index] % 8) / 8;
    const float block_from = (shelled ? LEAST_BODY : BLOCK_FROM) + shyness * drawing->crowding;
    if (canvas->crisp && !canvas->lettered && sprite->radius >= block_from) {
        draw_blocks(canvas, sprite->at, sprite->radius >= (shelled ? BLOCK_FROM : STOUT_FROM),
                    colour);
        return;
    }
    canvas_dot(canvas, sprite->at, colour);
    if (canvas->coarse)
        return;
    const Point way = point_heading(sprite->pose->heading);
    const int32_t x = floor_i32(sprite->at.x);
    const int32_t y = floor_i32(sprite->at.y);
    canvas_dot(canvas,
               (Point){(float)(x ^ (fabsf(way.x) > 0.38f)), (float)(y ^ (fabsf(way.y) > 0.38f))},
               colour);
}

/* Without colours to go by, only hunters are solid; without blocks either, they are letters. */
static uint32_t ink_for(const Canvas *canvas, bool hunter) {
    if (!canvas->lettered)
        return INK_SOLID;
    return !hunter ? INK_FINE : canvas->coarse ? INK_LETTER('#') : INK_SOLID;
}

static void draw_figure(Drawing *drawing, const Sprite *sprite) {
    const Creatures *all = drawing->all;
    Canvas *canvas = drawing->scene->canvas;
    const HeldPose *pose = sprite->pose;
    Likeness likeness = {.beat = pose->beat,
                         .gape = pose->gape,
                         .coat = sprite->colours->coat,
                         .belly = roundf(3 * all->energy[sprite->index] / ENERGY_LIMIT) / 3};
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        likeness.gene[gene] = all->gene[gene][sprite->index];
    /* What it eats decides its outline, since some gardens' hunters need no gene for it. */
    if (sprite->hunter)
        likeness.gene[GENE_JAWS] = max_f(likeness.gene[GENE_JAWS], HUNTERS_JAWS);
    else
        likeness.gene[GENE_JAWS] = min_f(likeness.gene[GENE_JAWS], GRAZERS_JAWS);
    if (kill_age(drawing, pose) < KILL_TICKS / 3)
        likeness.coat.skin = rgb_mix(likeness.coat.skin, likeness.coat.light, 0.6f);
    /* Blocks are coarser than dots, and have room for less. */
    const float fineness =
        canvas->crisp ? sqrtf((float)(canvas->grain.across * canvas->grain.down) / 8) : 1;
    figure_restart(&drawing->figure, sprite->radius * fineness);
    anatomy_build(&likeness, &drawing->figure);
    const Point ahead = point_along((Point){0, 0}, point_heading(pose->heading), sprite->radius);
    Placement placement = {.origin = sprite->at, .right = ahead, .down = {-ahead.y, ahead.x}};
    if (!canvas->crisp) {
        figure_paint(&drawing->figure, placement, canvas);
        return;
    }
    /* On the grid, a body keeps its shape as it moves. */
    const Point block = canvas_block_size(canvas);
    placement.origin = (Point){(floorf(sprite->at.x / block.x) + 0.5f) * block.x,
                               (floorf(sprite->at.y / block.y) + 0.5f) * block.y};
    figure_stamp(&drawing->figure, placement, ink_for(canvas, sprite->hunter), canvas);
    if (sprite->hunter && canvas->lettered)
        canvas_letter(canvas, point_along(placement.origin, ahead, 1.3f),
                      ">v<^"[wrap_i32(floor_i32(4 * pose->heading + 0.5f), 4)], likeness.coat.fang);
}

static void draw_sprite(Drawing *drawing, const Sprite *sprite) {
    const Scene *scene = drawing->scene;
    Canvas *canvas = scene->canvas;
    /* A glow of only a few pixels would be a square of haze. */
    if (!canvas->crisp || (sprite->radius >= GLOW_FROM && !canvas->few_colours))
        canvas_glow(canvas, sprite->at, 2 + 2.8f * sprite->radius, sprite->colours->coat.skin,
                    0.16f * view_setting(scene, V_BIOLUMINESCENCE));
    if (sprite->reach > 0)
        finery_senses(drawing->all, sprite, scene);
    if (sprite->radius >= CILIA_FROM && !sprite->hunter && !canvas->coarse &&
        view_shows(scene, V_FRACTAL_BODIES))
        finery_cilia(sprite, (uint32_t)drawing->all->gene[GENE_ARMS][sprite->index], canvas);
    if (sprite->radius < BODY_FROM)
        draw_speck(drawing, sprite);
    else
        draw_figure(drawing, sprite);
}

static void draw_kill(const Drawing *drawing, const Sprite *sprite) {
    const HeldPose *pose = sprite->pose;
    const uint32_t age = kill_age(drawing, pose);
    if (age == KILL_TICKS)
        return;
    const Sightings seen = lens_sight(&drawing->lens, pose->kill_place, 2 * sprite->radius);
    for (uint32_t copy = 0; copy < seen.count; copy++)
        finery_kill(drawing->scene, seen.at[copy], sprite->radius, age);
}

static void draw_creature(Drawing *drawing, uint32_t index) {
    const Creatures *all = drawing->all;
    const Scene *scene = drawing->scene;
    const float size = all->gene[GENE_SIZE][index];
    const float radius = size * drawing->lens.scale;
    const bool hunter = creature_is_predator(all, index);
    const float least = (hunter ? 2 * LEAST_BODY : LEAST_BODY) + drawing->swelling;
    Sprite sprite = {.index = index,
                     .radius =
                         max_f(sqrtf(radius * radius + least * least), hunter ? LEAST_HUNTER : 0),
                     .reach = all->antenna[index] * world_param(drawing->world, P_SIGHT_RANGE) *
                              drawing->lens.scale,
                     .hunter = hunter,
                     .selected = all->id[index] == scene->selected};
    if (!sprite.selected && !view_shows(scene, V_SHOW_SENSES))
        sprite.reach = 0;
    const float margin = max_f(sprite.reach, STRIDE + ANATOMY_REACH * sprite.radius);
    const Point place = creature_place(all, index);
    if (lens_sight(&drawing->lens, place, margin).count == 0)
        return;
    sprite.colours = colouring_of(&drawing->colouring, all, index);
    if (!scene->canvas->crisp || finery_wake_life(drawing->wake_life, radius) > 0) {
        const Point tail = point_along(place, point_heading(all->heading[index]),
                                       -2 * sprite.radius / drawing->lens.scale);
        wakes_track(scene->wakes, scene->camera, all->id[index],
                    (WakeMark){scene->canvas->crisp ? tail : place, size, sprite.colours->wake,
                               drawing->world->tick});
    }
    sprite.pose = take_pose(drawing, &sprite);
    const Sightings seen = lens_sight(&drawing->lens, sprite.pose->place, margin);
    for (uint32_t copy = 0; copy < seen.count; copy++) {
        sprite.at = seen.at[copy];
        draw_sprite(drawing, &sprite);
    }
    draw_kill(drawing, &sprite);
}

static Tier tier_of(const Creatures *all, uint32_t index) {
    if (creature_is_predator(all, index))
        return TIER_HUNTERS;
    return is_shelled(all, index) || all->gene[GENE_SIZE][index] > 2 * LEAST_SIZE ? TIER_GRAZERS
                                                                                  : TIER_FRY;
}

static void draw_wakes(const Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const uint64_t tick = drawing->world->tick;
    if (scene->canvas->crisp) {
        wakes_age(scene->wakes, tick, drawing->all->count, drawing->wake_life);
        /* As blocks or letters, its marks would be taken for creatures. */
        if (!scene->canvas->coarse && !scene->canvas->plain)
            finery_wakes(scene, &drawing->lens, tick, drawing->wake_life);
        return;
    }
    /* Where a wake is narrower than a pixel it is fainter too, or it would drown the water. */
    const float strength = clamp_f(0.06f + 0.25f * drawing->lens.scale, 0, 0.3f);
    wakes_draw(scene->wakes, scene->canvas, scene->camera, tick, drawing->all->count,
               view_setting(scene, V_TRAIL_PERSISTENCE),
               strength * view_setting(scene, V_BIOLUMINESCENCE));
}

void garden_draw(const World *world, const Scene *scene) {
    Canvas *canvas = scene->canvas;
    Drawing drawing = {.world = world,
                       .all = &garden_seen(world)->creatures,
                       .scene = scene,
                       .lens = camera_lens(scene->camera),
                       .wake_life = wakes_life(view_setting(scene, V_TRAIL_PERSISTENCE))};
    canvas->crisp = canvas->grain.down > 0;
    if (canvas->crisp)
        drawing.swelling = CLOSE_UP_SIZE * max_f(drawing.lens.scale - GARDEN_LEGIBLE_SCALE, 0);
    const Point span = world_span(world);
    const float cells = span.x * span.y * drawing.lens.scale * drawing.lens.scale / 8;
    drawing.crowding = max_f((float)drawing.all->count / cells - CROWDED, 0);
    colouring_start(&drawing.colouring, scene);
    if (canvas->width > 0)
        scenery_paint(world, scene);
    draw_wakes(&drawing);
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        for (uint32_t index = 0; index < drawing.all->count; index++) {
            if (tier_of(drawing.all, index) == tier)
                draw_creature(&drawing, index);
        }
    }
    figure_free(&drawing.figure);
}
