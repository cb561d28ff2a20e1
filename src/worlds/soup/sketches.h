#pragma once

#include "termarium/base/engine.h"

#define SKETCH_STEPS_OF_SIZE 16.0f

/* Organisms at a byte for each fact: places in whole units, which wrap, and sizes, which saturate.
 */
typedef struct {
    uint8_t *x, *y, *size, *kind;
    uint32_t capacity;
} Sketches;
