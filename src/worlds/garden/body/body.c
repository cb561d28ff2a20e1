#include "body.h"

#include <string.h>

/* An organ with this share of the area has half the power that a vast one would. */
#define HALF_POWER_SHARE 0.12f
/* The shares from which a helping organ, and the feeding ones together, are at full power. */
#define FULL_HELP_SHARE 0.25f
#define FULL_FEEDING_SHARE 0.5f
/* What fins gain for each further segment's length of a chain. */
#define SLENDERNESS_GAIN 0.06f
#define PLAN_SHARE 0.08f
/* A part of an older genome that is smaller than this gets no segment. */
#define LEAST_PART 0.05f
/* A segment that is smaller than this is not there. */
#define LEAST_RADIUS 1e-3f

enum { PLAN_BITS = 4, PLAN_MASK = (1 << PLAN_BITS) - 1 };

#define ORGAN_ROW(number, word, trait, ...) [number] = {__VA_ARGS__},
const OrganRow organ_rows[ORGAN_END] = {ORGANS(ORGAN_ROW)};
#define ORGAN_WORD(number, word, ...) [number] = (word),
const char *const organ_words[ORGAN_END] = {"none", ORGANS(ORGAN_WORD)};
const char *const way_words[WAY_COUNT] = {"grazer", "filter",  "plant",
                                          "hunter", "crusher", "parasite"};

_Static_assert(ORGAN_END <= 1 << PLAN_BITS, "a plan has room for every organ");

static float area_of(const Body *body) {
    float area = 0;
    for (const Segment *segment = body->segments; segment < body->segments + body->count; segment++)
        area += segment->radius * segment->radius;
    return area;
}

float body_size(const Body *body) {
    return sqrtf(area_of(body));
}

static void resize(Body *body, float size) {
    const float scale = size / body_size(body);
    for (uint32_t index = 0; index < body->count; index++)
        body->segments[index].radius =
            clamp_f(body->segments[index].radius * scale, LEAST_RADIUS, LARGEST_SIZE);
}

void body_settle(Body *body) {
    const float size = body_size(body);
    /* With a margin for rounding, so that settling twice changes nothing. */
    if (size < 0.999f * LEAST_SIZE || size > 1.001f * LARGEST_SIZE)
        resize(body, clamp_f(size, LEAST_SIZE, LARGEST_SIZE));
    if (body->count == 1 || body->symmetry < FEWEST_ARMS)
        body->symmetry = 1;
}

void body_insert(Body *body, uint32_t place, Segment segment) {
    memmove(&body->segments[place + 1], &body->segments[place],
            (body->count++ - place) * sizeof segment);
    body->segments[place] = segment;
}

void body_remove(Body *body, uint32_t place) {
    memmove(&body->segments[place], &body->segments[place + 1],
            (--body->count - place) * sizeof(Segment));
}

static float worth_of_place(const Body *body, uint32_t index) {
    const OrganRow *row = &organ_rows[body->segments[index].organ];
    if (body->symmetry > 1)
        return index == 0 ? row->worth.centre : row->worth.arm;
    return body->count == 1
               ? max_f(row->worth.head, row->worth.tail)
               : lerp(row->worth.head, row->worth.tail, (float)index / (float)(body->count - 1));
}

/* It rises steeply at first, so that a small organ is worth having. */
static float power_of(float share, float full_share) {
    return share / (share + HALF_POWER_SHARE) * ((full_share + HALF_POWER_SHARE) / full_share);
}

Powers body_powers(const Body *body) {
    Powers powers = {0};
    const float area = area_of(body);
    float feeding = 0;
    float length = 0;
    for (uint32_t index = 0; index < body->count; index++) {
        const Segment segment = body->segments[index];
        const float share = segment.radius * segment.radius / area;
        length += segment.radius;
        if (organ_rows[segment.organ].feeds) {
            powers.share[segment.organ] += share * worth_of_place(body, index);
            feeding += share * worth_of_place(body, index);
        } else {
            powers.power[segment.organ] +=
                power_of(share, FULL_HELP_SHARE) * worth_of_place(body, index);
        }
    }
    if (body->symmetry == 1)
        powers.power[ORGAN_FIN] *= 1 + SLENDERNESS_GAIN * (length * length / area - 1);
    /* Feeding organs divide one gut's power, which keeps specialists apart. */
    for (Organ organ = 0; organ < ORGAN_END; organ++) {
        if (powers.share[organ] > 0) {
            powers.share[organ] /= feeding;
            powers.power[organ] =
                min_f(power_of(feeding, FULL_FEEDING_SHARE), 1) * powers.share[organ];
        }
        powers.power[organ] = min_f(powers.power[organ], 1);
    }
    return powers;
}

/* Its segments are grown or shrunk, a little at a time, until each organ has the power that is
 * asked. */
