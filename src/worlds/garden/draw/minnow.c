/* The figure of the meadow's creatures, which have no segments. */
#include "minnow.h"

/* Jaws smaller than this are not there. */
#define VESTIGE 0.12f

typedef struct {
    const Likeness *of;
    Figure *figure;
    float nose, tail, width; /* of the trunk */
} Build;

/* A wave runs back along the spine. `along` goes from 0 at the nose to 1 at the tail. */
static Point spine_at(const Build *build, float along) {
    const float sway = 0.22f * along * along;
    return (Point){lerp(build->nose, build->tail, along),
                   sway * wave(build->of->beat - 0.5f * along)};
}

/* Half the trunk's width. A hunter is widest at the head. */
static float girth_at(const Build *build, float along) {
    const float widest = 0.4f - 0.14f * build->of->jaws;
    if (along < widest) {
        const float out = 1 - along / widest;
        return build->width * sqrtf(1 - out * out);
    }
    const float out = (along - widest) / (1 - widest);
    return build->width * (1 - 0.86f * out * out * (3 - 2 * out));
}

static Point flank_at(const Build *build, float along, float side) {
    const Point middle = spine_at(build, along);
    return (Point){middle.x, middle.y + side * girth_at(build, along)};
}

/* A stretch of the trunk, at a share of its width. */
static void draw_trunk(const Build *build, Paint paint, float from, float to, float share) {
    const uint32_t pieces = 2 + figure_pieces(build->figure, 6 * (to - from), 20);
    Point *corners = figure_shape(build->figure, paint, 2 * pieces + 2);
    for (uint32_t piece = 0; piece <= pieces; piece++) {
        const float step = (float)piece / (float)pieces;
        const float along = lerp(from, to, step * (0.4f + 0.6f * step));
        corners[piece] = flank_at(build, along, share);
        corners[2 * pieces + 1 - piece] = flank_at(build, along, -share);
    }
}

/* A fan about the angle `aim`, with a ray for each arm. `notch` forks it. */
static void draw_fin(const Build *build, Point root, float aim, float spread, float length,
                     float notch) {
    const Likeness *of = build->of;
    const uint32_t rays = of->rays;
    const Point tip = point_along(root, point_heading(aim), length);
    Point edge[12] = {root};
    for (uint32_t ray = 0; ray < rays; ray++) {
        const float across = 2 * (float)ray / (float)(rays - 1) - 1;
        edge[ray + 1] = point_along(root, point_heading(aim + spread * across),
                                    length * (1 - notch * (1 - across * across)));
    }
    figure_polygon(build->figure,
                   (Paint){{root, shaded(of->coat.skin, 0.2f), 1}, {tip, of->coat.fin, 0.7f}}, edge,
                   rays + 1);
    for (uint32_t ray = 1; build->figure->detail >= FINE_PARTS_FROM && ray <= rays; ray++)
        figure_stroke(build->figure, paint_flat(of->coat.light, 0.6f),
                      (Curve){root, point_mix(root, edge[ray], 0.5f), edge[ray]},
                      (Girth){0.025f, 0.02f, 0.008f});
}

static void draw_fins(const Build *build) {
    const float fins = build->of->fins;
    const float beat = build->of->beat;
    draw_fin(build, spine_at(build, 0.94f), 0.5f - 0.06f * wave(beat - 0.7f), 0.07f + 0.04f * fins,
             0.55f + 0.95f * fins, 0.45f * fins);
    for (int32_t side = -1; side <= 1; side += 2)
        draw_fin(build, flank_at(build, 0.38f, 0.75f * (float)side),
                 (float)side * (0.36f + 0.035f * wave(beat + 0.25f)), 0.055f, 0.3f + 1.0f * fins,
                 -0.12f);
}

static void draw_jaws(const Build *build) {
    const float jaws = build->of->jaws;
    const float open = build->of->gape;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float way = (float)side;
        const Point root = flank_at(build, 0.14f, 0.62f * way);
        const Point tip = {build->nose + jaws * (1.0f - 0.15f * open),
                           way * (0.1f + 0.75f * open * jaws)};
        const Curve curve = {
            root, {lerp(root.x, tip.x, 0.6f), way * (0.55f + (0.15f + 0.4f * open) * jaws)}, tip};
        figure_stroke(
            build->figure,
            (Paint){{root, build->of->coat.skin, 1}, {curve.via, build->of->coat.fang, 1}}, curve,
            (Girth){0.26f * jaws + 0.04f, 0.19f * jaws, 0.02f});
        for (uint32_t tooth = 0; build->figure->detail >= FINE_PARTS_FROM && tooth < 3; tooth++) {
            const float share = 0.45f + 0.16f * (float)tooth;
            const Point base = curve_at(&curve, share);
            figure_polygon(build->figure, paint_flat(build->of->coat.light, 1),
                           (Point[]){curve_at(&curve, share - 0.07f),
                                     {base.x - 0.06f, base.y - way * 0.36f * jaws * (1.2f - share)},
                                     curve_at(&curve, share + 0.07f)},
                           3);
        }
    }
}

static void draw_antennae(const Build *build) {
    const float length = 0.3f + build->of->antenna / 48;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float aim = (float)side * (0.03f + build->of->spread / TAU);
        const Point root = flank_at(build, 0.08f, 0.6f * (float)side);
        const Point tip =
            point_along(root, point_heading(aim + 0.012f * wave(build->of->beat)), length);
        figure_stroke(
            build->figure, paint_flat(build->of->coat.skin, 0.85f),
            (Curve){root, point_along(root, point_heading(0.45f * aim), 0.6f * length), tip},
            (Girth){0.05f, 0.035f, 0.025f});
        figure_ellipse(build->figure, paint_flat(build->of->coat.light, 1), tip,
                       (Point){0.08f, 0.08f});
    }
}

