#pragma once

#include "termarium/base/maths.h"

/* 0xRRGGBB. */
typedef uint32_t Rgb;

/* Red, green and blue from 0 to 255, and a spare lane, for mixing. */
typedef float Tint __attribute__((vector_size(16)));
typedef int32_t WholeTint __attribute__((vector_size(16)));

static inline int32_t rgb_red(Rgb colour) {
    return (int32_t)(colour >> 16 & 0xff);
}

static inline int32_t rgb_green(Rgb colour) {
    return (int32_t)(colour >> 8 & 0xff);
}

static inline int32_t rgb_blue(Rgb colour) {
    return (int32_t)(colour & 0xff);
}

static inline int32_t rgb_brightest(Rgb colour) {
    return max_i32(rgb_red(colour), max_i32(rgb_green(colour), rgb_blue(colour)));
}

static inline int32_t rgb_dimmest(Rgb colour) {
    return min_i32(rgb_red(colour), min_i32(rgb_green(colour), rgb_blue(colour)));
}

static inline Rgb rgb_make(int32_t red, int32_t green, int32_t blue) {
    return (Rgb)(red << 16 | green << 8 | blue);
}

static inline Tint tint_from(Rgb colour) {
    const WholeTint whole = {rgb_red(colour), rgb_green(colour), rgb_blue(colour), 0};
    return __builtin_convertvector(whole, Tint);
}

static inline Rgb rgb_from(Tint tint) {
    /* Two channels to each half, then the halves together: fewer steps than lane by lane. */
    typedef uint64_t Halves __attribute__((vector_size(16)));
    const Halves halves = (Halves) __builtin_convertvector(tint + 0.5f, WholeTint);
    return (Rgb)(halves[0] << 16 | halves[0] >> 24 | halves[1]);
}

static inline Tint tint_mix(Tint from, Tint to, float share) {
    return from + (to - from) * share;
}

static inline Tint tint_at_most(Tint tint, float most) {
    const WholeTint within = tint < most;
    return (Tint)((within & (WholeTint)tint) | (~within & (WholeTint)(most - (Tint){0})));
}

/* The sum of the channels' squared differences. */
static inline int32_t rgb_distance(Rgb a, Rgb b) {
    const int32_t red = rgb_red(a) - rgb_red(b);
    const int32_t green = rgb_green(a) - rgb_green(b);
    const int32_t blue = rgb_blue(a) - rgb_blue(b);
    return red * red + green * green + blue * blue;
}

Rgb rgb_mix(Rgb from, Rgb to, float share);
/* The hue is in degrees, and the others run from 0 to 1. */
Rgb rgb_from_hsl(float hue, float saturation, float lightness);
/* In degrees; 0 for a grey. */
float rgb_hue(Rgb colour);

/* The WCAG relative luminance, from 0 to 1. */
float rgb_luminance(Rgb colour);
/* The WCAG ratio, from 1 to 21. */
float rgb_contrast(Rgb a, Rgb b);
enum { RAMP_SIZE = 256, GRADIENT_MAX_STOPS = 16 };

/* Evenly spaced colours; at least two. */
typedef struct {
    Rgb stops[GRADIENT_MAX_STOPS];
    uint32_t count;
} Gradient;

typedef struct {
    Tint entries[RAMP_SIZE];
} Ramp;

Tint gradient_at(const Gradient *gradient, float position);

/* A pixel of an image is red, green, blue and alpha, in the order of its bytes. */
#define PIXEL_OPAQUE 0xff000000u

static inline uint32_t pixel_from(Rgb colour) {
    return PIXEL_OPAQUE | rgb_make(rgb_blue(colour), rgb_green(colour), rgb_red(colour));
}
