#include "termarium/store/files.h"

#include "termarium/store/inputs.h"

#include <dirent.h>
#include <ftw.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FilePath path_format(const char *format, ...) {
    FilePath path;
    TEXT_FORMAT_ARGUMENTS(path.text, format);
    return path;
}

Label path_title(const char *path, const char *ending) {
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const size_t length = strlen(name) - (text_ends_with(name, ending) ? strlen(ending) : 0);
    return label_format("%.*s", (int)length, name);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

bool path_remove(const char *path, Error *error) {
    return nftw(path, remove_entry, 4, FTW_DEPTH | FTW_PHYS) == 0 ||
           error_system(error, "remove", path);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

uint64_t file_bytes(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

double file_modified(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9
               : 0;
}

bool file_share(const char *path, const char *other, Error *error) {
    if (link(path, other) == 0)
        return true;
    Buffer bytes = {0};
    const bool copied =
        file_inspect(path, INT32_MAX, &bytes, error) && file_replace(other, &bytes, NULL, error);
    buffer_free(&bytes);
    return copied;
}

bool file_read(const char *path, size_t limit, Buffer *out, Error *error) {
    inputs_note(path);
    return file_inspect(path, limit, out, error);
}

bool file_inspect(const char *path, size_t limit, Buffer *out, Error *error) {
    FILE *file = fopen(path, "rbe");
    if (file == NULL)
        return error_system(error, "open", path);
    struct stat status;
    const bool sized = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode);
    bool too_long = sized && (uint64_t)status.st_size > limit;
    const size_t chunk = sized ? (size_t)status.st_size + 1 : 1 << 16;
    while (!too_long && !feof(file) && !ferror(file)) {
        const size_t before = out->length;
        buffer_truncate(out, before + fread(buffer_extend(out, chunk), 1, chunk, file));
        too_long = out->length > limit;
    }
    const bool read = !ferror(file) || error_system(error, "read", path);
    fclose(file);
    if (too_long)
        return error_fail(error, "%s is over the limit of %s bytes", path, label_count(limit).text);
    return read;
}

bool file_read_start(const char *path, void *bytes, size_t *length, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_fail(error, "cannot read %s: it is not an ordinary file", path);
    FILE *file = fopen(path, "rbe");
    if (file == NULL)
        return error_system(error, "open", path);
    *length = fread(bytes, 1, *length, file);
    const bool read = !ferror(file) || error_system(error, "read", path);
    fclose(file);
    return read;
}

FilePath path_folder(const char *path) {
    FilePath copy = path_format("%s", path);
    return path_format("%s", dirname(copy.text));
}

FilePath working_folder(void) {
    FilePath folder;
    return getcwd(folder.text, sizeof folder.text) != NULL ? folder : (FilePath){{0}};
}

FilePath path_resolve(const char *path) {
    enum { MOST_LINKS = 40 };
    FilePath at = path_format("%s", path);
    for (uint32_t links = 0; links < MOST_LINKS; links++) {
        FilePath next = {{0}};
        if (readlink(at.text, next.text, sizeof next.text - 1) < 0)
            break;
        at =
            next.text[0] == '/' ? next : path_format("%s/%s", path_folder(at.text).text, next.text);
    }
    char *folder = realpath(path_folder(at.text).text, NULL);
    if (folder != NULL && !text_ends_with(at.text, "/"))
        at = path_format("%s/%s", folder, basename(at.text));
    free(folder);
    return at;
}

bool path_same(const char *path, const char *other) {
    struct stat one;
    struct stat two;
    if (stat(path, &one) == 0 && stat(other, &two) == 0)
        return one.st_dev == two.st_dev && one.st_ino == two.st_ino;
    return strcmp(path_resolve(path).text, path_resolve(other).text) == 0;
}

bool file_is_at(int file, const char *path) {
    struct stat held;
    struct stat there;
    return fstat(file, &held) == 0 && stat(path, &there) == 0 && held.st_dev == there.st_dev &&
           held.st_ino == there.st_ino;
}

uint64_t folder_bytes(const char *path) {
    NameList entries = {0};
    NameList inodes = {0};
    uint64_t total = 0;
    folder_list(path, "", &entries);
    for (uint32_t index = 0; index < entries.count; index++) {
        struct stat status;
        if (stat(path_format("%s/%s", path, entries.items[index]).text, &status) != 0)
            continue;
        const uint32_t seen = inodes.count;
        name_list_add(&inodes, label_count(status.st_ino).text);
        total += inodes.count > seen ? (uint64_t)status.st_size : 0;
    }
    name_list_free(&entries);
    name_list_free(&inodes);
    return total;
}

void folder_list(const char *path, const char *ending, NameList *names) {
    DIR *folder = opendir(path);
    if (folder == NULL)
        return;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (entry->d_name[0] != '.' && text_ends_with(entry->d_name, ending)) {
            const int length = (int)(strlen(entry->d_name) - strlen(ending));
            name_list_add(names, path_format("%.*s", length, entry->d_name).text);
        }
    }
    closedir(folder);
}
