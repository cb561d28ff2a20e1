#include "scenery.h"

#define DOORWAY 0x10131d

/* Lit from the upper left, like the sunbeams. */
static Paint lit(Rgb colour, Point from, Point to) {
    return (Paint){{from, rgb_mix(colour, 0xffffff, 0.18f), 1},
                   {to, rgb_mix(colour, 0x0a1020, 0.5f), 1}};
}

static void add_box(Builder *builder, Paint paint, float left, float top, float right,
                    float bottom) {
    const Point corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    figure_polygon(builder->figure, paint, corners, COUNT_OF(corners));
}

static void add_boulder(Builder *builder, float x, float radius, Rgb colour) {
    enum { CORNERS = 9 };
    Point *corners = figure_shape(
        builder->figure, lit(colour, (Point){x - radius / 2, -radius}, (Point){x + radius / 2, 0}),
        CORNERS + 1);
    for (uint32_t corner = 0; corner < CORNERS; corner++) {
        const Point way = point_heading(0.5f + 0.5f * (float)corner / (CORNERS - 1));
        const float reach = radius * builder_pick(builder, 0.86f, 1.08f);
        corners[corner] = (Point){x + way.x * reach, way.y * reach};
    }
    corners[CORNERS] = (Point){x, 0.14f * radius};
}

void build_rock(Builder *builder) {
    const Rgb colour = rgb_from_hsl(builder_pick(builder, 200, 390), 0.1f, 0.52f);
    const float side = builder_pick(builder, 0, 1) < 0.5f ? -1 : 1;
    add_boulder(builder, 0, builder_pick(builder, 58, 76), colour);
    add_boulder(builder, 58 * side, builder_pick(builder, 30, 42), colour);
    add_boulder(builder, -56 * side, builder_pick(builder, 16, 24), colour);
}

void build_driftwood(Builder *builder) {
    const float side = builder_pick(builder, 0, 1) < 0.5f ? -1 : 1;
    const Paint paint = paint_upwards(0x54361f, 0xb98d5c, 150);
    const Curve trunk = {
        {-95 * side, -4}, {15 * side, -18}, {75 * side, -builder_pick(builder, 140, 180)}};
    for (uint32_t limb = 0; limb < 3; limb++) {
        const Point root = curve_at(&trunk, 0.3f + 0.22f * (float)limb);
        const float way = limb == 1 ? side : -side;
        const float length = builder_pick(builder, 60, 90);
        figure_stroke(builder->figure, paint,
                      (Curve){root,
                              {root.x + 0.5f * way * length, root.y - 0.2f * length},
                              {root.x + way * length * (limb == 1 ? 1.2f : 0.5f),
                               root.y - length * (limb == 1 ? 0.4f : 1)}},
                      (Girth){9, 5.5f, 1.5f});
    }
    figure_stroke(builder->figure, paint, trunk, (Girth){15, 13, 2.5f});
}

static void add_arch(Builder *builder, float x, float top, float bottom, float half, Rgb colour) {
    figure_ellipse(builder->figure, paint_flat(colour, 1), (Point){x, top + half},
                   (Point){half, half});
    add_box(builder, paint_flat(colour, 1), x - half, top + half, x + half, bottom);
}

static void add_tower(Builder *builder, float x, float half, float height, Rgb stone, Rgb roof) {
    const Point cone[] = {
        {x - half - 7, -height}, {x, -height - 2.7f * half}, {x + half + 7, -height}};
    add_box(builder, lit(stone, (Point){x - half, 0}, (Point){x + 1.4f * half, 0}), x - half,
            -height, x + half, 3);
    figure_polygon(builder->figure, lit(roof, cone[0], cone[2]), cone, COUNT_OF(cone));
    add_arch(builder, x, 18 - height, 40 - height, 5.5f, 0xffd77a);
}

void build_castle(Builder *builder) {
    const Rgb stone = rgb_from_hsl(builder_pick(builder, 20, 50), 0.14f, 0.66f);
    const Rgb roof = rgb_from_hsl(builder_pick(builder, -20, 20), 0.65f, 0.5f);
    const Paint wall =
        paint_upwards(rgb_mix(stone, 0x0a1020, 0.45f), rgb_mix(stone, 0x0a1020, 0.15f), 80);
    add_tower(builder, 0, 23, builder_pick(builder, 150, 175), stone, roof);
    add_box(builder, wall, -60, -76, 60, 0);
    for (int32_t merlon = -1; merlon <= 1; merlon++)
        add_box(builder, wall, 28 * (float)merlon - 8, -90, 28 * (float)merlon + 8, -74);
    add_arch(builder, 0, -54, 0, 18, DOORWAY);
    add_tower(builder, -66, 19, builder_pick(builder, 100, 125), stone, roof);
    add_tower(builder, 66, 19, builder_pick(builder, 100, 125), stone, roof);
}

void build_chest(Builder *builder) {
    static const Point lid[] = {{-36, -36}, {-40, -62}, {-32, -74},
                                {32, -74},  {40, -62},  {36, -36}};
    const Rgb wood = rgb_from_hsl(builder_pick(builder, 14, 28), 0.58f, 0.36f);
    const Paint brass = paint_upwards(0xa87a22, 0xf2c84b, 36);
    figure_polygon(builder->figure, paint_upwards(0x0c0705, rgb_mix(wood, 0, 0.2f), 80), lid,
                   COUNT_OF(lid));
    figure_ellipse(builder->figure, paint_upwards(0xd08a12, 0xffef8a, 52), (Point){0, -36},
                   (Point){31, 14});
    add_box(builder, lit(wood, (Point){-30, -36}, (Point){30, 10}), -37, -36, 37, 2);
    add_box(builder, brass, -28, -36, -20, 2);
    add_box(builder, brass, 20, -36, 28, 2);
    add_box(builder, brass, -6, -32, 6, -18);
}

void build_shell(Builder *builder) {
    enum { RIBS = 7 };
    const float hue = builder_pick(builder, -15, 30);
    for (uint32_t rib = 0; rib < RIBS; rib++) {
        const Point way = point_heading(0.575f + 0.35f * (float)rib / (RIBS - 1));
        const Point tip = {34 * way.x, 36 * way.y};
        const Paint paint = {{{0, 0}, rgb_from_hsl(hue, 0.55f, 0.52f), 1},
                             {tip, rgb_from_hsl(hue + 10, 0.9f, rib % 2 ? 0.76f : 0.88f), 1}};
        figure_stroke(builder->figure, paint,
                      (Curve){{0, 0}, point_mix((Point){0, 0}, tip, 0.5f), tip},
                      (Girth){2, 4.6f, 7});
        figure_ellipse(builder->figure, paint, tip, (Point){7, 7});
    }
    figure_ellipse(builder->figure, paint_upwards(0xb9b4cf, 0xffffff, 14), (Point){0, -7},
                   (Point){8, 8});
}
