#include "termarium/base/engine.h"

#include "termarium/base/clock.h"
#include "termarium/base/cores.h"
#include "termarium/base/maths.h"

#ifdef _OPENMP
#include <omp.h>
#include <string.h>

/*
 * Told to bind threads, OpenMP pins the process to one core as it loads, and every worker forked
 * later would share that core. So the request is withdrawn before OpenMP can read it.
 */
static void refuse_binding(char **environment) {
    static const char *const requests[] = {"OMP_PROC_BIND=", "OMP_PLACES=", "GOMP_CPU_AFFINITY="};
    static char refusal[] = "OMP_PROC_BIND=false";
    for (char **entry = environment; *entry != NULL; entry++) {
        for (uint32_t index = 0; index < COUNT_OF(requests); index++) {
            if (strncmp(*entry, requests[index], strlen(requests[index])) == 0)
                *entry = refusal;
        }
    }
}

#ifdef __GLIBC__
static void before_libraries(int count, char **arguments, char **environment) {
    (void)count;
    (void)arguments;
    refuse_binding(environment);
}

static void (*const at_start)(int, char **, char **)
    __attribute__((used, section(".preinit_array"))) = before_libraries;
#else
/* Other C libraries have no earlier hook. This is in time wherever OpenMP is linked statically. */
__attribute__((constructor(101))) static void before_libraries(void) {
    extern char **environ;
    refuse_binding(environ);
}
#endif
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
    engine.threads =
        min_u32(min_u32((uint32_t)omp_get_max_threads(), cores_granted("")), ENGINE_MAX_THREADS);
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

/* In seconds. */
#define MOST_CREDIT 0.05
#define MOST_DEBT 0.01
#define TIME_ALONE 0.5

void teamwork_note(Teamwork *account, double worked, double began, double ended) {
    account->saved = fmin(account->saved + worked - (ended - began), MOST_CREDIT);
    if (account->saved < -MOST_DEBT)
        *account = (Teamwork){.alone_until = ended + TIME_ALONE};
}

/* Whether this thread has a team that may still be spinning. */
static _Thread_local bool has_team;
/* It opens in credit, since a new thread may stall until it is given a core of its own. */
static _Thread_local Teamwork teamwork = {.saved = MOST_CREDIT};

void engine_run(uint32_t parts, uint32_t items, void (*work)(void *context, Part part),
                void *context) {
    if (parts == 1) {
        work(context, (Part){0, 0, items});
        return;
    }
    const double began = clock_now();
    const bool together = began >= teamwork.alone_until;
    double worked = 0;
    has_team |= together;
#ifdef _OPENMP
#pragma omp parallel for num_threads(parts) schedule(static, 1) reduction(+ : worked) if (together)
#endif
    for (uint32_t index = 0; index < parts; index++) {
        const double before = clock_thread_cpu();
        work(context, engine_part(index, parts, items));
        worked += clock_thread_cpu() - before;
    }
    if (together)
        teamwork_note(&teamwork, worked, began, clock_now());
}

void engine_rest(void) {
#ifdef _OPENMP
    if (has_team)
        omp_pause_resource_all(omp_pause_soft);
#endif
    has_team = false;
}
