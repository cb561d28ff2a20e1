#pragma once

#include "termarium/base/common.h"

/* Growing bytes, followed by a NUL so that text in them is a C string. Start from {0}. */
typedef struct {
    uint8_t *bytes;
    size_t length, capacity;
} Buffer;

/* Adds `length` bytes for the caller to fill. */
uint8_t *buffer_extend(Buffer *buffer, size_t length);
void buffer_add(Buffer *buffer, const void *bytes, size_t length);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Little-endian, `size` bytes wide. */
void buffer_add_integer(Buffer *buffer, uint64_t value, size_t size);
void buffer_add_base64(Buffer *buffer, const uint8_t *bytes, size_t length);
void buffer_truncate(Buffer *buffer, size_t length);
const char *buffer_text(const Buffer *buffer);
void buffer_free(Buffer *buffer);

/* Reading past the end latches `overrun` and yields NULL or 0 from then on. */
typedef struct {
    const uint8_t *bytes;
    size_t left;
    bool overrun;
} Reader;

const uint8_t *reader_take(Reader *reader, uint64_t length);
uint64_t reader_integer(Reader *reader, size_t size);
