/* The creatures, each in as much detail as it has room for. */
#include "draw.h"

#include "anatomy.h"
#include "linework.h"
#include "scenery.h"
#include "worlds/garden/rules/life.h"
#include "worlds/garden/rules/optional/lanterns.h"

#include <stdlib.h>

/* Radii in dots. Small bodies are drawn larger than life, so that they have a shape. */
#define LEAST_HUNTER 2.5f
#define CILIA_FROM 3.0f
#define FREE_HEADING_FROM 4.0f
#define LIVELY_FROM 4.5f
#define TUFT_FROM 16.0f
#define GLOW_FROM 8.0f
#define ORGAN_ROOM 5.0f
#define LEAST_LANTERN_GLOW 5.0f
/* In world units. */
#define LANTERN_GLOW 18.0f
/* Close up in a terminal, no body is drawn much smaller than this, in world units. */
#define CLOSE_UP_SIZE 2.6f
/*
 * A cell that stays the same costs no bytes, so a pose is held until the body is this many dots
 * from it, or has turned this far.
 */
#define STRIDE 2.8f
#define SWERVE 0.12f
/* A rider is drawn no larger than this share of its host, which it would otherwise hide. */
#define RIDER_SHARE 0.65f
/* How strongly prey must be sensed for jaws to snap. */
#define SNAPS_FROM 0.5f
/* The share of its usual life that a wake has in cells, among bodies of segments. */
#define WAKE_SHARE 0.4f
/* Creatures a cell beyond which blocks would be confetti, so the smallest turn to fine dots. */
#define CROWDED 0.11f

/* Ticks for which large bodies hold a pose, were their radii to add up to one for each dot. */
#define HOLD_FOR_GIRTH 1800.0f
/* The panes and the water cost as much as this many dots, which matters in a small terminal. */
#define OVERHEAD_DOTS 3200.0f

enum { HOLD_TICKS = 10, LEAST_LIVELY_HOLD = 4, MOST_LIVELY_HOLD = 24, HEADINGS = 8 };
/* Bodies of one colour step on the same frame in three, so that a frame needs few colours. Where
 * frames are far apart, nobody waits. */
enum { TURNS = 3, TURN_TICKS = 2 };

/* Later tiers cover earlier ones. */
typedef enum { TIER_PLANTS, TIER_FRY, TIER_GRAZERS, TIER_HUNTERS, TIER_COUNT } Tier;

typedef struct {
    const World *world;
    const Creatures *all;
    const Scene *scene;
    Lens lens;
    float wake_life;
    float crowding; /* creatures a cell, beyond CROWDED */
    float swelling; /* dots added to the least radius */
    int32_t turn;
    uint32_t lively_hold; /* the ticks for which a large body holds a pose */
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
    /* A plant's figure neither turns nor sways, though the lines of its senses do. */
    const bool still = sprite->way == WAY_PLANT && sprite->reach == 0;
    const float strides = (moved.x * moved.x + moved.y * moved.y) / (STRIDE * STRIDE);
    if (sprite->radius >= LIVELY_FROM && !still)
        return held >= (uint64_t)drawing->lively_hold * (strides > 1 ? 1 : 2);
    const bool turned =
        !still & (sprite->radius >= BODY_FROM) &
        (fabsf(ring_offset(pose->heading, all->heading[sprite->index], 1)) > SWERVE);
    const int32_t colour = sprite->hunter ? 0 : hue_step(all->gene[GENE_HUE][sprite->index]);
    const bool its_turn =
        (colour % TURNS == drawing->turn) | (drawing->scene->wakes->frame_ticks > TURN_TICKS);
    /* In arithmetic, since only the outcome can be predicted. */
    return (held >= HOLD_TICKS) & its_turn & (turned | (strides > 1));
}

