/* Long changes of the body, such as antennae that halve while jaws quadruple. */
#include "story_private.h"

#include "termarium/world/guide/changes.h"
#include "termarium/world/instruments/roll.h"

#include <stdlib.h>
#include <string.h>

/* As logarithms of a ratio: the change that is news, and that is told beside a greater one. */
#define NEWSWORTHY 0.28f
#define WORTH_A_MENTION 0.18f
/* A garden's year, so that its seasons cancel. */
#define LONGEST_STRETCH (10 * MINUTE)

enum {
    SAMPLE_INTERVAL = 2 * LOOK_INTERVAL,
    MOST_SAMPLED = 48,
    LEAST_SAMPLED = 6,
    MOST_MENTIONED = 3
};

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
static void sample(const World *world, const Way *way, MeanBody *body) {
    const Traits traits = world_traits(world);
    const uint32_t population = world->kind->population(world);
    uint32_t *members = memory_zeroed(population, sizeof *members);
    uint32_t count = 0;
    for (uint32_t index = 0; index < population; index++) {
        if (way == NULL || way->includes(world, index))
            members[count++] = index;
    }
    const uint32_t taken = count >= LEAST_SAMPLED ? min_u32(count, MOST_SAMPLED) : 0;
    float *genes = memory_zeroed(world->kind->genomes->gene_count(world), sizeof *genes);
    float means[MAX_TRAITS] = {0};
    for (uint32_t one = 0; one < taken; one++) {
        world->kind->genomes->read(world, members[(2 * one + 1) * (uint64_t)count / 2 / taken],
                                   genes);
        for (uint32_t trait = 0; trait < traits.count; trait++)
            means[trait] += genes[trait] / (float)taken;
    }
    body->looks += taken > 0;
    members_lend_blueprint(world, (Members){members, taken > 0 ? count : 0}, means);
    for (uint32_t trait = 0; taken > 0 && trait < traits.count; trait++)
        body->traits[trait] = traits.rows[trait].is_blueprint ? means[trait]
                              : has_mean(&traits.rows[trait])
                                  ? lerp(body->traits[trait], means[trait], 1 / (float)body->looks)
                                  : genes[trait];
    free(genes);
    free(members);
}

typedef struct {
    const char *words;
    float from, to, size;
} Change;

typedef struct {
    Change greatest[MOST_MENTIONED + 1]; /* by falling size; the last is room to work in */
} Changes;

/* A part that is only a trace may double, and be no different to look at. */
static float size_of(const Trait *trait, float from, float to) {
    const float span = trait->high - trait->low;
    const float padding = max_f(0.2f * span - trait->low, 0);
    const bool is_trace = trait->low < 0.1f * span && fabsf(to - from) < 0.12f * span;
    return is_trace ? 0 : fabsf(logf((to + padding) / (from + padding)));
}

static Changes compare(const World *world, const MeanBody *then, const MeanBody *now) {
    const Narration *narration = world->kind->narration;
    const Traits traits = world_traits(world);
    Changes changes = {0};
    for (uint32_t row = 0; row < narration->feature_count; row++) {
        uint32_t trait = 0;
        if (traits.rows == NULL ||
            !names_find(NAMES(traits.rows, traits.count), narration->features[row].trait, &trait))
            continue;
        const Trait *range = &traits.rows[trait];
        Change change = {narration->features[row].words, trait_settle(range, then->traits[trait]),
                         trait_settle(range, now->traits[trait]), 0};
        change.size = size_of(range, change.from, change.to);
        uint32_t place = MOST_MENTIONED;
        for (; place > 0 && changes.greatest[place - 1].size < change.size; place--)
            changes.greatest[place] = changes.greatest[place - 1];
        changes.greatest[place] = change;
    }
    return changes;
}

static Label verb_for(Change change) {
    const float ratio = change.to / max_f(change.from, 1e-6f);
    return ratio > 9.5f   ? (Label){"grew from almost nothing"}
           : ratio < 0.1f ? (Label){"all but vanished"}
                          : ratio_verb(ratio);
}

