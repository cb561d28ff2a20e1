/*
 * Organs are told apart by outline before colour. Where there are few dots to a body, they keep
 * only their boldest shapes, in flat and opaque colours.
 */
#include "parts.h"

/* In dots to a part's unit: from where it has holes, then gradients and teeth, then veins. */
#define RINGS_FROM 2.0f
#define TONES_FROM 3.5f
#define TRACERY_FROM 7.0f

/* Somewhere to draw one thing: x runs along `ahead`, and y across it. */
typedef struct {
    const Likeness *of;
    const Joint *joint;
    Figure *figure;
    Point origin, ahead, across;
    float unit;
} Frame;

typedef void Sketch(const Frame *frame);

static Point at(const Frame *frame, float x, float y) {
    return point_along(point_along(frame->origin, frame->ahead, x * frame->unit), frame->across,
                       y * frame->unit);
}

/* Whether its unit has that many dots. */
static bool shows(const Frame *frame, float dots) {
    return frame->unit * frame->figure->detail >= dots;
}

/* Whether it has room for gradients and teeth. */
static bool toned(const Frame *frame) {
    return !frame->of->bold && shows(frame, TONES_FROM);
}

static bool veined(const Frame *frame) {
    return !frame->of->bold && shows(frame, TRACERY_FROM);
}

static Paint flat(Rgb colour) {
    return paint_flat(colour, 1);
}

/* From one colour at the origin to another `length` ahead; or with few dots, only the second. */
static Paint blend(const Frame *frame, Rgb root, Rgb tip, float length) {
    return toned(frame) ? (Paint){{frame->origin, root, 1}, {at(frame, length, 0), tip, 1}}
                        : flat(tip);
}

static void outline(const Frame *frame, Paint paint, const Point *corners, uint32_t count) {
    Point *placed = figure_shape(frame->figure, paint, count);
    for (uint32_t corner = 0; corner < count; corner++)
        placed[corner] = at(frame, corners[corner].x, corners[corner].y);
}

#define OUTLINE(frame, paint, ...)                                                                 \
    outline(frame, paint, (const Point[]){__VA_ARGS__}, COUNT_OF(((const Point[]){__VA_ARGS__})))

static void stroke(const Frame *frame, Paint paint, Curve curve, Girth girth) {
    figure_stroke(
        frame->figure, paint,
        (Curve){at(frame, curve.from.x, curve.from.y), at(frame, curve.via.x, curve.via.y),
                at(frame, curve.to.x, curve.to.y)},
        (Girth){girth.start * frame->unit, girth.middle * frame->unit, girth.end * frame->unit});
}

static void disc(const Frame *frame, Paint paint, Point centre, float radius) {
    figure_ellipse(frame->figure, paint, at(frame, centre.x, centre.y),
                   (Point){radius * frame->unit, radius * frame->unit});
}

/* part_line, in the frame's units. */
static float line(const Frame *frame, float half_width) {
    return part_line(frame->figure, half_width * frame->unit) / frame->unit;
}

static Rgb hollow(const Frame *frame) {
    return shaded(frame->of->coat.skin, 0.88f);
}

/* ---- Where things grow ---- */

/* At the segment's rim, `turns` round from its front, and facing out. Its y runs backwards. */
static void sprout(const Frame *middle, float turns, Sketch *sketch) {
    const Joint *joint = middle->joint;
    Frame frame = *middle;
    frame.ahead = point_heading(joint->aim + turns);
    frame.across = point_heading(joint->aim + turns + (turns < 0 ? -0.25f : 0.25f));
    frame.origin = point_along(joint->at, frame.ahead, 0.85f * joint->radius);
    frame.unit = joint->span;
    sketch(&frame);
}

static void between_arms(const Frame *middle, Sketch *sketch) {
    for (uint32_t gap = 0; gap < middle->joint->arms; gap++)
        sprout(middle, (float)gap / (float)middle->joint->arms, sketch);
}

/* All along the rim that is free, about `pitch` turns apart, and never within three dots. */
static void fringe(const Frame *middle, float pitch, Sketch *sketch) {
    const Joint *joint = middle->joint;
    pitch =
        max_f(pitch, min_f(0.5f / ((joint->radius + joint->span) * middle->figure->detail), 0.2f));
    if (joint->arms > 0) {
        const uint32_t count =
            joint->arms * max_u32((uint32_t)(1 / (pitch * (float)joint->arms)), 1);
        for (uint32_t index = 0; index < count; index++)
            sprout(middle, (float)index / (float)count, sketch);
        return;
    }
    const float from = joint->leads ? 0 : 0.15f;
    const float to = joint->trails ? 0.5f : joint->on_arm ? 0.27f : 0.34f;
    const uint32_t count = max_u32((uint32_t)((to - from) / pitch + 0.5f), 1);
    for (uint32_t index = 0; index < count; index++) {
        const float turns = lerp(from, to, ((float)index + 0.5f) / (float)count);
        sprout(middle, turns, sketch);
        sprout(middle, -turns, sketch);
    }
}

