#pragma once

#include "termarium/base/common.h"

typedef enum { ISA_BASELINE, ISA_AVX2, ISA_AVX512, ISA_COUNT } Isa;

extern const char *const isa_names[ISA_COUNT];

enum { ENGINE_MAX_THREADS = 64 };

/* How work is carried out. It never changes a result. */
typedef struct {
    Isa isa;
    uint32_t threads;
} Engine;

bool isa_available(Isa isa);
/* The best instruction set here, on every core granted, or as few as OMP_NUM_THREADS says. */
Engine engine_best(void);

/* How many threads `work` deserves, when one is worth starting for each `grain` of it. */
uint32_t engine_parts(Engine engine, uint64_t work, uint64_t grain);

typedef struct {
    uint32_t index;      /* which of the parts this is */
    uint32_t begin, end; /* its share of the items */
} Part;

/*
 * Threads spin while they wait for each other, which on a busy machine costs far more than they
 * save. So `engine_run` keeps an account, and does all the parts itself for a while after a loss.
 */
typedef struct {
    double saved, alone_until; /* in seconds */
} Teamwork;

/* `worked` is the processor time of all the parts together. */
void teamwork_note(Teamwork *account, double worked, double began, double ended);

Part engine_part(uint32_t index, uint32_t parts, uint32_t items);
void engine_run(uint32_t parts, uint32_t items, void (*work)(void *context, Part part),
                void *context);
/* Call before sleeping: idle OpenMP threads would otherwise spin for milliseconds. */
void engine_rest(void);

/*
 * A file named *_kernel.c is compiled once for each instruction set and defines KERNEL(name).
 * Its users declare that with KERNEL_DECLARE and choose one with KERNEL_FOR, or from the table that
 * KERNELS gives.
 */
#define KERNEL_JOIN(name, isa) name##_##isa
#define KERNEL_NAME(name, isa) KERNEL_JOIN(name, isa)
#define KERNEL(name) KERNEL_NAME(name, KERNEL_ISA)

#define KERNEL_DECLARE(Function, name) Function name##_baseline, name##_avx2, name##_avx512
#if defined(__x86_64__) && !defined(SIMD_PLAIN)
#define KERNEL_FOR(name, isa)                                                                      \
    ((isa) == ISA_AVX512 ? name##_avx512 : (isa) == ISA_AVX2 ? name##_avx2 : name##_baseline)
#define KERNELS(name)                                                                              \
    { name##_baseline, name##_avx2, name##_avx512 }
#else
#define KERNELS(name)                                                                              \
    { name##_baseline, name##_baseline, name##_baseline }
#define KERNEL_FOR(name, isa) ((void)(isa), name##_baseline)
#endif

/* 32-bit lanes in the widest vector. Arrays that kernels read are padded to a multiple of it. */
enum { MAX_LANES = 16 };
