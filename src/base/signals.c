#include "termarium/base/signals.h"

#include "termarium/base/common.h"

#include <signal.h>

void ending_signals_handle(void (*handler)(int), int flags) {
    static const int numbers[] = {SIGINT,  SIGTERM, SIGHUP,  SIGPIPE,
                                  SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
    for (const int *number = numbers; number < numbers + COUNT_OF(numbers); number++) {
        struct sigaction before;
        sigaction(*number, NULL, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(*number, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
    }
}
