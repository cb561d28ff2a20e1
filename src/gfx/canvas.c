#include "termarium/gfx/canvas.h"

#include "flatten_kernel.h"

#include <stdlib.h>
#include <string.h>

static Rgb shown(const Canvas *canvas, Rgb colour) {
    return canvas->shown_as != NULL ? canvas->shown_as(colour) : colour;
}

Rgb canvas_set_off(const Canvas *canvas, Rgb colour, Rgb ground, float contrast, Rgb towards) {
    enum { STEPS = 16 };
    Rgb mixed = colour;
    ground = shown(canvas, ground);
    for (uint32_t step = 1; step <= STEPS && rgb_contrast(shown(canvas, mixed), ground) < contrast;
         step++)
        mixed = rgb_mix(colour, towards, (float)step / STEPS);
    return mixed;
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height) {
    canvas_free(canvas);
    canvas->width = width + width % 2;
    canvas->height = height + height % 2;
    const size_t dots = (size_t)canvas->width * (size_t)canvas->height;
    /* With a little to spare, since figures are painted four dots at a time. */
    canvas->wash = memory_zeroed(dots / 4 + 1, sizeof *canvas->wash);
    canvas->ink = memory_zeroed(dots + 2, sizeof *canvas->ink);
}

void canvas_free(Canvas *canvas) {
    free(canvas->wash);
    free(canvas->ink);
    free(canvas->cover);
    free(canvas->spans);
    *canvas = (Canvas){.smooth = canvas->smooth, .live = canvas->live};
}

void canvas_fill(Canvas *canvas, Rgb colour) {
    const Tint tint = tint_from(colour);
    for (int32_t pixel = 0; pixel < canvas->width * canvas->height / 4; pixel++)
        canvas->wash[pixel] = tint;
}

void canvas_shade(Canvas *canvas, const Gradient *gradient) {
    Tint *pixel = canvas->wash;
    for (int32_t y = 0; y < canvas->height; y += 2) {
        const Tint tint = gradient_at(gradient, (float)y / (float)canvas->height);
        for (int32_t x = 0; x < canvas->width; x += 2)
            *pixel++ = tint;
    }
}

/* A running mean along one line of pixels, whose ends are taken to go on. */
static void blur_line(Tint *pixels, ptrdiff_t step, int32_t count, int32_t reach, Tint *copy) {
    for (int32_t index = 0; index < count; index++)
        copy[index] = pixels[index * step];
    Tint sum = {0};
    for (int32_t index = -reach; index <= reach; index++)
        sum += copy[clamp_i32(index, 0, count - 1)];
    const float share = 1 / (float)(2 * reach + 1);
    for (int32_t index = 0; index < count; index++) {
        pixels[index * step] = sum * share;
        sum += copy[min_i32(index + reach + 1, count - 1)] - copy[max_i32(index - reach, 0)];
    }
}

void canvas_blur(Canvas *canvas, float radius) {
    const int32_t width = canvas->width / 2;
    const int32_t height = canvas->height / 2;
    const int32_t reach = (int32_t)(radius / 2 + 0.5f);
    Tint *copy = memory_zeroed((size_t)max_i32(width, height), sizeof *copy);
    for (ptrdiff_t y = 0; width > 0 && y < height; y++)
        blur_line(canvas->wash + y * width, 1, width, reach, copy);
    for (ptrdiff_t x = 0; height > 0 && x < width; x++)
        blur_line(canvas->wash + x, width, height, reach, copy);
    free(copy);
}

