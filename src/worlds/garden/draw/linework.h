#pragma once

/* What is drawn in fine ink round the bodies: in braille, where a terminal has it. */

#include "sprite.h"

enum { KILL_TICKS = 36 };

/* Out to where it tastes the water, and brighter for what they taste. */
void linework_senses(const Creatures *all, const Sprite *sprite, const Scene *scene);
void linework_cilia(const Sprite *sprite, uint32_t arms, Canvas *canvas);
/* Stand for the leaves of a plant and the sieve of a filter feeder, where those are too fine to
 * draw. */
void linework_star(const Sprite *sprite, Canvas *canvas);
void linework_hoop(const Sprite *sprite, Canvas *canvas);
/* The ticks that the wake of a body lasts, or 0 if it is too slight to show. */
float linework_wake_life(float life, float radius);
void linework_wakes(const Scene *scene, const Lens *lens, uint64_t tick, float life);
/* Sparks fly from where the prey was, `age` ticks ago. */
void linework_kill(const Scene *scene, Point at, float radius, uint32_t age);