static void flanks(const Frame *middle, float turns, Sketch *sketch) {
    sprout(middle, -turns, sketch);
    sprout(middle, turns, sketch);
}

/* One on each side, or one between each two arms. */
static void pair(const Frame *middle, float turns, Sketch *sketch) {
    if (middle->joint->arms > 0)
        between_arms(middle, sketch);
    else
        flanks(middle, turns, sketch);
}

static void both_sides(const Frame *frame, Sketch *sketch) {
    Frame other = *frame;
    other.across = point_along((Point){0, 0}, frame->across, -1);
    sketch(frame);
    sketch(&other);
}

/* ---- What grows ---- */

static void bristle(const Frame *frame) {
    const Coat *coat = &frame->of->coat;
    const float half = line(frame, 0.035f);
    const float bend = -0.16f + 0.07f * wave(frame->joint->beat);
    stroke(frame, blend(frame, coat->skin, coat->fin, 0.7f),
           (Curve){{0, 0}, {0.6f, 0}, {1.15f, bend}}, (Girth){half, half, 0.7f * half});
}

static void grow_sieve(const Frame *middle) {
    fringe(middle, 0.02f / middle->joint->span, bristle);
}

static void blade(const Frame *frame) {
    const Coat *coat = &frame->of->coat;
    stroke(frame, blend(frame, rgb_mix(coat->skin, coat->leaf, 0.4f), coat->leaf, 0.8f),
           (Curve){{-0.1f, 0}, {0.6f, 0}, {1.45f, 0}},
           (Girth){line(frame, 0.08f), line(frame, 0.29f), 0});
    if (veined(frame))
        OUTLINE(frame, flat(shaded(coat->leaf, 0.45f)), {0, 0.04f}, {1.2f, 0}, {0, -0.04f});
}

static void grow_leaf(const Frame *middle) {
    const Joint *joint = middle->joint;
    if (!joint->on_arm || !joint->leads) {
        fringe(middle, 0.16f, blade);
        return;
    }
    sprout(middle, 0, blade);
    if (middle->joint->span * middle->figure->detail >= TONES_FROM)
        pair(middle, 0.17f, blade);
}

static void mandible(const Frame *frame) {
    const Coat *coat = &frame->of->coat;
    const float open = frame->of->gape;
    const Curve curve = {
        {-0.45f, 0.55f}, {0.55f, 0.8f + 0.3f * open}, {1.3f, 0.12f + 0.45f * open}};
    for (uint32_t tooth = 0; toned(frame) && tooth < 3; tooth++) {
        const float share = 0.42f + 0.18f * (float)tooth;
        const Point base = curve_at(&curve, share);
        OUTLINE(frame, flat(coat->light), curve_at(&curve, share - 0.1f),
                {base.x - 0.08f, base.y - 0.62f + 0.1f * (float)tooth},
                curve_at(&curve, share + 0.1f));
    }
    const float least = toned(frame) ? 0 : 1.5f * line(frame, 0);
    stroke(frame, flat(coat->fang), curve, (Girth){max_f(0.3f, least), max_f(0.21f, least), least});
}

static void jaws(const Frame *frame) {
    both_sides(frame, mandible);
}

/* Behind the head they have no room to open, and are only teeth in the flesh. */
static void grow_jaw(const Frame *middle) {
    if (middle->joint->leads || middle->joint->arms > 0)
        sprout(middle, 0, jaws);
}

static void pincer(const Frame *frame, Point wrist, Point way) {
    const Coat *coat = &frame->of->coat;
    Frame hand = *frame;
    hand.origin = at(frame, wrist.x, wrist.y);
    hand.ahead = point_along(point_along((Point){0, 0}, frame->ahead, way.x), frame->across, way.y);
    hand.across =
        point_along(point_along((Point){0, 0}, frame->across, way.x), frame->ahead, -way.y);
    const float open = 0.08f + 0.34f * frame->of->gape;
    const float half = line(frame, frame->of->bold ? 0.19f : 0.15f);
    stroke(&hand, flat(coat->fang), (Curve){{0.1f, -0.1f}, {0.55f, -0.5f}, {1.05f, -open}},
           (Girth){0.2f, half, 0.01f});
    stroke(&hand, flat(coat->fang), (Curve){{0.1f, 0.1f}, {0.5f, 0.45f}, {0.9f, open}},
           (Girth){0.18f, 0.8f * half, 0.01f});
    disc(&hand, flat(coat->fang), (Point){0.1f, 0}, 2 * half);
}

