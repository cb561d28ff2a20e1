#include "termarium/store/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Another writer may be about to finish, as when shards all label one folder. */
enum { LOCK_TRIES = 50, LOCK_PAUSE_MICROSECONDS = 20000 };

static bool refuse_busy(const char *path, Error *error) {
    return error_fail(error, "another termarium is writing %s", path);
}

/* Workers do not inherit this kind of lock. A disk that has no locks goes without. */
static bool is_contested(int file, int request) {
    return lockf(file, request, 0) != 0 && (errno == EAGAIN || errno == EACCES);
}

/* What nobody holds was left by a writer that was killed. False if somebody does. */
static bool clear_stale(const char *name) {
    const int file = open(name, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT || unlink(name) == 0;
    const bool cleared =
        !is_contested(file, F_TLOCK) && file_is_at(file, name) && unlink(name) == 0;
    close(file);
    return cleared;
}

/* Creates and locks `name` on behalf of `path`. Negative on failure. */
static int hold_new(const char *name, mode_t mode, const char *path, Error *error) {
    for (uint32_t tries = 0; tries < LOCK_TRIES; tries++) {
        const int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file < 0 && errno != EEXIST) {
            error_system(error, "write", path);
            return -1;
        }
        if (file >= 0 && !is_contested(file, F_TLOCK) && file_is_at(file, name))
            return file;
        if (file >= 0)
            close(file);
        else if (!clear_stale(name))
            usleep(LOCK_PAUSE_MICROSECONDS);
    }
    refuse_busy(path, error);
    return -1;
}

FilePath output_draft_path(const char *target) {
    return path_format("%s.termarium.tmp", target);
}

static bool is_standard_output(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 || (file_is_at(STDOUT_FILENO, path) && stat(path, &status) == 0 &&
                                      !S_ISCHR(status.st_mode));
}

bool output_is_file(const char *path) {
    struct stat status;
    const bool descriptor = name_starts_with(path, "/dev/fd/") ||
                            name_starts_with(path, "/proc/") || file_is_at(STDERR_FILENO, path);
    return !descriptor && !is_standard_output(path) &&
           (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

/* Through any symbolic link, and no more readable than the file being replaced. */
static bool start_draft(Output *output, const char *path, Error *error) {
    const FilePath target = path_resolve(path);
    struct stat old;
    const mode_t mode = stat(target.text, &old) == 0 ? old.st_mode & 0777 : 0666;
    const int file = hold_new(output_draft_path(target.text).text, mode, path, error);
    *output = (Output){file >= 0 ? fdopen(file, "wb") : NULL, path_format("%s", path), target, 0};
    return output->stream != NULL || (file >= 0 && error_system(error, "write", path));
}

bool output_start(Output *output, const char *path, Error *error) {
    if (output_is_file(path))
        return start_draft(output, path, error);
    *output = (Output){.stream = is_standard_output(path) ? stdout : fopen(path, "abe"),
                       .path = path_format("%s", strcmp(path, "-") ? path : "standard output")};
    return output->stream != NULL || error_system(error, "write", path);
}

bool output_flush(Output *output) {
    if (output->stream != NULL && output->failure == 0 &&
        (fflush(output->stream) != 0 || ferror(output->stream)))
        output->failure = errno != 0 ? errno : EIO;
    return output->failure == 0;
}

/* A rename is on the disk only once its folder is. */
static void sync_folder_of(const char *path) {
    const int folder = open(path_folder(path).text, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static bool put_in_place(Output *output, const char *previous, bool durable) {
    const char *target = output->target.text;
    const FilePath draft = output_draft_path(target);
    const int file = fileno(output->stream);
    if (durable && fsync(file) != 0)
        return false;
    errno = ENOENT;
    if (!file_is_at(file, draft.text))
        return false;
    if (previous != NULL && file_exists(target)) {
        /* A second link leaves no moment without the file; FAT has none, and gets a rename. */
        unlink(previous);
        if (link(target, previous) != 0)
            rename(target, previous);
    }
    if (rename(draft.text, target) != 0)
        return false;
    if (durable)
        sync_folder_of(target);
    output->target.text[0] = '\0';
    return true;
}

static bool publish(Output *output, const char *previous, bool durable, Error *error) {
    if (output_flush(output) && output->target.text[0] != '\0' &&
        !put_in_place(output, previous, durable))
        output->failure = errno;
    errno = output->failure;
    return output->failure == 0 || error_system(error, "write", output->path.text);
}

/* Only an old file is worth waiting for the disk: a sweep may write a million new ones. */
bool output_publish(Output *output, Error *error) {
    return publish(output, NULL, file_exists(output->target.text), error);
}

bool output_finish(Output *output, Error *error) {
    if (output->stream == NULL)
        return true;
    if (!output_publish(output, error)) {
        output_abandon(output);
        return false;
    }
    FILE *stream = output->stream;
    output->stream = NULL;
    return output_close(stream, output->path.text, error);
}

void output_abandon(Output *output) {
    if (output->stream == NULL)
        return;
    const FilePath draft = output_draft_path(output->target.text);
    if (output->target.text[0] != '\0' && file_is_at(fileno(output->stream), draft.text))
        unlink(draft.text);
    output_close(output->stream, output->path.text, &(Error){0});
    output->stream = NULL;
}

bool output_close(FILE *stream, const char *name, Error *error) {
    const bool sound = !ferror(stream);
    const bool closed = (stream == stdout ? fflush(stream) : fclose(stream)) == 0;
    return (sound && closed) || error_system(error, "write", name);
}

bool file_check_writable(const char *path, Error *error) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return error_fail(error, "cannot write %s: it is not an ordinary file", path);
    return ((exists || errno == ENOENT) &&
            access(path_folder(path_resolve(path).text).text, W_OK | X_OK) == 0) ||
           error_system(error, "write", path);
}

bool file_replace(const char *path, const Buffer *bytes, const char *previous, Error *error) {
    Output output;
    if (!file_check_writable(path, error) || !start_draft(&output, path, error))
        return false;
    fwrite(buffer_text(bytes), 1, bytes->length, output.stream);
    const bool done = publish(&output, previous, true, error) && output_finish(&output, error);
    output_abandon(&output);
    return done;
}

int output_open_journal(const char *path, Error *error) {
    const int file = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0) {
        error_system(error, "write", path);
    } else if (is_contested(file, F_TLOCK)) {
        close(file);
        refuse_busy(path, error);
        return -1;
    }
    return file;
}

bool output_lock(OutputLock *lock, const char *path, Error *error) {
    const FilePath name = path_format("%s.termarium.lock", path_resolve(path).text);
    lock->file = hold_new(name.text, 0666, path, error);
    if (lock->file >= 0)
        lock->path = name;
    return lock->file >= 0;
}

void output_unlock(OutputLock *lock) {
    if (lock->path.text[0] != '\0') {
        unlink(lock->path.text);
        close(lock->file);
    }
    *lock = (OutputLock){0};
}

bool output_check_free(const char *path, Error *error) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno == ENOENT || error_system(error, "write", path);
    const bool busy = is_contested(file, F_TEST);
    close(file);
    return !busy || refuse_busy(path, error);
}
