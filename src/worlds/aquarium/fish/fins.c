/* Every fin is a web stretched over a row of curved rays. */
#include "anatomy.h"

enum { MOST_RAYS = 41, MOST_SIDE_PIECES = 12 };

typedef struct {
    Curve rays[MOST_RAYS];
    uint32_t count;
    float reach;
} Fin;

static Fin fin_begin(const Anatomy *fish, float reach, float breadth) {
    Fin fin;
    fin.count = figure_pieces(fish->figure, 2.5f * breadth, MOST_RAYS - 1) | 1;
    fin.reach = reach;
    return fin;
}

static float ray_share(const Fin *fin, uint32_t ray) {
    return (float)ray / (float)(fin->count - 1);
}

/* Angles are in turns, clockwise from the way the fish faces. */
static Curve ray_from(Point root, float angle, float bend, float length) {
    const Point via = point_along(root, point_heading(angle), length / 2);
    return (Curve){root, via, point_along(via, point_heading(angle + bend), length / 2)};
}

/* The web from `start` of the way up the rays to their tips. */
static void add_web(const Anatomy *fish, const Fin *fin, Paint paint, float start) {
    const uint32_t sides =
        figure_pieces(fish->figure, fin->reach * (1 - start) / 3, MOST_SIDE_PIECES);
    Point *corner = figure_shape(fish->figure, paint, 2 * (fin->count + sides - 1));
    for (uint32_t ray = 0; ray < fin->count; ray++)
        *corner++ = fin->rays[ray].to;
    for (uint32_t side = sides - 1; side > 0; side--)
        *corner++ =
            curve_at(&fin->rays[fin->count - 1], lerp(start, 1, (float)side / (float)sides));
    for (uint32_t ray = fin->count; ray-- > 0;)
        *corner++ = curve_at(&fin->rays[ray], start);
    for (uint32_t side = 1; side < sides; side++)
        *corner++ = curve_at(&fin->rays[0], lerp(start, 1, (float)side / (float)sides));
}

static void add_rays(const Anatomy *fish, const Fin *fin, uint32_t count) {
    const Paint paint = paint_flat(rgb_mix(fish->fin, fish->shadow, 0.7f), 0.42f);
    for (uint32_t ray = 0; ray < count; ray++) {
        const float place = ((float)ray + 0.5f) / (float)count * (float)(fin->count - 1);
        const Curve *before = &fin->rays[(uint32_t)place];
        const float share = place - floorf(place);
        const Curve curve = {point_mix(before->from, before[1].from, share),
                             point_mix(before->via, before[1].via, share),
                             point_mix(before->to, before[1].to, share)};
        figure_stroke(fish->figure, paint, curve,
                      (Girth){0.3f * fish->size, 0.36f * fish->size, 0.1f * fish->size});
    }
}

static void add_fin(const Anatomy *fish, const Fin *fin, Rgb root, float ray_density) {
    const float *genes = fish->genes;
    const float opacity = lerp(0.3f, 0.98f, genes[G_FIN_OPACITY]);
    const Curve *middle = &fin->rays[fin->count / 2];
    add_web(fish, fin,
            (Paint){{middle->from, rgb_mix(root, fish->fin, 0.35f), (1 + opacity) / 2},
                    {curve_at(middle, 0.7f), fish->fin, opacity}},
            0);
    const float margin = 0.34f * genes[G_FIN_EDGE];
    if (shows(fish, 3 * margin * fin->reach)) {
        const Rgb edge =
            rgb_from_hsl(genes[G_MARK_HUE], genes[G_FIN_SATURATION], genes[G_EDGE_LIGHTNESS]);
        add_web(fish, fin, paint_flat(edge, 0.85f), 1 - margin);
    }
    if (shows(fish, 1.6f * fish->size))
        add_rays(fish, fin, (uint32_t)(genes[G_FIN_RAYS] * ray_density));
}

static float ripple(const Anatomy *fish, float offset) {
    return fish->genes[G_FIN_WAVE] * wave(fish->pose.fins - offset);
}

static float lobe(float share) {
    return sqrtf(max_f(4 * share * (1 - share), 0));
}

/* The height of a dorsal fin, from its front (0) to its back (1). */
static float crest(DorsalShape shape, float share) {
    if (shape == DORSAL_ROUND)
        return 0.78f * lobe(0.04f + 0.88f * share);
    if (shape == DORSAL_POINTED) {
        const float falling = (1 - share) / 0.7f;
        return share < 0.3f ? 0.35f + 3.2f * share : 0.2f + 1.11f * falling * falling;
    }
    if (share < 0.5f)
        return share < 0.12f ? 0.35f + 3.5f * share : 0.98f - 1.8f * share;
    return 0.08f + 0.42f * lobe(1.8f * (share - 0.5f));
}

/* Along the back (`side` -1) or the belly (1). */
static void add_ridge_fin(const Anatomy *fish, DorsalShape shape, float side, float from, float to,
                          float reach) {
    const float sweep = lerp(0.03f, 0.12f, fish->genes[G_FIN_SWEEP]);
    Fin fin = fin_begin(fish, reach, (to - from) * fish->length + reach);
    for (uint32_t ray = 0; ray < fin.count; ray++) {
        const float share = ray_share(&fin, ray);
        const float lean = 0.25f + sweep * (0.7f + 0.7f * share);
        fin.rays[ray] = ray_from(flank_at(fish, lerp(from, to, share), 0.85f * side), side * lean,
                                 side * (0.5f * sweep + 0.035f * ripple(fish, share)),
                                 reach * crest(shape, share) + 0.06f * fish->height);
    }
    add_fin(fish, &fin, fish->rear, side < 0 ? 1.2f : 0.7f);
}

