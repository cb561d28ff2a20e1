/* Patterns and the face. They are laid out on the flank, so they follow its curve. */
#include "anatomy.h"

#define SCALES_FROM 0.7f
#define INK_BLACK 0x0b0d18

enum { MOST_PIECES = 24 };

typedef struct {
    float along, half_width, slant, waviness;
} Bar;

/* From back to belly, bowed as if round a solid body. */
static void add_bar(const Anatomy *fish, Paint paint, Bar bar) {
    const uint32_t pieces = figure_pieces(fish->figure, fish->height, MOST_PIECES);
    Point *corners = figure_shape(fish->figure, paint, 2 * pieces + 4);
    for (uint32_t piece = 0; piece <= pieces; piece++) {
        const float down = 2 * (float)piece / (float)pieces - 1;
        const float along = bar.along + bar.slant * down - 0.03f * down * down +
                            bar.waviness * wave(0.8f * down + 3 * bar.along);
        const float half = bar.half_width * (1 - 0.22f * down);
        corners[piece] = flank_at(fish, along - half, down);
        corners[2 * pieces + 2 - piece] = flank_at(fish, along + half, down);
        if (piece == 0 || piece == pieces)
            corners[piece == 0 ? 2 * pieces + 3 : pieces + 1] = flank_at(fish, along, down);
    }
}

static void add_stripes(const Anatomy *fish) {
    const float *genes = fish->genes;
    const float count = genes[G_STRIPE_COUNT];
    const float pitch = 0.76f / max_f(count, 2);
    const float outline = 0.022f * genes[G_STRIPE_OUTLINE];
    const Rgb contrast = genes[G_MARK_LIGHTNESS] > 0.45f ? INK_BLACK : 0xfff8ec;
    for (uint32_t stripe = 0; stripe < (uint32_t)count; stripe++) {
        Bar bar = {0.6f + pitch * ((float)stripe - (count - 1) / 2),
                   pitch * lerp(0.08f, 0.34f, genes[G_STRIPE_WIDTH]) + outline,
                   genes[G_STRIPE_ANGLE] / 100 * fish->height / fish->length,
                   0.018f * genes[G_COMPLEXITY]};
        if (shows(fish, 2 * outline * fish->length))
            add_bar(fish, paint_flat(contrast, 0.85f), bar);
        bar.half_width -= outline;
        add_bar(fish, paint_flat(fish->mark, 0.94f), bar);
    }
}

/* A disc that stops at the edge of the body. */
static void add_patch(const Anatomy *fish, Paint paint, float along, float down, float radius) {
    Figure *figure = fish->figure;
    const uint32_t first = figure->point_count;
    figure_ellipse(figure, paint, flank_at(fish, along, down), (Point){radius, radius});
    for (Point *at = figure->points + first; at < figure->points + figure->point_count; at++) {
        const Point back = flank_at(fish, 0.5f - at->x / fish->length, -1);
        const Point belly = flank_at(fish, 0.5f - at->x / fish->length, 1);
        *at = (Point){back.x, clamp_f(at->y, back.y, belly.y)};
    }
}

/* An even scatter that slides with the layout gene, so that kin have their spots in like places. */
static void add_spots(const Anatomy *fish) {
    const float *genes = fish->genes;
    const float count = genes[G_SPOT_COUNT];
    const float radius = lerp(0.1f, 0.3f, genes[G_SPOT_SIZE]) *
                         sqrtf(fish->length * fish->height * 0.7f / (count + 4));
    for (uint32_t spot = 0; spot < (uint32_t)count && shows(fish, 3 * radius); spot++) {
        const float along = 0.27f + 0.64f * ((float)spot + 0.5f) / count;
        const float down = wrap_f(genes[G_SPOT_LAYOUT] + 0.618034f * (float)spot, 1);
        add_patch(fish, paint_flat(fish->mark, 0.92f), along, 1.55f * down - 0.85f,
                  radius * (1.25f - 0.55f * along + 0.2f * wave(0.37f * (float)spot)));
    }
}

static void add_band(const Anatomy *fish) {
    const float half = 0.08f + 0.24f * fish->genes[G_BAND_WIDTH];
    const float middle = lerp(0.6f, -0.7f, fish->genes[G_BAND_HEIGHT]);
    const uint32_t pieces = figure_pieces(fish->figure, fish->length, MOST_PIECES);
    Point *corners = figure_shape(
        fish->figure, paint_flat(fish->mark, min_f(0.5f + 2 * fish->genes[G_BAND_WIDTH], 0.92f)),
        2 * pieces + 2);
    for (uint32_t piece = 0; piece <= pieces; piece++) {
        const float share = (float)piece / (float)pieces;
        const float width = half * min_f(5 * share, 1);
        corners[piece] = flank_at(fish, 0.1f + 0.9f * share, middle - width);
        corners[2 * pieces + 1 - piece] = flank_at(fish, 0.1f + 0.9f * share, middle + width);
    }
}

static void add_scales(const Anatomy *fish) {
    const float strength = (fish->genes[G_COMPLEXITY] - SCALES_FROM) / (1 - SCALES_FROM);
    const float pitch = 5.5f * fish->size;
    if (strength <= 0 || !shows(fish, pitch / 3))
        return;
    const Paint paint = paint_flat(fish->shadow, 0.25f + 0.3f * strength);
    const int32_t rows = max_i32((int32_t)(fish->height / pitch / 1.2f), 3);
    const float step = 0.75f * pitch / fish->length;
    const float half = 1 / (float)rows;
    for (int32_t column = 0; 0.3f + step * (float)column < 0.9f; column++) {
        const float along = 0.3f + step * (float)column;
        for (int32_t row = column % 2; row < 2 * rows - 1; row += 2) {
            const float down = half * (float)(row + 1) - 1;
            const Curve arc = {flank_at(fish, along, down - half),
                               flank_at(fish, along + 1.6f * step, down),
                               flank_at(fish, along, down + half)};
            figure_stroke(fish->figure, paint, arc, (Girth){0, 0.07f * pitch, 0});
        }
    }
}

