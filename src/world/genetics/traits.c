#include "termarium/world/genetics/traits.h"

#include "termarium/base/maths.h"

float trait_settle(const Trait *trait, float value) {
    if (trait->shape == TRAIT_HUE)
        return wrap_f(clamp_f(value, -1e6f, 1e6f), 360);
    value = clamp_f(value, trait->low, trait->high);
    return trait_is_whole(trait) ? (float)floor_i32(value) : value;
}
