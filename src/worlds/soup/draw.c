/*
 * Thousands move at once, so the picture is made of a few flat colours on still water. A cell that
 * changes then costs a terminal little more than its glyph.
 */
#include "bodies.h"
#include "in_view.h"
#include "swarms.h"

#include <stdlib.h>

/* In radii for each unit of size. Hunters are shown larger than life, to stand out. */
#define PREY_RADIUS 0.3f
#define HUNTER_RADIUS 0.65f

enum { FLASH_TICKS = 8, SPARK_TICKS = 16, SPARKS = 8, BEAT_TICKS = 24 };
/* In a terminal; more would hide the fight. */
enum { MOST_KILLS_SHOWN = 12 };

typedef struct {
    const World *world;
    const Scene *scene;
    Lens lens;
    Figure *figure;
    Rgb colours[SOUP_MAX_SPECIES], snouts[SOUP_MAX_SPECIES];
    float hunting_size; /* past which one that has killed is shown as a hunter */
    float share;        /* of those in view that there is room to show */
} Painter;

static float setting(const Scene *scene, SoupView option) {
    return (float)scene->view->at[option];
}

static void tint_disc(Canvas *canvas, Point centre, float radius, Rgb colour) {
    const Point middle = {centre.x / 2, centre.y / 2};
    const Tint tint = tint_from(colour);
    const int32_t bottom = min_i32(floor_i32(middle.y + radius / 2), canvas->height / 2 - 1);
    for (int32_t y = max_i32(floor_i32(middle.y - radius / 2), 0); y <= bottom; y++) {
        const float down = (float)y + 0.5f - middle.y;
        const float half = sqrtf(max_f(radius * radius / 4 - down * down, 0));
        const int32_t end = min_i32(floor_i32(middle.x + half + 0.5f), canvas->width / 2);
        for (int32_t x = max_i32(floor_i32(middle.x - half + 0.5f), 0); x < end; x++)
            canvas->wash[y * (canvas->width / 2) + x] = tint;
    }
}

static void draw_oases(const Painter *painter) {
    const Scene *scene = painter->scene;
    const Rgb colour = rgb_from(gradient_at(&scene->theme->gradients[GRADIENT_FIELD], 0.22f));
    for (uint32_t index = 0; index < soup_oasis_count(painter->world); index++) {
        const Oasis oasis = soup_oasis(painter->world, index);
        const float radius = oasis.radius * painter->lens.scale;
        const Sightings seen = lens_sight(&painter->lens, oasis.centre, radius);
        for (uint32_t copy = 0; copy < seen.count; copy++)
            tint_disc(scene->canvas, seen.at[copy], radius, colour);
    }
}

static void draw_pellets(const Painter *painter) {
    const Scene *scene = painter->scene;
    const Pellets *pellets = &soup_seen(painter->world)->pellets;
    const Block view = block_in_view(&painter->lens, &pellets->grid);
    const Rgb colour = rgb_from(gradient_at(&scene->theme->gradients[GRADIENT_FIELD],
                                            min_f(0.9f * sqrtf(setting(scene, V_FOOD_GLOW)), 1)));
    /* Half a cell at the least, and exactly so, or pellets would come in several shapes. */
    const float radius = max_f(painter->lens.scale, 1);
    for (int32_t number = 0; number < block_strip_count(&view); number++) {
        const Strip strip = block_strip(&view, number);
        for (uint32_t pellet = strip.begin; pellet < strip.end; pellet++) {
            const Sightings seen =
                lens_sight(&painter->lens, (Point){pellets->x[pellet], pellets->y[pellet]}, radius);
            for (const Point *at = seen.at; at < seen.at + seen.count; at++)
                tint_disc(scene->canvas,
                          (Point){(float)(floor_i32(at->x) | 1), (float)(floor_i32(at->y) | 1)},
                          radius, colour);
        }
    }
}

/* A flash, and then a ring of sparks. */
static void draw_kill(const Painter *painter, Point at, uint64_t age) {
    Canvas *canvas = painter->scene->canvas;
    const Rgb colour = painter->scene->theme->colours[ROLE_MARKER];
    const float reach = max_f(3.5f * painter->lens.scale, 2);
    if (age < FLASH_TICKS)
        flash_paint(at, reach, colour, canvas);
    for (uint32_t spark = 0; age >= FLASH_TICKS && !canvas->coarse && spark < SPARKS; spark++)
        canvas_dot(canvas, point_along(at, point_heading((float)spark / SPARKS), 2 * reach + 1),
                   colour);
}

static void draw_kills(const Painter *painter) {
    const Soup *soup = soup_seen(painter->world);
    const uint32_t most = painter->scene->canvas->crisp ? MOST_KILLS_SHOWN : UINT32_MAX;
    uint32_t shown = 0;
    for (uint64_t back = 1; back <= RECENT_KILLS && shown < most; back++) {
        const Kill *kill = &soup->recent[(soup->kills - back) % RECENT_KILLS];
        const uint64_t age = painter->world->tick - kill->tick;
        if (kill->tick == 0 || age >= SPARK_TICKS)
            return;
        if (!is_in_share(kill->prey, painter->share))
            continue;
        const Sightings seen = lens_sight(&painter->lens, kill->place, 0);
        for (uint32_t copy = 0; copy < seen.count; copy++, shown++)
            draw_kill(painter, seen.at[copy], age);
    }
}