/* Eyes, and a row of lamps that shine with its energy. */
static void draw_markings(const Build *build) {
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point eye = flank_at(build, 0.13f, 0.6f * (float)side);
        figure_ellipse(build->figure, paint_flat(shaded(build->of->coat.skin, 0.92f), 1), eye,
                       (Point){0.17f, 0.14f});
        if (build->figure->detail < FINE_PARTS_FROM)
            continue;
        figure_ellipse(build->figure, paint_flat(build->of->coat.light, 1),
                       (Point){eye.x + 0.04f, eye.y}, (Point){0.06f, 0.06f});
        for (uint32_t lamp = 0; lamp < 5; lamp++)
            figure_ellipse(build->figure,
                           paint_flat(build->of->coat.light, 0.3f + 0.7f * build->of->belly),
                           flank_at(build, 0.32f + 0.11f * (float)lamp, 0.62f * (float)side),
                           (Point){0.06f, 0.045f});
    }
}

/* One side of an outline, and its reflection. What lies behind the middle is swung by `flick`. */
static void draw_mirrored(Figure *figure, Paint paint, float flick, const Point *side,
                          uint32_t count) {
    Point *corners = figure_shape(figure, paint, 2 * count);
    for (uint32_t corner = 0; corner < count; corner++) {
        const Point at = side[corner];
        const float swing = flick * max_f(-at.x / 2, 0);
        corners[corner] = (Point){at.x, swing + at.y};
        corners[2 * count - 1 - corner] = (Point){at.x, swing - at.y};
    }
}

/* A few blocks across, only bold shapes in flat colours can be read. */
static void draw_hunter_emblem(const Build *build, float flick) {
    const Coat *coat = &build->of->coat;
    Figure *figure = build->figure;
    const float open = 0.5f + 0.3f * build->of->gape;
    const Paint tail = paint_flat(shaded(coat->skin, 0.35f), 1);
    draw_mirrored(figure, tail, flick,
                  (Point[]){{-0.3f, 0.3f}, {-1.55f, 0.17f}, {-2.1f, 0.55f}, {-1.9f, 0}}, 4);
    draw_mirrored(figure, paint_flat(coat->skin, 1), flick,
                  (Point[]){{1.05f, 0.42f}, {0.45f, 0.62f}, {-0.3f, 0.36f}, {-1.1f, 0.12f}}, 4);
    /* A jaw thinner than a block would come and go. */
    const float outer = open + 0.2f;
    const float inner = max_f(outer - max_f(1.05f / figure->detail, 0.4f), 0);
    const Point jaw[] = {
        {0.85f, 0.66f}, {1.75f, outer}, {1.75f, inner}, {1.05f, 0.1f}, {0.9f, 0.1f}};
    draw_mirrored(figure, paint_flat(coat->fang, 1), 0, jaw, COUNT_OF(jaw));
}

static void draw_grazer_emblem(const Build *build, float flick) {
    const Coat *coat = &build->of->coat;
    Figure *figure = build->figure;
    const Paint skin = paint_flat(coat->skin, 1);
    const bool finned = figure->detail >= FINS_FROM;
    if (finned) {
        const Paint fin = paint_flat(shaded(coat->fin, 0.3f), 1);
        draw_mirrored(
            figure, fin, 0,
            (Point[]){{0.6f, 0.3f}, {-0.3f + flick, 0.9f + build->of->fins}, {-0.2f, 0.3f}}, 3);
        draw_mirrored(figure, fin, flick, (Point[]){{-0.9f, 0.1f}, {-2.2f, 0.75f}, {-1.9f, 0}}, 3);
    }
    draw_mirrored(figure, skin, flick,
                  (Point[]){{1.3f, 0.1f}, {0.7f, 0.65f}, {-0.2f, 0.6f}, {-1.8f, 0.08f}}, 4);
    if (finned)
        figure_ellipse(figure, paint_flat(rgb_mix(coat->skin, coat->light, 0.5f), 1),
                       (Point){0.65f, 0}, (Point){0.5f, 0.42f});
}

uint64_t minnow_simplify(Likeness *likeness) {
    enum { FIN_STEPS = 3 };
    const bool jawed = likeness->jaws >= KNOWN_AS_JAWED;
    likeness->fins = roundf(likeness->fins * FIN_STEPS) / FIN_STEPS;
    likeness->gape = jawed ? floorf(likeness->gape * 2 + 0.5f) / 2 : 0;
    return jawed;
}

void minnow_build(const Likeness *likeness, Figure *figure) {
    const float jaws = likeness->jaws;
    const Build build = {likeness, figure, .nose = 1.05f, .tail = -1.45f - 0.35f * jaws,
                         .width = 0.62f + 0.1f * likeness->belly - 0.06f * jaws};
    if (figure->detail < MARKINGS_FROM) {
        const float flick = 0.25f * wave(likeness->beat);
        if (jaws >= KNOWN_AS_JAWED)
            draw_hunter_emblem(&build, flick);
        else
            draw_grazer_emblem(&build, flick);
        return;
    }
    const Coat *coat = &likeness->coat;
    if (figure->detail >= FINE_PARTS_FROM)
        draw_antennae(&build);
    draw_fins(&build);
    if (jaws > VESTIGE)
        draw_jaws(&build);
    draw_trunk(&build, paint_flat(shaded(coat->skin, 0.2f), 1), 0, 1, 1);
    draw_trunk(&build,
               (Paint){{spine_at(&build, 0), rgb_mix(coat->skin, coat->light, 0.35f), 1},
                       {spine_at(&build, 1), coat->skin, 0.6f}},
               0.02f, 0.97f, 0.6f);
    draw_markings(&build);
}