float tail_length(const float *genes) {
    static const float stretches[] = {0.85f, 1.1f, 0.95f, 1.35f};
    return lerp(18, 58, genes[G_CAUDAL_SIZE]) * genes[G_SCALE] *
           stretches[(uint32_t)genes[G_CAUDAL_SHAPE]];
}

/* `across` runs from the top of the tail (-1) to the bottom (1). */
static Curve tail_ray(const Anatomy *fish, float across) {
    const float length = tail_length(fish->genes);
    const float angle = across * lerp(0.055f, 0.14f, fish->genes[G_CAUDAL_SPREAD]);
    const float flutter = 0.02f * ripple(fish, 0.7f * across);
    const float out = across * across;
    const Point root = flank_at(fish, 0.96f, 0.95f * across);
    switch ((CaudalShape)fish->genes[G_CAUDAL_SHAPE]) {
    case CAUDAL_ROUND:
        return ray_from(root, 0.5f - 1.2f * angle, 0.4f * angle + flutter,
                        length * (1 - 0.3f * out * out - 0.1f * out));
    case CAUDAL_FORKED:
        return ray_from(root, 0.5f - 1.15f * angle, 0.55f * angle + flutter,
                        length * (0.4f + 0.3f * fabsf(across) + 0.4f * out));
    case CAUDAL_FAN:
        return ray_from(root, 0.5f - 1.1f * angle, flutter - 0.3f * angle,
                        length * (0.97f + 0.06f * out + 0.03f * wave(2.5f * across + 0.25f)));
    default:
        return ray_from(
            root, 0.53f - 1.05f * angle, 2 * flutter - 0.1f + 0.2f * angle,
            length * (0.9f + 0.16f * out - 0.1f * across + 0.07f * wave(1.5f * across + 0.75f)));
    }
}

static void add_streamer(const Anatomy *fish, const Curve *ray, float offset) {
    const float length = 42 * fish->genes[G_STREAMERS] * fish->size;
    const Point via = point_mix(ray->via, ray->to, 1 + 0.5f * length / tail_length(fish->genes));
    const Point tip = {via.x - 0.8f * length, via.y + 0.12f * length * ripple(fish, offset)};
    if (length > 0)
        figure_stroke(fish->figure, paint_flat(fish->fin, 0.95f),
                      (Curve){curve_at(ray, 0.7f), via, tip}, (Girth){0, 1.1f * fish->size, 0.1f});
}

static void add_tail(const Anatomy *fish) {
    const float length = tail_length(fish->genes);
    Fin fin = fin_begin(fish, length, 2 * length);
    for (uint32_t ray = 0; ray < fin.count; ray++)
        fin.rays[ray] = tail_ray(fish, 2 * ray_share(&fin, ray) - 1);
    add_streamer(fish, &fin.rays[0], 0.2f);
    add_streamer(fish, &fin.rays[fin.count - 1], 0.6f);
    add_fin(fish, &fin, fish->rear, 1.2f);
}

static void add_pelvic_fin(const Anatomy *fish) {
    const float size = fish->genes[G_PELVIC_SIZE];
    const float length = lerp(9, 46, size * size) * fish->size;
    const Curve curve =
        ray_from(flank_at(fish, 0.34f, 0.8f), 0.32f + 0.015f * ripple(fish, 0.3f), 0.09f, length);
    const float girth = lerp(2.4f, 1.5f, size) * fish->size;
    if (shows(fish, 4 * girth))
        figure_stroke(fish->figure,
                      (Paint){{curve.from, fish->body, 1}, {curve.via, fish->fin, 0.9f}}, curve,
                      (Girth){girth, girth, 0});
}

void add_far_fins(const Anatomy *fish) {
    const float *genes = fish->genes;
    const DorsalShape shape = (DorsalShape)genes[G_DORSAL_SHAPE];
    const float span = lerp(shape == DORSAL_SPLIT ? 0.42f : 0.28f, 0.62f, genes[G_DORSAL_LENGTH]);
    const float from = lerp(0.22f, 0.88f - span, 0.75f * genes[G_DORSAL_POSITION]);
    add_tail(fish);
    add_ridge_fin(fish, shape, -1, from, from + span,
                  lerp(7, 38, genes[G_DORSAL_SIZE]) * fish->size);
    add_ridge_fin(fish, shape == DORSAL_POINTED ? shape : DORSAL_ROUND, 1, 0.7f - 0.35f * span,
                  0.86f, lerp(5, 32, genes[G_ANAL_SIZE]) * fish->size);
    add_pelvic_fin(fish);
}

void add_pectoral_fin(const Anatomy *fish) {
    const float length = lerp(9, 27, fish->genes[G_PECTORAL_SIZE]) * fish->size;
    if (!shows(fish, length / 3))
        return;
    const Point root = flank_at(fish, 0.31f, 0.32f);
    const float beat = 0.055f * fish->genes[G_FIN_WAVE] * wave(2 * fish->pose.fins);
    Fin fin = fin_begin(fish, length, length / 2);
    for (uint32_t ray = 0; ray < fin.count; ray++) {
        const float share = ray_share(&fin, ray);
        fin.rays[ray] = ray_from((Point){root.x, root.y + 0.16f * length * (share - 0.5f)},
                                 0.49f - 0.12f * share + beat, 0.015f,
                                 length * (0.45f + 0.55f * lobe(0.25f + 0.72f * share)));
    }
    add_fin(fish, &fin, rgb_mix(fish->body, fish->shadow, 0.6f), 0.5f);
}
