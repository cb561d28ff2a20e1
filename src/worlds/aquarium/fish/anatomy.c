#include "anatomy.h"

static float body_length(const float *genes) {
    return lerp(50, 98, genes[G_BODY_LENGTH]) * genes[G_SCALE];
}

float fish_length(const float *genes) {
    return body_length(genes) + tail_length(genes);
}

float fish_height(const float *genes) {
    return lerp(21, 58, genes[G_BODY_HEIGHT]) * genes[G_SCALE];
}

/* The share of the greatest depth that the body has, this far along. */
static float profile(const float *genes, float along) {
    const float deepest = lerp(0.33f, 0.5f, genes[G_SHOULDER]);
    if (along < deepest) {
        const float ahead = 1 - along / deepest;
        const float pointed = 1 - ahead * ahead;
        return lerp(sqrtf(pointed), pointed * (1 - 0.35f * ahead), genes[G_SNOUT]);
    }
    const float behind = (along - deepest) / (1 - deepest);
    const float full = 1 - behind * behind * (3 - 2 * behind);
    const float wrist = lerp(0.46f, 0.2f, genes[G_BODY_TAPER]) * (1 - 0.4f * genes[G_BODY_HEIGHT]);
    return lerp(wrist, 1, lerp(full * (2 - full), full, 0.4f + 0.6f * genes[G_BODY_TAPER]));
}

/* Sections crowd towards the nose, where the outline bends most. */
static float section_along(const Anatomy *fish, uint32_t section) {
    const float share = (float)section / (float)fish->sections;
    return share * (1 + 2 * share) / 3;
}

static void shape_body(Anatomy *fish) {
    const float *genes = fish->genes;
    const float arch = lerp(0.36f, 0.62f, genes[G_BACK_ARCH]) * fish->height;
    const float belly = lerp(0.36f, 0.62f, genes[G_BELLY_DEPTH]) * fish->height;
    for (uint32_t section = 0; section <= fish->sections; section++) {
        const float along = section_along(fish, section);
        const float depth = profile(genes, along);
        const float brow = max_f(1 - (along - 0.18f) * (along - 0.18f) * 31, 0);
        const float lift = max_f(1 - 3 * along, 0);
        const float nose = (0.5f - genes[G_MOUTH_TILT]) * 0.3f * fish->height * lift * lift;
        fish->back[section] = nose - arch * (depth + 0.3f * genes[G_FOREHEAD] * brow * brow);
        fish->belly[section] = nose + belly * depth;
    }
}

Point flank_at(const Anatomy *fish, float along, float down) {
    along = clamp_f(along, 0, 1);
    const float place = (sqrtf(1 + 24 * along) - 1) / 4 * (float)fish->sections;
    const uint32_t section = min_u32((uint32_t)place, fish->sections - 1);
    const float share = place - (float)section;
    return (Point){fish->length * (0.5f - along),
                   lerp(lerp(fish->back[section], fish->back[section + 1], share),
                        lerp(fish->belly[section], fish->belly[section + 1], share),
                        (1 + clamp_f(down, -1, 1)) / 2)};
}

/* The whole length of the body, between two heights on the flank. */
static void add_coat(const Anatomy *fish, Paint paint, float upper, float lower) {
    Point *corners = figure_shape(fish->figure, paint, 2 * fish->sections + 2);
    for (uint32_t section = 0; section <= fish->sections; section++) {
        const float x = fish->length * (0.5f - section_along(fish, section));
        const float back = fish->back[section];
        const float belly = fish->belly[section];
        corners[section] = (Point){x, lerp(back, belly, (1 + upper) / 2)};
        corners[2 * fish->sections + 1 - section] = (Point){x, lerp(back, belly, (1 + lower) / 2)};
    }
}

/* Fades in from the midline to a height on the flank. */
static void add_shading(const Anatomy *fish, Rgb colour, float opacity, float from, float to) {
    const Paint paint = {{flank_at(fish, 0.4f, from), colour, 0},
                         {flank_at(fish, 0.4f, to), colour, opacity}};
    if (opacity > 0)
        add_coat(fish, paint, to < 0 ? -1 : -0.2f, to < 0 ? 0.2f : 1);
}

static void add_body(const Anatomy *fish) {
    const float *genes = fish->genes;
    const float roundness = genes[G_BODY_WIDTH];
    add_coat(fish,
             (Paint){{{0.25f * fish->length, 0}, fish->body, 1},
                     {{-0.4f * fish->length, 0}, fish->rear, 1}},
             -1, 1);
    add_shading(fish, 0xfffaf0, 0.9f * genes[G_BELLY_PALENESS], 0.05f, 0.85f);
    add_markings(fish);
    add_shading(fish, fish->shadow, 0.8f * genes[G_BACK_DARKNESS], -0.1f, -1);
    if (shows(fish, fish->height / 14)) {
        add_shading(fish, fish->shadow, 0.4f * roundness, 0.6f, 1.1f);
        const Curve sheen = {flank_at(fish, 0.16f, -0.5f), flank_at(fish, 0.4f, -0.75f),
                             flank_at(fish, 0.74f, -0.45f)};
        figure_stroke(fish->figure, paint_flat(0xffffff, 0.3f * roundness), sheen,
                      (Girth){0, 0.045f * fish->height, 0});
    }
    add_shimmer(fish);
}

/* A wave runs down the fish, and the tail foreshortens as it swings out of the picture. */
static void wag(const Anatomy *fish) {
    Figure *figure = fish->figure;
    const float reach = fish->length / 2 + tail_length(fish->genes);
    const float swing = wave(fish->pose.tail);
    const float follow = wave(fish->pose.tail + 0.25f);
    for (Point *at = figure->points; at < figure->points + figure->point_count; at++) {
        const float back = max_f(-at->x, 0) / reach;
        const float weight = back * back * reach;
        at->y += 0.085f * weight * lerp(follow, swing, back);
        at->x += 0.14f * weight * swing * swing;
    }
}

void fish_build(const float *genes, Pose pose, Figure *figure) {
    Anatomy fish = {.figure = figure,
                    .genes = genes,
                    .pose = pose,
                    .size = genes[G_SCALE],
                    .length = body_length(genes),
                    .height = fish_height(genes)};
    const float saturation = genes[G_BODY_SATURATION];
    const float lightness = genes[G_BODY_LIGHTNESS];
    const float shift = genes[G_HAS_GRADIENT] * genes[G_GRADIENT_INTENSITY];
    fish.body = rgb_from_hsl(genes[G_BODY_HUE], saturation, lightness);
    fish.rear = rgb_mix(
        fish.body, rgb_from_hsl(genes[G_GRADIENT_HUE], saturation, (lightness + 0.55f) / 2), shift);
    fish.fin = rgb_from_hsl(genes[G_FIN_HUE], genes[G_FIN_SATURATION], genes[G_FIN_LIGHTNESS]);
    fish.mark = rgb_from_hsl(genes[G_MARK_HUE], genes[G_MARK_SATURATION], genes[G_MARK_LIGHTNESS]);
    /* Shadows lean towards violet: plain black would turn yellows to mud. */
    fish.shadow =
        rgb_from_hsl(genes[G_BODY_HUE] + clamp_f(ring_offset(genes[G_BODY_HUE], 255, 360), -28, 28),
                     saturation, 0.42f * lightness);
    fish.sections = figure_pieces(figure, 3 * fish.length, MOST_SECTIONS);
    shape_body(&fish);
    add_far_fins(&fish);
    add_body(&fish);
    add_face(&fish);
    add_pectoral_fin(&fish);
    wag(&fish);
}
