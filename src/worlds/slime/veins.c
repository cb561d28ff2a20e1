/* The trail: a glow where it is faint, and solid paint, a dot at a time, where it is a vein. */
#include "slime.h"

#include <stdlib.h>

/* These are in multiples of a vein's level. */
#define FULL_TRAIL 5.5f
#define EDGE 1.25f
/* The trail is blurred, so a dot is no vein if its nearest cell has less than this. */
#define HINT 0.4f
/* With more cells than this to a dot, veins would fall between the dots, so they are averaged. */
#define MOST_CELLS_A_DOT 4.0f

/* Each knot is a trail, and its place on the theme's gradient. */
static void fill_ramp(Ramp *ramp, const Scene *scene, const Point *knots) {
    const Point *knot = knots;
    for (uint32_t entry = 0; entry < RAMP_SIZE; entry++) {
        const float trail = FULL_TRAIL * (float)entry / (RAMP_SIZE - 1);
        knot += trail > knot[1].x;
        ramp->entries[entry] =
            gradient_at(&scene->theme->gradients[GRADIENT_MOULD],
                        lerp(knot[0].y, knot[1].y, (trail - knot[0].x) / (knot[1].x - knot[0].x)));
    }
}

/* Where a row or column of dots lies among the trail's cells. */
typedef struct {
    int32_t before, after, nearest;
    float share;
} Between;

/* Nothing lies beyond a wall, so there it takes the rim, which holds no trail. */
static Between between_cells(float place, int32_t cells, bool walled) {
    const float from_middle = (walled ? clamp_f(place, 0.5f, (float)cells - 0.5f) : place) - 0.5f;
    const int32_t first = floor_i32(from_middle);
    const float share = from_middle - (float)first;
    const int32_t before = wrap_i32(first, cells);
    const int32_t after = wrap_i32(first + 1, cells);
    return (Between){before, after, share < 0.5f ? before : after, share};
}

typedef struct {
    const Field *trail;
    const Between *columns;
    Ramp ramp;
    float level;     /* of a vein, in the field's units */
    float sharpness; /* how fast paint thickens with trail, so that an edge is under a dot wide */
} Brush;

static void paint_row(const Brush *brush, Between row, int32_t y, Canvas *canvas) {
    const ptrdiff_t cells = brush->trail->width;
    const uint16_t *above = brush->trail->cells + row.before * cells;
    const uint16_t *below = brush->trail->cells + row.after * cells;
    const uint16_t *nearest = brush->trail->cells + row.nearest * cells;
    const uint16_t hint = (uint16_t)(HINT * brush->level);
    const int32_t width = canvas->width;
    const Tint *wash = canvas->wash + (ptrdiff_t)(y / 2) * (width / 2);
    uint32_t *ink = canvas->ink + (ptrdiff_t)y * width;
    for (int32_t x = 0; x < width; x++) {
        const Between *column = &brush->columns[x];
        if (nearest[column->nearest] <= hint)
            continue;
        const float trail =
            lerp(lerp(above[column->before], above[column->after], column->share),
                 lerp(below[column->before], below[column->after], column->share), row.share) /
            brush->level;
        const float cover = min_f(0.5f + (trail - EDGE) * brush->sharpness, 1);
        const int32_t entry = (int32_t)(min_f(trail / FULL_TRAIL, 1) * (RAMP_SIZE - 1));
        if (cover > 0)
            ink[x] = INK_PAINT | rgb_from(tint_mix(wash[x / 2], brush->ramp.entries[entry], cover));
    }
}

static bool veins_show(const Scene *scene) {
    return camera_scale(scene->camera) * MOST_CELLS_A_DOT >= 1;
}

void slime_draw_glow(const World *world, const Scene *scene) {
    const float glow = 0.06f * (float)scene->view->at[V_GLOW] * (1 - scene->canvas->haze_cut);
    const Point faint[] = {{0, 0}, {0.7f, glow}, {FULL_TRAIL, glow}};
    const Point whole[] = {{0, 0}, {0.7f, glow}, {1.2f, 0.2f}, {2.9f, 0.65f}, {FULL_TRAIL, 1}};
    Ramp ramp;
    fill_ramp(&ramp, scene, veins_show(scene) ? faint : whole);
    field_paint(&slime_seen(world)->trail, scene->canvas, scene->camera, &ramp,
                FULL_TRAIL * (float)slime_level(world, P_VEIN_LEVEL) / FIELD_ONE);
}

void slime_draw_veins(const World *world, const Scene *scene) {
    /* A cell has only two colours, so an edge is smoothest if the vein within it is nearly flat. */
    static const Point knots[] = {
        {0, 0.4f}, {EDGE, 0.48f}, {2.3f, 0.66f}, {4.3f, 0.68f}, {FULL_TRAIL, 0.9f}};
    if (!veins_show(scene))
        return;
    const Camera *camera = scene->camera;
    const float scale = camera_scale(camera);
    const Point first =
        point_along(camera->centre,
                    (Point){0.5f - camera->canvas.x / 2, 0.5f - camera->canvas.y / 2}, 1 / scale);
    Canvas *canvas = scene->canvas;
    Between *columns = memory_zeroed((size_t)canvas->width, sizeof *columns);
    Brush brush = {&slime_seen(world)->trail, columns, .level = slime_level(world, P_VEIN_LEVEL),
                   .sharpness = max_f(1.5f * scale, 1.5f)};
    fill_ramp(&brush.ramp, scene, knots);
    for (int32_t x = 0; x < canvas->width; x++)
        columns[x] = between_cells(first.x + (float)x / scale, brush.trail->width, camera->walled);
    for (int32_t y = 0; y < canvas->height; y++)
        paint_row(&brush,
                  between_cells(first.y + (float)y / scale, brush.trail->height, camera->walled), y,
                  canvas);
    free(columns);
}
