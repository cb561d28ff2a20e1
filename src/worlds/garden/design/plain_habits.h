#pragma once

/* Habits that can be switched on and off. Each is a link or two that any brain could evolve. */

#include "termarium/world/genetics/design.h"

enum {
    HABIT_FOOD,
    HABIT_PREY,
    HABIT_RUSH,
    HABIT_FLEE,
    HABIT_SPACE,
    HABIT_SHOAL,
    HABIT_HURRY,
    HABIT_REST,
    PLAIN_HABIT_COUNT
};

/* Whether it has those links, with the right signs and a fair part of the strength. */
bool plain_habit_is_on(const World *world, const float *genes, uint32_t habit);
/* False if this garden lacks a sense that it needs. */
bool plain_habit_set(const World *world, float *genes, uint32_t habit, bool on);
Dial plain_habit_dial(const World *world, const float *genes, uint32_t habit);
