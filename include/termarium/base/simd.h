#pragma once

/*
 * Vectors for *_kernel.c files. Every operation is exact or correctly rounded, so a kernel gives
 * the same bits at any width. The few that C's vector extensions cannot spell have x86 and
 * NEON instructions and a plain definition; SIMD_PLAIN=BYTES forces the plain ones at that width.
 */

#include "termarium/base/engine.h"
#include "termarium/base/maths.h"

#include <string.h>

#if defined(SIMD_PLAIN)
#define SIMD_BYTES SIMD_PLAIN
#elif defined(__AVX512BW__)
#define SIMD_BYTES 64
#define SIMD_X86(name) _mm512_##name
#define SIMD_X86_INTEGERS __m512i
#elif defined(__AVX2__)
#define SIMD_BYTES 32
#define SIMD_X86(name) _mm256_##name
#define SIMD_X86_INTEGERS __m256i
#elif defined(__SSE2__)
#define SIMD_BYTES 16
#define SIMD_X86(name) _mm_##name
#define SIMD_X86_INTEGERS __m128i
#elif defined(__aarch64__)
#define SIMD_BYTES 16
#define SIMD_NEON
#else
#define SIMD_BYTES 16
#endif

enum { LANES = SIMD_BYTES / 4, SHORT_LANES = SIMD_BYTES / 2 };

typedef float Floats __attribute__((vector_size(SIMD_BYTES)));
typedef int32_t Ints __attribute__((vector_size(SIMD_BYTES))); /* also masks: 0 or -1 a lane */
typedef uint32_t Words __attribute__((vector_size(SIMD_BYTES)));
typedef uint8_t Bytes __attribute__((vector_size(SIMD_BYTES)));
typedef int8_t SignedBytes __attribute__((vector_size(SIMD_BYTES))); /* also masks */
typedef uint16_t Shorts __attribute__((vector_size(SIMD_BYTES)));
typedef int16_t Pairs __attribute__((vector_size(SIMD_BYTES))); /* two values a 32-bit lane */

#define SIMD_INLINE static inline __attribute__((always_inline, unused))

#define SIMD_MEMORY(Vector, Element, name)                                                         \
    SIMD_INLINE Vector name##_load(const Element *from) {                                          \
        Vector vector;                                                                             \
        memcpy(&vector, from, sizeof vector);                                                      \
        return vector;                                                                             \
    }                                                                                              \
    SIMD_INLINE void name##_store(Element to[], Vector vector) {                                   \
        memcpy(to, &vector, sizeof vector);                                                        \
    }                                                                                              \
    SIMD_INLINE Vector name##_all(Element value) {                                                 \
        return value - (Vector){0};                                                                \
    }

SIMD_MEMORY(Floats, float, floats)
SIMD_MEMORY(Ints, int32_t, ints)
SIMD_MEMORY(Bytes, uint8_t, bytes)
SIMD_MEMORY(Shorts, uint16_t, shorts)
SIMD_MEMORY(Pairs, int16_t, pairs)

#ifdef SIMD_X86
/* The whole of immintrin.h takes longer to compile than most of the files that include this. */
#ifdef __AVX2__
#include <immintrin.h>
#else
#include <emmintrin.h>
#endif
#define SIMD_BINARY(Result, Vector, name, Native, instruction, neon, plain)                        \
    SIMD_INLINE Result name(Vector a, Vector b) {                                                  \
        return (Result)SIMD_X86(instruction)((Native)a, (Native)b);                                \
    }
#elif defined(SIMD_NEON)
#include <arm_neon.h>
#define SIMD_BINARY(Result, Vector, name, Native, instruction, neon, plain)                        \
    SIMD_INLINE Result name(Vector a, Vector b) {                                                  \
        return neon;                                                                               \
    }
/* The products of the first four lanes, then of the last four, at full width. */
#define NEON_PRODUCTS(Half, type)                                                                  \
    (Half) vmull_##type(vget_low_##type(a), vget_low_##type(b)), (Half)vmull_high_##type(a, b)
#define NEON_CALL(function, ...) function(__VA_ARGS__)
#else
#define SIMD_BINARY(Result, Vector, name, Native, instruction, neon, plain)                        \
    SIMD_INLINE Result name(Vector a, Vector b) {                                                  \
        Result result = {0};                                                                       \
        for (size_t i = 0; i < sizeof result / sizeof result[0]; i++)                              \
            result[i] = (plain);                                                                   \
        return result;                                                                             \
    }
#endif

SIMD_BINARY(Floats, Floats, floats_min, Floats, min_ps, vbslq_f32(vcltq_f32(a, b), a, b),
            min_f(a[i], b[i]))
SIMD_BINARY(Floats, Floats, floats_max, Floats, max_ps, vbslq_f32(vcgtq_f32(a, b), a, b),
            max_f(a[i], b[i]))
