#include "termarium/run/detach.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10, MOST_DESCRIPTORS = 1024 };

void process_detach(int kept) {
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
