#include "termarium/run/apart.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10, MOST_DESCRIPTORS = 1024 };

void stand_apart(int kept) {
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, number == SIGPIPE || number == SIGXFSZ ? SIG_IGN : SIG_DFL);
    const int nowhere = open("/dev/null", O_RDWR);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        dup2(nowhere, file);
    for (int file = STDERR_FILENO + 1; file < MOST_DESCRIPTORS; file++) {
        if (file != kept)
            close(file);
    }
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
}