void add_markings(const Anatomy *fish) {
    const float *genes = fish->genes;
    add_scales(fish);
    if (genes[G_BAND_WIDTH] > 0)
        add_band(fish);
    add_stripes(fish);
    add_spots(fish);
    if (genes[G_EYESPOT] > 0) {
        const float radius = lerp(0.07f, 0.17f, genes[G_EYESPOT]) * fish->height;
        add_patch(fish, paint_flat(0xfff3c8, 0.95f), 0.74f, -0.2f, 1.35f * radius);
        add_patch(fish, paint_flat(INK_BLACK, 0.95f), 0.74f, -0.2f, radius);
    }
    if (genes[G_EYE_MASK] > 0)
        add_bar(fish, paint_flat(INK_BLACK, 0.85f),
                (Bar){.along = 0.15f, .half_width = lerp(0.02f, 0.05f, genes[G_EYE_MASK])});
    if (genes[G_CHEEK] > 0)
        add_patch(fish, paint_flat(fish->fin, 0.85f), 0.22f, 0.3f,
                  lerp(0.07f, 0.17f, genes[G_CHEEK]) * fish->height);
}

/* Bands of rainbow light that travel down the flank. */
void add_shimmer(const Anatomy *fish) {
    enum { BANDS = 7 };
    for (uint32_t band = 0; band < BANDS && fish->genes[G_HAS_SHIMMER] != 0; band++) {
        const float share = (float)band / BANDS;
        const float light = 0.5f + 0.5f * wave(share - fish->pose.fins);
        add_bar(fish, paint_flat(rgb_from_hsl(150 + 260 * share, 1, 0.78f), 0.15f + 0.45f * light),
                (Bar){0.28f + 0.72f * share, 0.052f, 0.05f, 0});
    }
}

static void add_eye(const Anatomy *fish) {
    Figure *figure = fish->figure;
    const Point centre = flank_at(fish, 0.14f, -0.22f);
    const float room = centre.y - flank_at(fish, 0.14f, -1).y;
    const float natural =
        lerp(0.5f, 1, fish->genes[G_EYE_SIZE]) * min_f(5.4f * fish->size, 0.9f * room);
    /* Without an eye a small fish is only a smudge, so it never shrinks much below a dot. */
    const float radius = clamp_f(1.5f / figure->detail, natural, 1.7f * natural);
    if (shows(fish, radius))
        figure_ellipse(figure, paint_flat(rgb_from_hsl(fish->genes[G_EYE_HUE], 0.9f, 0.82f), 1),
                       centre, (Point){radius, radius});
    figure_ellipse(figure, paint_flat(INK_BLACK, 1), (Point){centre.x + 0.08f * radius, centre.y},
                   (Point){0.68f * radius, 0.68f * radius});
    if (shows(fish, radius / 3))
        figure_ellipse(figure, paint_flat(0xffffff, 0.95f),
                       (Point){centre.x + 0.3f * radius, centre.y - 0.28f * radius},
                       (Point){0.22f * radius, 0.22f * radius});
}

static void add_barbels(const Anatomy *fish) {
    const float length = lerp(8, 30, fish->genes[G_BARBEL_LENGTH]) * fish->size;
    const Point root = flank_at(fish, 0.04f, 0.5f);
    for (uint32_t barbel = 0; barbel < (uint32_t)fish->genes[G_BARBELS]; barbel++) {
        const float angle = 0.14f + 0.07f * (float)barbel;
        const Point via = point_along(root, point_heading(angle), 0.5f * length);
        const Point drift = point_heading(angle + 0.2f + 0.03f * wave(fish->pose.fins + angle));
        figure_stroke(fish->figure, paint_flat(rgb_mix(fish->body, 0xffffff, 0.4f), 0.95f),
                      (Curve){root, via, point_along(via, drift, 0.6f * length)},
                      (Girth){0.75f * fish->size, 0.55f * fish->size, 0.15f});
    }
}

void add_face(const Anatomy *fish) {
    add_barbels(fish);
    if (shows(fish, 2 * fish->size)) {
        const float gape = lerp(0.035f, 0.11f, fish->genes[G_MOUTH_SIZE]);
        const Curve mouth = {flank_at(fish, 0.004f, 0.2f), flank_at(fish, 0.6f * gape, 0.5f),
                             flank_at(fish, gape, 0.27f)};
        const Curve gill = {flank_at(fish, 0.24f, -0.5f), flank_at(fish, 0.32f, 0.1f),
                            flank_at(fish, 0.21f, 0.8f)};
        figure_stroke(fish->figure, paint_flat(rgb_mix(fish->shadow, INK_BLACK, 0.5f), 0.85f),
                      mouth, (Girth){0.6f * fish->size, 0.45f * fish->size, 0.2f * fish->size});
        figure_stroke(fish->figure, paint_flat(fish->shadow, 0.5f), gill,
                      (Girth){0, 0.6f * fish->size, 0});
    }
    add_eye(fish);
}
