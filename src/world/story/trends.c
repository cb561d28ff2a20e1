/* Long changes of a measure of the body, such as antennae that halve. */
#include "story_private.h"

#include <stdlib.h>

/* As the logarithm of a ratio. */
#define NEWSWORTHY 0.33f
/* A garden's year, so that its seasons cancel. */
#define LONGEST_STRETCH (10 * MINUTE)

enum { SAMPLE_INTERVAL = 2 * LOOK_INTERVAL, MOST_SAMPLED = 256, LEAST_SAMPLED = 6 };

static const Way *followed_way(const Narration *narration, uint32_t slot) {
    for (uint32_t row = 0; row < narration->way_count; row++) {
        if (narration->ways[row].followed && slot-- == 0)
            return &narration->ways[row];
    }
    return NULL;
}

const char *trends_subject(const World *world, uint32_t slot) {
    const Narration *narration = world->kind->narration;
    if (narration == NULL || narration->feature_count == 0 || world->kind->genomes == NULL)
        return NULL;
    const Way *way = followed_way(narration, slot);
    return way != NULL ? way->name : slot == 0 ? narration->who : NULL;
}

static bool has_mean(const Trait *trait) {
    return !trait->is_marker && trait->shape <= TRAIT_CONTINUOUS;
}

/* Folds a sample into the running mean. A trait that has no mean is taken from one of them. */
static void sample(const World *world, Members members, MeanBody *body) {
    const Traits traits = world_traits(world);
    const SpeciesAbility *species = world->kind->species;
    const uint32_t taken = min_u32(members.count, MOST_SAMPLED);
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    float means[MAX_TRAITS] = {0};
    for (uint32_t one = 0; one < taken; one++) {
        (species != NULL ? species->read_traits : world->kind->genomes->read)(
            world, members.indexes[(2 * one + 1) * (uint64_t)members.count / 2 / taken], genes);
        for (uint32_t trait = 0; trait < traits.count; trait++)
            means[trait] += genes[trait] / (float)taken;
    }
    body->looks++;
    members_lend_blueprint(world, members, means);
    for (uint32_t trait = 0; trait < traits.count; trait++)
        body->traits[trait] = traits.rows[trait].is_blueprint ? means[trait]
                              : has_mean(&traits.rows[trait])
                                  ? lerp(body->traits[trait], means[trait], 1 / (float)body->looks)
                                  : genes[trait];
    free(genes);
}

/* A part that is only a trace may double, and be no different to look at. */
static float size_of(const Trait *trait, float from, float to) {
    const float span = trait->high - trait->low;
    const float padding = max_f(0.2f * span - trait->low, 0);
    from = trait_settle(trait, from);
    to = trait_settle(trait, to);
    const bool is_trace = trait->low < 0.1f * span && fabsf(to - from) < 0.12f * span;
    return is_trace ? 0 : fabsf(logf((to + padding) / (from + padding)));
}

typedef struct {
    const Feature *feature;
    const Trait *range;
    uint32_t trait;
    float size;
} Change;

static Change greatest_change(const World *world, const MeanBody *then, const MeanBody *now) {
    const Narration *narration = world->kind->narration;
    const Traits traits = world_traits(world);
    Change greatest = {0};
    for (uint32_t row = 0; traits.rows != NULL && row < narration->feature_count; row++) {
        Change change = {.feature = &narration->features[row]};
        if (change.feature->rise == NULL ||
            !names_find(NAMES(traits.rows, traits.count), change.feature->trait, &change.trait))
            continue;
        change.range = &traits.rows[change.trait];
        change.size = size_of(change.range, then->traits[change.trait], now->traits[change.trait]);
        greatest = change.size > greatest.size ? change : greatest;
    }
    return greatest;
}

static Label amount_of(float ratio) {
    return ratio > 9.5f   ? (Label){"from almost nothing"}
           : ratio < 0.1f ? (Label){"to almost nothing"}
           : ratio >= 2   ? label_format("%.1f-fold", ratio)
                          : label_format("by %.0f%%", 100 * fabsf(ratio - 1));
}

static void tell(World *world, uint32_t slot, Change change) {
    const MeanBody *bodies = world->story->bodies[slot];
    const float now = bodies[BODY_NOW].traits[change.trait];
    const float ratio = now / max_f(bodies[BODY_TOLD].traits[change.trait], 1e-6f);
    const uint64_t span = world->tick - bodies[BODY_TOLD].tick;
    const bool only_back =
        size_of(change.range, bodies[BODY_EARLIER].traits[change.trait], now) < NEWSWORTHY / 2;
    const float weight = WEIGHT_SLIGHT + (only_back ? 0 : 10.0f) + 30 * min_f(change.size, 1);
    story_add(world,
              (News){MILESTONE_TREND, weight, span, .before = bodies[BODY_TOLD].traits,
                     .genes = bodies[BODY_NOW].traits, .routine = true},
              "The %s %s: %s in %s", trends_subject(world, slot),
              ratio > 1 ? change.feature->rise : change.feature->fall, amount_of(ratio).text,
              label_time(span).text);
}

static void end_stretch(World *world, uint32_t slot) {
    MeanBody *bodies = world->story->bodies[slot];
    bodies[BODY_NOW].tick = world->tick;
    if (bodies[BODY_TOLD].looks == 0)
        bodies[BODY_EARLIER] = bodies[BODY_TOLD] = bodies[BODY_NOW];
    const Change change = greatest_change(world, &bodies[BODY_TOLD], &bodies[BODY_NOW]);
    if (change.feature != NULL && change.size >= NEWSWORTHY) {
        tell(world, slot, change);
        bodies[BODY_EARLIER] = bodies[BODY_TOLD];
        bodies[BODY_TOLD] = bodies[BODY_NOW];
    }
    bodies[BODY_NOW] = (MeanBody){0};
}

void trends_watch(World *world) {
    if (world->tick < world->kind->narration->settling || world->tick % SAMPLE_INTERVAL != 0)
        return;
    const double stretch = clamp_d((double)world->tick / 2, MINUTE / 2.0, LONGEST_STRETCH);
    for (uint32_t slot = 0; slot < MOST_FOLLOWED_WAYS && trends_subject(world, slot) != NULL;
         slot++) {
        MeanBody *sum = &world->story->bodies[slot][BODY_NOW];
        const Members members =
            group_of(world, (Filter){.way = followed_way(world->kind->narration, slot)});
        /* A stretch has no gaps. */
        if (members.count >= LEAST_SAMPLED)
            sample(world, members, sum);
        else
            *sum = (MeanBody){0};
        free(members.indexes);
        if ((double)sum->looks * SAMPLE_INTERVAL >= stretch)
            end_stretch(world, slot);
    }
}
