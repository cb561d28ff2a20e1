#include "termarium/base/engine.h"

#include "termarium/base/maths.h"

#ifdef _OPENMP
#include <omp.h>
#endif

const char *const isa_names[ISA_COUNT] = {"baseline", "avx2", "avx512"};

bool isa_available(Isa isa) {
#ifdef __x86_64__
    if (isa == ISA_AVX2)
        return __builtin_cpu_supports("avx2");
    if (isa == ISA_AVX512)
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq");
#endif
    return isa == ISA_BASELINE;
}

Engine engine_best(void) {
    Engine engine = {ISA_BASELINE, 1};
    for (Isa isa = ISA_BASELINE; isa < ISA_COUNT; isa++) {
        if (isa_available(isa))
            engine.isa = isa;
    }
#ifdef _OPENMP
    engine.threads = min_u32((uint32_t)omp_get_max_threads(), ENGINE_MAX_THREADS);
#endif
    return engine;
}

uint32_t engine_parts(Engine engine, uint64_t work, uint64_t grain) {
    const uint64_t deserved = work / grain;
    return deserved < engine.threads ? max_u32((uint32_t)deserved, 1) : engine.threads;
}

Part engine_part(uint32_t index, uint32_t parts, uint32_t items) {
    return (Part){index, (uint32_t)((uint64_t)items * index / parts),
                  (uint32_t)((uint64_t)items * (index + 1) / parts)};
}

/* Whether this thread has a team that may still be spinning. */
static _Thread_local bool has_team;

void engine_run(uint32_t parts, uint32_t items, void (*work)(void *context, Part part),
                void *context) {
    if (parts == 1) {
        work(context, (Part){0, 0, items});
        return;
    }
    has_team = true;
#ifdef _OPENMP
#pragma omp parallel for num_threads(parts) schedule(static, 1)
#endif
    for (uint32_t index = 0; index < parts; index++)
        work(context, engine_part(index, parts, items));
}

void engine_rest(void) {
#ifdef _OPENMP
    if (has_team)
        omp_pause_resource_all(omp_pause_soft);
#endif
    has_team = false;
}
