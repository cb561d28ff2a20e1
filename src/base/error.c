#include "termarium/base/error.h"

#include "termarium/base/text.h"

#include <errno.h>
#include <string.h>

bool error_fail(Error *error, const char *format, ...) {
    error->kind = ERROR_FAILURE;
    TEXT_FORMAT_ARGUMENTS(error->message, format);
    return false;
}

bool error_usage(Error *error, const char *format, ...) {
    error->kind = ERROR_USAGE;
    TEXT_FORMAT_ARGUMENTS(error->message, format);
    return false;
}

bool error_locate(Error *error, const char *format, ...) {
    const Error cause = *error;
    TEXT_FORMAT_ARGUMENTS(error->message, format);
    text_append(error->message, sizeof error->message, ": %s", cause.message);
    return false;
}

bool error_system(Error *error, const char *action, const char *path) {
    return error_fail(error, "cannot %s %s: %s", action, path, strerror(errno));
}
