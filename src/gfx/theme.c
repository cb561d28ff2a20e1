#include "termarium/gfx/theme.h"

enum { LIKE_A_HUNTER = 112 * 112 };

Rgb theme_harmless_hue(const Theme *theme, float hue) {
    const int32_t step = hue_step(hue);
    for (int32_t tried = 0; tried < HUE_STEPS; tried++) {
        const int32_t other = wrap_i32(step + (tried % 2 ? tried + 1 : -tried) / 2, HUE_STEPS);
        const Rgb colour = theme_hue(theme, (float)other * 360 / HUE_STEPS);
        if (rgb_distance(colour, theme->colours[ROLE_PREDATOR]) > LIKE_A_HUNTER)
            return colour;
    }
    return theme->colours[ROLE_GRAZER];
}
