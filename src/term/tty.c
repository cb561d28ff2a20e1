#include "termarium/term/tty.h"

#include "foreground.h"

#include "termarium/base/clock.h"
#include "termarium/base/maths.h"
#include "termarium/base/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The alternate screen, no cursor, no wrapping, and pastes marked as such. */
static const char entering[] = "\033[?1049h\033[?25l\033[?7l\033[?2004h\033[0m\033[2J";
/* CAN first abandons any sequence that was cut off half sent. */
static const char leaving[] = "\030\033[?2026l\033[?1006l\033[?1002l\033[?2004l\033[?7h\033[0m"
                              "\033[2J\033[H\033[?25h\033[?1049l";

static const char question[] = "\033[5n";

enum { LARGEST_SIDE = 2000, STALLED_MILLISECONDS = 60, CTRL_C = 3 };

/* Seconds to wait for answers on leaving: from a terminal known to give them, and from any. */
#define PARTING_WAIT 0.7
#define YOUNG_WAIT 0.3

struct Tty {
    int input, output, heeded;
    int wake[2]; /* signal handlers write their numbers here */
    struct termios original;
    volatile sig_atomic_t taken;
    volatile sig_atomic_t ending; /* the signal that has asked for that, or 0 */
    pid_t lender;                 /* of the foreground, or 0 */
    bool mouse;
    InputHandler *handler;
    void *context;
    Link link;
    Decoder *decoder;
    Buffer parting;     /* any farewell, and then `leaving` */
    Buffer typed_ahead; /* read, but not yet decoded */
    Buffer pending;
    size_t sent; /* of what is pending */
};

static Tty the_tty;

