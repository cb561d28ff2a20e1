#pragma once

/* Everything that reads outside bytes, for the fuzzer and for the short mutation tests. */

#include "termarium/base/buffer.h"

typedef struct {
    const char *name;
    void (*make_example)(Buffer *example);
    /* Returns whether the bytes were accepted. `path` is a file that it may overwrite. */
    bool (*read)(const Buffer *bytes, const char *path);
    uint32_t trials; /* in the thorough test of mutations */
} InputReader;

extern const InputReader input_readers[];
extern const uint32_t input_reader_count;
