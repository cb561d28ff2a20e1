#pragma once

/* The differences between two forms of a creature, in words. For a world with species. */

#include "termarium/world/world.h"

/* Such as "antennae" for the trait `sense_dist`. */
Label trait_phrase(const World *world, uint32_t trait);
/* To about two digits of its range. */
Label trait_figure(const Trait *trait, float value);
/* Such as "halved" or "grew by 40%". */
Label ratio_verb(float ratio);
/* The same, or "appeared" and the like. Empty if the change is too slight to tell of. */
Label change_verb(const Trait *trait, float from, float to);
/* The greatest changes first, as in "jaws quadrupled (0.20 to 0.80)". Empty if there are none. */
Sentence changes_describe(const World *world, const float *from, const float *to, uint32_t most);

/* What goes before an item of a list: nothing, a comma or "and". */
static inline const char *list_joint(uint32_t item, uint32_t count) {
    return item == 0 ? "" : item + 1 < count ? ", " : " and ";
}