static const int noted_signals[] = {SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

/* Answers still on their way would be typed into the shell. */
static void swallow_answers(Tty *tty) {
    const double deadline =
        tty->link.answers ? clock_now() + PARTING_WAIT : tty->link.opened + YOUNG_WAIT;
    /* The question at the end of a frame that was never finished will get no answer. */
    int32_t awaited = (int32_t)tty->link.flying - (tty->pending.length > 0);
    struct pollfd input = {tty->input, POLLIN, 0};
    for (char last = 0, byte = 0; awaited > 0 && clock_now() < deadline; last = byte) {
        if (poll(&input, 1, (int)((deadline - clock_now()) * 1000) + 1) == 0 ||
            read(tty->input, &byte, 1) != 1)
            break;
        awaited -= last == '0' && byte == 'n';
    }
}

static void say_at_once(const Tty *tty, const char *text) {
    const size_t length = strlen(text);
    struct pollfd output = {tty->output, POLLOUT, 0};
    for (size_t done = 0, tries = 0; done < length && tries < 4 + length / 1024; tries++) {
        /* Picture that a stalled terminal has not taken is dropped to make room. */
        if (poll(&output, 1, STALLED_MILLISECONDS) == 0) {
            tcflush(tty->output, TCOFLUSH);
            done = 0;
        }
        const ssize_t count = write(tty->output, text + done, length - done);
        done += count > 0 ? (size_t)count : 0;
    }
}

/* Safe in a signal handler. */
static void give_back(Tty *tty) {
    if (!tty->taken)
        return;
    tty->taken = false;
    say_at_once(tty, buffer_text(&tty->parting));
    swallow_answers(tty);
    tcflush(tty->input, TCIFLUSH);
    tcsetattr(tty->input, TCSANOW, &tty->original);
    foreground_return(tty->input, tty->lender);
}

static void take_over(Tty *tty) {

    struct termios raw = tty->original;
    cfmakeraw(&raw);
    tcsetattr(tty->input, TCSANOW, &raw);
    tty->taken = true;
    tty->mouse = false;
    tty->link = link_open(clock_now());
    tty_send_frame(tty, &(Buffer){(uint8_t *)entering, sizeof entering - 1, 0}, false);
}

static void note_signal(int number) {
    const int saved = errno;
    const uint8_t byte = (uint8_t)number;
    const ssize_t ignored = write(the_tty.wake[1], &byte, 1);
    (void)ignored;
    errno = saved;
}

static void note_ending(int number) {
    the_tty.ending = number;
    note_signal(number);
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
    ending_signals_handle(note_ending, SA_RESTART);
    handle(SIGQUIT, note_ending, SA_RESTART);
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
    const int own = file >= 0 ? file : open("/dev/tty", flags);
    /* With no /dev at all, writes have to block. */
    return own >= 0 ? own : fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

static void sort_input(void *context, const Input *input) {
    Tty *tty = context;
    if (input->type == INPUT_STATUS_REPLY) {
        link_answered(&tty->link, clock_now());
        decoder_allow_for(tty->decoder, tty->link.least_trip);
    } else {
        tty->handler(tty->context, input);
    }
}

Tty *tty_open(InputHandler *handler, void *context, Error *error) {
    Tty *tty = &the_tty;
    *tty = (Tty){.input = STDIN_FILENO,
                 .output = reopen(),
                 .heeded = -1,
                 .handler = handler,
                 .context = context};
    if (tty->output < 0 || pipe(tty->wake) != 0) {
        error_system(error, "open", "the terminal");
        return NULL;
    }
    for (uint32_t end = 0; end < 2; end++) {
        fcntl(tty->wake[end], F_SETFL, O_NONBLOCK);
        fcntl(tty->wake[end], F_SETFD, FD_CLOEXEC);
    }
    tty->lender = foreground_borrow(tty->input);
    /* A background job stops here, so that the modes read next are not the shell's own. */
    tcdrain(tty->input);
    tcgetattr(tty->input, &tty->original);
    tty->decoder = decoder_create(sort_input, tty);
    buffer_add_text(&tty->parting, leaving);
    catch_signals();
    take_over(tty);
    return tty;
}

void tty_close(Tty *tty) {
    give_back(tty);
    decoder_destroy(tty->decoder);
    buffer_free(&tty->pending);
    buffer_free(&tty->parting);
    buffer_free(&tty->typed_ahead);
    close(tty->output);
}

void tty_release_signals(void) {
    ending_signals_handle(SIG_DFL, 0);
    handle(SIGQUIT, SIG_DFL, 0);
    for (uint32_t index = 0; index < COUNT_OF(noted_signals); index++)
        handle(noted_signals[index], SIG_DFL, 0);
    close(the_tty.wake[0]);
    close(the_tty.wake[1]);
    if (the_tty.ending != 0)
        raise(the_tty.ending);
}

TtySize tty_size(const Tty *tty) {
    struct winsize size = {0};
    if (ioctl(tty->output, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return (TtySize){.columns = 80, .rows = 24};
    const float width = (float)size.ws_xpixel / (float)size.ws_col;
    const float height = (float)size.ws_ypixel / (float)size.ws_row;
    return (TtySize){min_i32(size.ws_col, LARGEST_SIDE),
                     min_i32(size.ws_row, LARGEST_SIDE),
                     width > 0 ? height / width : 0,
                     {(int32_t)width, (int32_t)height}};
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
        buffer_add(&tty->typed_ahead, bytes, (size_t)count);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/* The handler of a key may itself read more, through tty_interrupted. */
static void decode(Tty *tty) {
    Buffer typed = tty->typed_ahead;
    tty->typed_ahead = (Buffer){0};
    if (typed.length > 0)
        decoder_feed(tty->decoder, typed.bytes, typed.length, clock_now());
    decoder_feed(tty->decoder, NULL, 0, clock_now());
    buffer_free(&typed);
}

bool tty_interrupted(void) {
    Tty *tty = &the_tty;
    const bool lost = poll(&(struct pollfd){tty->input, POLLIN, 0}, 1, 0) > 0 && !receive(tty);
    return lost || tty->ending != 0 ||
           memchr(buffer_text(&tty->typed_ahead), CTRL_C, tty->typed_ahead.length) != NULL;
}

static void suspend(Tty *tty) {
    /* No shell knows of this process group, so none would ever continue it. */
    if (tty->lender != 0)
        return;
    give_back(tty);
    drop_pending(tty);
    handle(SIGTSTP, SIG_DFL, 0);
    /* The whole group, or `make run` would leave the shell waiting on make. */
    kill(0, SIGTSTP);
    handle(SIGTSTP, note_signal, SA_RESTART);
    note_signal(SIGCONT);
}

static void act_on_signals(Tty *tty, TtyEvents *events) {
    uint8_t number = 0;
    bool resumed = false;
    while (read(tty->wake[0], &number, 1) == 1) {
        if (number == SIGTSTP)
            suspend(tty);
        else if (number == SIGCONT)
            resumed = events->resized = true;
        else if (number == SIGWINCH)
            events->resized = true;
        else
            events->terminate = true;
    }
    if (resumed && !events->terminate)
        take_over(tty);
}

TtyEvents tty_wait(Tty *tty, double deadline) {
    struct pollfd watched[] = {{tty->input, POLLIN, 0},
                               {tty->output, tty_ready(tty) ? 0 : POLLOUT, 0},
                               {tty->wake[0], POLLIN, 0},
                               {tty->heeded, POLLIN, 0}};
    const double wait = tty->typed_ahead.length > 0
                            ? 0
                            : fmin(deadline, decoder_deadline(tty->decoder)) - clock_now();
    poll(watched, COUNT_OF(watched), (int)ceil(clamp_d(wait, 0, 86400) * 1000));
    TtyEvents events = {.heeded = (watched[3].revents & POLLIN) != 0};
    if (watched[1].revents & POLLOUT) {
        events.lost = !send_pending(tty);
        events.drained = tty_ready(tty);
    }
    if (watched[0].revents & POLLIN)
        events.lost |= !receive(tty);
    events.lost |=
        ((watched[0].revents | watched[1].revents) & (POLLHUP | POLLERR | POLLNVAL)) != 0;
    decode(tty);
    if (watched[2].revents & POLLIN)
        act_on_signals(tty, &events);
    return events;
}

void tty_heed(Tty *tty, int file) {
    tty->heeded = file;
}

bool tty_ready(const Tty *tty) {
    return tty->pending.length == 0;
}

void tty_send_frame(Tty *tty, const Buffer *frame, bool synchronized) {
    if (frame->length == 0)
        return;
    const size_t before = tty->pending.length;
    buffer_add_text(&tty->pending, synchronized ? "\033[?2026h" : "");
    buffer_add(&tty->pending, frame->bytes, frame->length);
    buffer_add_text(&tty->pending, synchronized ? "\033[?2026l" : "");
    const size_t bytes = tty->pending.length - before + strlen(question);
    tty_send(tty, link_send(&tty->link, bytes, clock_now()) ? question : "");
}

Link *tty_link(Tty *tty) {
    return &tty->link;
}

void tty_send(Tty *tty, const char *control_sequence) {
    buffer_add_text(&tty->pending, control_sequence);
    send_pending(tty);
}

void tty_set_farewell(Tty *tty, const char *control_sequence) {
    if (control_sequence[0] == '\0')
        return;
    buffer_truncate(&tty->parting, 0);
    buffer_format(&tty->parting, "%s%s", control_sequence, leaving);
}

void tty_use_mouse(Tty *tty, bool wanted) {
    if (wanted != tty->mouse)
        tty_send(tty, wanted ? "\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l");
    tty->mouse = wanted;
}

void tty_request_suspend(void) {
    note_signal(SIGTSTP);
}