void canvas_clear_ink(Canvas *canvas) {
    canvas->crisp = false;
    memset(canvas->ink, 0, (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->ink);
}

static void put_ink(Canvas *canvas, int32_t x, int32_t y, Rgb colour, float cover) {
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    uint32_t *dot = &canvas->ink[y * canvas->width + x];
    if (cover >= (canvas->smooth ? 1.0f : 0.5f)) {
        *dot = INK_FINE | colour;
    } else if (canvas->smooth && cover > 0) {
        const float total = lerp((float)(*dot >> 24) / 255, 1, cover);
        *dot = (uint32_t)(total * 255) << 24 | rgb_mix(*dot & 0xffffff, colour, cover / total);
    }
}

void canvas_letter(Canvas *canvas, Point at, char letter, Rgb colour) {
    const Point block = canvas_block_size(canvas);
    canvas_block(canvas, floor_i32(at.x / block.x),
                 canvas_block_rows(canvas, floor_i32(at.y / block.y)), INK_LETTER(letter) | colour);
}

void canvas_dot(Canvas *canvas, Point at, Rgb colour) {
    put_ink(canvas, floor_i32(at.x), floor_i32(at.y), colour, 1);
}

void canvas_line(Canvas *canvas, Point from, Point to, Rgb colour) {
    /* Walks the longer axis, sharing each step between the two dots it passes between. */
    const bool steep = fabsf(to.y - from.y) > fabsf(to.x - from.x);
    const Point a = steep ? (Point){from.y, from.x} : from;
    const Point b = steep ? (Point){to.y, to.x} : to;
    const float slope = a.x == b.x ? 0 : (b.y - a.y) / (b.x - a.x);
    const int32_t last =
        min_i32(floor_i32(max_f(a.x, b.x)), steep ? canvas->height : canvas->width);
    for (int32_t along = max_i32(floor_i32(min_f(a.x, b.x)), 0); along <= last; along++) {
        const float across = a.y + ((float)along + 0.5f - a.x) * slope - 0.5f;
        const int32_t first = floor_i32(across);
        for (int32_t side = first; side <= first + 1; side++) {
            put_ink(canvas, steep ? side : along, steep ? along : side, colour,
                    1 - fabsf(across - (float)side));
        }
    }
}

typedef struct {
    int32_t left, top, right, bottom; /* inclusive */
} Box;

static inline Box box_around(Point centre, float radius, int32_t width, int32_t height) {
    return (Box){max_i32(floor_i32(centre.x - radius), 0), max_i32(floor_i32(centre.y - radius), 0),
                 min_i32(floor_i32(centre.x + radius), width - 1),
                 min_i32(floor_i32(centre.y + radius), height - 1)};
}

static float squared_distance(Point centre, int32_t x, int32_t y) {
    const float dx = (float)x + 0.5f - centre.x;
    const float dy = (float)y + 0.5f - centre.y;
    return dx * dx + dy * dy;
}

void canvas_ring(Canvas *canvas, Point centre, float inner, float outer, Rgb colour) {
    const Box box = box_around(centre, outer + 0.5f, canvas->width, canvas->height);
    for (int32_t y = box.top; y <= box.bottom; y++) {
        for (int32_t x = box.left; x <= box.right; x++) {
            const float distance = sqrtf(squared_distance(centre, x, y));
            put_ink(canvas, x, y, colour, min_f(outer - distance, distance - inner) + 0.5f);
        }
    }
}

static void glow_box(Canvas *canvas, Point middle, Box box, float per_area, Tint tint,
                     float strength) {
    const ptrdiff_t width = canvas->width / 2;
    Tint *const wash = canvas->wash;
    /* Down strips of four pixels, whose shares are worked out together. */
    for (int32_t left = box.left; left <= box.right; left += 4) {
        const int32_t count = min_i32(box.right + 1 - left, 4);
        const Tint across = (Tint){0.5f, 1.5f, 2.5f, 3.5f} + (float)left - middle.x;
        for (int32_t y = box.top; y <= box.bottom; y++) {
            const float down = (float)y + 0.5f - middle.y;
            const Tint falloff = 1 - (across * across + down * down) * per_area;
            const Tint nearness = (Tint)((WholeTint)falloff & (falloff > 0));
            const Tint shares = tint_at_most(strength * nearness * nearness, 1);
            Tint *row = wash + y * width + left;
#pragma GCC unroll 4
            for (int32_t x = 0; x < 4; x++) {
                if (x < count)
                    row[x] = tint_mix(row[x], tint, shares[x]);
            }
        }
    }
}

/* The same for three pixels square round `centre`, a row's shares at a time. `strength` is at
 * most 1. */
static inline void glow_small(Tint *centre, ptrdiff_t width, Point offset, float per_area,
                              Tint tint, float strength) {
    const Tint across = (Tint){-1, 0, 1, 0} + offset.x;
    const Tint level = 1 - across * across * per_area;
#pragma GCC unroll 3
    for (ptrdiff_t y = -1; y <= 1; y++) {
        const float down = (float)y + offset.y;
        const Tint falloff = level - down * down * per_area;
        const Tint nearness = (Tint)((WholeTint)falloff & (falloff > 0));
        const Tint shares = strength * nearness * nearness;
        Tint *row = centre + y * width - 1;
#pragma GCC unroll 3
        for (ptrdiff_t x = 0; x < 3; x++)
            row[x] = tint_mix(row[x], tint, shares[x]);
    }
}

void canvas_glow(Canvas *canvas, Point centre, float radius, Rgb colour, float strength) {
    const Point middle = {centre.x / 2, centre.y / 2};
    const float per_area = 4 / (radius * radius);
    const Tint tint = tint_from(colour);
    strength *= 1 - canvas->haze_cut;
    /* Most glows fit three pixels square, and a loop of fixed length is never mispredicted. */
    const int32_t x = (int32_t)middle.x;
    const int32_t y = (int32_t)middle.y;
    if (radius <= 3 && strength <= 1 && x > 0 && y > 0 && x < canvas->width / 2 - 1 &&
        y < canvas->height / 2 - 1)
        glow_small(&canvas->wash[y * (canvas->width / 2) + x], canvas->width / 2,
                   (Point){(float)x + 0.5f - middle.x, (float)y + 0.5f - middle.y}, per_area, tint,
                   strength);
    else
        glow_box(canvas, middle,
                 box_around(middle, radius / 2 - 0.5f, canvas->width / 2, canvas->height / 2),
                 per_area, tint, strength);
}

void canvas_compose(const Canvas *canvas, Isa isa, uint32_t *pixels) {
    if (canvas->width > 0 && canvas->height > 0)
        KERNEL_FOR(flatten_rows, isa)(canvas, (RowRange){0, canvas->height - 1}, pixels);
}

uint8_t *canvas_flatten(const Canvas *canvas) {
    enum { BAND = 32 };
    const size_t width = (size_t)canvas->width;
    /* Each pixel's alpha is written too, and then overwritten by the next. */
    uint8_t *bytes = memory_zeroed(width * (size_t)canvas->height + 1, 3);
    uint32_t *band = memory_zeroed(width * BAND, sizeof *band);
    uint8_t *out = bytes;
    for (int32_t y = 0; width > 0 && y < canvas->height; y += BAND) {
        const int32_t rows = min_i32(BAND, canvas->height - y);
        flatten_rows_baseline(canvas, (RowRange){y, y + rows - 1}, band);
        for (size_t pixel = 0; pixel < width * (size_t)rows; pixel++, out += 3)
            memcpy(out, &band[pixel], sizeof *band);
    }
    free(band);
    return bytes;
}
