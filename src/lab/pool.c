#include "termarium/lab/pool.h"

#include "termarium/base/engine.h"
#include "termarium/base/maths.h"
#include "termarium/base/text.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { READ_BYTES = 1 << 16, PATIENCE_MILLISECONDS = 100, GATHERING_MILLISECONDS = 4 };
enum { WHOLE_SHARE = 1 << 16 };

#define NO_TASK UINT32_MAX

typedef struct {
    atomic_uint task, share;
} Desk;

/* Shared by all the processes. Workers help themselves, so none waits to be handed a task. */
typedef struct {
    atomic_uint next;
    Desk desks[POOL_MOST_JOBS];
} Board;

/* Precedes a result, or the reason that there is none. */
typedef struct {
    uint32_t task, length, failed;
} Envelope;

typedef struct {
    const Pool *pool;
    Board *board;
    uint32_t jobs, working, ended;
    bool *has_ended; /* for each task */
    pid_t workers[POOL_MOST_JOBS];
    struct pollfd pipes[POOL_MOST_JOBS]; /* negative for a worker that has gone */
    Buffer unread[POOL_MOST_JOBS];
} Crew;

/* Set only in a worker. */
static Desk *own_desk;
static pid_t employer;

void pool_report(double share) {
    if (own_desk == NULL)
        return;
    if (getppid() != employer)
        _exit(1);
    own_desk->share = (uint32_t)(clamp_d(share, 0, 1) * WHOLE_SHARE);
}

/* Handing the heap back after each task, to fault it in again, can double a small task's time. */
static void keep_freed_memory(void) {
#ifdef __GLIBC__
    enum { KEPT_BYTES = 16 << 20 };
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
#endif
}

_Noreturn static void serve(const Pool *pool, Board *board, int outlet) {
    keep_freed_memory();
    FILE *stream = fdopen(outlet, "wb");
    Buffer result = {0};
    Error error;
    while (stream != NULL) {
        own_desk->task = board->next++;
        if (own_desk->task >= pool->tasks)
            break;
        buffer_truncate(&result, 0);
        const bool failed = !pool->work(pool->context, own_desk->task, &result, &error);
        if (failed) {
            buffer_truncate(&result, 0);
            buffer_add(&result, error.message, strlen(error.message) + 1);
        }
        own_desk->share = 0;
        fwrite(&(Envelope){own_desk->task, (uint32_t)result.length, failed}, sizeof(Envelope), 1,
               stream);
        fwrite(buffer_text(&result), 1, result.length, stream);
        if (fflush(stream) != 0)
            _exit(1);
    }
    _exit(0);
}

static bool hire(Crew *crew, uint32_t job, Error *error) {
    int ends[2];
    if (pipe(ends) != 0)
        return error_system(error, "start", "a worker");
    Desk *desk = &crew->board->desks[job];
    desk->task = NO_TASK;
    const pid_t self = getpid();
    fflush(NULL);
    const pid_t worker = fork();
    if (worker == 0) {
        own_desk = desk;
        employer = self;
        signal(SIGTERM, SIG_DFL);
        close(ends[0]);
        for (uint32_t other = 0; other < crew->jobs; other++) {
            if (crew->pipes[other].fd >= 0)
                close(crew->pipes[other].fd);
        }
        serve(crew->pool, crew->board, ends[1]);
    }
    if (worker < 0) {
        error_system(error, "start", "a worker");
        close(ends[0]);
    } else {
        crew->workers[job] = worker;
        crew->pipes[job].fd = ends[0];
        crew->working++;
    }
    close(ends[1]);
    return worker > 0;
}

static int dismiss(Crew *crew, uint32_t job) {
    int status = 0;
    close(crew->pipes[job].fd);
    crew->pipes[job].fd = -1;
    while (waitpid(crew->workers[job], &status, 0) < 0 && errno == EINTR)
        continue;
    buffer_free(&crew->unread[job]);
    crew->board->desks[job].share = 0;
    crew->working--;
    return status;
}

/* True the first time that a task is said to have ended. */
static bool end_task(Crew *crew, uint32_t task) {
    if (task >= crew->pool->tasks || crew->has_ended[task])
        return false;
    crew->ended++;
    return crew->has_ended[task] = true;
}

