#include "anatomy.h"

#include "parts.h"

#include <string.h>

/* Segments are drawn more alike in size than they are, so that every organ shows: a radius is the
 * least, plus this much of its share of the body's size. */
#define LEAST_RADIUS 0.2f
#define LEAST_ARM_RADIUS 0.17f
#define RADIUS_GAIN 0.64f
/* Neighbours' middles are this share of their summed radii apart. */
#define SPACING 0.88f
/* A body is shrunk until its flesh is within this of the middle; it is never drawn at more than
 * FULLEST. */
#define CHAIN_REACH 1.75f
#define ARM_REACH 1.38f
#define FULLEST 0.95f
/* In turns: how far a tail swings, and an arm's tip. */
#define TAIL_SWAY 0.085f
#define ARM_SWAY 0.035f
/* The share by which arms lengthen and shorten. */
#define PULSE 0.16f

/* Each joint but the first hangs from an earlier one. */
typedef struct {
    Joint joints[1 + MOST_ARMS * (MOST_SEGMENTS - 1)];
    uint32_t count;
    uint32_t limb; /* the joints in each arm, or behind the head */
} Skeleton;

static const Joint *parent_of(const Skeleton *skeleton, uint32_t index) {
    return &skeleton->joints[(index - 1) % skeleton->limb == 0 ? 0 : index - 1];
}

static Joint joint_for(const Likeness *of, uint32_t index, float size) {
    const Segment segment = of->body.segments[index];
    const float copies = index > 0 ? (float)of->body.symmetry : 1;
    const float least = copies > 1 && !of->bold ? LEAST_ARM_RADIUS : LEAST_RADIUS;
    const float radius =
        (least + RADIUS_GAIN * segment.radius / size) / sqrtf(0.3f + 0.7f * copies);
    /* In an emblem, what grows from the trunk is enlarged to be seen. */
    const float least_span = of->bold && copies == 1 ? 0.3f : 0.14f;
    return (Joint){.organ = segment.organ,
                   .radius = radius * part_flesh(segment.organ),
                   .span = least_span + 0.62f * radius,
                   .beat = of->beat - 0.17f * (float)index};
}

/* A wave runs back along it, and grows as it goes. Its weight is centred on the origin. */
static void lay_chain(const Likeness *of, float size, Skeleton *skeleton) {
    Point weight = {0, 0};
    for (uint32_t index = 1; index < of->body.count; index++) {
        const Joint *before = &skeleton->joints[index - 1];
        Joint joint = joint_for(of, index, size);
        joint.aim =
            (of->still ? 0 : TAIL_SWAY) * wave(joint.beat) * (float)index / (float)skeleton->limb;
        joint.at = point_along(before->at, point_heading(joint.aim),
                               -SPACING * (before->radius + joint.radius));
        const float share = of->body.segments[index].radius / size;
        weight = point_along(weight, joint.at, share * share);
        skeleton->joints[skeleton->count++] = joint;
    }
    skeleton->joints[0].leads = skeleton->joints[skeleton->count - 1].trails = true;
    for (uint32_t index = 0; index < skeleton->count; index++)
        skeleton->joints[index].at = point_along(skeleton->joints[index].at, weight, -1);
}

/* A gap between two arms faces forwards, for the centre's own organ. */
static void lay_arms(const Likeness *of, float size, Skeleton *skeleton) {
    const uint32_t arms = of->body.symmetry;
    /* The sine of half the angle between arms. Thick ones start further out, to stay apart. */
    const float room = wave(0.5f / (float)arms);
    skeleton->joints[0].arms = arms;
    for (uint32_t arm = 0; arm < arms; arm++) {
        for (uint32_t index = 1; index < of->body.count; index++) {
            const Joint *before = parent_of(skeleton, skeleton->count);
            Joint joint = joint_for(of, index, size);
            const float stretch = (of->bold ? 1.4f : 1.05f) + PULSE * wave(of->beat);
            const float step =
                max_f(stretch * SPACING * (before->radius + joint.radius),
                      1.15f * joint.radius / room - hypotf(before->at.x, before->at.y));
            joint.aim =
                ((float)arm + 0.5f) / (float)arms + (of->bold ? 0 : ARM_SWAY) * wave(joint.beat) *
                                                        (float)(index - 1) / (float)skeleton->limb;
            joint.at = point_along(before->at, point_heading(joint.aim), step);
            joint.on_arm = true;
            joint.leads = index == skeleton->limb;
            skeleton->joints[skeleton->count++] = joint;
        }
    }
}

