#include "termarium/store/saves/bin.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static FilePath bin_of(const char *folder) {
    return path_format("%s/.removed", folder);
}

bool bin_put(const char *path, const char *name, FilePath *binned, Error *error) {
    const FilePath folder = path_folder(path);
    const FilePath bin = bin_of(folder.text);
    bin_expire(folder.text);
    if (!folder_make(bin.text, error))
        return false;
    uint64_t second = (uint64_t)time(NULL);
    do
        *binned = path_format("%s/%" PRIu64 "-%s", bin.text, second++, name);
    while (file_exists(binned->text));
    return rename(path, binned->text) == 0 || error_system(error, "remove", path);
}

bool bin_take(const char *binned, const char *path, Error *error) {
    if (file_exists(path))
        return error_fail(error, "something else is now at %s; rename that first", path);
    return rename(binned, path) == 0 || error_system(error, "restore", path);
}

static int compare_removals(const void *a, const void *b) {
    const uint64_t first = ((const Binned *)a)->removed;
    const uint64_t second = ((const Binned *)b)->removed;
    return (first < second) - (first > second);
}

Binned *bin_list(const char *folder, uint32_t *count) {
    const FilePath bin = bin_of(folder);
    NameList entries = {0};
    folder_list(bin.text, "", &entries);
    Binned *list = memory_zeroed(entries.count, sizeof *list);
    *count = 0;
    for (uint32_t index = 0; index < entries.count; index++) {
        const char *entry = entries.items[index];
        const int digits = (int)strcspn(entry, "-");
        uint64_t removed = 0;
        if (entry[digits] == '-' && text_to_u64(label_format("%.*s", digits, entry).text, &removed))
            list[(*count)++] = (Binned){label_format("%s", entry + digits + 1), removed,
                                        path_format("%s/%s", bin.text, entry)};
    }
    qsort(list, *count, sizeof *list, compare_removals);
    name_list_free(&entries);
    return list;
}

void bin_expire(const char *folder) {
    uint32_t count = 0;
    Binned *list = bin_list(folder, &count);
    Error unused;
    for (uint32_t index = 0; index < count; index++) {
        if ((double)time(NULL) - (double)list[index].removed > BIN_DAYS * 86400.0)
            path_remove(list[index].path.text, &unused);
    }
    free(list);
}

NameList bin_strays(const char *folder) {
    static const char start[] = ".removed-";
    NameList paths = {0};
    DIR *entries = opendir(folder);
    if (entries == NULL)
        return paths;
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        if (strncmp(entry->d_name, start, strlen(start)) == 0)
            name_list_add(&paths, path_format("%s/%s", folder, entry->d_name).text);
    }
    closedir(entries);
    return paths;
}