/* Where its tail was, whose cell has to be sent anyway. */
static void leave_spark(const Drawing *drawing, const Sprite *sprite, const HeldPose *pose) {
    const float size = drawing->all->gene[GENE_SIZE][sprite->index];
    if (sprite->way == WAY_PLANT ||
        linework_wake_life(drawing->wake_life, size * drawing->lens.scale) == 0)
        return;
    const Point tail = point_along(pose->place, point_heading(pose->heading),
                                   -2 * sprite->radius / drawing->lens.scale);
    const Point span = drawing->lens.camera.world;
    wakes_leave(drawing->scene->wakes, (WakeMark){{wrap_f(tail.x, span.x), wrap_f(tail.y, span.y)},
                                                  size,
                                                  sprite->colours->wake,
                                                  drawing->world->tick});
}

static const HeldPose *take_pose(const Drawing *drawing, const Sprite *sprite) {
    const Creatures *all = drawing->all;
    const uint32_t index = sprite->index;
    const Point place = creature_place(all, index);
    HeldPose *pose = wakes_pose(drawing->scene->wakes, all->id[index], place);
    if (pose->taken && all->kills[index] > pose->kills) {
        /* After a skip, the kill may be long past. */
        pose->kill_tick =
            drawing->scene->wakes->frame_ticks <= KILL_TICKS ? drawing->world->tick : 0;
        pose->kill_place = point_along(place, point_heading(all->heading[index]),
                                       1.8f * sprite->radius / drawing->lens.scale);
        pose->kills = all->kills[index];
    }
    const bool crisp = drawing->scene->canvas->crisp;
    const bool exact = !crisp || sprite->selected;
    const bool moves = pose->taken && (exact || worth_moving(drawing, sprite, pose));
    if (pose->taken && !moves)
        return pose;
    if (moves && crisp && drawing->world->tick / HOLD_TICKS != pose->tick / HOLD_TICKS)
        leave_spark(drawing, sprite, pose);
    const float heading = all->heading[index];
    const float prey = garden_sense(garden_of(drawing->world), index, SENSE_PREY);
    /* Held for a few ticks, the true beat would seem to stand still or run backwards. */
    pose->beat = exact ? all->phase[index] : wrap_f(pose->beat + 0.22f, 1);
    pose->heading = exact || sprite->radius >= FREE_HEADING_FROM
                        ? heading
                        : roundf(heading * HEADINGS) / HEADINGS;
    /* Jaws snap as prey comes near, and stay shut on a meal. */
    pose->gape = all->digesting[index] > 0 ? 0
                 : prey < SNAPS_FROM       ? 0.5f
                 : pose->beat < 0.5f       ? 1
                                           : 0;
    pose->kills = all->kills[index];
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

/* A fish has one for each of its `arms`. A chain of segments has a tuft, if it lacks fins. */
static void draw_cilia(const Drawing *drawing, const Sprite *sprite) {
    enum { TUFT = 3 };
    float *const *genes = drawing->all->gene;
    const uint32_t index = sprite->index;
    if (!garden_switch(drawing->world, P_BODIES)) {
        linework_cilia(sprite, (uint32_t)genes[GENE_ARMS][index], drawing->scene->canvas);
    } else if (sprite->radius >= TUFT_FROM && sprite->way == WAY_GRAZER &&
               genes[GENE_FINS][index] == 0 && genes[GENE_SYMMETRY][index] == 1) {
        const Likeness likeness = sprite_likeness(drawing->world, sprite);
        const Placement placement = sprite_placement(sprite);
        Sprite tuft = *sprite;
        tuft.radius *= 0.4f;
        tuft.at = placement_apply(&placement, anatomy_landmarks(&likeness).tail);
        linework_cilia(&tuft, TUFT, drawing->scene->canvas);
    }
}

static void draw_sprite(Drawing *drawing, const Sprite *sprite) {
    const Scene *scene = drawing->scene;
    Canvas *canvas = scene->canvas;
    const bool bodies = garden_switch(drawing->world, P_BODIES);
    /* In cells, a glow of a few pixels is a square of haze, and so many large bodies would be a
     * fog. */
    if (!canvas->crisp || (!bodies && sprite->radius >= GLOW_FROM && !canvas->few_colours))
        canvas_glow(canvas, sprite->at, 2 + 2.8f * sprite->radius, sprite->colours->coat.skin,
                    0.16f * view_setting(scene, V_BIOLUMINESCENCE));
    if (lantern_is_lit(drawing->world, sprite->index) && !canvas->few_colours)
        canvas_glow(
            canvas, sprite->at, max_f(LANTERN_GLOW * drawing->lens.scale, LEAST_LANTERN_GLOW),
            scene->theme->colours[ROLE_CRUMB], 0.1f * view_setting(scene, V_BIOLUMINESCENCE));
    if (sprite->reach > 0)
        linework_senses(drawing->all, sprite, scene);
    if (sprite->radius >= CILIA_FROM && !sprite->hunter && !canvas->coarse &&
        view_shows(scene, V_FRACTAL_BODIES))
        draw_cilia(drawing, sprite);
    sprite_draw(drawing->world, sprite, scene, drawing->crowding, &drawing->figure);
}

static void draw_kill(const Drawing *drawing, const Sprite *sprite) {
    const HeldPose *pose = sprite->pose;
    const uint32_t age = kill_age(drawing, pose);
    if (age == KILL_TICKS)
        return;
    const Sightings seen = lens_sight(&drawing->lens, pose->kill_place, 2 * sprite->radius);
    for (uint32_t copy = 0; copy < seen.count; copy++)
        linework_kill(drawing->scene, seen.at[copy], sprite->radius, age);
}

/* All but its pose and place. */
static Sprite sprite_of(Drawing *drawing, uint32_t index) {
    const Creatures *all = drawing->all;
    const Scene *scene = drawing->scene;
    const float size = all->gene[GENE_SIZE][index] * garden_stature(drawing->world, index);
    const float radius = size * drawing->lens.scale;
    const WayOfLife way = way_shown(all, index);
    const bool hunter = way_kills(way);
    const bool grown_hunter = hunter && size == all->gene[GENE_SIZE][index];
    /* Hunters of segments are large already, and too many to be drawn larger still. */
    const float least_hunter = garden_switch(drawing->world, P_BODIES) ? 0 : LEAST_HUNTER;
    const float least = (grown_hunter ? 2 * LEAST_BODY : LEAST_BODY) + drawing->swelling;
    Sprite sprite = {
        .index = index,
        .radius = max_f(sqrtf(radius * radius + least * least), grown_hunter ? least_hunter : 0),
        .reach =
            all->antenna[index] * world_param(drawing->world, P_SIGHT_RANGE) * drawing->lens.scale,
        .way = way,
        .hunter = hunter,
        .selected = all->id[index] == scene->selected};
    if (!sprite.selected && !view_shows(scene, V_SHOW_SENSES))
        sprite.reach = 0;
    sprite.colours = colouring_of(&drawing->colouring, all, index, way);
    return sprite;
}

/* It goes by how its host is drawn, which is larger than life and may lag. */
static void draw_rider(Drawing *drawing, const Sprite *host) {
    const uint32_t index = (uint32_t)drawing->all->rider[host->index] - 1;
    const float side = drawing->all->id[index] % 2 ? 1 : -1;
    const Likeness likeness = sprite_likeness(drawing->world, host);
    const Point flank = anatomy_landmarks(&likeness).flank;
    const Placement placement = sprite_placement(host);
    const Point hold = placement_apply(&placement, (Point){flank.x, side * flank.y});
    const HeldPose pose = {.heading = wrap_f(host->heading - 0.2f * side, 1)};
    Sprite sprite = sprite_of(drawing, index);
    sprite.pose = &pose;
    sprite.heading = pose.heading;
    sprite.riding = true;
    sprite.radius = min_f(sprite.radius, max_f(RIDER_SHARE * host->radius, LEAST_BODY));
    sprite.at = point_along(hold, point_heading(pose.heading), -0.7f * sprite.radius);
    draw_sprite(drawing, &sprite);
}

static void draw_creature(Drawing *drawing, uint32_t index) {
    const Creatures *all = drawing->all;
    const Scene *scene = drawing->scene;
    Sprite sprite = sprite_of(drawing, index);
    const float margin = max_f(sprite.reach, STRIDE + LIKENESS_REACH * sprite.radius);
    if (!scene->canvas->crisp && sprite.way != WAY_PLANT)
        wakes_track(scene->wakes, scene->camera, all->id[index],
                    (WakeMark){creature_place(all, index),
                               all->gene[GENE_SIZE][index] * garden_stature(drawing->world, index),
                               sprite.colours->wake, drawing->world->tick});
    sprite.pose = take_pose(drawing, &sprite);
    sprite.heading = sprite.way == WAY_PLANT ? (float)(all->id[index] % HEADINGS) / HEADINGS
                                             : sprite.pose->heading;
    sprite.flushed = kill_age(drawing, sprite.pose) < KILL_TICKS / 3;
    const Sightings seen = lens_sight(&drawing->lens, sprite.pose->place, margin);
    for (uint32_t copy = 0; copy < seen.count && scene->canvas->width > 0; copy++) {
        sprite.at = seen.at[copy];
        draw_sprite(drawing, &sprite);
        if (all->rider != NULL && all->rider[index] != 0)
            draw_rider(drawing, &sprite);
    }
    draw_kill(drawing, &sprite);
}

/* The rows of those who may be in view, a tier after another. Riders go with their hosts. */
typedef struct {
    uint32_t *rows[TIER_COUNT];
    uint32_t count[TIER_COUNT];
} Cast;

/* Without branches, since neither a creature's tier nor its place can be predicted. */
static Cast gather(const Drawing *drawing) {
    const Creatures *all = drawing->all;
    const Lens *lens = &drawing->lens;
    const Camera *camera = &lens->camera;
    const float sight = world_param(drawing->world, P_SIGHT_RANGE);
    const bool senses = view_shows(drawing->scene, V_SHOW_SENSES);
    const float slack = STRIDE + LIKENESS_REACH * (LEAST_HUNTER + drawing->swelling);
    const Point half = {(camera->canvas.x / 2 + slack) / lens->scale,
                        (camera->canvas.y / 2 + slack) / lens->scale};
    Cast cast = {0};
    for (Tier tier = 0; tier < TIER_COUNT; tier++)
        cast.rows[tier] = memory_grown(NULL, (all->count + 1) * sizeof(uint32_t));
    for (uint32_t index = 0; index < all->count; index++) {
        const float size = all->gene[GENE_SIZE][index];
        const bool feelers = senses || all->id[index] == drawing->scene->selected;
        const float margin =
            max_f(LIKENESS_REACH * size, feelers ? all->antenna[index] * sight : 0);
        const float across = fabsf(all->x[index] - camera->centre.x);
        const float down = fabsf(all->y[index] - camera->centre.y);
        const float beyond = max_f(min_f(across, lens->lap.x - across) - half.x,
                                   min_f(down, lens->lap.y - down) - half.y);
        const WayOfLife way = way_shown(all, index);
        const uint32_t tier = (way != WAY_PLANT) * max_u32(TIER_HUNTERS * way_kills(way),
                                                           TIER_FRY + (size > 2 * LEAST_SIZE));
        const bool rides = all->host != NULL && all->host[index] != 0;
        cast.rows[tier][cast.count[tier]] = index;
        cast.count[tier] += (beyond <= margin) & !rides;
    }
    return cast;
}

/* A step costs a terminal bytes for each cell round a body's edge. So that the picture costs much
 * the same whoever is in view, a crowd takes longer steps than a few do. */
static uint32_t lively_hold(const Drawing *drawing, const Cast *cast) {
    const Canvas *canvas = drawing->scene->canvas;
    float girth = 0;
    for (Tier tier = TIER_PLANTS + 1; tier < TIER_COUNT; tier++) {
        for (const uint32_t *row = cast->rows[tier]; row < cast->rows[tier] + cast->count[tier];
             row++) {
            const float radius = hypotf(drawing->all->gene[GENE_SIZE][*row] * drawing->lens.scale,
                                        drawing->swelling);
            girth +=
                lens_sight(&drawing->lens, creature_place(drawing->all, *row), radius).count > 0
                    ? radius
                    : 0;
        }
    }
    const float dots = max_f((float)(canvas->width * canvas->height), 1);
    const float hold = HOLD_FOR_GIRTH * girth / max_f(dots - OVERHEAD_DOTS, dots / 2);
    return (uint32_t)clamp_f(hold, LEAST_LIVELY_HOLD, MOST_LIVELY_HOLD);
}

static void draw_wakes(const Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const uint64_t tick = drawing->world->tick;
    if (scene->canvas->crisp) {
        wakes_age(scene->wakes, tick, drawing->all->count, drawing->wake_life);
        /* As blocks or letters, its marks would be taken for creatures. */
        if (!scene->canvas->coarse && !scene->canvas->plain)
            linework_wakes(scene, &drawing->lens, tick, drawing->wake_life);
        return;
    }
    /* Where a wake is narrower than a pixel it is fainter too, or it would drown the water. */
    const float strength = clamp_f(0.06f + 0.25f * drawing->lens.scale, 0, 0.3f);
    wakes_draw(scene->wakes, scene->canvas, scene->camera, tick, drawing->all->count,
               view_setting(scene, V_TRAIL_PERSISTENCE),
               strength * view_setting(scene, V_BIOLUMINESCENCE));
}

/* By the time that the view is close, the least body of segments has room for its organs. */
static float swelling_for(const World *world, float scale) {
    const float closer = max_f(scale - GARDEN_LEGIBLE_SCALE, 0);
    const float for_organs =
        ORGAN_ROOM * min_f(closer / (GARDEN_CLOSE_SCALE - GARDEN_LEGIBLE_SCALE), 1);
    return max_f(CLOSE_UP_SIZE * closer, garden_switch(world, P_BODIES) ? for_organs : 0);
}

void garden_draw(const World *world, const Scene *scene) {
    Canvas *canvas = scene->canvas;
    Drawing drawing = {.world = world,
                       .all = &garden_of(world)->creatures,
                       .scene = scene,
                       .turn = (int32_t)(world->tick / TURN_TICKS % TURNS),
                       .lens = camera_lens(scene->camera),
                       .wake_life = wakes_life(view_setting(scene, V_TRAIL_PERSISTENCE))};
    canvas->crisp = canvas->grain.down > 0;
    if (canvas->crisp)
        drawing.swelling = swelling_for(world, drawing.lens.scale);
    /* Among bodies with bristles and tendrils in braille, long wakes would be taken for those. */
    if (canvas->crisp && garden_switch(world, P_BODIES))
        drawing.wake_life *= WAKE_SHARE;
    const Point span = world_span(world);
    const float cells = span.x * span.y * drawing.lens.scale * drawing.lens.scale / 8;
    drawing.crowding = max_f((float)drawing.all->count / cells - CROWDED, 0);
    colouring_start(&drawing.colouring, world, scene);
    if (canvas->width > 0)
        scenery_paint(world, scene);
    draw_wakes(&drawing);
    const Cast cast = gather(&drawing);
    drawing.lively_hold = lively_hold(&drawing, &cast);
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        for (uint32_t member = 0; member < cast.count[tier]; member++)
            wakes_expect(scene->wakes, drawing.all->id[cast.rows[tier][member]]);
        for (uint32_t member = 0; member < cast.count[tier]; member++)
            draw_creature(&drawing, cast.rows[tier][member]);
        free(cast.rows[tier]);
    }
    figure_free(&drawing.figure);
}
