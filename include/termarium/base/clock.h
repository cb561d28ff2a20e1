#pragma once

/* Seconds on a clock that never goes back. */
double clock_now(void);
/* Seconds of processor time that this process has used. */
double clock_cpu(void);
/* The same for this thread alone. */
double clock_thread_cpu(void);
