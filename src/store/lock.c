#include "termarium/store/lock.h"

#include "termarium/store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/utsname.h>
#include <unistd.h>

/* Another copy may be about to let go: it is writing its last save, or only listing the runs. */
enum { TRIES = 25, PAUSE_MICROSECONDS = 20000 };

/* A line of the file, "PID HOST". */
typedef struct {
    char text[128];
} Signature;

static Signature own_signature(void) {
    struct utsname system = {0};
    Signature own;
    uname(&system);
    text_format(own.text, sizeof own.text, "%ld %s", (long)getpid(), system.nodename);
    return own;
}

/* A process on another host cannot be asked, and is taken to live. */
static bool is_living(const char *signature) {
    const Signature own = own_signature();
    uint64_t process = 0;
    if (!text_to_u64(text_next_word(&signature).text, &process) || process == 0 ||
        process > INT32_MAX)
        return false;
    return strcmp(signature, strchr(own.text, ' ') + 1) != 0 || kill((pid_t)process, 0) == 0 ||
           errno != ESRCH;
}

/* The first who signed and still lives; empty if there is none. */
static Signature holder_of(const char *path) {
    Buffer lines = {0};
    Error unused;
    Signature holder = {{0}};
    file_read(path, 1 << 20, &lines, &unused);
    for (const char *line = buffer_text(&lines); *line != '\0' && holder.text[0] == '\0';
         line += text_line_length(line)) {
        text_format(holder.text, sizeof holder.text, "%.*s", (int)strcspn(line, "\n"), line);
        if (!is_living(holder.text))
            holder.text[0] = '\0';
    }
    buffer_free(&lines);
    return holder;
}

/* Of two that sign at once, the first in the file wins. */
static bool sign_in(int file, const char *path, const char *what, Error *error) {
    const Signature own = own_signature();
    if (holder_of(path).text[0] == '\0' && dprintf(file, "%s\n", own.text) > 0)
        fsync(file);
    const Signature holder = holder_of(path);
    /* On a disk where nobody can sign, nobody can save either. */
    return strcmp(holder.text, own.text) == 0 || holder.text[0] == '\0' ||
           error_fail(error, "%s is open in another termarium (process %s); if not, delete %s",
                      what, holder.text, path);
}

static bool try_to_take(int file, const char *path, const char *what, Error *error) {
    if (flock(file, LOCK_EX | LOCK_NB) == 0)
        return true;
    return errno == EWOULDBLOCK ? error_fail(error, "%s is open in another termarium", what)
                                : sign_in(file, path, what, error);
}

bool lock_take(int *lock, const char *path, const char *what, Error *error) {
    *lock = NO_LOCK;
    int file = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    const int cause = errno;
    /* A run on a disk that has gone read-only can still be held, and watched. */
    if (file < 0)
        file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        errno = cause;
        return error_system(error, "lock", path);
    }
    path_hand_over(path);
    Error refusal;
    for (uint32_t tries = 1; !try_to_take(file, path, what, &refusal); tries++) {
        if (tries == TRIES) {
            *error = refusal;
            close(file);
            return false;
        }
        usleep(PAUSE_MICROSECONDS);
    }
    *lock = file;
    return true;
}

void lock_release(int *lock) {
    if (*lock == NO_LOCK)
        return;
    /* If this fails, the signature still lapses with its process. */
    if (lseek(*lock, 0, SEEK_END) > 0 && ftruncate(*lock, 0) == 0)
        fsync(*lock);
    close(*lock);
    *lock = NO_LOCK;
}

bool lock_is_taken(const char *path) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool taken = flock(file, LOCK_SH | LOCK_NB) != 0 &&
                       (errno == EWOULDBLOCK || holder_of(path).text[0] != '\0');
    close(file);
    return taken;
}
