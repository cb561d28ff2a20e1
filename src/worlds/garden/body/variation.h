#pragma once

/* Where bodies come from: chance, one parent or two. */

#include "body.h"

/* One segment that feeds, and perhaps one more of any kind. */
Body body_invent(Rng *rng);
/* Bodies of one layout mix their segments' sizes. Otherwise the child has one or the other. */
Body body_cross(const Body *one, const Body *other, Rng *rng);
/* `rate` is the garden's mutation_rate. */
void body_mutate(Body *body, float rate, Rng *rng);
