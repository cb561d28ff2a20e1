#include "termarium/base/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The widest vector, so that no aligned load straddles a cache line. */
enum { ALIGNMENT = 64 };

_Noreturn static void out_of_memory(void) {
    fputs("termarium: out of memory\n", stderr);
    abort();
}

/* Touching a large block for the first time takes several times as long in small pages. */
static void prefer_huge_pages(void *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    enum { LARGE_BYTES = 4 << 20 };
    if (bytes < LARGE_BYTES)
        return;
    const size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - into_page, bytes + into_page, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)bytes;
#endif
}

void *memory_grown(void *memory, size_t bytes) {
    void *grown = realloc(memory, bytes);
    if (grown == NULL)
        out_of_memory();
    prefer_huge_pages(grown, bytes);
    return grown;
}

void *memory_reserved(void *items, uint32_t *capacity, uint32_t count, size_t size) {
    if (count <= *capacity)
        return items;
    *capacity = 2 * count;
    return memory_grown(items, *capacity * size);
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_resized(NULL, 0, count, size);
}

void *memory_resized(void *memory, size_t old_count, size_t new_count, size_t size) {
    size_t bytes = 0;
    void *fresh = NULL;
    if (__builtin_mul_overflow(new_count, size, &bytes) ||
        posix_memalign(&fresh, ALIGNMENT, bytes > 0 ? bytes : 1) != 0)
        out_of_memory();
    prefer_huge_pages(fresh, bytes);
    size_t kept = 0;
    if (memory != NULL) {
        kept = (old_count < new_count ? old_count : new_count) * size;
        memcpy(fresh, memory, kept);
        free(memory);
    }
    memset((char *)fresh + kept, 0, bytes - kept);
    return fresh;
}
