#include "termarium/term/tty.h"

#include "termarium/base/clock.h"
#include "termarium/base/maths.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, no cursor, no wrapping, and pastes marked as such. */
static const char entering[] = "\033[?1049h\033[?25l\033[?7l\033[?2004h\033[0m\033[2J";
/* CAN first abandons any sequence that was cut off half sent. */
static const char leaving[] = "\030\033[?2026l\033[?1006l\033[?1002l\033[?2004l\033[?7h\033[0m"
                              "\033[2J\033[H\033[?25h\033[?1049l";

enum { LARGEST_SIDE = 2000, PARTING_MILLISECONDS = 400 };

struct Tty {
    int input, output;
    int wake[2]; /* signal handlers write their numbers here */
    struct termios original;
    volatile sig_atomic_t taken;
    Decoder *decoder;
    Buffer pending;
    size_t sent; /* of what is pending */
};

static Tty the_tty;

static const int noted_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* Safe in a signal handler. */
static void give_back(Tty *tty) {
    if (!tty->taken)
        return;
    tty->taken = false;
    struct pollfd output = {tty->output, POLLOUT, 0};
    for (size_t done = 0, tries = 0; done < sizeof leaving - 1 && tries < 4; tries++) {
        /* Picture that a stalled terminal has not taken is dropped to make room. */
        if (poll(&output, 1, PARTING_MILLISECONDS / 4) == 0)
            tcflush(tty->output, TCOFLUSH);
        const ssize_t count = write(tty->output, leaving + done, sizeof leaving - 1 - done);
        done += count > 0 ? (size_t)count : 0;
    }
    tcflush(tty->input, TCIFLUSH);
    tcsetattr(tty->input, TCSANOW, &tty->original);
}

static void take_over(Tty *tty) {
    if (!tty->taken)
        tcgetattr(tty->input, &tty->original);
    struct termios raw = tty->original;
    cfmakeraw(&raw);
    tcsetattr(tty->input, TCSANOW, &raw);
    tty->taken = true;
    buffer_add_text(&tty->pending, entering);
}

static void note_signal(int number) {
    const int saved = errno;
    const uint8_t byte = (uint8_t)number;
    const ssize_t ignored = write(the_tty.wake[1], &byte, 1);
    (void)ignored;
    errno = saved;
}

static void die_tidily(int number) {
    give_back(&the_tty);
    raise(number);
}

static void handle(int number, void (*handler)(int), unsigned flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    sigaction(number, &action, NULL);
}

static void catch_signals(void) {
    /* A stack of its own, or a stack overflow could not be tidied up after. */
    static char stack[1 << 16];
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    for (uint32_t index = 0; index < COUNT_OF(noted_signals); index++)
        handle(noted_signals[index], note_signal, SA_RESTART);
    for (uint32_t index = 0; index < COUNT_OF(fatal_signals); index++)
        handle(fatal_signals[index], die_tidily, SA_RESETHAND | SA_ONSTACK);
}

bool tty_present(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* A description of its own, since O_NONBLOCK on the inherited one would leak to the shell. */
static int reopen(void) {
    const int flags = O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    const char *name = ttyname(STDOUT_FILENO);
    const int file = name != NULL ? open(name, flags) : -1;
    /* After su the device belongs to someone else, but the controlling terminal still opens. */
    return file >= 0 ? file : open("/dev/tty", flags);
}

Tty *tty_open(InputHandler *handler, void *context, Error *error) {
    Tty *tty = &the_tty;
    *tty = (Tty){.input = STDIN_FILENO, .output = reopen()};
    if (tty->output < 0 || pipe(tty->wake) != 0) {
        error_system(error, "open", "the terminal");
        return NULL;
    }
    for (uint32_t end = 0; end < 2; end++) {
        fcntl(tty->wake[end], F_SETFL, O_NONBLOCK);
        fcntl(tty->wake[end], F_SETFD, FD_CLOEXEC);
    }
    tty->decoder = decoder_create(handler, context);
    catch_signals();
    take_over(tty);
    return tty;
}

/* The handlers stay, so that a second signal cannot cut short the save that follows. */
void tty_close(Tty *tty) {
    give_back(tty);
    decoder_destroy(tty->decoder);
    buffer_free(&tty->pending);
    close(tty->output);
}

TtySize tty_size(const Tty *tty) {
    struct winsize size = {0};
    if (ioctl(tty->output, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (TtySize){80, 24};
    return (TtySize){min_i32(size.ws_col, LARGEST_SIDE), min_i32(size.ws_row, LARGEST_SIDE)};
}

static void drop_pending(Tty *tty) {
    buffer_truncate(&tty->pending, 0);
    tty->sent = 0;
}

/* False if the terminal has gone. */
static bool send_pending(Tty *tty) {
    if (tty->pending.length == 0)
        return true;
    const ssize_t count =
        write(tty->output, tty->pending.bytes + tty->sent, tty->pending.length - tty->sent);
    tty->sent += count > 0 ? (size_t)count : 0;
    if (tty->sent == tty->pending.length)
        drop_pending(tty);
    return count >= 0 || errno == EAGAIN || errno == EINTR;
}

static bool receive(Tty *tty) {
    uint8_t bytes[4096];
    const ssize_t count = read(tty->input, bytes, sizeof bytes);
    if (count > 0)
        decoder_feed(tty->decoder, bytes, (size_t)count, clock_now());
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

static void suspend(Tty *tty) {
    drop_pending(tty);
    give_back(tty);
    handle(SIGTSTP, SIG_DFL, 0);
    /* The whole group, or `make run` would leave the shell waiting on make. */
    kill(0, SIGTSTP);
    handle(SIGTSTP, note_signal, SA_RESTART);
    note_signal(SIGCONT);
}

static void act_on_signals(Tty *tty, TtyEvents *events) {
    uint8_t number = 0;
    while (read(tty->wake[0], &number, 1) == 1) {
        if (number == SIGTSTP)
            suspend(tty);
        else if (number == SIGCONT)
            events->resumed = events->resized = true;
        else if (number == SIGWINCH)
            events->resized = true;
        else
            events->terminate = true;
    }
    if (events->resumed && !events->terminate)
        take_over(tty);
}

TtyEvents tty_wait(Tty *tty, double deadline) {
    const bool was_ready = tty_ready(tty);
    TtyEvents events = {.lost = !send_pending(tty)};
    struct pollfd watched[] = {{tty->input, POLLIN, 0},
                               {tty->output, tty->pending.length > 0 ? POLLOUT : 0, 0},
                               {tty->wake[0], POLLIN, 0}};
    const double wait = fmin(deadline, decoder_deadline(tty->decoder)) - clock_now();
    const bool news = events.lost || tty_ready(tty) != was_ready;
    poll(watched, COUNT_OF(watched),
         news                      ? 0
         : isinf(wait) && wait > 0 ? -1
                                   : (int)ceil(clamp_d(wait, 0, 3600) * 1000));
    if (watched[0].revents & POLLIN)
        events.lost |= !receive(tty);
    events.lost |=
        ((watched[0].revents | watched[1].revents) & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    decoder_feed(tty->decoder, NULL, 0, clock_now());
    if (watched[2].revents & POLLIN)
        act_on_signals(tty, &events);
    return events;
}

bool tty_ready(const Tty *tty) {
    return tty->pending.length == 0;
}

void tty_send_frame(Tty *tty, const Buffer *frame) {
    if (frame->length == 0)
        return;
    buffer_add(&tty->pending, frame->bytes, frame->length);
    send_pending(tty);
}

void tty_request_suspend(void) {
    note_signal(SIGTSTP);
}