static void bent_claw(const Frame *frame) {
    const float half = line(frame, 0.12f);
    const Point wrist = {0.6f, -0.4f};
    stroke(frame, flat(frame->of->coat.skin), (Curve){{0, 0}, {0.6f, 0.1f}, wrist},
           (Girth){half, half, half});
    pincer(frame, wrist, (Point){0.5f, -0.87f});
}

static void straight_claw(const Frame *frame) {
    pincer(frame, (Point){0.25f, 0}, (Point){1, 0});
}

static void grow_claw(const Frame *middle) {
    const Joint *joint = middle->joint;
    if (joint->on_arm && joint->leads)
        sprout(middle, 0, straight_claw);
    else
        flanks(middle, joint->leads || joint->arms > 0 ? 0.15f : 0.23f, bent_claw);
}

/* A fan of rays that end at these points. */
static void fan(const Frame *frame, const Point *ends, uint32_t count) {
    const Coat *coat = &frame->of->coat;
    Paint paint = blend(frame, shaded(coat->skin, 0.2f), coat->fin, 1);
    paint.to.opacity = frame->figure->detail >= MARKINGS_FROM && toned(frame) ? 0.75f : 1;
    Point *corners = figure_shape(frame->figure, paint, count + 2);
    corners[count] = at(frame, -0.1f, 0.22f);
    corners[count + 1] = at(frame, -0.1f, -0.22f);
    for (uint32_t ray = 0; ray < count; ray++)
        corners[ray] = at(frame, ends[ray].x, ends[ray].y);
    for (uint32_t ray = 0; veined(frame) && ray < count; ray++)
        OUTLINE(frame, paint_flat(coat->light, 0.55f), {0, 0.03f}, ends[ray], {0, -0.03f});
}

static void tail_fin(const Frame *frame) {
    const float flick = frame->of->still ? 0 : 0.3f * wave(frame->joint->beat - 0.2f);
    fan(frame,
        (Point[]){{1.55f, flick - 0.95f},
                  {1.25f, flick - 0.4f},
                  {0.9f, 0.7f * flick},
                  {1.25f, flick + 0.4f},
                  {1.55f, flick + 0.95f}},
        5);
}

static void side_fin(const Frame *frame) {
    const float sweep = 0.2f * wave(frame->joint->beat);
    fan(frame,
        (Point[]){{0.8f, 0.05f + 0.5f * sweep},
                  {1.3f, 0.65f + sweep},
                  {0.8f, 0.72f + sweep},
                  {0.35f, 0.62f}},
        4);
}

/* Narrow, so that those of neighbouring arms stay apart. */
static void paddle(const Frame *frame) {
    fan(frame, (Point[]){{1.5f, -0.5f}, {1.25f, 0}, {1.5f, 0.5f}}, 3);
}

/* In an emblem, fins between arms would join them into one lump. */
static void grow_fin(const Frame *middle) {
    const Joint *joint = middle->joint;
    if (joint->trails)
        sprout(middle, 0.5f, tail_fin);
    else if (joint->on_arm && joint->leads)
        sprout(middle, 0, paddle);
    else if (!middle->of->bold || (!joint->on_arm && joint->arms == 0))
        pair(middle, 0.25f, side_fin);
}

static void spike(const Frame *frame) {
    const Coat *coat = &frame->of->coat;
    const float half = 1.3f * line(frame, 0.13f);
    OUTLINE(frame, blend(frame, coat->fin, coat->light, 0.6f), {0, half}, {1.25f, 0}, {0, -half});
}

static void grow_spine(const Frame *middle) {
    fringe(middle, 0.1f, spike);
}

/* It waves, and ends in a bead. */
static void tendril(const Frame *frame) {
    const Coat *coat = &frame->of->coat;
    const float half = line(frame, 0.04f);
    const float curl = 0.5f + 0.15f * wave(frame->joint->beat);
    const Point bend = {0.7f, 0.12f};
    const Point tip = {1.4f, 0.4f};
    stroke(frame, flat(coat->fin), (Curve){{0, 0}, {0.4f, 0.06f - curl}, bend},
           (Girth){1.4f * half, half, half});
    stroke(frame, flat(coat->fin), (Curve){bend, {0.95f, 0.18f + curl}, tip},
           (Girth){half, half, half});
    disc(frame, flat(coat->sting), tip, max_f(0.15f, 1.7f * half));
}