static void lay_out(const Likeness *of, Skeleton *skeleton) {
    const float size = body_size(&of->body);
    skeleton->joints[0] = joint_for(of, 0, size);
    skeleton->count = 1;
    skeleton->limb = max_u32(of->body.count - 1, 1);
    if (of->body.symmetry > 1)
        lay_arms(of, size, skeleton);
    else
        lay_chain(of, size, skeleton);
    Joint *const end = skeleton->joints + skeleton->count;
    const float room = of->body.symmetry > 1 ? ARM_REACH : CHAIN_REACH;
    float reach = room / FULLEST;
    for (const Joint *joint = skeleton->joints; joint < end; joint++)
        reach = max_f(reach,
                      sqrtf(joint->at.x * joint->at.x + joint->at.y * joint->at.y) + joint->radius);
    for (Joint *joint = skeleton->joints; joint < end; joint++) {
        joint->at = point_along((Point){0, 0}, joint->at, room / reach);
        joint->radius *= room / reach;
        joint->span *= room / reach;
    }
}

/* Fills the waist between two segments. */
static void draw_waist(const Likeness *of, const Joint *from, const Joint *to, Figure *figure) {
    const Point across = point_heading(to->aim + 0.25f);
    const float narrow = part_line(figure, 0.72f * min_f(from->radius, to->radius));
    const float start = to->on_arm ? narrow : max_f(narrow, 0.55f * from->radius);
    figure_polygon(
        figure, paint_flat(shaded(of->coat.skin, part_is_shaded(of, from, figure) ? 0.24f : 0), 1),
        (Point[]){point_along(from->at, across, start), point_along(to->at, across, narrow),
                  point_along(to->at, across, -narrow), point_along(from->at, across, -start)},
        4);
}

static void draw_antennae(const Likeness *of, const Joint *head, Figure *figure) {
    const float length = 0.4f + of->antenna / 110;
    const float half = part_line(figure, 0.022f);
    for (int32_t side = -1; side <= 1; side += 2) {
        const float aim = (float)side * (0.04f + 0.8f * of->spread / TAU);
        const Point root = point_along(head->at, point_heading(aim), 0.9f * head->radius);
        const Point tip =
            point_along(root, point_heading(1.2f * aim + 0.012f * wave(of->beat)), length);
        figure_stroke(
            figure, paint_flat(of->coat.skin, 0.85f),
            (Curve){root, point_along(root, point_heading(0.45f * aim), 0.6f * length), tip},
            (Girth){1.3f * half, half, half});
        figure_ellipse(figure, paint_flat(of->coat.light, 1), tip, (Point){0.05f, 0.05f});
    }
}

static void draw_limbs(const Likeness *of, const Skeleton *skeleton, Figure *figure) {
    for (uint32_t index = 1; index < skeleton->count; index++)
        draw_waist(of, parent_of(skeleton, index), &skeleton->joints[index], figure);
    for (uint32_t index = skeleton->count; index-- > 1;)
        part_draw_flesh(of, &skeleton->joints[index], figure);
}

/* A hunter whose jaws are all further back still bites with its head. */
static void lend_jaws(const Likeness *of, const Skeleton *skeleton, Figure *figure) {
    Joint bite = skeleton->joints[0];
    if (of->way != WAY_HUNTER || bite.organ == ORGAN_JAW)
        return;
    bite.organ = ORGAN_JAW;
    for (const Joint *joint = skeleton->joints; joint < skeleton->joints + skeleton->count;
         joint++) {
        if (joint->organ == ORGAN_JAW && joint->leads)
            return;
        bite.span = max_f(bite.span, joint->organ == ORGAN_JAW ? 0.85f * joint->span : 0);
    }
    part_draw_growth(of, &bite, figure);
}

