/* The part of a screen that is real pixels. */
#include "termarium/term/screen.h"

#include <string.h>

bool graphics_equal(Graphics a, Graphics b) {
    return a.protocol == b.protocol && a.cell.width == b.cell.width &&
           a.cell.height == b.cell.height && a.overlays == b.overlays && a.registers == b.registers;
}

void image_fill_cell(const Image *image, int32_t x, int32_t y, uint32_t pixel) {
    const CellSize cell = image->graphics.cell;
    uint32_t *row = image_cell(image, x, y);
    for (int32_t down = 0; down < cell.height; down++, row += image->stride) {
        for (int32_t across = 0; across < cell.width; across++)
            row[across] = pixel;
    }
}

/* Gives the screen's image, which is of `whole`, the cells of `area`. */
static void clear_cells(Screen *screen, Rect whole, Rect area, Cell blank) {
    Image *image = &screen->image;
    /* A sixel picture that reached the last row would scroll the screen. */
    if (image->graphics.protocol == PROTOCOL_SIXEL)
        image->area.height = min_i32(whole.height, screen->rows - 1 - whole.y);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        blank.flags = rect_holds(image->area, area.x, y) ? CELL_TEXT | CELL_PIXELS : CELL_TEXT;
        for (int32_t x = area.x; x < area.x + area.width; x++)
            *screen_cell(screen, x, y) = blank;
    }
}

void screen_put_image(Screen *screen, Rect area, const Canvas *canvas, Graphics graphics, Isa isa,
                      Cell blank) {
    const size_t count = (size_t)canvas->width * (size_t)canvas->height + MAX_LANES;
    Image *image = &screen->image;
    *image = (Image){area, graphics, canvas->width,
                     memory_grown(image->pixels, count * sizeof *image->pixels)};
    canvas_compose(canvas, isa, image->pixels);
    clear_cells(screen, area, area, blank);
}

void screen_put_image_part(Screen *screen, Rect whole, Rect area, const Canvas *canvas,
                           Graphics graphics, Isa isa, Cell blank) {
    const ptrdiff_t stride = (ptrdiff_t)whole.width * graphics.cell.width;
    const ptrdiff_t shown = stride * whole.height * graphics.cell.height + MAX_LANES;
    const size_t spare = (size_t)canvas->width * (size_t)canvas->height + MAX_LANES;
    Image *image = &screen->image;
    /* The canvas is composed past the image's end, and its rows are then copied into place. */
    *image = (Image){whole, graphics, stride,
                     memory_grown(image->pixels, ((size_t)shown + spare) * sizeof *image->pixels)};
    const uint32_t *composed = image->pixels + shown;
    canvas_compose(canvas, isa, image->pixels + shown);
    for (ptrdiff_t y = 0; y < (ptrdiff_t)area.height * graphics.cell.height; y++)
        memcpy(image_cell(image, area.x, area.y) + y * stride, composed + y * canvas->width,
               (size_t)area.width * (size_t)graphics.cell.width * sizeof *composed);
    /* What lies between the parts is under text, but is still compared from frame to frame. */
    for (int32_t y = whole.y; y < whole.y + whole.height; y++) {
        for (int32_t x = whole.x; x < whole.x + whole.width; x++) {
            const bool first = x < whole.x + area.width && y < whole.y + area.height;
            const bool last = x >= whole.x + whole.width - area.width &&
                              y >= whole.y + whole.height - area.height;
            if (!first && !last)
                image_fill_cell(image, x, y, 0);
        }
    }
    clear_cells(screen, whole, area, blank);
}
