#pragma once

#include "termarium/base/common.h"

/*
 * Every organ: its number, its word in a genome, the trait that says what it comes to in a body,
 * and the rest of its OrganRow. Saves hold the numbers, so new ones go at the end.
 */
#define ORGANS(ORGAN)                                                                              \
    ORGAN(ORGAN_MOUTH, "mouth", "mouth", .feeds = true, .worth = {1, 0.4f, 1, 0.6f})               \
    ORGAN(ORGAN_SIEVE, "sieve", "sieves", .feeds = true, .worth = {1, 0.7f, 0.7f, 1},              \
          .saving = 0.2f)                                                                          \
    ORGAN(ORGAN_LEAF, "leaf", "leaves", .feeds = true, .worth = {1, 1, 0.8f, 1}, .saving = 0.7f)   \
    ORGAN(ORGAN_JAW, "jaw", "jaws", .feeds = true, .worth = {1, 0.3f, 1, 0.5f}, .saving = 0.85f)   \
    ORGAN(ORGAN_CLAW, "claw", "claws", .feeds = true, .worth = {1, 0.5f, 0.6f, 1},                 \
          .saving = 0.75f)                                                                         \
    ORGAN(ORGAN_SUCKER, "sucker", "suckers", .feeds = true, .worth = {1, 0.8f, 1, 0.9f},           \
          .saving = 0.72f)                                                                         \
    ORGAN(ORGAN_FIN, "fin", "fins", .worth = {0.55f, 1, 0.4f, 0.6f}, .upkeep = 0.3f)               \
    ORGAN(ORGAN_PLATE, "plate", "shell", .worth = {1, 0.9f, 1, 0.9f}, .upkeep = 0.28f)             \
    ORGAN(ORGAN_SPINE, "spine", "spines", .worth = {0.85f, 1, 0.7f, 1}, .upkeep = 0.2f)            \
    ORGAN(ORGAN_STING, "sting", "stings", .worth = {0.8f, 1, 0.6f, 1}, .upkeep = 0.2f)             \
    ORGAN(ORGAN_EYE, "eye", "eyes", .worth = {1, 0.7f, 0.9f, 1}, .upkeep = 0.12f)

#define ORGAN_NUMBER(number, ...) number,
typedef enum { ORGAN_NONE, ORGANS(ORGAN_NUMBER) ORGAN_END } Organ;

typedef struct {
    bool feeds;
    /* How well it works in each place. Along a chain, it goes evenly from the first to the second.
     */
    struct {
        float head, tail, centre, arm;
    } worth;
    float upkeep; /* what it adds to resting upkeep, at full power */
    float saving; /* the share of resting upkeep that a body which feeds only by it does without */
} OrganRow;

enum { MOST_SEGMENTS = 8, FEWEST_ARMS = 3, MOST_ARMS = 6 };

/* What a creature has mostly eaten. Each has its feeding organ, in the same order. */
typedef enum {
    WAY_GRAZER,
    WAY_FILTER,
    WAY_PLANT,
    WAY_HUNTER,
    WAY_CRUSHER,
    WAY_PARASITE,
    WAY_COUNT
} WayOfLife;

typedef enum { WEAPON_JAW, WEAPON_CLAW, WEAPON_SUCKER, WEAPON_COUNT } Weapon;