SIMD_BINARY(Bytes, Bytes, bytes_min, SIMD_X86_INTEGERS, min_epu8, vminq_u8(a, b),
            a[i] < b[i] ? a[i] : b[i])
SIMD_BINARY(Bytes, Bytes, bytes_max, SIMD_X86_INTEGERS, max_epu8, vmaxq_u8(a, b),
            a[i] > b[i] ? a[i] : b[i])
/* Rounds up. */
SIMD_BINARY(Bytes, Bytes, bytes_mean, SIMD_X86_INTEGERS, avg_epu8, vrhaddq_u8(a, b),
            (uint8_t)((a[i] + b[i] + 1) >> 1))
/* Shorts are fractions of 65,536: a product rounds down, a mean up, and sums saturate. */
SIMD_BINARY(Shorts, Shorts, shorts_times, SIMD_X86_INTEGERS, mulhi_epu16,
            NEON_CALL(vuzp2q_u16, NEON_PRODUCTS(Shorts, u16)),
            (uint16_t)((uint32_t)a[i] * b[i] >> 16))
SIMD_BINARY(Shorts, Shorts, shorts_mean, SIMD_X86_INTEGERS, avg_epu16, vrhaddq_u16(a, b),
            (uint16_t)((a[i] + b[i] + 1) >> 1))
SIMD_BINARY(Shorts, Shorts, shorts_plus, SIMD_X86_INTEGERS, adds_epu16, vqaddq_u16(a, b),
            (uint16_t)min_i32(a[i] + b[i], UINT16_MAX))
SIMD_BINARY(Shorts, Shorts, shorts_minus, SIMD_X86_INTEGERS, subs_epu16, vqsubq_u16(a, b),
            (uint16_t)max_i32(a[i] - b[i], 0))
SIMD_BINARY(Pairs, Pairs, pairs_times, SIMD_X86_INTEGERS, mulhi_epi16,
            NEON_CALL(vuzp2q_s16, NEON_PRODUCTS(Pairs, s16)), (int16_t)(a[i] * b[i] >> 16))
SIMD_BINARY(Ints, Pairs, pairs_dot, SIMD_X86_INTEGERS, madd_epi16,
            NEON_CALL(vpaddq_s32, NEON_PRODUCTS(Ints, s16)),
            a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1])
/* From each eight lanes, the first or last four of `a` take turns with those of `b`. */
SIMD_BINARY(Pairs, Pairs, pairs_zip_low, SIMD_X86_INTEGERS, unpacklo_epi16, vzip1q_s16(a, b),
            (i % 2 ? b : a)[i / 8 * 8 + i % 8 / 2])
SIMD_BINARY(Pairs, Pairs, pairs_zip_high, SIMD_X86_INTEGERS, unpackhi_epi16, vzip2q_s16(a, b),
            (i % 2 ? b : a)[i / 8 * 8 + i % 8 / 2 + 4])

SIMD_INLINE Floats floats_sqrt(Floats value) {
#ifdef SIMD_X86
    return SIMD_X86(sqrt_ps)(value);
#elif defined(SIMD_NEON)
    return vsqrtq_f32(value);
#else
    for (size_t i = 0; i < LANES; i++)
        value[i] = sqrtf(value[i]);
    return value;
#endif
}

SIMD_INLINE Floats floats_from(Ints value) {
    return __builtin_convertvector(value, Floats);
}

/* Rounds towards zero. */
SIMD_INLINE Ints ints_from(Floats value) {
    return __builtin_convertvector(value, Ints);
}

SIMD_INLINE Ints ints_choose(Ints mask, Ints yes, Ints no) {
    return (mask & yes) | (~mask & no);
}

SIMD_INLINE bool mask_any(Ints mask) {
#if defined(SIMD_X86) && SIMD_BYTES == 64
    return _mm512_movepi8_mask((__m512i)mask) != 0;
#elif defined(SIMD_X86)
    return SIMD_X86(movemask_epi8)((SIMD_X86_INTEGERS)mask) != 0;
#elif defined(SIMD_NEON)
    return vmaxvq_u32((Words)mask) != 0;
#else
    int32_t any = 0;
    for (size_t i = 0; i < LANES; i++)
        any |= mask[i];
    return any != 0;
#endif
}

/* A bit for each lane, the first lowest. */
SIMD_INLINE uint32_t mask_bits(Ints mask) {
#if defined(SIMD_X86) && SIMD_BYTES == 64
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(SIMD_X86)
    return (uint32_t)SIMD_X86(movemask_ps)((Floats)mask);
#elif defined(SIMD_NEON)
    return vaddvq_u32((Words)mask & (Words){1, 2, 4, 8});
#else
    uint32_t bits = 0;
    for (size_t i = 0; i < LANES; i++)
        bits |= (uint32_t)mask[i] & 1U << i;
    return bits;
#endif
}

