#include "termarium/run/detach.h"

#include "termarium/base/engine.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10, MOST_DESCRIPTORS = 1024 };

static void leave_parent(int kept) {
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, number == SIGPIPE || number == SIGXFSZ ? SIG_IGN : SIG_DFL);
    /* In a bare root, a folder refuses every byte, which does as well. */
    const int null = open("/dev/null", O_RDWR);
    const int nowhere = null >= 0 ? null : open("/", O_RDONLY);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        dup2(nowhere, file);
    for (int file = STDERR_FILENO + 1; file < MOST_DESCRIPTORS; file++) {
        if (file != kept)
            close(file);
    }
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
}

pid_t fork_detached(int *report) {
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    /* No thread survives a fork, and a lock that one held would stay held. */
    engine_rest();
    fflush(NULL);
    const pid_t child = fork();
    *report = ends[child == 0];
    if (child == 0)
        leave_parent(*report);
    else
        close(ends[1]);
    if (child < 0)
        close(ends[0]);
    return child;
}
