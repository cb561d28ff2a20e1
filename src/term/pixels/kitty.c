#include "kitty.h"

#include "termarium/base/text.h"
#include "termarium/gfx/png.h"

#include <unistd.h>
#include <zlib.h>

/* Bytes that make the 4,096 of base64 that one command may carry. */
enum { CHUNK = 3072 };
/* In tmux an id is a colour, and panes share the terminal, so the process chooses its range. */
enum { ID_RANGES = 255, IDS_IN_RANGE = 1 << 16 };

Kitty kitty_start(bool in_tmux) {
    return (Kitty){in_tmux, in_tmux ? (1 + (uint32_t)getpid() % ID_RANGES) * IDS_IN_RANGE : 1};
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

static void pack_exactly(const Patch *patch, Buffer *packed) {
    const uLong size = (uLong)patch->width * (uLong)patch->height * sizeof *patch->pixels;
    uLong length = compressBound(size);
    compress2(buffer_extend(packed, length), &length, (const uint8_t *)patch->pixels, size,
              Z_BEST_SPEED);
    buffer_truncate(packed, length);
}

/* The first chunk has `keys`, and the others `later_keys`. */
static void transmit(const Kitty *kitty, const Buffer *packed, const char *keys,
                     const char *later_keys, Buffer *out) {
    for (size_t sent = 0; sent < packed->length; sent += CHUNK) {
        const bool more = packed->length - sent > CHUNK;
        open_command(kitty, sent == 0 ? keys : later_keys, out);
        buffer_add_text(out, more ? "m=1;" : "m=0;");
        buffer_add_base64(out, packed->bytes + sent, more ? CHUNK : packed->length - sent);
        close_command(kitty, out);
    }
}

/*
 * Up to 1.3.1, Ghostty keeps a placement when its image is sent again, and leaks the position of
 * one that is replaced. So each image has one, with an id, which is deleted before it is made anew.
 */
static void place(const Kitty *kitty, uint32_t id, Rect cells, Buffer *out) {
    buffer_format(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
    command(kitty, label_format("a=d,d=i,i=%u,p=1", id).text, out);
    command(kitty, label_format("a=p,i=%u,p=1,c=%d,r=%d,C=1", id, cells.width, cells.height).text,
            out);
}

void kitty_put(const Kitty *kitty, const Patch *patch, const Swatches *swatches, bool over,
               Buffer *out) {
    const Rect cells = patch->cells;
    const uint32_t id = kitty->first_id + patch->tile;
    Buffer packed = {0};
    if (swatches != NULL)
        buffer_add_png(&packed, (PngSource){patch->width, patch->height, .swatches = swatches});
    else
        pack_exactly(patch, &packed);
    /* A placement for placeholders has no position, so its id alone keeps it from piling up. */
    const Label action = over ? label_format("a=f,r=1,x=%d,y=%d", patch->left, patch->top)
                         : kitty->in_tmux
                             ? label_format("a=T,p=1,c=%d,r=%d,U=1", cells.width, cells.height)
                             : label_format("a=t");
    const Sentence keys =
        sentence_format("%s,i=%u,%s,s=%d,v=%d,", action.text, id,
                        swatches != NULL ? "f=100" : "f=32,o=z", patch->width, patch->height);
    /* Kitty takes the frame's number from the last chunk, and without one adds a frame unseen. */
    transmit(kitty, &packed, keys.text, over ? "a=f,r=1," : "", out);
    if (!over && !kitty->in_tmux)
        place(kitty, id, cells, out);
    buffer_free(&packed);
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