static void grow_sting(const Frame *middle) {
    fringe(middle, 0.13f, tendril);
}

/* ---- What is marked on the flesh, in units of its radius ---- */

/* Where it cannot be a notch in the outline. */
static void mark_mouth(const Frame *frame) {
    if (frame->joint->leads || frame->of->bold)
        return;
    /* On a centre it leaves room for the face. */
    const float front = frame->joint->arms > 0 ? 0.45f : -0.1f;
    const float open = frame->joint->arms > 0 ? 0.13f : 0.26f;
    stroke(frame, flat(hollow(frame)),
           (Curve){{front, -2.2f * open}, {front + 0.3f, 0}, {front, 2.2f * open}},
           (Girth){0.02f, open, 0.02f});
}

static void mark_jaw(const Frame *frame) {
    enum { TEETH = 6 };
    if (frame->joint->leads || frame->joint->arms > 0 || frame->of->bold)
        return;
    disc(frame, flat(frame->of->coat.fang), (Point){0, 0}, 0.78f);
    if (!toned(frame))
        return;
    disc(frame, flat(hollow(frame)), (Point){0, 0}, 0.62f);
    for (uint32_t tooth = 0; tooth < TEETH; tooth++) {
        const Point way = point_heading((float)tooth / TEETH);
        OUTLINE(frame, flat(frame->of->coat.pale),
                {0.62f * way.x - 0.2f * way.y, 0.62f * way.y + 0.2f * way.x},
                {0.15f * way.x, 0.15f * way.y},
                {0.62f * way.x + 0.2f * way.y, 0.62f * way.y - 0.2f * way.x});
    }
}

/* A ring of beads round a pit. */
static void mark_sucker(const Frame *frame) {
    enum { BEADS = 10 };
    const Coat *coat = &frame->of->coat;
    const bool beaded = veined(frame);
    if (!shows(frame, RINGS_FROM)) {
        /* A fleck means a parasite, so nobody else has one. */
        if (frame->of->way == WAY_PARASITE)
            disc(frame, flat(coat->light), (Point){0, 0}, 0.78f);
        return;
    }
    disc(frame, flat(beaded ? shaded(coat->skin, 0.45f) : coat->pale), (Point){0, 0}, 0.78f);
    for (uint32_t bead = 0; beaded && bead < BEADS; bead++)
        disc(frame, flat(coat->pale),
             point_along((Point){0, 0}, point_heading((float)bead / BEADS), 0.58f), 0.17f);
    disc(frame, flat(hollow(frame)), (Point){0, 0}, beaded ? 0.3f : 0.42f);
}

/* A six-sided scute, wider than the flesh, with a boss in the middle. */
static void mark_plate(const Frame *frame) {
    enum { SIDES = 6 };
    const Rgb shell = frame->of->coat.shell;
    Point rim[SIDES];
    for (uint32_t side = 0; side < SIDES; side++)
        rim[side] = point_along((Point){0, 0}, point_heading(((float)side + 0.5f) / SIDES), 1.12f);
    const bool faceted = toned(frame);
    outline(frame, flat(shaded(shell, faceted ? 0.45f : 0)), rim, SIDES);
    if (!faceted)
        return;
    Point boss[SIDES];
    for (uint32_t side = 0; side < SIDES; side++) {
        const Point a = point_mix(rim[side], rim[(side + 1) % SIDES], 0.06f);
        const Point b = point_mix(rim[side], rim[(side + 1) % SIDES], 0.94f);
        boss[side] = (Point){0.52f * rim[side].x, 0.52f * rim[side].y};
        if (veined(frame))
            OUTLINE(frame, flat(shaded(shell, 0.12f)), {0.92f * a.x, 0.92f * a.y},
                    {0.92f * b.x, 0.92f * b.y}, {0.6f * b.x, 0.6f * b.y}, {0.6f * a.x, 0.6f * a.y});
    }
    outline(frame, flat(shell), boss, SIDES);
}

static void eyeball(const Frame *frame) {
    const Coat *coat = &frame->of->coat;
    disc(frame, flat(coat->pale), (Point){0.1f, 0.58f}, 0.52f);
    disc(frame, flat(hollow(frame)), (Point){0.24f, 0.62f}, 0.28f);
    if (veined(frame))
        disc(frame, flat(coat->pale), (Point){0.32f, 0.54f}, 0.08f);
}

/* Always two, since one alone would be taken for a sucker. */
static void mark_eye(const Frame *frame) {
    both_sides(frame, eyeball);
}

