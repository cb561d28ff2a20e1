#pragma once

/*
 * A wrapper such as timeout(1) moves its command to a process group of its own. In a script, no
 * shell then brings that group to the foreground, and it would stop as it touched the terminal.
 */

#include <sys/types.h>

/*
 * Takes the foreground if whoever started this process group has it and does no job control.
 * Returns the group to give it back to, or 0 if it took nothing.
 */
pid_t foreground_borrow(int terminal);
/* Safe in a signal handler. */
void foreground_return(int terminal, pid_t lender);
