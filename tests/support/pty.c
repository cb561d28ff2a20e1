#include "pty.h"

#include "support.h"

#include "termarium/base/clock.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LINK_BUFFER = 1 << 20, PARCEL = 1024 };

static void become_session(const Pty *pty, const char *line) {
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; stream++)
        dup2(pty->slave, stream);
    close(pty->master);
    close(pty->slave);
    setenv("TERM", "xterm-256color", 1);
    if (chdir(scratch("").text) == 0)
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    _exit(127);
}

Pty *pty_start(PtyOptions options, const char *line) {
    Pty *pty = memory_zeroed(1, sizeof *pty);
    options.columns = options.columns > 0 ? options.columns : 100;
    options.rows = options.rows > 0 ? options.rows : 30;
    pty->options = options;
    pty->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    tcgetattr(pty->slave, &pty->before);
    pty->oracle = oracle_open(options.columns, options.rows);
    pty_resize(pty, options.columns, options.rows);
    pty->child = fork();
    if (pty->child == 0)
        become_session(pty, line);
    return pty;
}

void pty_close(Pty *pty) {
    if (pty->child > 0) {
        kill(pty->child, SIGKILL);
        waitpid(pty->child, NULL, 0);
    }
    close(pty->master);
    close(pty->slave);
    oracle_close(&pty->oracle);
    Buffer *buffers[] = {&pty->down.bytes, &pty->down.parcels, &pty->up.bytes, &pty->up.parcels};
    for (uint32_t index = 0; index < COUNT_OF(buffers); index++)
        buffer_free(buffers[index]);
    free(pty);
}

static void wire_send(Wire *wire, const void *bytes, size_t length, double rate, double delay) {
    buffer_add(&wire->bytes, bytes, length);
    wire->busy_until = fmax(wire->busy_until, clock_now()) + (rate > 0 ? (double)length / rate : 0);
    buffer_add(&wire->parcels, &(Parcel){wire->busy_until + delay, wire->bytes.length},
               sizeof(Parcel));
}

/* How many bytes have newly arrived; they end at `arrived`. */
static size_t wire_receive(Wire *wire) {
    const size_t before = wire->arrived;
    const Parcel *parcels = (const Parcel *)(const void *)wire->parcels.bytes;
    while (wire->parcels_arrived < wire->parcels.length / sizeof(Parcel) &&
           parcels[wire->parcels_arrived].due <= clock_now())
        wire->arrived = parcels[wire->parcels_arrived++].end;
    return wire->arrived - before;
}

void pty_type(Pty *pty, const char *keys) {
    wire_send(&pty->up, keys, strlen(keys), 0, pty->options.delay);
    pty_pump(pty);
}

void pty_resize(Pty *pty, int32_t columns, int32_t rows) {
    if (pty->child > 0) {
        oracle_close(&pty->oracle);
        pty->oracle = oracle_open(columns, rows);
    }
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_col = (uint16_t)columns, .ws_row = (uint16_t)rows});
}

void pty_pump(Pty *pty) {
    char bytes[PARCEL];
    ssize_t count = 0;
    while (pty->down.bytes.length - pty->down.arrived < LINK_BUFFER &&
           (count = read(pty->master, bytes, sizeof bytes)) > 0)
        wire_send(&pty->down, bytes, (size_t)count, pty->options.rate, pty->options.delay);
    size_t length = wire_receive(&pty->down);
    oracle_feed(&pty->oracle, buffer_text(&pty->down.bytes) + pty->down.arrived - length, length);
    while ((length = vterm_output_read(pty->oracle.vterm, bytes, sizeof bytes)) > 0 &&
           !pty->options.mute)
        wire_send(&pty->up, bytes, length, 0, pty->options.delay);
    length = wire_receive(&pty->up);
    if (length > 0)
        assert_int_equal(write(pty->master, pty->up.bytes.bytes + pty->up.arrived - length, length),
                         length);
}

const char *pty_await(Pty *pty, const char *text) {
    for (double deadline = 0; pty_pump(pty), strstr(oracle_text(&pty->oracle), text) == NULL;)
        patience(&deadline, text);
    return oracle_text(&pty->oracle);
}

int pty_await_exit(Pty *pty) {
    int status = 0;
    for (double deadline = 0; waitpid(pty->child, &status, WNOHANG) == 0; pty_pump(pty))
        patience(&deadline, "the program to end");
    pty->child = 0;
    for (double deadline = 0; pty_pump(pty), pty->down.arrived < pty->down.bytes.length ||
                                                 pty->up.arrived < pty->up.bytes.length;)
        patience(&deadline, "the last bytes");
    return status;
}

static const char *last_of(const char *text, const char *part) {
    const char *last = NULL;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part))
        last = at;
    return last;
}

void pty_assert_restored(Pty *pty) {
    struct termios after;
    tcgetattr(pty->slave, &after);
    assert_true(after.c_lflag == pty->before.c_lflag && after.c_iflag == pty->before.c_iflag &&
                after.c_oflag == pty->before.c_oflag);
    assert_false(fcntl(pty->slave, F_GETFL) & O_NONBLOCK);
    static const char *const modes[][2] = {{"[?1049h", "[?1049l"},
                                           {"[?25l", "[?25h"},
                                           {"[?7l", "[?7h"},
                                           {"[?2004h", "[?2004l"},
                                           {"[?1002h", "[?1002l"}};
    const char *output = buffer_text(&pty->down.bytes);
    for (uint32_t mode = 0; mode < COUNT_OF(modes); mode++) {
        const char *undone = last_of(output, modes[mode][1]);
        assert_non_null(undone);
        assert_lacks(undone, modes[mode][0]);
    }
    cfmakeraw(&after);
    tcsetattr(pty->slave, TCSANOW, &after);
    int unread = 0;
    ioctl(pty->slave, FIONREAD, &unread);
    assert_int_equal(unread, 0);
    assert_lacks(last_of(output, "[?1049l"), "[0n");
}

uint64_t pty_number_after(Pty *pty, const char *word) {
    uint64_t number = 0;
    for (const char *at = strstr(pty_await(pty, word), word) + strlen(word);
         strchr("0123456789,", *at); at++)
        number = *at == ',' ? number : 10 * number + (uint64_t)(*at - '0');
    return number;
}

uint64_t pty_process_figure(const Pty *pty, const char *name) {
    const char *status = buffer_text(read_whole(path_format("/proc/%d/status", pty->child).text));
    const Label key = label_format("\n%s:", name);
    assert_contains(status, key.text);
    return strtoull(strstr(status, key.text) + strlen(key.text), NULL, 10);
}
