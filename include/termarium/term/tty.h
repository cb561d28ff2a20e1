#pragma once

#include "termarium/base/buffer.h"
#include "termarium/base/error.h"
#include "termarium/term/input.h"
#include "termarium/term/link.h"
#include "termarium/term/screen.h"

/*
 * The terminal, taken over until closed. Only one can be open, since signals must find it to put it
 * back as it was. Nothing here blocks for long, however the other end behaves.
 */
typedef struct Tty Tty;

typedef struct {
    int32_t columns, rows;
    float cell_shape; /* its height over its width; 0 if the terminal does not say */
    CellSize cell;    /* likewise */
} TtySize;

typedef struct {
    bool resized;   /* or resumed: either way the screen holds who knows what */
    bool drained;   /* it has taken output that was waiting */
    bool heeded;    /* the file given to tty_heed can be read */
    bool terminate; /* by a signal */
    bool lost;      /* the terminal has gone */
} TtyEvents;

bool tty_present(void);
/* The handler hears keys and the mouse, from inside tty_wait. */
Tty *tty_open(InputHandler *handler, void *context, Error *error);
/* Signals are still held off afterwards, so that the world can be saved. */
void tty_close(Tty *tty);
/* After closing, with nothing to save: lets signals act again, even one that has come already. */
void tty_release_signals(void);

TtySize tty_size(const Tty *tty);
/* Sends what it can, then sleeps until something happens or the clock reaches `deadline`. */
TtyEvents tty_wait(Tty *tty, double deadline);
/* For a long wait outside tty_wait: whether Ctrl-C or a signal has come. tty_wait still reports it.
 */
bool tty_interrupted(void);
/* Has tty_wait wake for this file too; -1 for none. */
void tty_heed(Tty *tty, int file);
/* Whether the last frame has been taken. */
bool tty_ready(const Tty *tty);
Link *tty_link(Tty *tty);
/* `synchronized` asks the terminal to show nothing of it until it has all. */
void tty_send_frame(Tty *tty, const Buffer *frame, bool synchronized);
void tty_send(Tty *tty, const char *control_sequence);
/*
 * Sent first whenever the terminal is put back. An empty one leaves the last in place, since the
 * frame that made it needless may never arrive.
 */
void tty_set_farewell(Tty *tty, const char *control_sequence);
void tty_use_mouse(Tty *tty, bool wanted);
/* As Ctrl-Z does in a shell. It takes effect in the next tty_wait. */
void tty_request_suspend(void);
