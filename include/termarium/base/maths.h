#pragma once

#include "termarium/base/common.h"

#include <math.h>

#define TAU 6.28318530718f

typedef struct {
    double mean, deviation;
} Dispersion;

/* Of a whole population, from the sums of its values and of their squares. Zeros if it is empty. */
static inline Dispersion dispersion_of(double sum, double squares, uint32_t count) {
    const double mean = count > 0 ? sum / count : 0;
    const double variance = count > 0 ? squares / count - mean * mean : 0;
    /* Rounding leaves a trace where all are alike. */
    return (Dispersion){mean, variance > 1e-12 * mean * mean ? sqrt(variance) : 0};
}

typedef struct {
    float x, y;
} Point;

static inline float min_f(float a, float b) {
    return a < b ? a : b;
}

static inline float max_f(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp_f(float value, float low, float high) {
    return min_f(max_f(value, low), high);
}

static inline double clamp_d(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static inline int32_t min_i32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_i32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* `low` wins when the range is empty. */
static inline int32_t clamp_i32(int32_t value, int32_t low, int32_t high) {
    return max_i32(min_i32(value, high), low);
}

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline uint32_t round_up(uint32_t value, uint32_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

/* floorf is a library call on baseline x86-64, too slow for inner loops. */
static inline int32_t floor_i32(float value) {
    const int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

static inline float lerp(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline Point point_mix(Point from, Point to, float share) {
    return (Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline Point point_along(Point from, Point way, float amount) {
    return (Point){from.x + way.x * amount, from.y + way.y * amount};
}

/* The sine of an angle in turns, within 0.002, and the same on every machine. */
static inline float wave(float turns) {
    const float half_lap = turns - (float)floor_i32(turns + 0.5f);
    const float parabola = 8 * half_lap * (1 - 2 * fabsf(half_lap));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

/* A unit step at an angle in turns, clockwise from the right. */
static inline Point point_heading(float turns) {
    return (Point){wave(turns + 0.25f), wave(turns)};
}

/* Into 0 <= result < size. */
static inline float wrap_f(float value, float size) {
    const float wrapped = value - size * (float)floor_i32(value / size);
    return wrapped >= 0 && wrapped < size ? wrapped : 0;
}

static inline int32_t wrap_i32(int32_t value, int32_t size) {
    const int32_t rest = value % size;
    return rest < 0 ? rest + size : rest;
}

/* The shortest way from one place on a ring to another. */
static inline float ring_offset(float from, float to, float size) {
    const float offset = to - from;
    return offset > size / 2 ? offset - size : offset < -size / 2 ? offset + size : offset;
}