static Body body_of(const Painter *painter, uint32_t index) {
    const Organisms *all = &soup_seen(painter->world)->organisms;
    const float scale = painter->lens.scale;
    const Point velocity = {all->vx[index], all->vy[index]};
    const float speed = sqrtf(velocity.x * velocity.x + velocity.y * velocity.y);
    const bool hunter = shows_detail(&painter->lens) && all->kills[index] > 0 &&
                        all->size[index] > painter->hunting_size;
    const int32_t kind = all->kind[index];
    return (Body){
        .way = speed > 0 ? (Point){velocity.x / speed, velocity.y / speed} : (Point){1, 0},
        .radius = all->size[index] * scale * (hunter ? HUNTER_RADIUS : PREY_RADIUS),
        .tail = 12 * setting(painter->scene, V_TRAIL_PERSISTENCE) * scale,
        .beat = (float)((painter->world->tick + all->id[index]) % BEAT_TICKS) / BEAT_TICKS,
        .colour = painter->colours[kind],
        .snout = painter->snouts[kind],
        .hunter = hunter};
}

typedef struct {
    Body *at;
    uint32_t count, capacity;
} Bodies;

static void gather(const Painter *painter, uint32_t index, Bodies *bodies) {
    const Organisms *all = &soup_seen(painter->world)->organisms;
    Body body = body_of(painter, index);
    const Sightings seen = lens_sight(&painter->lens, (Point){all->x[index], all->y[index]},
                                      BODY_LENGTH * body.radius + body.tail);
    bodies->at =
        memory_reserved(bodies->at, &bodies->capacity, bodies->count + seen.count, sizeof body);
    for (uint32_t copy = 0; copy < seen.count; copy++) {
        body.head = seen.at[copy];
        bodies->at[bodies->count++] = body;
    }
}

static void draw_organisms(const Painter *painter) {
    const Block view = block_in_view(&painter->lens, &soup_seen(painter->world)->grid);
    const Organisms *all = &soup_seen(painter->world)->organisms;
    const Scene *scene = painter->scene;
    Canvas *canvas = scene->canvas;
    Bodies bodies = {0};
    for (int32_t number = 0; number < block_strip_count(&view); number++) {
        const Strip strip = block_strip(&view, number);
        for (uint32_t index = strip.begin; index < strip.end; index++) {
            if (is_in_share(all->id[index], painter->share) || all->id[index] == scene->selected)
                gather(painter, index, &bodies);
        }
    }
    for (uint32_t index = 0; !canvas->crisp && index < bodies.count; index++)
        canvas_glow(canvas, bodies.at[index].head, 4 + 4 * bodies.at[index].radius,
                    bodies.at[index].colour, 0.12f * setting(scene, V_GLOW));
    for (uint32_t index = 0;
         shows_detail(&painter->lens) && !canvas->coarse && index < bodies.count; index++)
        body_draw_tail(&bodies.at[index], canvas);
    for (uint32_t hunters = 0; hunters < 2; hunters++) {
        for (uint32_t index = 0; index < bodies.count; index++) {
            if (bodies.at[index].hunter == hunters)
                body_paint(&bodies.at[index], painter->figure, canvas);
        }
    }
    free(bodies.at);
}

static void mix_colours(Painter *painter) {
    const World *world = painter->world;
    const Scene *scene = painter->scene;
    for (int32_t kind = 0; kind < (int32_t)soup_species(world); kind++) {
        const bool muted =
            scene->highlighted != NOBODY && scene->highlighted != soup_seen(world)->lineage[kind];
        painter->colours[kind] = muted ? scene->theme->colours[ROLE_RULE]
                                       : theme_hue(scene->theme, soup_hue(world, kind));
        painter->snouts[kind] = rgb_mix(painter->colours[kind], scene->theme->colours[ROLE_MARKER],
                                        muted ? 0 : min_f(0.6f * setting(scene, V_GLOW), 1));
    }
}

void soup_draw(const World *world, const Scene *scene) {
    if (scene->canvas->width == 0)
        return;
    scene->canvas->crisp = scene->canvas->grain.down > 0;
    const Lens lens = camera_lens(scene->camera);
    const float newborn_size = 1.5f * sqrtf(2 * world_param(world, P_START_SIZE));
    Figure figure = {0};
    Painter painter = {world,
                       scene,
                       lens,
                       &figure,
                       .hunting_size = world_param(world, P_EAT_RATIO) * newborn_size,
                       .share = share_shown(soup_seen(world), &lens, scene->canvas)};
    mix_colours(&painter);
    canvas_fill(scene->canvas, scene->theme->gradients[GRADIENT_FIELD].stops[0]);
    if (setting(scene, V_SHOW_OASES) != 0)
        draw_oases(&painter);
    if (shows_detail(&lens) && setting(scene, V_FOOD_GLOW) > 0)
        draw_pellets(&painter);
    if (scene->canvas->crisp && !shows_detail(&lens))
        swarms_draw(soup_seen(world), scene, painter.colours, painter.share);
    else
        draw_organisms(&painter);
    if (shows_detail(&lens) && setting(scene, V_DEATH_PARTICLES) != 0)
        draw_kills(&painter);
    figure_free(&figure);
}

Legend soup_legend(const World *world) {
    (void)world;
    return (Legend){.count = 5,
                    {{"▒", ROLE_POSITIVE, "food"},
                     {"•··", ROLE_TEXT, "prey"},
                     {"██", ROLE_TEXT, "hunters"},
                     {"x", ROLE_MARKER, "a kill"},
                     {"", ROLE_TEXT, "each species has a colour"}}};
}
