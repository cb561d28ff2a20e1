#include "termarium/gfx/colour.h"

Rgb rgb_from_hsl(float hue, float saturation, float lightness) {
    const float chroma = saturation * min_f(lightness, 1 - lightness);
    Tint tint = {0};
    for (uint32_t channel = 0; channel < 3; channel++) {
        const float away = fabsf(ring_offset(120 * (float)channel, wrap_f(hue, 360), 360));
        tint[channel] = 255 * (lightness + chroma * clamp_f(3 - away / 30, -1, 1));
    }
    return rgb_from(tint);
}

float rgb_hue(Rgb colour) {
    const Tint tint = tint_from(colour);
    const float most = (float)rgb_brightest(colour);
    const float range = most - (float)rgb_dimmest(colour);
    const uint32_t top = tint[0] == most ? 0 : tint[1] == most ? 1 : 2;
    const float lean = range > 0 ? (tint[(top + 1) % 3] - tint[(top + 2) % 3]) / range : 0;
    return wrap_f(120 * (float)top + 60 * lean, 360);
}

Rgb rgb_mix(Rgb from, Rgb to, float share) {
    return rgb_from(tint_mix(tint_from(from), tint_from(to), clamp_f(share, 0, 1)));
}

static float linear_light(int32_t level) {
    const float share = (float)level / 255;
    return share <= 0.04045f ? share / 12.92f : powf((share + 0.055f) / 1.055f, 2.4f);
}

float rgb_luminance(Rgb colour) {
    return 0.2126f * linear_light(rgb_red(colour)) + 0.7152f * linear_light(rgb_green(colour)) +
           0.0722f * linear_light(rgb_blue(colour));
}

float rgb_contrast(Rgb a, Rgb b) {
    const float ratio = (rgb_luminance(a) + 0.05f) / (rgb_luminance(b) + 0.05f);
    return max_f(ratio, 1 / ratio);
}

Tint gradient_at(const Gradient *gradient, float position) {
    const float place = clamp_f(position, 0, 1) * (float)(gradient->count - 1);
    const uint32_t stop = min_u32((uint32_t)place, gradient->count - 2);
    return tint_mix(tint_from(gradient->stops[stop]), tint_from(gradient->stops[stop + 1]),
                    place - (float)stop);
}
