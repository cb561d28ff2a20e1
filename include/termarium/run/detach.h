#pragma once

#include <sys/types.h>

/*
 * Forks a child of lower priority, which has none of the parent's terminal, signal handlers, locks
 * or files. Each side gets its end of a pipe from the child. It returns as fork does.
 */
pid_t fork_detached(int *report);
