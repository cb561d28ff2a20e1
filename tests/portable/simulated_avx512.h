#pragma once

/*
 * Put before a kernel, this makes simd.h take its AVX-512 branches, with SIMDe standing in for
 * each instruction.
 */

/* First, so that the real declarations are past before SIMDe takes their names. */
#include <immintrin.h>

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* SIMDe 0.7 gives this name the wrong arguments. */
#undef _mm512_madd_epi16
#define _mm512_madd_epi16 simde_mm512_madd_epi16

/* And it lacks this one, which does to each half what AVX2's does. */
#ifndef _mm512_mulhi_epu16
#define HALF_PRODUCTS(a, b, half)                                                                  \
    simde_mm256_mulhi_epu16(simde_mm512_extracti64x4_epi64(a, half),                               \
                            simde_mm512_extracti64x4_epi64(b, half))
#define _mm512_mulhi_epu16(a, b)                                                                   \
    simde_mm512_inserti64x4(simde_mm512_castsi256_si512(HALF_PRODUCTS(a, b, 0)),                   \
                            HALF_PRODUCTS(a, b, 1), 1)
#endif

#define __AVX512F__ 1
#define __AVX512BW__ 1
#define __AVX512DQ__ 1