static Sentence describe(const Changes *changes) {
    Sentence words = {{0}};
    const Change *all = changes->greatest;
    for (uint32_t place = 0; place < MOST_MENTIONED && all[place].size >= WORTH_A_MENTION;
         place++) {
        const int digits = max_f(all[place].from, all[place].to) >= 20  ? 0
                           : max_f(all[place].from, all[place].to) >= 2 ? 1
                                                                        : 2;
        text_append(words.text, sizeof words.text, "%s%s %s (%.*f to %.*f)",
                    place == 0   ? ""
                    : place == 1 ? " while "
                                 : " and ",
                    all[place].words, verb_for(all[place]).text, digits, all[place].from, digits,
                    all[place].to);
    }
    return words;
}

/* From the first stretch to now. It replaces the last such, when there is more to say. */
static void tell_long_view(World *world, uint32_t slot) {
    const MeanBody *bodies = world->story->bodies[slot];
    const Changes changes = compare(world, &bodies[BODY_FIRST], &bodies[BODY_NOW]);
    const char *who = trends_subject(world, slot);
    const uint64_t span = world->tick - bodies[BODY_FIRST].tick;
    const float size = changes.greatest[0].size + changes.greatest[1].size / 2;
    Memo *told = story_memo(world, label_format("long view of %s", who).text);
    /* Just after a change has been told, it would only say much the same. */
    const bool apart =
        bodies[BODY_TOLD].tick != bodies[BODY_FIRST].tick && bodies[BODY_TOLD].tick != world->tick;
    const bool outdated = fabs(size - told->value) > 0.12 || world->tick - told->since > span / 4;
    if (changes.greatest[0].size < NEWSWORTHY || span < 3 * LONGEST_STRETCH || !apart || !outdated)
        return;
    told->value = size;
    told->since = world->tick;
    story_add(world,
              (News){MILESTONE_TREND, WEIGHT_GREAT - 5 + 25 * size, .topic = slot + 1,
                     .before = bodies[BODY_FIRST].traits, .genes = bodies[BODY_NOW].traits},
              "The long view of the %s: in %s, %s", who, label_time(span).text,
              describe(&changes).text);
}

static void end_stretch(World *world, uint32_t slot) {
    MeanBody *bodies = world->story->bodies[slot];
    bodies[BODY_NOW].tick = world->tick;
    if (bodies[BODY_FIRST].looks == 0)
        bodies[BODY_FIRST] = bodies[BODY_TOLD] = bodies[BODY_NOW];
    const Changes changes = compare(world, &bodies[BODY_TOLD], &bodies[BODY_NOW]);
    if (changes.greatest[0].size >= NEWSWORTHY) {
        const uint64_t span = world->tick - bodies[BODY_TOLD].tick;
        const float slowness = (float)fmin((double)span / (60 * MINUTE), 1);
        story_add(world,
                  (News){MILESTONE_TREND,
                         WEIGHT_SLIGHT + 20 * slowness + 35 * min_f(changes.greatest[0].size, 1),
                         .before = bodies[BODY_TOLD].traits, .genes = bodies[BODY_NOW].traits},
                  "The %s change: in %s, %s", trends_subject(world, slot), label_time(span).text,
                  describe(&changes).text);
        bodies[BODY_TOLD] = bodies[BODY_NOW];
    }
    tell_long_view(world, slot);
    bodies[BODY_NOW] = (MeanBody){.tick = world->tick};
}

void trends_watch(World *world) {
    if (world->tick < world->kind->narration->settling ||
        (world->tick % SAMPLE_INTERVAL != 0 && world->tick > 1))
        return;
    for (uint32_t slot = 0; slot < MOST_FOLLOWED_WAYS && trends_subject(world, slot) != NULL;
         slot++) {
        MeanBody *sum = &world->story->bodies[slot][BODY_NOW];
        sample(world, followed_way(world->kind->narration, slot), sum);
        const double stretch = fmin((double)world->tick / 2, LONGEST_STRETCH);
        if (sum->looks > 0 && (double)sum->looks * SAMPLE_INTERVAL >= stretch)
            end_stretch(world, slot);
    }
}
