/*
 * 0.1.0 kept the zoo in the state folder. A file leaves there only once its bytes are in the data
 * folder, so a move that is cut off is simply finished by the next.
 */
#include "termarium/store/saves/zoo.h"

#include "termarium/store/saves/bin.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static FilePath resolved(const char *path) {
    FilePath real;
    return realpath(path, real.text) != NULL ? real : path_format("%s", path);
}

static bool same_bytes(const char *first, const char *second) {
    Buffer a = {0};
    Buffer b = {0};
    Error unused;
    const bool same = file_read(first, INT32_MAX, &a, &unused) &&
                      file_read(second, a.length, &b, &unused) && a.length == b.length &&
                      memcmp(buffer_text(&a), buffer_text(&b), a.length) == 0;
    buffer_free(&a);
    buffer_free(&b);
    return same;
}

static bool move_one(const char *path, const char *name, Error *error) {
    const FilePath source = resolved(path);
    FilePath target = path_format("%s/%s.json", zoo_folder().text, name);
    for (uint32_t number = 2; file_exists(target.text) && !same_bytes(path, target.text); number++)
        target = path_format("%s/%s.%u.json", zoo_folder().text, name, number);
    /* Through a symbolic link the two may be one file, and the only one. */
    if (strcmp(source.text, resolved(target.text).text) == 0)
        return true;
    struct stat status;
    if (stat(path, &status) != 0)
        return error_system(error, "read", path);
    if (!file_exists(target.text) && !file_share(source.text, target.text, error))
        return false;
    utimensat(AT_FDCWD, target.text, (struct timespec[]){status.st_atim, status.st_mtim}, 0);
    path_hand_over(target.text);
    return unlink(path) == 0 || error_system(error, "remove", path);
}

bool zoo_move(Error *error) {
    const FilePath former = zoo_former_folder();
    if (!file_exists(former.text))
        return true;
    /* Copies of what cannot be taken away would come back after each removal. */
    if (access(former.text, W_OK) != 0)
        return error_system(error, "write", former.text);
    if (!folder_make(zoo_folder().text, error))
        return false;
    NameList names = {0};
    NameList strays = bin_strays(former.text);
    bool moved = true;
    folder_list(former.text, ".json", &names);
    for (uint32_t index = 0; index < names.count; index++)
        moved &= move_one(path_format("%s/%s.json", former.text, names.items[index]).text,
                          names.items[index], error);
    for (uint32_t index = 0; index < strays.count; index++)
        moved &= move_one(strays.items[index], "recovered", error);
    name_list_free(&names);
    name_list_free(&strays);
    if (strcmp(resolved(former.text).text, resolved(zoo_folder().text).text) != 0)
        rmdir(former.text);
    return moved;
}
