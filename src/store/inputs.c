#include "termarium/store/inputs.h"

#include "termarium/store/files.h"

#include <pthread.h>
#include <string.h>
#include <sys/stat.h>

/* Paths rather than inodes, which are used again once a file is replaced. */
static NameList inputs;
static pthread_mutex_t guard = PTHREAD_MUTEX_INITIALIZER;

void inputs_note(const char *path) {
    pthread_mutex_lock(&guard);
    name_list_add(&inputs, path);
    pthread_mutex_unlock(&guard);
}

bool inputs_check_spared(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    pthread_mutex_lock(&guard);
    bool spared = true;
    for (uint32_t index = 0; spared && index < inputs.count; index++) {
        const char *input = inputs.items[index];
        if (strcmp(path, input) == 0)
            spared = error_usage(error, "cannot write %s: this command reads it", path);
        else if (path_same(path, input))
            spared =
                error_usage(error, "cannot write %s: this command reads it as %s", path, input);
    }
    pthread_mutex_unlock(&guard);
    return spared;
}
