#include "termarium/term/tiles.h"

#include "kitty.h"
#include "sixel_out.h"

#include <stdlib.h>
#include <string.h>

/* In pixels, roughly. Smaller tiles follow changes more closely, but each has a cost. */
enum { TILE_WIDTH = 128, TILE_HEIGHT = 104 };
/*
 * Levels by which a pixel may be left wrong. The greater would show as a smudge if it stayed, so
 * each tile in turn is held to the lesser, which is also as near as sixel can come.
 */
enum { PASSING_ERROR = 8, LASTING_ERROR = 3, FRAMES_BETWEEN_TURNS = 16 };
/* libsixel's work grows with them. A still picture has all that there are. */
enum { MOVING_REGISTERS = 48 };

struct Tiles {
    Image shown;          /* 0 where it is not known */
    int32_t across, down; /* a tile's cells */
    uint32_t columns, count;
    bool *open;  /* of each cell: no text was in it */
    bool *held;  /* of each tile: the terminal has it */
    bool *rough; /* and perhaps in fewer colours than it could have */
    uint32_t next, rounds;
    uint32_t *changes;
    int32_t *changes_in_column;
    Kitty *kitty; /* or else these: */
    Registers registers;
    Buffer farewell;
};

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
    tiles->held = memory_zeroed(tiles->count, sizeof(bool));
    tiles->rough = memory_zeroed(tiles->count, sizeof(bool));
    const size_t width = (size_t)tiles->across * (size_t)cell.width;
    const size_t pixels = width * (size_t)tiles->down * (size_t)cell.height;
    tiles->changes = memory_zeroed(pixels + MAX_LANES, sizeof *tiles->changes);
    tiles->changes_in_column = memory_zeroed(width + MAX_LANES, sizeof(int32_t));
    if (image->graphics.protocol == PROTOCOL_SIXEL) {
        tiles->registers = registers_open(pixels);
        buffer_add_text(&tiles->farewell, "\033\\");
    } else {
        tiles->kitty = kitty_create(image->graphics.protocol == PROTOCOL_KITTY_IN_TMUX);
        kitty_interrupt(tiles->kitty, &tiles->farewell);
    }
    tiles_remove(tiles, &tiles->farewell);
    return tiles;
}

void tiles_destroy(Tiles *tiles) {
    if (tiles == NULL)
        return;
    if (tiles->kitty != NULL)
        kitty_destroy(tiles->kitty);
    registers_close(&tiles->registers);
    buffer_free(&tiles->farewell);
    free(tiles->shown.pixels);
    free(tiles->open);
    free(tiles->held);
    free(tiles->rough);
    free(tiles->changes);
    free(tiles->changes_in_column);
    free(tiles);
}

bool tiles_suit(const Tiles *tiles, const Image *image) {
    return memcmp(&tiles->shown.area, &image->area, sizeof image->area) == 0 &&
           graphics_equal(tiles->shown.graphics, image->graphics);
}

void tiles_remove(const Tiles *tiles, Buffer *out) {
    if (tiles->kitty != NULL)
        kitty_remove(tiles->kitty, tiles->count, out);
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

/* Text that has gone has left a blank, whatever was sent there before. */
static void follow_text(Tiles *tiles, const Screen *frame, const Patch *tile, Buffer *out) {
    const Rect cells = tile->cells;
    const bool marks = tiles->shown.graphics.protocol == PROTOCOL_KITTY_IN_TMUX;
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
            else if (run > 0 && marks)
                kitty_mark_cells(tiles->kitty, tile, (Rect){x - run, y, run, 1}, out);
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

/* So that what is still too far wrong can be mended with the next frame's colours. */
static void note_registers(Tiles *tiles, const Patch *patch) {
    const Registers *registers = &tiles->registers;
    uint32_t pixels[MOST_REGISTERS];
    for (uint32_t index = 0; index < registers->count; index++) {
        const uint8_t *colour = registers->colours[index];
        pixels[index] = pixel_from(rgb_make(colour[0], colour[1], colour[2]));
    }
    uint32_t *shown = image_cell(&tiles->shown, patch->cells.x, patch->cells.y);
    const uint8_t *indices = registers->indices;
    const ptrdiff_t width = patch->width;
    for (int32_t y = 0; y < patch->height; y++, shown += tiles->shown.stride, indices += width) {
        for (ptrdiff_t x = 0; x < width; x++) {
            if (indices[x] != REGISTER_HOLE)
                shown[x] = pixels[indices[x]];
        }
    }
}

static void send_sixel(Tiles *tiles, const Patch *patch, bool exact, Buffer *out) {
    const Rect cells = patch->cells;
    const Image image = patch_image(tiles, patch);
    /* Sixel would cover text. */
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (!*open_cell(tiles, x, y))
                image_fill_cell(&image, x, y, 0);
        }
    }
    registers_choose(&tiles->registers, patch,
                     min_u32(exact ? MOST_REGISTERS : MOVING_REGISTERS, image.graphics.registers));
    if (tiles->registers.count == 0)
        return;
    sixel_put(&tiles->registers, patch, out);
    tiles->rough[patch->tile] = !exact;
    if (!exact && image.graphics.overlays)
        note_registers(tiles, patch);
}

static uint8_t tolerance_for(const Tiles *tiles, uint32_t tile, TileOptions options) {
    if (options.exact)
        return 0;
    const bool its_turn = (tile + tiles->rounds) % FRAMES_BETWEEN_TURNS == 0;
    return its_turn ? LASTING_ERROR : PASSING_ERROR;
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
    const bool anew = !tiles->held[index] || (options.exact && tiles->rough[index]);
    if (rows.first > rows.last && !anew)
        return;
    const bool overlaid = wanted->graphics.overlays && !anew;
    const bool croppable = overlaid || (tiles->kitty == NULL && !anew);
    const Patch patch = croppable ? crop(tiles, tile, rows) : tile;
    const Image changes = patch_image(tiles, &tile);
    const Image packed = patch_image(tiles, &patch);
    copy_patch(&patch, overlaid ? &changes : wanted, &packed);
    if (!overlaid)
        copy_patch(&patch, wanted, &tiles->shown);
    tiles->held[index] = true;
    tiles->rough[index] = false;
    if (tiles->kitty == NULL)
        send_sixel(tiles, &patch, options.exact, out);
    else if (overlaid)
        kitty_overlay(tiles->kitty, &patch, out);
    else
        kitty_place(tiles->kitty, &patch, out);
}

float tiles_send(Tiles *tiles, const Screen *frame, TileOptions options, Buffer *out) {
    const size_t start = out->length;
    uint32_t reached = 0;
    /* tmux drops what it is to pass on while it is busy, and does not say so. */
    if (tiles->shown.graphics.protocol == PROTOCOL_KITTY_IN_TMUX && !options.exact)
        tiles->held[tiles->rounds % tiles->count] = false;
    for (; reached < tiles->count && out->length - start < options.budget; reached++) {
        send_tile(tiles, frame, tiles->next, options, out);
        tiles->next = (tiles->next + 1) % tiles->count;
        tiles->rounds += tiles->next == 0;
    }
    return (float)reached / (float)tiles->count;
}
