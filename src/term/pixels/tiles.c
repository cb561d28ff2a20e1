#include "termarium/term/tiles.h"

#include "kitty.h"
#include "sixel_out.h"

#include <stdlib.h>
#include <string.h>

/* In pixels, roughly. Smaller tiles follow changes more closely, but each has a cost. */
enum { TILE_WIDTH = 128, TILE_HEIGHT = 104 };
/*
 * Levels by which a pixel may be left wrong in each frame of a cycle, which the tiles go through in
 * turn. An error that passes is not seen, but one that stayed would show as a smudge.
 */
static const uint8_t tolerances[] = {3, 11, 11, 11, 7, 11, 11, 11};
/* The colours of a patch while the picture moves. libsixel's work grows with them. */
enum { MOVING_COLOURS = 128, SIXEL_OVERLAY_COLOURS = 64 };

typedef enum {
    TILE_MISSING,
    TILE_HIDING_TEXT,
    TILE_ROUGH, /* in fewer colours than it could have */
    TILE_FINE
} TileState;

struct Tiles {
    Image shown;          /* 0 where it is not known */
    int32_t across, down; /* a tile's cells */
    uint32_t columns, count;
    bool *open; /* of each cell: no text has been in it since its pixels were sent */
    TileState *states;
    uint32_t next, rounds;
    uint32_t *changes;
    int32_t *changes_in_column;
    Kitty kitty;
    Swatches swatches;
    Buffer farewell;
};

static bool is_sixel(const Tiles *tiles) {
    return tiles->shown.graphics.protocol == PROTOCOL_SIXEL;
}

Tiles *tiles_create(const Image *image) {
    const CellSize cell = image->graphics.cell;
    const Rect area = image->area;
    Tiles *tiles = memory_zeroed(1, sizeof *tiles);
    tiles->shown = *image;
    tiles->shown.pixels =
        memory_zeroed((size_t)(image->stride * area.height * cell.height) + MAX_LANES, 4);
    tiles->across = clamp_i32(TILE_WIDTH / cell.width, 1, LONGEST_TILE_SIDE);
    tiles->down = clamp_i32(TILE_HEIGHT / cell.height, 1, LONGEST_TILE_SIDE);
    tiles->columns = (uint32_t)((area.width + tiles->across - 1) / tiles->across);
    tiles->count = tiles->columns * (uint32_t)((area.height + tiles->down - 1) / tiles->down);
    tiles->open = memory_zeroed((size_t)area.width * (size_t)area.height, sizeof(bool));
    tiles->states = memory_zeroed(tiles->count, sizeof *tiles->states);
    const size_t width = (size_t)tiles->across * (size_t)cell.width;
    const size_t pixels = width * (size_t)tiles->down * (size_t)cell.height;
    tiles->changes = memory_zeroed(pixels + MAX_LANES, sizeof *tiles->changes);
    tiles->changes_in_column = memory_zeroed(width + MAX_LANES, sizeof(int32_t));
    tiles->swatches = swatches_open(pixels);
    tiles->kitty = kitty_start(image->graphics.protocol == PROTOCOL_KITTY_IN_TMUX);
    if (is_sixel(tiles))
        buffer_add_text(&tiles->farewell, "\033\\");
    else
        kitty_interrupt(&tiles->kitty, &tiles->farewell);
    tiles_remove(tiles, &tiles->farewell);
    return tiles;
}

void tiles_destroy(Tiles *tiles) {
    if (tiles == NULL)
        return;
    swatches_close(&tiles->swatches);
    buffer_free(&tiles->farewell);
    free(tiles->shown.pixels);
    free(tiles->open);
    free(tiles->states);
    free(tiles->changes);
    free(tiles->changes_in_column);
    free(tiles);
}

bool tiles_suit(const Tiles *tiles, const Image *image) {
    return memcmp(&tiles->shown.area, &image->area, sizeof image->area) == 0 &&
           graphics_equal(tiles->shown.graphics, image->graphics);
}

void tiles_remove(const Tiles *tiles, Buffer *out) {
    if (!is_sixel(tiles))
        kitty_remove(&tiles->kitty, tiles->count, out);
}

const char *tiles_farewell(const Tiles *tiles) {
    return buffer_text(&tiles->farewell);
}

