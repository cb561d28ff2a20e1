/*
 * Which links matter. A copy of the population lives on at a steady energy. In each bout most
 * creatures have one link, drawn by lot, cut. A link matters if those that have it gain clearly
 * less energy without it than they do whole. Being eaten counts as losing all of it.
 */
#include "knockout.h"

#include "trial.h"
#include "worlds/garden/rules/rule.h"

#include <stdlib.h>

/* How many standard errors make a loss clear. */
#define CLEAR_LOSS 2.5
enum {
    BOUT_DECISIONS = 150,
    MOST_BOUTS = 200,
    MOST_SUBJECTS = 4000,
    ALL_DECISIONS = 20000000,
    WHOLE_ONE_BOUT_IN = 4
};

/* A link counts as another one if its sign is another. */
enum { SIGNED_LINKS = 2 * MAX_SYNAPSES, NO_LINK = SIGNED_LINKS };

typedef struct {
    uint32_t link;
    float gain;
} Bout;

static int16_t *weight_of(const Garden *garden, uint32_t index, uint32_t synapse) {
    return bank_at(garden->creatures.weights, index, garden->shape.synapses[synapse].weight);
}

static uint32_t draw_link(const Garden *garden, uint32_t index, Rng *rng) {
    while (garden->creatures.links[index] > 0) {
        const uint32_t synapse = rng_below(rng, garden->shape.synapse_count);
        const int16_t weight = *weight_of(garden, index, synapse);
        if (weight != 0)
            return 2 * synapse + (weight < 0);
    }
    return NO_LINK;
}

static void note_gain(const World *copy, uint32_t index, void *bouts) {
    ((Bout *)bouts)[index].gain += garden_of(copy)->creatures.energy[index] - STEADY_ENERGY;
}

/* `bouts` has one for each creature. */
static void play_bout(Trial *trial, Bout *bouts, Rng *rng) {
    const Garden *garden = &trial->garden;
    const Creatures *all = &garden->creatures;
    int16_t *cut = memory_zeroed(all->count, sizeof *cut);
    for (uint32_t index = 0; index < all->count; index++) {
        const bool whole = rng_below(rng, WHOLE_ONE_BOUT_IN) == 0;
        bouts[index].link = whole ? NO_LINK : draw_link(garden, index, rng);
        if (bouts[index].link != NO_LINK) {
            int16_t *weight = weight_of(garden, index, bouts[index].link / 2);
            cut[index] = *weight;
            *weight = 0;
        }
    }
    trial_run(
        trial,
        &(Experiment){.ticks = BOUT_DECISIONS * garden_stride(&trial->world), .note = note_gain},
        bouts);
    for (uint32_t index = 0; index < all->count; index++) {
        if (bouts[index].link != NO_LINK)
            *weight_of(garden, index, bouts[index].link / 2) = cut[index];
    }
    free(cut);
}

typedef struct {
    double loss, squares;
} Evidence;

/* One creature's bouts share a baseline, and so its error: each bearer counts as one witness. */
static void weigh(const Bout *own, uint32_t rounds, uint32_t stride, Evidence *evidence) {
    double whole = 0, bouts_whole = 0;
    for (size_t round = 0; round < rounds; round++) {
        if (own[round * stride].link == NO_LINK) {
            whole += own[round * stride].gain;
            bouts_whole++;
        }
    }
    if (bouts_whole == 0)
        return;
    double losses[SIGNED_LINKS + 1] = {0};
    for (size_t round = 0; round < rounds; round++)
        losses[own[round * stride].link] += whole / bouts_whole - own[round * stride].gain;
    for (uint32_t link = 0; link < SIGNED_LINKS; link++) {
        evidence[link].loss += losses[link];
        evidence[link].squares += losses[link] * losses[link];
    }
}

static bool is_clear(Evidence evidence) {
    return evidence.loss > CLEAR_LOSS * sqrt(evidence.squares);
}

double garden_links_that_matter(const World *world) {
    const uint64_t population = garden_of(world)->creatures.count;
    const uint32_t subjects = min_u32((uint32_t)population, MOST_SUBJECTS);
    if (subjects == 0)
        return NAN;
    const uint32_t rounds = min_u32(ALL_DECISIONS / BOUT_DECISIONS / subjects, MOST_BOUTS);
    Rng rng = world_rng(world, PURPOSE_ASSAY, UINT32_MAX);
    Trial *trial = trial_open(world, &rng);
    for (uint32_t subject = 0; subject < subjects; subject++)
        trial_add(trial, world, (uint32_t)(subject * population / subjects));
    Bout *bouts = memory_zeroed((size_t)rounds * subjects, sizeof *bouts);
    for (uint32_t round = 0; round < rounds; round++)
        play_bout(trial, bouts + (size_t)round * subjects, &rng);
    Evidence *evidence = memory_zeroed(SIGNED_LINKS, sizeof *evidence);
    for (uint32_t index = 0; index < subjects; index++)
        weigh(bouts + index, rounds, subjects, evidence);
    uint64_t total = 0;
    for (uint32_t index = 0; index < subjects; index++) {
        for (uint32_t synapse = 0; synapse < trial->garden.shape.synapse_count; synapse++) {
            const int16_t weight = *weight_of(&trial->garden, index, synapse);
            total += weight != 0 && is_clear(evidence[2 * synapse + (weight < 0)]);
        }
    }
    free(evidence);
    free(bouts);
    trial_close(trial);
    return (double)total / subjects;
}
