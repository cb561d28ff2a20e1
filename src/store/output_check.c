#include "termarium/store/output_check.h"

#include "termarium/store/inputs.h"

#include "termarium/store/saves/runs.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static const char *spelled_out(const char *path) {
    return strcmp(path, "-") == 0 ? "/dev/stdout" : path;
}

static bool check_stream(const char *path, Error *error) {
    struct stat status;
    if (strcmp(path, "-") == 0)
        return true;
    errno = EISDIR;
    return (stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) ||
           error_system(error, "write", path);
}

/* Whether the file begins like one, sound or not. */
static bool holds_sweep_table(const char *path) {
    char start[1024] = "";
    size_t length = sizeof start - 1;
    if (!file_read_start(path, start, &length, &(Error){0}))
        return false;
    /* By its letters alone, since a spreadsheet may have changed all else. */
    char *out = start;
    for (size_t at = 0; at < length; at++) {
        if (isalpha((unsigned char)start[at]))
            *out++ = (char)tolower((unsigned char)start[at]);
    }
    *out = '\0';
    return strstr(start, "runcellreplicate") != NULL;
}

bool output_check(const char *path, Overwrite over, Error *error) {
    if (path[0] == '\0')
        return error_usage(error, "an output's name cannot be empty");
    if (over != OVER_SAVE && !inputs_check_spared(spelled_out(path), error))
        return false;
    if (over != OVER_SAVE && !output_is_file(path))
        return check_stream(path, error);
    if (!runs_check_outside(path_resolve(path).text, error))
        return false;
    if (over != OVER_SAVE && save_is_at(path))
        return error_usage(error, "%s holds a saved world, which this would destroy", path);
    if (over != OVER_TABLE && holds_sweep_table(path))
        return error_usage(error, "%s holds a sweep's table, which this would destroy", path);
    return file_check_writable(path, error) && output_check_free(path, error);
}

bool outputs_clash(const char *path, const char *other) {
    struct stat status;
    /* Anything may go to /dev/null. */
    if (stat(path, &status) == 0 && S_ISCHR(status.st_mode))
        return false;
    return path_same(spelled_out(path), spelled_out(other));
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){0};
    return output_check(path, OVER_NOTHING_PRECIOUS, error) && output_start(output, path, error);
}
