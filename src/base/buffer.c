#include "termarium/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint8_t *buffer_extend(Buffer *buffer, size_t length) {
    const size_t start = buffer->length;
    if (start + length >= buffer->capacity) {
        buffer->capacity = start + start / 2 + length + 64;
        buffer->bytes = memory_grown(buffer->bytes, buffer->capacity);
    }
    buffer->length += length;
    buffer->bytes[buffer->length] = 0;
    return buffer->bytes + start;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t length) {
    if (length > 0)
        memcpy(buffer_extend(buffer, length), bytes, length);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf((char *)buffer_extend(buffer, length), length + 1, format, arguments);
    va_end(arguments);
}

void buffer_add_integer(Buffer *buffer, uint64_t value, size_t size) {
    uint8_t *out = buffer_extend(buffer, size);
    for (size_t at = 0; at < size; at++)
        out[at] = (uint8_t)(value >> (8 * at));
}

static inline void put_base64(uint8_t *out, const uint8_t bytes[3]) {
    static const uint8_t digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const uint32_t group = (uint32_t)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
    out[0] = digits[group >> 18];
    out[1] = digits[group >> 12 & 63];
    out[2] = digits[group >> 6 & 63];
    out[3] = digits[group & 63];
}

void buffer_add_base64(Buffer *buffer, const uint8_t *bytes, size_t length) {
    uint8_t *out = buffer_extend(buffer, (length + 2) / 3 * 4);
    for (; length >= 3; length -= 3, bytes += 3, out += 4)
        put_base64(out, bytes);
    if (length > 0) {
        put_base64(out, (uint8_t[]){bytes[0], length > 1 ? bytes[1] : 0, 0});
        memset(out + length + 1, '=', 3 - length);
    }
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = 0;
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes != NULL ? (const char *)buffer->bytes : "";
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

const uint8_t *reader_take(Reader *reader, uint64_t length) {
    reader->overrun |= length > reader->left;
    if (reader->overrun)
        return NULL;
    const uint8_t *bytes = reader->bytes;
    reader->bytes += length;
    reader->left -= (size_t)length;
    return bytes;
}

uint64_t reader_integer(Reader *reader, size_t size) {
    const uint8_t *bytes = reader_take(reader, size);
    uint64_t value = 0;
    for (size_t at = 0; bytes != NULL && at < size; at++)
        value |= (uint64_t)bytes[at] << (8 * at);
    return value;
}
