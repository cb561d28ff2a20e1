#include "kitty.h"

#include "termarium/base/text.h"

#include <stdlib.h>
#include <unistd.h>
#include <zlib.h>

/* Bytes that make the 4,096 of base64 that one command may carry. */
enum { CHUNK = 3072 };
/* In tmux an id is a colour, and panes share the terminal, so the process chooses its range. */
enum { ID_RANGES = 255, IDS_IN_RANGE = 1 << 16 };
/* zlib's window, which is a few rows of a tile, and the size of its tables. */
enum { WINDOW_BITS = 13, MEMORY_LEVEL = 7 };

struct Kitty {
    bool in_tmux;
    uint32_t first_id;
    z_stream dense, sparse;
    Buffer packed;
};

static void *allocate(void *unused, unsigned count, unsigned size) {
    (void)unused;
    return memory_zeroed(count, size);
}

static void start_stream(z_stream *stream, int strategy) {
    stream->zalloc = allocate;
    deflateInit2(stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, strategy);
}

Kitty *kitty_create(bool in_tmux) {
    Kitty *kitty = memory_zeroed(1, sizeof *kitty);
    kitty->in_tmux = in_tmux;
    kitty->first_id = in_tmux ? (1 + (uint32_t)getpid() % ID_RANGES) * IDS_IN_RANGE : 1;
    start_stream(&kitty->dense, Z_DEFAULT_STRATEGY);
    start_stream(&kitty->sparse, Z_RLE);
    return kitty;
}

void kitty_destroy(Kitty *kitty) {
    deflateEnd(&kitty->dense);
    deflateEnd(&kitty->sparse);
    buffer_free(&kitty->packed);
    free(kitty);
}

/* tmux passes on a wrapped sequence in which each Escape is doubled. */
static void open_command(const Kitty *kitty, const char *keys, Buffer *out) {
    buffer_format(out, "%s\033_Gq=2,%s", kitty->in_tmux ? "\033Ptmux;\033" : "", keys);
}

static void close_command(const Kitty *kitty, Buffer *out) {
    buffer_add_text(out, kitty->in_tmux ? "\033\033\\\033\\" : "\033\\");
}

static void command(const Kitty *kitty, const char *keys, Buffer *out) {
    open_command(kitty, keys, out);
    close_command(kitty, out);
}

static void pack(z_stream *stream, const Patch *patch, Buffer *packed) {
    deflateReset(stream);
    stream->next_in = (uint8_t *)patch->pixels;
    stream->avail_in = (unsigned)(patch->width * patch->height) * sizeof *patch->pixels;
    stream->avail_out = (unsigned)deflateBound(stream, stream->avail_in);
    buffer_truncate(packed, 0);
    stream->next_out = buffer_extend(packed, stream->avail_out);
    deflate(stream, Z_FINISH);
    buffer_truncate(packed, stream->total_out);
}

/* Sends what was packed. The first chunk has `keys`, and the others `later_keys`. */
static void transmit(const Kitty *kitty, const char *keys, const char *later_keys, Buffer *out) {
    const Buffer *packed = &kitty->packed;
    for (size_t sent = 0; sent < packed->length; sent += CHUNK) {
        const bool more = packed->length - sent > CHUNK;
        open_command(kitty, sent == 0 ? keys : later_keys, out);
        buffer_add_text(out, more ? "m=1;" : "m=0;");
        buffer_add_base64(out, packed->bytes + sent, more ? CHUNK : packed->length - sent);
        close_command(kitty, out);
    }
}

void kitty_place(Kitty *kitty, const Patch *patch, Buffer *out) {
    const Rect cells = patch->cells;
    if (!kitty->in_tmux)
        buffer_format(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
    pack(&kitty->dense, patch, &kitty->packed);
    /* Below text, so that captions show. */
    const Sentence keys = sentence_format(
        "a=T,i=%u,f=32,o=z,s=%d,v=%d,c=%d,r=%d,%s,", kitty->first_id + patch->tile, patch->width,
        patch->height, cells.width, cells.height, kitty->in_tmux ? "U=1" : "C=1,z=-1");
    transmit(kitty, keys.text, "", out);
}

void kitty_overlay(Kitty *kitty, const Patch *patch, Buffer *out) {
    pack(&kitty->sparse, patch, &kitty->packed);
    const Sentence keys =
        sentence_format("a=f,r=1,i=%u,f=32,o=z,x=%d,y=%d,s=%d,v=%d,", kitty->first_id + patch->tile,
                        patch->left, patch->top, patch->width, patch->height);
    transmit(kitty, keys.text, "a=f,", out);
}

void kitty_mark_cells(const Kitty *kitty, const Patch *tile, Rect run, Buffer *out) {
    /* The protocol's combining marks, which number the row and then the column. */
    static const char *const numbers[LONGEST_TILE_SIDE] = {
        "\u0305", "\u030d", "\u030e", "\u0310", "\u0312", "\u033d", "\u033e", "\u033f",
        "\u0346", "\u034a", "\u034b", "\u034c", "\u0350", "\u0351", "\u0352", "\u0357"};
    const Rgb id = kitty->first_id + tile->tile;
    buffer_format(out, "\033[%d;%dH\033[0;38;2;%d;%d;%dm", run.y + 1, run.x + 1, rgb_red(id),
                  rgb_green(id), rgb_blue(id));
    for (int32_t x = run.x; x < run.x + run.width; x++)
        buffer_format(out, "\U0010eeee%s%s", numbers[run.y - tile->cells.y],
                      numbers[x - tile->cells.x]);
}

void kitty_remove(const Kitty *kitty, uint32_t tile_count, Buffer *out) {
    if (!kitty->in_tmux)
        command(kitty, "a=d,d=A", out);
    for (uint32_t tile = 0; kitty->in_tmux && tile < tile_count; tile++)
        command(kitty, label_format("a=d,d=I,i=%u", kitty->first_id + tile).text, out);
}

/* Twice, since the cut may have come just after an Escape. */
void kitty_interrupt(const Kitty *kitty, Buffer *out) {
    close_command(kitty, out);
    close_command(kitty, out);
    command(kitty, "m=0;", out);
}