static bool replace(Crew *crew, uint32_t job, Error *error) {
    const uint32_t task = crew->board->desks[job].task;
    const int status = dismiss(crew, job);
    if (end_task(crew, task)) {
        const Label cause =
            WIFSIGNALED(status)
                ? label_format("its process died: %s", strsignal(WTERMSIG(status)))
                : label_format("its process ended with status %d", WEXITSTATUS(status));
        crew->pool->failed(crew->pool->context, task, cause.text);
    }
    return task == NO_TASK || crew->board->next >= crew->pool->tasks || hire(crew, job, error);
}

static bool open_envelopes(Crew *crew, Buffer *unread, Error *error) {
    const Pool *pool = crew->pool;
    size_t used = 0;
    for (Envelope envelope; unread->length - used >= sizeof envelope;) {
        memcpy(&envelope, unread->bytes + used, sizeof envelope);
        if (unread->length - used - sizeof envelope < envelope.length)
            break;
        const Reader body = {unread->bytes + used + sizeof envelope, envelope.length, false};
        used += sizeof envelope + envelope.length;
        if (!end_task(crew, envelope.task))
            continue;
        if (envelope.failed)
            pool->failed(pool->context, envelope.task, (const char *)body.bytes);
        else if (!pool->finished(pool->context, envelope.task, body, error))
            return false;
    }
    memmove(unread->bytes, unread->bytes + used, unread->length - used);
    buffer_truncate(unread, unread->length - used);
    return true;
}

static bool collect(Crew *crew, int milliseconds, Error *error) {
    if (poll(crew->pipes, crew->jobs, milliseconds) <= 0)
        return true;
    bool idle = true;
    for (uint32_t job = 0; job < crew->jobs; job++) {
        if (crew->pipes[job].revents == 0)
            continue;
        Buffer *unread = &crew->unread[job];
        const size_t before = unread->length;
        const ssize_t count =
            read(crew->pipes[job].fd, buffer_extend(unread, READ_BYTES), READ_BYTES);
        buffer_truncate(unread, before + (count > 0 ? (size_t)count : 0));
        idle &= count > 0 && count < READ_BYTES / 2;
        if (count == 0 ? !replace(crew, job, error) : !open_envelopes(crew, unread, error))
            return false;
    }
    /* Waking for each of many small results would take a core from the workers. */
    if (idle && crew->board->next < crew->pool->tasks)
        poll(NULL, 0, GATHERING_MILLISECONDS);
    return true;
}

static double share_done(const Crew *crew) {
    double done = crew->ended;
    for (uint32_t job = 0; job < crew->jobs; job++)
        done += (double)crew->board->desks[job].share / WHOLE_SHARE;
    return done / crew->pool->tasks;
}

static bool oversee(Crew *crew, Error *error) {
    const Pool *pool = crew->pool;
    for (uint32_t job = 0; job < crew->jobs; job++) {
        if (!hire(crew, job, error))
            return false;
    }
    while (crew->working > 0) {
        const bool goes_on = pool->goes_on(pool->context, share_done(crew));
        if (!collect(crew, goes_on ? PATIENCE_MILLISECONDS : 0, error))
            return false;
        if (!goes_on)
            return true;
    }
    for (uint32_t task = 0; task < pool->tasks; task++) {
        if (end_task(crew, task))
            pool->failed(pool->context, task, "no process was left to run it");
    }
    return true;
}

bool pool_run(const Pool *pool, Error *error) {
    Board *board =
        mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED)
        return error_system(error, "start", "the workers");
    Crew *crew = memory_zeroed(1, sizeof *crew);
    crew->pool = pool;
    crew->board = board;
    crew->jobs = min_u32(min_u32(pool->jobs, POOL_MOST_JOBS), pool->tasks);
    crew->has_ended = memory_zeroed(pool->tasks, sizeof(bool));
    for (uint32_t job = 0; job < crew->jobs; job++)
        crew->pipes[job] = (struct pollfd){.fd = -1, .events = POLLIN};
    /* OpenMP's threads would not survive the fork. */
    engine_rest();
    const bool done = oversee(crew, error);
    for (uint32_t job = 0; job < crew->jobs; job++) {
        if (crew->pipes[job].fd >= 0) {
            kill(crew->workers[job], SIGKILL);
            dismiss(crew, job);
        }
    }
    free(crew->has_ended);
    free(crew);
    munmap(board, sizeof *board);
    return done;
}