static Patch whole_tile(const Tiles *tiles, uint32_t tile) {
    const Rect area = tiles->shown.area;
    const CellSize cell = tiles->shown.graphics.cell;
    const int32_t x = (int32_t)(tile % tiles->columns) * tiles->across;
    const int32_t y = (int32_t)(tile / tiles->columns) * tiles->down;
    const Rect cells = {area.x + x, area.y + y, min_i32(tiles->across, area.width - x),
                        min_i32(tiles->down, area.height - y)};
    return (Patch){.tile = tile,
                   .cells = cells,
                   .width = cells.width * cell.width,
                   .height = cells.height * cell.height,
                   .pixels = tiles->changes};
}

/* The patch, as an image that can be addressed by the screen's cells. */
static Image patch_image(const Tiles *tiles, const Patch *patch) {
    return (Image){patch->cells, tiles->shown.graphics, patch->width, patch->pixels};
}

static bool *open_cell(const Tiles *tiles, int32_t x, int32_t y) {
    const Rect area = tiles->shown.area;
    return &tiles->open[(y - area.y) * area.width + x - area.x];
}

void tiles_note_text(Tiles *tiles, const Screen *frame) {
    const Rect area = tiles->shown.area;
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            bool *open = open_cell(tiles, area.x + x, area.y + y);
            if (!*open || screen_cell(frame, area.x + x, area.y + y)->flags & CELL_PIXELS)
                continue;
            *open = false;
            /* Sixel and placeholders give way to text that is written over them. */
            const int32_t tile = y / tiles->down * (int32_t)tiles->columns + x / tiles->across;
            if (tiles->shown.graphics.protocol == PROTOCOL_KITTY)
                tiles->states[tile] = TILE_HIDING_TEXT;
        }
    }
}

/* Text that has gone has left a blank, whatever was sent there before. */
static void follow_text(Tiles *tiles, const Screen *frame, const Patch *tile, Buffer *out) {
    const Rect cells = tile->cells;
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        int32_t run = 0;
        for (int32_t x = cells.x; x <= cells.x + cells.width; x++) {
            bool opens = false;
            if (x < cells.x + cells.width) {
                const bool open = screen_cell(frame, x, y)->flags & CELL_PIXELS;
                opens = open && !*open_cell(tiles, x, y);
                *open_cell(tiles, x, y) = open;
            }
            if (opens)
                image_fill_cell(&tiles->shown, x, y, 0);
            else if (run > 0 && tiles->kitty.in_tmux)
                kitty_mark_cells(&tiles->kitty, tile, (Rect){x - run, y, run, 1}, out);
            run = opens ? run + 1 : 0;
        }
    }
}

/* The smallest patch of whole cells that holds the changes. */
static Patch crop(const Tiles *tiles, Patch tile, RowRange rows) {
    const CellSize cell = tiles->shown.graphics.cell;
    int32_t left = 0;
    int32_t right = tile.width - 1;
    while (tiles->changes_in_column[left] == 0)
        left++;
    while (tiles->changes_in_column[right] == 0)
        right--;
    const int32_t x = left / cell.width;
    const int32_t y = rows.first / cell.height;
    const Rect cells = {tile.cells.x + x, tile.cells.y + y, right / cell.width - x + 1,
                        rows.last / cell.height - y + 1};
    return (Patch){tile.tile,
                   cells,
                   x * cell.width,
                   y * cell.height,
                   cells.width * cell.width,
                   cells.height * cell.height,
                   tile.pixels};
}

/* The cells of a patch, from one image to another, which may be the same pixels repacked. */
static void copy_patch(const Patch *patch, const Image *from, const Image *to) {
    const uint32_t *source = image_cell(from, patch->cells.x, patch->cells.y);
    uint32_t *target = image_cell(to, patch->cells.x, patch->cells.y);
    if (source == target && from->stride == to->stride)
        return;
    for (ptrdiff_t y = 0; y < patch->height; y++)
        memmove(target + y * to->stride, source + y * from->stride,
                (size_t)patch->width * sizeof *target);
}

