#include "scenery.h"

enum { BRANCHINGS = 3 };

/* A stem that leans over by `lean`, and bends with the current. */
static Curve stem(Builder *builder, float foot, float lean, float height, float give) {
    const float phase = builder->time + builder_pick(builder, 0, 0.3f);
    const float swing = give * builder->sway * height;
    return (Curve){{foot, 0},
                   {foot + 0.15f * lean + 0.4f * swing * wave(phase + 0.25f), -0.6f * height},
                   {foot + lean + swing * wave(phase), -height}};
}

/* From -1 to 1, across a row of this many. */
static float spread(uint32_t index, uint32_t count) {
    return 2 * (float)index / (float)(count - 1) - 1;
}

static void add_leaves(Builder *builder, Paint paint, const Curve *stalk, uint32_t count,
                       float length, float girth, float rise) {
    for (uint32_t leaf = 0; leaf < count; leaf++) {
        const float share = ((float)leaf + 1.5f) / ((float)count + 0.5f);
        const float side = leaf % 2 ? 1 : -1;
        const float reach = length * (1.1f - 0.55f * share * share);
        const Point root = curve_at(stalk, share);
        figure_stroke(builder->figure, paint,
                      (Curve){root,
                              {root.x + 0.6f * side * reach, root.y - 0.3f * rise * reach},
                              {root.x + side * reach, root.y - rise * reach}},
                      (Girth){0.5f, girth, 0});
    }
}

void build_kelp(Builder *builder) {
    const float hue = builder_pick(builder, 88, 135);
    for (uint32_t index = 0; index < 2; index++) {
        const float height = builder_pick(builder, 230, 290) + 130 * (float)index;
        const Curve stalk = stem(builder, 12 * spread(index, 2),
                                 builder_pick(builder, 0, 45) * spread(index, 2), height, 0.05f);
        const Paint paint = paint_upwards(rgb_from_hsl(hue + 25, 0.6f, 0.2f),
                                          rgb_from_hsl(hue - 12, 0.62f, 0.48f), height);
        figure_stroke(builder->figure, paint, stalk, (Girth){3.5f, 2.5f, 1});
        add_leaves(builder, paint, &stalk, (uint32_t)(height / 30), 34, 7.5f, 1.45f);
    }
}

void build_grass(Builder *builder) {
    enum { BLADES = 6 };
    const float hue = builder_pick(builder, 100, 150);
    for (uint32_t blade = 0; blade < BLADES; blade++) {
        const float side = spread(blade * 5 % BLADES, BLADES);
        const float height = builder_pick(builder, 120, 215) * (1 - 0.3f * fabsf(side));
        const float light = builder_pick(builder, 0.38f, 0.56f);
        figure_stroke(builder->figure,
                      paint_upwards(rgb_from_hsl(hue + 20, 0.65f, 0.2f),
                                    rgb_from_hsl(hue - 15, 0.65f, light), height),
                      stem(builder, 16 * side, 52 * side, height, 0.06f), (Girth){3, 4, 0});
    }
}

void build_sword(Builder *builder) {
    enum { LEAVES = 7 };
    const float hue = builder_pick(builder, 110, 150);
    for (uint32_t leaf = 0; leaf < LEAVES; leaf++) {
        /* From the middle outwards, so that the low leaves lie in front. */
        const uint32_t rank = (leaf + 1) / 2;
        const float side = (float)rank / (leaf % 2 ? 3.0f : -3.0f);
        const float height = builder_pick(builder, 115, 140) * (1 - 0.62f * side * side);
        const Curve rib = stem(builder, 3 * side, 78 * side, height, 0.025f);
        const Rgb green = rgb_from_hsl(hue - 8 * (float)rank, 0.58f, 0.3f + 0.055f * (float)rank);
        figure_stroke(builder->figure,
                      paint_upwards(rgb_mix(green, 0x04200f, 0.6f), green, 0.7f * height), rib,
                      (Girth){0, 11, 0});
        if (builder->figure->detail > 0.6f)
            figure_stroke(builder->figure, paint_flat(0xd8f5a2, 0.5f), rib, (Girth){1, 0.8f, 0});
    }
}

void build_fern(Builder *builder) {
    enum { FRONDS = 3 };
    const float tip_hue = builder_pick(builder, -25, 30);
    for (uint32_t frond = 0; frond < FRONDS; frond++) {
        const float side = spread(frond, FRONDS);
        const float height = builder_pick(builder, 190, 240) * (1 - 0.3f * fabsf(side));
        const Curve stalk = stem(builder, 8 * side, 55 * side, height, 0.04f);
        const Paint paint =
            paint_upwards(0x24602f, rgb_from_hsl(tip_hue, 0.7f, 0.56f), 0.85f * height);
        figure_stroke(builder->figure, paint, stalk, (Girth){2.2f, 1.8f, 1});
        add_leaves(builder, paint, &stalk, (uint32_t)(height / 16), 24, 4, 0.55f);
    }
}

static void add_branch(Builder *builder, Paint paint, Point root, float angle, uint32_t left) {
    const float length = builder_pick(builder, 24, 34);
    const float girth = 3 + 1.3f * (float)left;
    const Point via = point_along(root, point_heading(angle), length / 2);
    const Point tip = point_along(via, point_heading(lerp(angle, 0.75f, 0.45f)), length / 2);
    figure_stroke(builder->figure, paint, (Curve){root, via, tip},
                  (Girth){girth + 1, girth, girth});
    if (left == 0)
        figure_ellipse(builder->figure, paint, tip, (Point){girth, girth});
    for (int32_t side = -1; left > 0 && side <= 1; side += 2)
        add_branch(builder, paint, point_mix(via, tip, 0.8f),
                   lerp(angle, 0.75f, 0.2f) + (float)side * builder_pick(builder, 0.06f, 0.125f),
                   left - 1);
}

void build_coral(Builder *builder) {
    const float hue = builder_pick(builder, -45, 25);
    add_branch(builder,
               paint_upwards(rgb_from_hsl(hue - 12, 0.7f, 0.36f),
                             rgb_from_hsl(hue + 8, 0.95f, 0.72f), 105),
               (Point){0, 3}, 0.75f, BRANCHINGS);
}

void build_anemone(Builder *builder) {
    enum { TENTACLES = 9 };
    const float hue = builder_pick(builder, 265, 330);
    const Rgb base = rgb_from_hsl(hue, 0.6f, 0.42f);
    for (uint32_t tentacle = 0; tentacle < TENTACLES; tentacle++) {
        const float side = spread(tentacle, TENTACLES);
        Curve arm = stem(builder, 13 * side, 50 * side,
                         builder_pick(builder, 68, 80) * (1 - 0.4f * side * side), 0.08f);
        arm.from.y = -18;
        figure_stroke(builder->figure,
                      (Paint){{arm.from, base, 1}, {arm.to, rgb_from_hsl(hue + 30, 1, 0.84f), 1}},
                      arm, (Girth){4, 3.2f, 2});
    }
    static const Point column[] = {{-20, 2},  {-14, -10}, {-17, -23}, {0, -26},
                                   {17, -23}, {14, -10},  {20, 2},    {0, 5}};
    figure_polygon(builder->figure, paint_upwards(rgb_mix(base, 0, 0.4f), base, 22), column,
                   COUNT_OF(column));
}
