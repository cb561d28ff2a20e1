#include "comparison.h"

#include "termarium/base/ticks.h"

#include <stdlib.h>

/* A difference is told if it is this share of a habit's threshold, from this share of the others.
 */
#define LEAST_GAP 0.6f
#define CLEAR_MAJORITY 0.75f
/* The cosine between two brains' weights. Those of unrelated founders stay well under it. */
#define LEAST_LIKENESS 0.6f
enum { MOST_KIN = 15, SHORT_HABIT = 22 };

typedef struct {
    const Probe *probe;
    const Answers *own, *others;
    uint32_t count;
} Lineup;

static int by_value(const void *left, const void *right) {
    const float a = *(const float *)left;
    const float b = *(const float *)right;
    return (a > b) - (a < b);
}

/* The others' median; or the brain's own answer, if it does not stand out from most of them. */
static float norm_of(const Lineup *lineup, uint32_t question, Act act) {
    const float own = lineup->own->acts[question][act];
    const float gap = LEAST_GAP * probe_threshold(lineup->probe, question, act);
    float values[MOST_KIN] = {0};
    uint32_t above = 0;
    uint32_t below = 0;
    for (uint32_t other = 0; other < lineup->count; other++) {
        values[other] = lineup->others[other].acts[question][act];
        above += values[other] > own + gap;
        below += values[other] < own - gap;
    }
    if ((float)max_u32(above, below) < CLEAR_MAJORITY * (float)lineup->count)
        return own;
    qsort(values, lineup->count, sizeof *values, by_value);
    return values[lineup->count / 2];
}

/* Empty where neither side has a habit to speak of. */
static Sentence difference_in(const Lineup *lineup, uint32_t question, Act act, const char *whom) {
    const float own = lineup->own->acts[question][act];
    const float norm = norm_of(lineup, question, act);
    const float least = probe_threshold(lineup->probe, question, act);
    const bool has = fabsf(own) >= least;
    const bool shared = own * norm > 0 && min_f(fabsf(own), fabsf(norm)) >= least / 2;
    const Question asked = lineup->probe->questions[question];
    const Label habit =
        question_habit(lineup->probe->copies.shape, asked, act, (has ? own : norm) > 0);
    /* "Never bites" has no degrees, and no plain opposite. */
    const bool absolute = asked.contrast == CONTRAST_NONE && act >= (Act)FIRST_GATE;
    if (own == norm || max_f(fabsf(own), fabsf(norm)) < least || habit.text[0] == '\0' ||
        (absolute && !has))
        return (Sentence){""};
    if (shared && !absolute)
        return sentence_format(text_width(habit.text) > SHORT_HABIT ? "%s, %s so than %s"
                                                                    : "%s %s than %s",
                               habit.text, fabsf(own) > fabsf(norm) ? "more" : "less", whom);
    return sentence_format("%s%s, unlike %s", has ? "" : "hardly ", habit.text, whom);
}

static Comparison compare(const Lineup *lineup, Label whom) {
    Comparison comparison = {.others = lineup->count, .whom = whom};
    Findings findings = {0};
    for (uint32_t question = 0; lineup->count > 0 && question < lineup->probe->question_count;
         question++) {
        for (Act act = 0; act < lineup->probe->copies.shape->output.units; act++) {
            const float own = lineup->own->acts[question][act];
            const float gap = own - norm_of(lineup, question, act);
            /* What it does is more telling than what it does not. */
            const bool has = fabsf(own) >= probe_threshold(lineup->probe, question, act);
            if (gap != 0 && difference_in(lineup, question, act, "").text[0] != '\0')
                findings_offer(&findings, lineup->probe, question, act,
                               fabsf(gap) * (has ? 1 : 0.5f));
        }
    }
    comparison.count = min_u32(findings.count, MAX_DIFFERENCES);
    for (uint32_t place = 0; place < comparison.count; place++) {
        const struct Finding finding = findings.best[place];
        text_format(comparison.differences[place], sizeof *comparison.differences, "%s",
                    difference_in(lineup, finding.question, finding.act, whom.text).text);
    }
    return comparison;
}

/* Those with the lowest scrambled ids: a fair sample that changes only as its members die. */
static uint32_t sample_kin(const Creatures *all, uint32_t index, uint32_t *kin) {
    uint32_t count = 0;
    for (uint32_t other = 0; other < all->count; other++) {
        if (other == index || all->species[other] != all->species[index])
            continue;
        uint32_t place = count;
        count += count < MOST_KIN;
        for (; place > 0 && rng_mix(all->id[kin[place - 1]]) > rng_mix(all->id[other]); place--)
            kin[place] = kin[place - 1];
        kin[place] = other;
    }
    return count;
}

Comparison compare_with_kin(const Probe *probe, const Answers *own, const World *world,
                            uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    uint32_t kin[MOST_KIN + 1] = {0}; /* the last place takes whoever is pushed out */
    const uint32_t count = sample_kin(all, index, kin);
    Answers *others = memory_zeroed(MOST_KIN, sizeof *others);
    for (uint32_t other = 0; other < count; other++) {
        copies_load(&probe->copies, all, kin[other]);
        probe_ask(probe, &others[other]);
    }
    const Comparison comparison =
        compare(&(Lineup){probe, own, others, count}, label_format("its kind"));
    free(others);
    return comparison;
}

static float likeness(const Garden *garden, uint32_t index, const float *weights) {
    float shared = 0;
    float own_squares = 0;
    float squares = 0;
    for (uint32_t link = 0; link < garden->shape.synapse_count; link++) {
        const float own =
            *bank_at(garden->creatures.weights, index, garden->shape.synapses[link].weight);
        shared += own * weights[link];
        own_squares += own * own;
        squares += weights[link] * weights[link];
    }
    return shared > 0 ? shared / sqrtf(own_squares * squares) : 0;
}

/* The weights of the genome kept at a moment that is most like it, if any is of its line. */
static const float *forebear_at(const World *world, uint32_t index, uint32_t moment) {
    const Garden *garden = garden_of(world);
    const float *forebear = NULL;
    float best = LEAST_LIKENESS;
    for (uint32_t which = 0; which < ANCESTORS_EACH; which++) {
        const float *weights =
            ancestors_genome(&world->ancestors, moment, which) + garden->genes.count;
        const float like = likeness(garden, index, weights);
        if (like > best) {
            best = like;
            forebear = weights;
        }
    }
    return forebear;
}

Comparison compare_with_forebears(const Probe *probe, const Answers *own, const World *world,
                                  uint32_t index) {
    const Garden *garden = garden_of(world);
    const Ancestors *kept = &world->ancestors;
    const uint64_t age = (uint64_t)garden->creatures.age[index];
    for (uint32_t moment = 0; garden->creatures.generation[index] > 0 && moment < kept->count &&
                              kept->ticks[moment] + age < world->tick;
         moment++) {
        const float *weights = forebear_at(world, index, moment);
        if (weights == NULL)
            continue;
        for (uint32_t link = 0; link < garden->shape.synapse_count; link++)
            copies_set_weight(&probe->copies, garden->shape.synapses[link].weight,
                              brain_weight(weights[link]));
        Answers then;
        probe_ask(probe, &then);
        const double seconds = (double)(world->tick - kept->ticks[moment]) / TICKS_PER_SECOND;
        return compare(&(Lineup){probe, own, &then, 1},
                       label_format("its line %s ago", label_duration(seconds).text));
    }
    return (Comparison){0};
}

Comparison compare_with_whole(const Probe *probe, const Answers *silenced, const Answers *whole) {
    return compare(&(Lineup){probe, silenced, whole, 1}, label_format("before"));
}
