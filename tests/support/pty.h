#pragma once

/* The real program on a pty, with libvterm as its terminal at the far end of a made-up link. */

#include "oracle.h"

#include <sys/types.h>
#include <termios.h>

typedef struct {
    int32_t columns, rows;
    bool mute;    /* the terminal answers no queries */
    double rate;  /* bytes a second towards the terminal; 0 for no limit */
    double delay; /* seconds each way */
} PtyOptions;

typedef struct {
    double due;
    size_t end;
} Parcel;

/* Bytes on their way. */
typedef struct {
    Buffer bytes, parcels;
    size_t arrived, parcels_arrived;
    double busy_until;
} Wire;

typedef struct {
    PtyOptions options;
    int master, slave;
    pid_t child;
    struct termios before;
    Oracle oracle;
    Wire down, up;
} Pty;

/* The line is run by sh in the scratch folder, with TERM=xterm-256color; begin it with `exec`. */
Pty *pty_start(PtyOptions options, const char *line);
/* Kills the program if it is still running. */
void pty_close(Pty *pty);

void pty_type(Pty *pty, const char *keys);
void pty_resize(Pty *pty, int32_t columns, int32_t rows);
/* Moves whatever bytes are due, both ways. */
void pty_pump(Pty *pty);
/* Pumps until the screen shows this, and returns all that it shows. */
const char *pty_await(Pty *pty, const char *text);
/* Pumps until the program has ended and its output has arrived. Returns the wait status. */
int pty_await_exit(Pty *pty);
/* Fails unless the modes and the screen are as a shell would want them, with no input left over. */
void pty_assert_restored(Pty *pty);
/* The number after a word on the screen, such as "tick ". */
uint64_t pty_number_after(Pty *pty, const char *word);
/* A figure from /proc/PID/status, such as "VmHWM". */
uint64_t pty_process_figure(const Pty *pty, const char *name);