static const struct {
    float flesh;
    Sketch *grow, *mark;
    float least; /* the dots that its span, or its radius, needs for either to be drawn */
    bool lacy;
} looks[ORGAN_END] = {[ORGAN_MOUTH] = {0.95f, NULL, mark_mouth, 3.5f, false},
                      [ORGAN_SIEVE] = {0.72f, grow_sieve, NULL, 1.5f, true},
                      [ORGAN_LEAF] = {0.5f, grow_leaf, NULL, 0.8f, false},
                      [ORGAN_JAW] = {0.82f, grow_jaw, mark_jaw, 0.7f, false},
                      [ORGAN_CLAW] = {0.75f, grow_claw, NULL, 0.7f, false},
                      [ORGAN_SUCKER] = {0.95f, NULL, mark_sucker, 0.5f, false},
                      [ORGAN_FIN] = {0.7f, grow_fin, NULL, 1.2f, false},
                      [ORGAN_PLATE] = {0.92f, NULL, mark_plate, 1, false},
                      [ORGAN_SPINE] = {0.8f, grow_spine, NULL, 1.5f, true},
                      [ORGAN_STING] = {0.8f, grow_sting, NULL, 2, true},
                      [ORGAN_EYE] = {0.9f, NULL, mark_eye, 2, false}};

float part_flesh(Organ organ) {
    return looks[organ].flesh;
}

static Frame middle_of(const Likeness *of, const Joint *joint, Figure *figure) {
    const Point ahead = point_heading(joint->aim);
    return (Frame){of, joint, figure, joint->at, ahead, {-ahead.y, ahead.x}, joint->radius};
}

void part_draw_growth(const Likeness *of, const Joint *joint, Figure *figure) {
    const Frame middle = middle_of(of, joint, figure);
    const Weave other = looks[joint->organ].lacy ? WEAVE_SOLID : WEAVE_LACE;
    if (looks[joint->organ].grow != NULL && of->weave != other &&
        joint->span * figure->detail >= looks[joint->organ].least)
        looks[joint->organ].grow(&middle);
}

/* A disc, with a wedge of `notch` turns each way out of its front. */
static void draw_round(const Frame *frame, Paint paint, float radius, float notch) {
    if (notch == 0) {
        disc(frame, paint, (Point){0, 0}, radius);
        return;
    }
    const uint32_t pieces = 2 * figure_pieces(frame->figure, 4 * radius * frame->unit, 32);
    Point *corners = figure_shape(frame->figure, paint, pieces + 2);
    for (uint32_t piece = 0; piece <= pieces; piece++) {
        const Point way = point_heading(lerp(notch, 1 - notch, (float)piece / (float)pieces));
        corners[piece] = at(frame, 0.15f * (1 - radius) + radius * way.x, radius * way.y);
    }
    corners[pieces + 1] = at(frame, 0.25f * radius, 0);
}

void part_draw_flesh(const Likeness *of, const Joint *joint, Figure *figure) {
    const Frame frame = middle_of(of, joint, figure);
    const Coat *coat = &of->coat;
    const bool notched =
        joint->organ == ORGAN_MOUTH && joint->leads && !of->bold && shows(&frame, 2.8f);
    const float notch = notched ? 0.085f + 0.02f * wave(joint->beat) : 0;
    if (part_is_shaded(of, joint, figure)) {
        /* It shines with its energy. */
        const Rgb gleam = rgb_mix(coat->skin, coat->pale, 0.15f + 0.4f * of->belly);
        draw_round(&frame, flat(shaded(coat->skin, 0.24f)), 1, notch);
        draw_round(&frame,
                   (Paint){{at(&frame, -0.4f, 0), coat->skin, 1}, {at(&frame, 0.9f, 0), gleam, 1}},
                   0.82f, 1.15f * notch);
    } else {
        draw_round(&frame, flat(coat->skin), max_f(1, 1.6f * line(&frame, 0)), notch);
    }
    if (looks[joint->organ].mark != NULL && shows(&frame, looks[joint->organ].least))
        looks[joint->organ].mark(&frame);
}

static void eyespot(const Frame *frame) {
    disc(frame, flat(hollow(frame)), (Point){0.1f, 0.45f}, max_f(0.15f, 1.9f * line(frame, 0)));
}

void part_draw_face(const Likeness *of, const Joint *head, Figure *figure) {
    const Frame frame = middle_of(of, head, figure);
    const bool bare =
        head->organ != ORGAN_EYE && head->organ != ORGAN_SUCKER && head->organ != ORGAN_PLATE;
    if (bare && of->way != WAY_PLANT && shows(&frame, 2.4f))
        both_sides(&frame, eyespot);
}