SIMD_INLINE uint64_t byte_mask_bits(SignedBytes mask) {
#if defined(SIMD_X86) && SIMD_BYTES == 64
    return _mm512_movepi8_mask((__m512i)mask);
#elif defined(SIMD_X86)
    return (uint32_t)SIMD_X86(movemask_epi8)((SIMD_X86_INTEGERS)mask);
#elif defined(SIMD_NEON)
    const Bytes bits = (Bytes)mask & (Bytes)vdupq_n_u64(0x8040201008040201);
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
#else
    uint64_t bits = 0;
    for (size_t i = 0; i < SIMD_BYTES; i++)
        bits |= (uint64_t)(mask[i] & 1) << i;
    return bits;
#endif
}

/* The shorter way round a ring of 256. */
SIMD_INLINE Bytes bytes_ring_distance(Bytes a, Bytes b) {
#if defined(SIMD_X86) && SIMD_BYTES > 16
    return (Bytes)SIMD_X86(abs_epi8)((SIMD_X86_INTEGERS)(a - b));
#else
    return bytes_min(a - b, b - a);
#endif
}

SIMD_INLINE Floats floats_choose(Ints mask, Floats yes, Floats no) {
    return (Floats)ints_choose(mask, (Ints)yes, (Ints)no);
}

/* Zero where the mask is not set. */
SIMD_INLINE Floats floats_where(Ints mask, Floats value) {
    return (Floats)(mask & (Ints)value);
}

SIMD_INLINE Floats floats_abs(Floats value) {
    return (Floats)((Ints)value & INT32_MAX);
}

SIMD_INLINE Floats floats_clamp(Floats value, float low, float high) {
    return floats_min(floats_max(value, floats_all(low)), floats_all(high));
}

/* For sizes under 2^22: the sum has no bits left for a fraction. */
SIMD_INLINE Floats floats_round(Floats value) {
    return (value + 0x1.8p23f) - 0x1.8p23f;
}

/* Into 0 <= result < size, from less than one lap outside. */
SIMD_INLINE Floats floats_wrap(Floats value, float size) {
    value += floats_where(value < 0.0f, floats_all(size));
    return value - floats_where(value >= size, floats_all(size));
}

SIMD_INLINE Floats floats_ring_distance(Floats a, Floats b, float size) {
    const Floats direct = floats_abs(a - b);
    return floats_min(direct, size - direct);
}

SIMD_INLINE Floats floats_ring_offset(Floats from, Floats to, float size) {
    const Floats offset = to - from;
    return offset - floats_where(offset > size / 2, floats_all(size)) +
           floats_where(offset < -size / 2, floats_all(size));
}

/* Angles are in turns. Within 4e-6. */
SIMD_INLINE Floats floats_sin(Floats turns) {
    const Floats half_lap = turns - floats_round(turns);
    const Floats size = floats_abs(half_lap);
    const Floats x = floats_min(size, 0.5f - size) * TAU;
    const Floats xx = x * x;
    const Floats tail = 1.0f / 120 + xx * (-1.0f / 5040 + xx * (1.0f / 362880));
    const Floats sine = x * (1.0f + xx * (-1.0f / 6 + xx * tail));
    return (Floats)((Ints)sine | ((Ints)half_lap & INT32_MIN));
}

SIMD_INLINE Floats floats_cos(Floats turns) {
    return floats_sin(turns + 0.25f);
}

/* A Padé approximant, cut off where it reaches 1. Within 0.0014. */
SIMD_INLINE Floats floats_tanh(Floats value) {
    const Floats x = floats_clamp(value, -3.6467f, 3.6467f);
    const Floats xx = x * x;
    return x * (945.0f + xx * (105.0f + xx)) / (945.0f + xx * (420.0f + xx * 15.0f));
}

SIMD_INLINE Floats floats_gather(const float *table, Ints index) {
    Floats result = {0};
#pragma GCC unroll 16
    for (size_t i = 0; i < LANES; i++)
        result[i] = table[index[i]];
    return result;
}

SIMD_INLINE Ints ints_gather_shorts(const uint16_t *table, Ints index) {
    Ints result = {0};
#pragma GCC unroll 16
    for (size_t i = 0; i < LANES; i++)
        result[i] = table[index[i]];
    return result;
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a pair's first value is its low half");

SIMD_INLINE Pairs pairs_join(Ints first, Ints second) {
    return (Pairs)(((Words)first & 0xffff) | (Words)second << 16);
}

SIMD_INLINE Ints pairs_first(Pairs pairs) {
    return (Ints)((Words)pairs << 16) >> 16;
}

SIMD_INLINE Ints pairs_second(Pairs pairs) {
    return (Ints)pairs >> 16;
}
