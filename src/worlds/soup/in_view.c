#include "in_view.h"

/* The picture in a terminal of 160×48. */
#define USUAL_DOTS 37000.0f

static Stretch stretch_around(float middle, float reach, float cells_per_unit, int32_t cells) {
    const int32_t first = floor_i32((middle - reach) * cells_per_unit);
    const int32_t count = floor_i32((middle + reach) * cells_per_unit) + 1 - first;
    return count < cells ? (Stretch){wrap_i32(first, cells), count} : (Stretch){0, cells};
}

Block block_in_view(const Lens *lens, const Grid *grid) {
    const Camera *camera = &lens->camera;
    const float margin = 16;
    return (Block){grid,
                   stretch_around(camera->centre.x, camera->canvas.x / 2 / lens->scale + margin,
                                  grid->cells_per_unit.x, grid->columns),
                   stretch_around(camera->centre.y, camera->canvas.y / 2 / lens->scale + margin,
                                  grid->cells_per_unit.y, grid->rows)};
}

/* How far a sample of them move in a tick, which goes as velocity squared: about 1 at first. */
static float pace_of(const Organisms *all) {
    enum { SAMPLE = 512 };
    float squares = 0;
    float count = 0;
    for (uint32_t index = 0; index < all->count; index += all->count / SAMPLE + 1) {
        squares += all->vx[index] * all->vx[index] + all->vy[index] * all->vy[index];
        count++;
    }
    return squares / max_f(count, 1) / 3.2f;
}

/*
 * An image shows everyone. A terminal gives each a number of dots, and thins a denser crowd. The
 * numbers were fitted to keep frames within the usual bandwidth: larger and faster ones cost more.
 */
float share_shown(const Soup *soup, const Lens *lens, const Canvas *canvas) {
    if (!canvas->crisp)
        return 1;
    const Block view = block_in_view(lens, &soup->grid);
    uint32_t count = 1;
    for (int32_t number = 0; number < block_strip_count(&view); number++)
        count += block_strip(&view, number).end - block_strip(&view, number).begin;
    /* The block has a margin, and a view larger than the world shows some of it twice. */
    const Point per_unit = soup->grid.cells_per_unit;
    const float block_dots = (float)(view.columns.count * view.rows.count) * lens->scale *
                             lens->scale / (per_unit.x * per_unit.y);
    const float dots = (float)(canvas->width * canvas->height);
    const float stride = lens->scale * pace_of(&soup->organisms);
    /* A small pane can afford all of a swarm that fills it. */
    const float room = shows_detail(lens)
                           ? sqrtf(max_f(dots, USUAL_DOTS) * USUAL_DOTS) /
                                 (70 + (50 + 75 * lens->scale) * lens->scale + 135 * stride)
                           : dots / (5 + 150 * stride);
    return room / ((float)count * dots / block_dots);
}
