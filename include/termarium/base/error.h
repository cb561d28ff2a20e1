#pragma once

#include "termarium/base/common.h"

/* The values are the program's exit codes. */
typedef enum { ERROR_NONE = 0, ERROR_FAILURE = 1, ERROR_USAGE = 2 } ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[2048];
} Error;

/* All return false, so that a caller can `return error_fail(...)`. */
bool error_fail(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_usage(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts "PLACE: " before the message. */
bool error_locate(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* "cannot ACTION PATH: " and what errno says. */
bool error_system(Error *error, const char *action, const char *path);
