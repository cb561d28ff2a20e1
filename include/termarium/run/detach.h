#pragma once

/*
 * For a process that has just been forked: lowers its priority, and leaves the terminal, signal
 * handlers, locks and every file but `kept` with the parent.
 */
void process_detach(int kept);
