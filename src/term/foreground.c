#include "foreground.h"

#include "termarium/base/text.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A number from Linux's account of a process; 0 if there is none. */
static uint64_t process_figure(pid_t process, const char *title, int base) {
    FILE *status = fopen(label_format("/proc/%ld/status", (long)process).text, "re");
    if (status == NULL)
        return 0;
    uint64_t figure = 0;
    for (char line[256]; fgets(line, sizeof line, status) != NULL;) {
        if (strncmp(line, title, strlen(title)) == 0)
            figure = strtoull(line + strlen(title), NULL, base);
    }
    fclose(status);
    return figure;
}

/* A shell cannot take the terminal back from its jobs without shielding itself from SIGTTOU. */
static bool controls_jobs(pid_t process) {
    const uint64_t shielded =
        process_figure(process, "SigIgn:", 16) | process_figure(process, "SigCgt:", 16);
    return (shielded >> (SIGTTOU - 1) & 1) != 0;
}

static bool give_foreground(int terminal, pid_t group) {
    sigset_t stopper;
    sigset_t before;
    sigemptyset(&stopper);
    sigaddset(&stopper, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stopper, &before);
    const bool given = tcsetpgrp(terminal, group) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return given;
}

pid_t foreground_borrow(int terminal) {
    const pid_t holder = tcgetpgrp(terminal);
    if (holder <= 0 || holder == getpgrp())
        return 0;
    const pid_t starter = (pid_t)process_figure(getpgrp(), "PPid:", 10);
    const bool stranded = starter > 0 && getpgid(starter) == holder && !controls_jobs(starter);
    return stranded && give_foreground(terminal, getpgrp()) ? holder : 0;
}

void foreground_return(int terminal, pid_t lender) {
    if (lender != 0)
        give_foreground(terminal, lender);
}