/* The head or centre is drawn last, so that its jaws or claws lie over the arms. */
void anatomy_build(const Likeness *likeness, Figure *figure) {
    Skeleton skeleton;
    lay_out(likeness, &skeleton);
    const Joint *head = skeleton.joints;
    const bool fleshed = likeness->weave != WEAVE_LACE;
    for (uint32_t index = skeleton.count; index-- > 1;)
        part_draw_growth(likeness, &skeleton.joints[index], figure);
    if (figure->detail >= FINE_PARTS_FROM && !likeness->bold && likeness->weave != WEAVE_SOLID)
        draw_antennae(likeness, head, figure);
    if (fleshed)
        draw_limbs(likeness, &skeleton, figure);
    part_draw_growth(likeness, head, figure);
    lend_jaws(likeness, &skeleton, figure);
    if (fleshed) {
        part_draw_flesh(likeness, head, figure);
        part_draw_face(likeness, head, figure);
    }
}

/* One segment with the organ that it lives by, and a tail if it is a chain. */
static Body caricature(const Likeness *of) {
    const bool tailed = of->body.symmetry == 1 && of->body.count > 1;
    return (Body){1, 1 + tailed, {{ORGAN_MOUTH + of->way, 5}, {ORGAN_MOUTH, 3}}};
}

static void drop_segment(Body *body, uint32_t index) {
    body->count--;
    memmove(&body->segments[index], &body->segments[index + 1],
            (body->count - index) * sizeof(Segment));
}

/* How much a segment says of its owner. An organ that a larger segment has too says less. */
static float prominence(const Likeness *of, uint32_t index) {
    const Segment *segments = of->body.segments;
    const Organ organ = segments[index].organ;
    float weight = organ == ORGAN_MOUTH + of->way ? 3 : organ == ORGAN_FIN ? 1.5f : 1;
    for (uint32_t other = 0; other < of->body.count; other++)
        weight = segments[other].organ == organ && segments[other].radius > segments[index].radius
                     ? 0.8f
                     : weight;
    return weight * segments[index].radius;
}

/* Drops the least prominent segments, but never a centre, until the rest have room. */
static void keep_chief_segments(Likeness *of, float detail) {
    Body *body = &of->body;
    const bool radial = body->symmetry > 1;
    const uint32_t most =
        radial ? 2u + (detail >= FINE_PARTS_FROM) : 3u + (detail >= MARKINGS_FROM);
    while (body->count > most) {
        uint32_t least = radial;
        for (uint32_t index = least + 1; index < body->count; index++)
            least = prominence(of, index) < prominence(of, least) ? index : least;
        drop_segment(body, least);
    }
}

uint64_t anatomy_simplify(Likeness *likeness, float detail) {
    enum { RADIUS_STEPS = 6 };
    Body *body = &likeness->body;
    if (detail < SEGMENTS_FROM)
        *body = caricature(likeness);
    keep_chief_segments(likeness, detail);
    likeness->bold = true;
    const float size = body_size(body);
    uint64_t form = body->symmetry;
    bool armed = false;
    for (Segment *segment = body->segments; segment < body->segments + body->count; segment++) {
        const uint32_t steps = max_u32((uint32_t)(segment->radius / size * RADIUS_STEPS + 0.5f), 1);
        segment->radius = (float)steps;
        armed |= segment->organ == ORGAN_JAW || segment->organ == ORGAN_CLAW;
        form = form << 7 | segment->organ << 3 | steps;
    }
    _Static_assert(3 + 7 * MOST_SEGMENTS <= 64 && ORGAN_END <= 16, "a form has room for a body");
    likeness->gape = armed ? floorf(likeness->gape * 2 + 0.5f) / 2 : 0;
    /* Any smaller, and its swaying would only flicker. */
    if (detail < SEGMENTS_FROM)
        likeness->beat = 0;
    return form;
}

Landmarks anatomy_landmarks(const Likeness *likeness) {
    Skeleton skeleton;
    lay_out(likeness, &skeleton);
    const Joint *stoutest = skeleton.joints;
    const Joint *last = &skeleton.joints[skeleton.count - 1];
    /* The first arm is on the right. */
    for (const Joint *joint = skeleton.joints;
         joint <= last && joint <= skeleton.joints + skeleton.limb; joint++)
        stoutest = joint->radius > stoutest->radius ? joint : stoutest;
    return (Landmarks){point_along(stoutest->at, point_heading(0.28f), stoutest->radius),
                       point_along(last->at, point_heading(last->aim), -0.7f * last->radius)};
}
