/* An even sample would be confetti, so the room goes to the thickest swarms. */
#include "swarms.h"

#include "bodies.h"
#include "in_view.h"

#include <stdlib.h>

/* Of the share that there is room for: those who are counted, shown as the solid hearts of swarms,
 * as the dots round those, and astray. */
#define COUNTED 8.0f
#define IN_HEARTS 0.06f
#define IN_SWARMS 0.68f
#define ASTRAY 0.15f

/* Company is counted in squares of so many dots, and the eight round each. */
enum { SQUARE = 2, MOST_COMPANY = 255 };

typedef struct {
    Point at;
    uint32_t square;
    uint8_t kind, company;
    bool astray; /* it is shown even with no company */
} Speck;

typedef struct {
    Speck *specks;
    uint32_t count, capacity;
    int32_t columns, rows; /* of squares, with a border of one */
} Throng;

static void add_speck(Throng *throng, Speck speck) {
    throng->specks =
        memory_reserved(throng->specks, &throng->capacity, throng->count + 1, sizeof speck);
    speck.square = (uint32_t)(((int32_t)speck.at.y / SQUARE + 1) * throng->columns +
                              (int32_t)speck.at.x / SQUARE + 1);
    throng->specks[throng->count++] = speck;
}

static Throng gather(const Soup *soup, const Scene *scene, float share) {
    const Lens lens = camera_lens(scene->camera);
    const Block view = block_in_view(&lens, &soup->grid);
    const Organisms *all = &soup->organisms;
    Throng throng = {.columns = scene->canvas->width / SQUARE + 3,
                     .rows = scene->canvas->height / SQUARE + 3};
    for (int32_t number = 0; number < block_strip_count(&view); number++) {
        const Strip strip = block_strip(&view, number);
        for (uint32_t index = strip.begin; index < strip.end; index++) {
            const bool selected = all->id[index] == scene->selected;
            if (!selected && !is_in_share(all->id[index], COUNTED * share))
                continue;
            const Sightings seen = lens_sight(&lens, (Point){all->x[index], all->y[index]}, -0.01f);
            for (const Point *at = seen.at; at < seen.at + seen.count; at++)
                add_speck(&throng, (Speck){*at, .kind = (uint8_t)all->kind[index],
                                           .astray = selected ||
                                                     is_in_share(all->id[index], ASTRAY * share)});
        }
    }
    return throng;
}

/* Also adds up the cost of those with each amount of it: in company, they share cells. */
static void count_company(Throng *throng, float costs[MOST_COMPANY + 1]) {
    const size_t area = (size_t)throng->columns * (size_t)throng->rows;
    uint8_t *squares = memory_zeroed(area, SOUP_MAX_SPECIES);
    Speck *const end = throng->specks + throng->count;
    for (const Speck *speck = throng->specks; speck < end; speck++) {
        uint8_t *square = &squares[speck->kind * area + speck->square];
        *square = (uint8_t)min_i32(*square + 1, MOST_COMPANY / 9);
    }
    for (Speck *speck = throng->specks; speck < end; speck++) {
        const uint8_t *square = &squares[speck->kind * area + speck->square];
        for (ptrdiff_t down = -throng->columns; down <= throng->columns; down += throng->columns)
            speck->company += (uint8_t)(square[down - 1] + square[down] + square[down + 1]);
        costs[speck->company] += 1 / sqrtf(speck->company);
    }
    free(squares);
}

/* The least company that leaves specks that cost no more than `room`. */
static uint32_t least_company(const float costs[MOST_COMPANY + 1], float room) {
    uint32_t least = MOST_COMPANY;
    for (; least > 0 && costs[least - 1] <= room; least--)
        room -= costs[least - 1];
    return least;
}

void swarms_draw(const Soup *soup, const Scene *scene, const Rgb *colours, float share) {
    Canvas *canvas = scene->canvas;
    const Rgb ground = scene->theme->gradients[GRADIENT_FIELD].stops[0];
    Throng throng = gather(soup, scene, share);
    if (throng.count == 0)
        return;
    float costs[MOST_COMPANY + 1] = {0};
    count_company(&throng, costs);
    const float room = (float)throng.count * share / min_f(COUNTED * share, 1);
    /* Without braille, every speck is a block. */
    const uint32_t heart =
        least_company(costs, (canvas->coarse ? IN_SWARMS / 2 : IN_HEARTS) * room);
    const uint32_t swarm = canvas->coarse ? heart : least_company(costs, IN_SWARMS * room);
    for (const Speck *speck = throng.specks; speck < throng.specks + throng.count; speck++) {
        const Rgb colour = colours[speck->kind];
        if (speck->company < swarm && speck->astray)
            canvas_dot(canvas, speck->at, rgb_mix(ground, colour, 0.7f));
        else if (speck->company >= swarm && speck->company < heart)
            canvas_dot(canvas, speck->at, colour);
    }
    for (const Speck *speck = throng.specks; speck < throng.specks + throng.count; speck++) {
        if (speck->company >= heart)
            body_paint(&(Body){.head = speck->at, .colour = colours[speck->kind]}, NULL, canvas);
    }
    free(throng.specks);
}