static Body body_with_parts(const float genes[BODY_GENE_COUNT]) {
    static const Organ order[] = {ORGAN_JAW, ORGAN_MOUTH, ORGAN_PLATE, ORGAN_SPINE, ORGAN_FIN};
    enum { ROUNDS = 40 };
    /* The two shares must come to 1, or the gut would shrink in every round. */
    const float asked = genes[GENE_JAWS];
    const float jaws = asked < LEAST_PART ? 0 : 1 - asked < LEAST_PART ? 1 : asked;
    float wanted[ORGAN_END] = {[ORGAN_JAW] = jaws, [ORGAN_MOUTH] = 1 - jaws};
    Body body = {.symmetry = 1};
    for (const Organ *organ = order; organ < order + COUNT_OF(order); organ++) {
        wanted[*organ] = organ_rows[*organ].feeds ? wanted[*organ] : genes[GENE_POWER(*organ)];
        if (wanted[*organ] >= LEAST_PART)
            body.segments[body.count++] = (Segment){*organ, organ_rows[*organ].feeds ? 1 : 0.2f};
    }
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const Powers powers = body_powers(&body);
        for (Segment *segment = body.segments; segment < body.segments + body.count; segment++) {
            const float *has = organ_rows[segment->organ].feeds ? powers.share : powers.power;
            segment->radius *= sqrtf(wanted[segment->organ] / has[segment->organ]);
        }
    }
    resize(&body, clamp_f(genes[GENE_SIZE], LEAST_SIZE, LARGEST_SIZE));
    return body;
}

Body body_from_genes(const float genes[BODY_GENE_COUNT]) {
    Body body = {.symmetry = (uint32_t)clamp_f(genes[GENE_SYMMETRY], 1, MOST_ARMS)};
    for (uint32_t index = 0; index < MOST_SEGMENTS; index++) {
        const Segment segment = {(Organ)clamp_f(genes[GENE_FIRST_ORGAN + index], 0, ORGAN_END - 1),
                                 min_f(genes[GENE_FIRST_RADIUS + index], LARGEST_SIZE)};
        if (segment.organ != ORGAN_NONE && segment.radius >= LEAST_RADIUS)
            body.segments[body.count++] = segment;
    }
    if (body.count == 0)
        return body_with_parts(genes);
    body_settle(&body);
    return body;
}

Body body_of(const Creatures *all, uint32_t index) {
    float genes[BODY_GENE_COUNT];
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        genes[gene] = all->gene[gene][index];
    return body_from_genes(genes);
}

void body_store(const Body *body, const Creatures *all, uint32_t index) {
    const Powers powers = body_powers(body);
    all->gene[GENE_SYMMETRY][index] = (float)body->symmetry;
    all->gene[GENE_SEGMENTS][index] = (float)body->count;
    all->gene[GENE_SIZE][index] = clamp_f(body_size(body), LEAST_SIZE, LARGEST_SIZE);
    for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++)
        all->gene[GENE_POWER(organ)][index] = powers.power[organ];
    for (uint32_t place = 0; place < MOST_SEGMENTS; place++) {
        const Segment segment = place < body->count ? body->segments[place] : (Segment){0};
        all->gene[GENE_FIRST_ORGAN + place][index] = (float)segment.organ;
        all->gene[GENE_FIRST_RADIUS + place][index] = segment.radius;
    }
}

/* The symmetry is in the lowest bits, and then each organ from the head on. */
uint64_t body_plan(const Body *body) {
    const float least = PLAN_SHARE * area_of(body);
    uint64_t organs = 0;
    Organ last = ORGAN_NONE;
    for (const Segment *segment = body->segments + body->count; segment-- > body->segments;) {
        if (segment->radius * segment->radius < least || segment->organ == last)
            continue;
        last = segment->organ;
        organs = organs << PLAN_BITS | last;
    }
    return organs << PLAN_BITS | body->symmetry;
}

uint64_t body_form(uint64_t plan) {
    uint64_t form = (plan & PLAN_MASK) > 1;
    for (uint64_t organs = plan >> PLAN_BITS; organs != 0; organs >>= PLAN_BITS)
        form |= UINT64_C(1) << (organs & PLAN_MASK);
    return form;
}

Sentence body_plan_words(uint64_t plan) {
    const uint32_t arms = (uint32_t)(plan & PLAN_MASK);
    Sentence words = {""};
    for (uint64_t organs = plan >> PLAN_BITS; organs != 0; organs >>= PLAN_BITS)
        text_append(words.text, sizeof words.text, "%s%s", words.text[0] != '\0' ? ", " : "",
                    organ_words[organs & PLAN_MASK]);
    if (arms > 1)
        text_append(words.text, sizeof words.text, " on %u arms", arms);
    return words;
}
