#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TERMARIUM_VERSION "0.3.0"

#define COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

/* These never return NULL: sizes are bounded where they enter, so running out ends the program. */
void *memory_zeroed(size_t count, size_t size);
/* As realloc: the new part is left untouched, so it costs no memory until it is used. */
void *memory_grown(void *memory, size_t bytes);
/* The same for a growing list: makes room for `count` items, if `*capacity` is less. */
void *memory_reserved(void *items, uint32_t *capacity, uint32_t count, size_t size);
/* Keeps the first `old_count` items and zeroes the rest. */
void *memory_resized(void *memory, size_t old_count, size_t new_count, size_t size);
