#include "termarium/gfx/theme.h"

enum { LIKE_A_HUNTER = 112 * 112 };

/* In degrees. */
#define NEAR_ITS_PLACE 45.0f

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

bool theme_has_every_hue(const Theme *theme) {
    const Gradient *hues = &theme->gradients[GRADIENT_HUES];
    for (uint32_t stop = 0; stop < hues->count; stop++) {
        const float usual = 360 * (float)stop / (float)(hues->count - 1);
        if (fabsf(ring_offset(usual, rgb_hue(hues->stops[stop]), 360)) > NEAR_ITS_PLACE)
            return false;
    }
    return true;
}

/* A colour is some grey plus some pure hue. The grey stays, and the theme supplies the hue. */
Rgb theme_recolour(const Theme *theme, Rgb colour) {
    if (theme_has_every_hue(theme))
        return colour;
    const Rgb hue = theme_hue(theme, rgb_hue(colour));
    /* A theme's hues are pale, so as to show on dark water. Squaring makes them deep again. */
    const Tint pale = tint_from(hue) / 255;
    const Tint deep = pale * pale * 255 / (float)max_i32(rgb_brightest(hue), 1);
    const int32_t grey = rgb_dimmest(colour);
    return rgb_from((float)grey + deep * (float)(rgb_brightest(colour) - grey));
}