/* Pictures lie over text. Kitty can put them under it, but some versions then garble the rest. */
static void cut_out_text(const Tiles *tiles, const Patch *patch) {
    const Rect cells = patch->cells;
    const Image image = patch_image(tiles, patch);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (!*open_cell(tiles, x, y))
                image_fill_cell(&image, x, y, 0);
        }
    }
}

static void send_patch(Tiles *tiles, const Patch *patch, bool over, bool exact, Buffer *out) {
    const Image *shown = &tiles->shown;
    Swatches *swatches = &tiles->swatches;
    cut_out_text(tiles, patch);
    if (is_sixel(tiles)) {
        const uint32_t wanted = exact  ? MOST_SWATCHES
                                : over ? SIXEL_OVERLAY_COLOURS
                                       : MOVING_COLOURS;
        swatches_choose(swatches, patch->pixels, patch->width, patch->height,
                        min_u32(wanted, shown->graphics.registers), !exact);
        if (swatches->count > 0)
            sixel_put(swatches, patch, out);
    } else {
        if (!exact)
            swatches_choose(swatches, patch->pixels, patch->width, patch->height, MOVING_COLOURS,
                            true);
        kitty_put(&tiles->kitty, patch, exact ? NULL : swatches, over, out);
    }
    /* What is still too far wrong can then be mended with the next frame's colours. */
    if (!exact && shown->graphics.overlays)
        swatches_paint(swatches, image_cell(shown, patch->cells.x, patch->cells.y), shown->stride);
}

static uint8_t tolerance_for(const Tiles *tiles, uint32_t tile, TileOptions options) {
    const uint32_t turn = options.moved ? 0 : (tile + tiles->rounds) % COUNT_OF(tolerances);
    return options.exact ? 0 : tolerances[turn];
}

static void send_tile(Tiles *tiles, const Screen *frame, uint32_t index, TileOptions options,
                      Buffer *out) {
    const Image *wanted = &frame->image;
    const Patch tile = whole_tile(tiles, index);
    follow_text(tiles, frame, &tile, out);
    const RowRange rows = KERNEL_FOR(compare_pixels, options.isa)(
        &(Comparison){image_cell(wanted, tile.cells.x, tile.cells.y),
                      image_cell(&tiles->shown, tile.cells.x, tile.cells.y), wanted->stride,
                      tile.width, tile.height, tolerance_for(tiles, index, options), tiles->changes,
                      tiles->changes_in_column});
    const bool anew = tiles->states[index] < (options.exact ? TILE_FINE : TILE_ROUGH);
    if (rows.first > rows.last && !anew)
        return;
    const bool overlaid = wanted->graphics.overlays && !anew;
    const bool croppable = overlaid || (is_sixel(tiles) && !anew);
    const Patch patch = croppable ? crop(tiles, tile, rows) : tile;
    const Image changes = patch_image(tiles, &tile);
    const Image packed = patch_image(tiles, &patch);
    copy_patch(&patch, overlaid ? &changes : wanted, &packed);
    if (!overlaid)
        copy_patch(&patch, wanted, &tiles->shown);
    tiles->states[index] = options.exact ? TILE_FINE : TILE_ROUGH;
    send_patch(tiles, &patch, overlaid, options.exact, out);
}

static void uncover_text(Tiles *tiles, const Screen *frame, TileOptions options, Buffer *out) {
    const size_t start = out->length;
    for (uint32_t tile = 0; tile < tiles->count && out->length - start < options.budget; tile++) {
        if (tiles->states[tile] == TILE_HIDING_TEXT)
            send_tile(tiles, frame, tile, options, out);
    }
}

float tiles_send(Tiles *tiles, const Screen *frame, TileOptions options, Buffer *out) {
    const size_t start = out->length;
    uncover_text(tiles, frame, options, out);
    /* tmux drops what it is to pass on while it is busy, and does not say so. */
    if (tiles->kitty.in_tmux && !options.exact)
        tiles->states[tiles->rounds % tiles->count] = TILE_MISSING;
    /* At least one has its turn, so that moving captions cannot starve the rest. */
    uint32_t reached = 0;
    do {
        send_tile(tiles, frame, tiles->next, options, out);
        tiles->next = (tiles->next + 1) % tiles->count;
        tiles->rounds += tiles->next == 0;
    } while (++reached < tiles->count && out->length - start < options.budget);
    return (float)reached / (float)tiles->count;
}
