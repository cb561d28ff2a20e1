/* Organisms are counted on a coarse lattice, which is then interpolated, so crowds read as shapes.
 */
#include "soup.h"

#include <stdlib.h>

/* In dots: wide enough to hold several organisms, however the soup is zoomed. */
#define LEAST_PITCH 8.0f
#define PITCH_IN_SPACINGS 3.0f
/* Counts are averaged over about this long, so that fronts drift and do not flicker. */
#define SETTLING_TICKS 40.0f

typedef struct {
    int32_t width, height;
    uint32_t kinds;
    float pitch;
    float *counts; /* for each node, each kind's */
} Lattice;

static float *node_at(const Lattice *lattice, int32_t x, int32_t y) {
    return lattice->counts + (size_t)(y * lattice->width + x) * lattice->kinds;
}

/* Node (1, 1) is at the canvas's corner, so that those just outside it count too. */
static void count_one(const Lattice *lattice, Point at, int32_t kind) {
    const Point place = {at.x / lattice->pitch + 1, at.y / lattice->pitch + 1};
    const int32_t x = clamp_i32((int32_t)place.x, 0, lattice->width - 2);
    const int32_t y = clamp_i32((int32_t)place.y, 0, lattice->height - 2);
    const Point share = {place.x - (float)x, place.y - (float)y};
    node_at(lattice, x, y)[kind] += (1 - share.x) * (1 - share.y);
    node_at(lattice, x + 1, y)[kind] += share.x * (1 - share.y);
    node_at(lattice, x, y + 1)[kind] += (1 - share.x) * share.y;
    node_at(lattice, x + 1, y + 1)[kind] += share.x * share.y;
}

typedef struct {
    uint32_t kind;
    float margin;
} Lead;

/* Where the first two are level, as on a front, the margin falls away and leaves a dark seam. */
static inline Lead lead_between(const float *left, uint32_t kinds, float share) {
    float first = 0;
    float second = 0;
    uint32_t leader = 0;
    for (uint32_t kind = 0; kind < kinds; kind++) {
        const float count = lerp(left[kind], left[kind + kinds], share);
        second = max_f(second, min_f(count, first));
        leader = count > first ? kind : leader;
        first = max_f(first, count);
    }
    return (Lead){leader, first - 0.85f * second};
}

/* Sets the exposure, so that a well-mixed soup is as bright as a divided one. */
static float usual_margin(const Lattice *lattice) {
    float total = 0;
    for (int32_t node = 0; node < lattice->width * lattice->height; node++)
        total += lead_between(node_at(lattice, node, 0), lattice->kinds, 0).margin;
    return max_f(total / (float)(lattice->width * lattice->height), 0.3f);
}

static void paint_line(const Lattice *lattice, const float *line, Tint *pixels, int32_t width,
                       const Tint *colours, float usual, float strength) {
    for (int32_t x = 0; x < width; x++) {
        const float place = (2 * (float)x + 1) / lattice->pitch + 1;
        const Lead lead = lead_between(line + (size_t)place * lattice->kinds, lattice->kinds,
                                       place - (float)(int32_t)place);
        pixels[x] = tint_mix(pixels[x], colours[lead.kind],
                             min_f(strength * lead.margin / (lead.margin + 1.8f * usual), 1));
    }
}

void soup_draw_territories(const World *world, const Scene *scene, float strength) {
    const Organisms *all = &soup_seen(world)->organisms;
    const Lens lens = camera_lens(scene->camera);
    Canvas *canvas = scene->canvas;
    const float spacing = lens.scale * sqrtf(world_span(world).x * world_span(world).y /
                                             (float)max_u32(all->count, 1));
    /* It holds until it is well out, or the lattice would shimmer as the population changed. */
    const float wanted = max_f(roundf(PITCH_IN_SPACINGS * spacing), LEAST_PITCH);
    Afterimage *afterimage = &scene->wakes->afterimage;
    const float pitch =
        fabsf(afterimage->setting - wanted) < 0.2f * wanted ? afterimage->setting : wanted;
    Lattice lattice = {(int32_t)((float)canvas->width / pitch) + 4,
                       (int32_t)((float)canvas->height / pitch) + 4, soup_species(world), pitch,
                       NULL};
    const size_t line_size = (size_t)lattice.width * lattice.kinds;
    lattice.counts = memory_zeroed(line_size * (size_t)(lattice.height + 1), sizeof(float));
    for (uint32_t index = 0; canvas->width > 0 && index < all->count; index++) {
        const Sightings seen = lens_sight(&lens, (Point){all->x[index], all->y[index]}, pitch);
        for (uint32_t copy = 0; copy < seen.count; copy++)
            count_one(&lattice, seen.at[copy], all->kind[index]);
    }
    afterimage_blend(afterimage,
                     (Afterimage){lattice.counts, line_size * (size_t)lattice.height, pitch,
                                  *scene->camera, world->tick, world->commands},
                     SETTLING_TICKS);
    Tint colours[SOUP_MAX_SPECIES] = {{0}};
    for (int32_t kind = 0; kind < (int32_t)lattice.kinds; kind++)
        colours[kind] = tint_from(soup_colour(world, scene, kind));
    const float usual = usual_margin(&lattice);
    float *line = node_at(&lattice, 0, lattice.height);
    for (int32_t y = 0; y < canvas->height / 2; y++) {
        const float place = (2 * (float)y + 1) / pitch + 1;
        const float *above = node_at(&lattice, 0, (int32_t)place);
        for (size_t at = 0; at < line_size; at++)
            line[at] = lerp(above[at], above[at + line_size], place - (float)(int32_t)place);
        paint_line(&lattice, line, canvas->wash + (ptrdiff_t)y * (canvas->width / 2),
                   canvas->width / 2, colours, usual, strength);
    }
    free(lattice.counts);
}
