#pragma once

/* A garden reduced to a few creatures that a test can pose. */

#include "support.h"

#include "garden.h"

/*
 * Empty water, and creatures in a row 20 units apart, all facing along it. Each has radius 4,
 * antennae of 50, hue 0, energy 1 and a blank brain, so it stays still and does nothing.
 */
World *arena(uint32_t creatures, const char *settings);
/* What a body comes to, as an older genome says it. */
typedef struct {
    float size, jaws, fins, shell, spines;
} Parts;

/* Such as CHAIN({ORGAN_MOUTH, 4}, {ORGAN_FIN, 2}). */
#define CHAIN(...) RADIAL(1, __VA_ARGS__)
#define RADIAL(arms, ...)                                                                          \
    ((Body){arms, sizeof(Segment[]){__VA_ARGS__} / sizeof(Segment), {__VA_ARGS__}})

/* In a garden with bodies, these replace a creature's own. Its other genes stay. */
void give_body(World *world, uint32_t index, Body body);
void give_parts(World *world, uint32_t index, Parts parts);
/* From this row on, each three become a parasite, a host beside it, and one that is only made
 * hungry. */
void infest(World *world, uint32_t first);
/* As if it had just struck at another of the victim's kind, without which it catches nothing. */
void give_practice(World *world, uint32_t hunter, uint32_t victim);
/* Makes a creature always want an act. */
void arena_urge(World *world, uint32_t index, Act act);
/* The last value of the sense or neuron with this name. */
float arena_signal(const World *world, uint32_t index, const char *name);
