#include "variation.h"

/* The chance of each change at a birth, as a multiple of the mutation rate. */
#define ADD 0.7f
#define COPY 0.25f
#define DROP 0.6f
#define SWAP 0.4f
#define CHANGE_SYMMETRY 0.3f
#define CHANGE_EACH_ORGAN 0.3f
#define CHANGE_GUT 1.0f
/* The most that the size of the whole changes along with the gut, as a share. */
#define GUT_SIZE_STEP 0.4f
/* The usual step in the size of the whole and of one segment, as a share. Some go much further. */
#define SIZE_STEP 0.012f
#define SEGMENT_STEP 0.012f
#define LEAP_CHANCE 0.03f
#define LEAP 8.0f
#define LEAST_FOUNDER 3.0f
#define LARGEST_FIRST_GRAZER 7.0f
#define LARGEST_FOUNDER 15.0f
#define RADIAL_FOUNDERS 0.2f

static Organ any_organ(Rng *rng) {
    return ORGAN_NONE + 1 + rng_below(rng, ORGAN_END - 1);
}

static Organ any_feeding_organ(Rng *rng) {
    Organ organ = any_organ(rng);
    while (!organ_rows[organ].feeds)
        organ = any_organ(rng);
    return organ;
}

static uint32_t any_arms(Rng *rng) {
    return FEWEST_ARMS + rng_below(rng, MOST_ARMS - FEWEST_ARMS + 1);
}

Body body_invent(Rng *rng) {
    /* As in any sea, half are grazers, and those are small. */
    const Organ first = rng_chance(rng, 0.5f) ? ORGAN_MOUTH : any_feeding_organ(rng);
    const float size = rng_between(rng, LEAST_FOUNDER,
                                   first == ORGAN_MOUTH ? LARGEST_FIRST_GRAZER : LARGEST_FOUNDER);
    const Organ second = any_organ(rng);
    Body body = {.count = 1 + rng_below(rng, 2), .segments = {{first, size}, {second, size / 3}}};
    body.symmetry = rng_chance(rng, RADIAL_FOUNDERS) ? any_arms(rng) : 1;
    body_settle(&body);
    return body;
}

Body body_cross(const Body *one, const Body *other, Rng *rng) {
    Body child = rng_chance(rng, 0.5f) ? *one : *other;
    bool alike = one->count == other->count;
    for (uint32_t index = 0; alike && index < child.count; index++)
        alike = one->segments[index].organ == other->segments[index].organ;
    for (uint32_t index = 0; alike && index < child.count; index++)
        child.segments[index] = (rng_chance(rng, 0.5f) ? one : other)->segments[index];
    return child;
}

static void rearrange(Body *body, float rate, Rng *rng) {
    Segment *segments = body->segments;
    if (body->count < MOST_SEGMENTS && rng_chance(rng, rate * ADD)) {
        const Organ organ = any_organ(rng);
        const float radius = body_size(body) * rng_between(rng, 0.15f, 0.5f);
        body_insert(body, rng_below(rng, body->count + 1), (Segment){organ, radius});
    }
    if (body->count < MOST_SEGMENTS && rng_chance(rng, rate * COPY)) {
        /* The two share the area of the one, and the copy may land anywhere. */
        Segment *original = &segments[rng_below(rng, body->count)];
        original->radius *= sqrtf(0.5f);
        body_insert(body, rng_below(rng, body->count + 1), *original);
    }
    if (body->count > 1 && rng_chance(rng, rate * DROP))
        body_remove(body, rng_below(rng, body->count));
    if (body->count > 1 && rng_chance(rng, rate * SWAP)) {
        const uint32_t place = rng_below(rng, body->count - 1);
        const Segment first = segments[place];
        segments[place] = segments[place + 1];
        segments[place + 1] = first;
    }
}

static float growth(float step, Rng *rng) {
    step *= rng_chance(rng, LEAP_CHANCE) ? LEAP : 1;
    return max_f(1 + step * rng_normal(rng), 0.5f);
}

/*
 * Half of one gut and half of another serve badly, so a lost way of life would seldom come back one
 * segment at a time.
 */
static void change_gut(Body *body, Rng *rng) {
    const Organ organ = any_feeding_organ(rng);
    const float whole = rng_between(rng, 1 - GUT_SIZE_STEP, 1 + GUT_SIZE_STEP);
    for (Segment *segment = body->segments; segment < body->segments + body->count; segment++) {
        segment->organ = organ_rows[segment->organ].feeds ? organ : segment->organ;
        segment->radius *= whole;
    }
}

void body_mutate(Body *body, float rate, Rng *rng) {
    rearrange(body, rate, rng);
    if (rng_chance(rng, rate * CHANGE_SYMMETRY))
        body->symmetry = body->symmetry > 1 && rng_chance(rng, 0.5f) ? 1 : any_arms(rng);
    if (rng_chance(rng, rate * CHANGE_GUT))
        change_gut(body, rng);
    const float whole = growth(SIZE_STEP, rng);
    for (Segment *segment = body->segments; segment < body->segments + body->count; segment++) {
        segment->radius =
            clamp_f(segment->radius * whole * growth(SEGMENT_STEP, rng), 0.01f, LARGEST_SIZE);
        if (rng_chance(rng, rate * CHANGE_EACH_ORGAN))
            segment->organ = any_organ(rng);
    }
    body_settle(body);
}
