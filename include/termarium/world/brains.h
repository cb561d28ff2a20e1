#pragma once

/* What a world finds out about a brain by experiment. Neurons are numbered as in its Network. */

#include "termarium/world/inspection.h"

typedef struct World World;

enum { MAX_STUDIED_LINKS = 256 };

typedef struct {
    uint32_t from, to;
    float effect; /* how far cutting it shifts the acts, on average; 1 is from rest to full */
} StudiedLink;

/* What a hidden unit answers to most, at two lengths: "food on the left" and "←food". */
typedef struct {
    Label full, brief;
    int32_t lead; /* the sense that tells it most of that, or -1 if it hears only at second hand */
} UnitLabel;

/* What a brain is compared with: its species, its forebears, and itself unsilenced. */
typedef enum { BASELINE_KIN, BASELINE_FOREBEARS, BASELINE_WHOLE, BASELINE_COUNT } Baseline;

enum { MAX_DIFFERENCES = 3 };

typedef struct {
    uint32_t others; /* how many brains; 0 if there were none to compare with */
    Label whom;      /* such as "its kind" */
    uint32_t count;
    char differences[MAX_DIFFERENCES][2 * sizeof(Label)]; /* the greatest first */
} Comparison;

/* All that is slow to find, and slow to change. */
typedef struct {
    Label habits[MAX_HABITS]; /* the most marked first */
    uint32_t habit_count;
    /* Those that matter in the brain it was born with, most first. */
    StudiedLink links[MAX_STUDIED_LINKS];
    uint32_t link_count, all_links;
    UnitLabel units[MAX_NEURONS];
    Comparison compared[BASELINE_COUNT];
} Study;

/* Why it does what it does now, such as "fleeing" and "threat on the left". */
typedef struct {
    Label deed, cause;
    bool urgent;
} Motive;

/* Individuals are steered by networks of neurons. */
typedef struct {
    /* As the genomes' `inspect`, but without the habits, which take probing. */
    void (*glance)(const World *world, uint32_t index, Inspection *inspection);
    void (*study)(const World *world, uint32_t index, Study *study);
    Motive (*motive)(const World *world, uint32_t index);
    /* Tools that take #ID, then names: a neuron's for all its links, or TO.FROM for one. */
    uint32_t silence_tool, unsilence_tool;
} BrainAbility;
